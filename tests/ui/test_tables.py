"""Games at a table on several devices, played by their buttons."""

import json

import pytest

from game import record
from game.rules import Rules
from tests.support.pages import exported, facts, figures, fixture, front, set_table
from tests.support.phones import (
    Phone,
    banner,
    end_table,
    group_of,
    has_turn,
    play_match,
    play_round,
    play_until_turn_of,
    seated,
    step,
    table,
    tally,
    version,
)
from tests.support.stand_in import StandIn, words
from ui.text.games import NAMED_GAMES


def test_a_match_is_played_to_one_record_and_leaves_the_game_in_progress_alone(network):
    solo = StandIn()
    set_table(solo, Rules("3x7", draw=True), scoring="wins", target="2")
    solo.press("start")
    saved = solo.stored["game"]
    host = Phone.host(network, solo.stored, "Ani")
    guest = host.invited("Ben", languages=["id"])
    host.tap("start")
    assert len(host.values("data-tile")) == len(guest.values("data-tile")) == 7
    assert not {*host.values("data-tile")} & {*guest.values("data-tile")}
    while host.screen != "finale":
        for action in ("hint", "undo", "redo", "restart", "reveal"):
            assert not host.can(action)
            assert not guest.can(action)
        play_round(network)
        assert host.screen == guest.screen == "result"
        assert host.values("data-total") == guest.values("data-total")
        assert host.values("data-score") == guest.values("data-score")
        before = version(host)
        guest.send("next-round")
        network.flush()
        assert version(host) == before
        host.tap("next-round")
    assert (guest.screen, guest.scene["language"]) == ("finale", "id")
    assert exported(host) == exported(guest)
    assert len(exported(guest)["rounds"]) >= 2
    assert (host.stored["game"], "game" in guest.stored) == (saved, False)
    host.tap("rematch")
    guest.settle()
    assert [phone.screen for phone in (host, guest)] == ["play"] * 2


def test_a_person_s_rounds_at_a_table_enter_their_record_in_rows_of_their_own(network):
    phones = table(network, "Ben", rules=Rules("2x7"), scoring="wins", target="2")
    play_match(phones[0])
    rounds = len(exported(phones[0])["rounds"])
    rows = [figures(phone) for phone in phones]
    assert [[row[:2] for row in each] for each in rows] == [[("people", rounds)]] * 2
    assert sum(row[2] for [row] in rows) == rounds
    assert sorted(e.outcome for p in phones for e in facts(p).matches.values()) == ["lost", "won"]


def test_from_a_finale_to_another_game_is_four_taps_for_the_host_and_none_for_a_guest(network):
    host, ben = table(network, "Ben", scoring="wins", target="1")
    link = host.invitation
    play_match(host)
    host.tap("seating")
    host.tap("change-game")
    host.press("pick-game", "tournament")
    host.tap("start")
    ben.settle()
    assert (ben.screen, front(ben).setup[:2]) == ("play", NAMED_GAMES["tournament"])
    assert host.invitation == link


def test_next_week_is_one_tap_each_from_home_with_the_tally(network):
    host, ben = table(network, "Ben", rules=Rules("2x7"))
    for _ in range(3):
        play_round(network)
        host.tap("next-round" if len(exported(host)["rounds"]) < 3 else "seating")
    ben.settle()
    winners = [record_.result.winners for record_ in rounds_of(exported(host))]
    expected = {"Ani": (winners.count((0,)), 3), "Ben": (winners.count((1,)), 3)}
    host, ben = (phone.reopened(today="2027-01-01") for phone in (host, ben))
    assert (host.screen, ben.screen, host.lines, ben.lines) == ("setup", "setup", {}, {})
    for phone in (host, ben):
        phone.tap("open-table")
    assert (seated(ben), tally(ben), tally(host)) == (["Ani", "Ben"], expected, expected)
    host.tap("start")
    play_round(network)
    ben.send("tally")
    assert sorted(words(row[2][1]) for row in ben.find("data-member")) == ["0 of 1", "1 of 1"]


def rounds_of(document):
    match = record.from_document(document)
    return [*match.earlier, match.round]


def test_people_who_share_one_device_have_a_table_and_a_tally_with_no_network():
    page = StandIn()
    page.press("together")
    set_table(page, Rules("2x7"), name0="Ani", name1="Ben")
    page.press("start")
    page.play_round()
    first = tally(page)
    assert sorted(first.values()) == [(0, 1), (1, 1)]
    page.press("undo")
    page.play_round()
    assert tally(page) == first
    page.send("home")
    page = StandIn(page.stored, today="2027-01-01")
    assert "Ani’s table" in words(page.find("data-action", "open-table")[0])
    page.tap("open-table")
    assert (page.screen, tally(page), "game" in page.stored) == ("result", first, False)


def test_partners_and_a_person_with_no_phone_are_seated_as_the_screen_shows(network):
    host, ben, cia = table(network, "Ben", "Cia", start=False)
    remembered = host.stored.get("table")
    set_table(host, Rules(teams=True), player3="human", name3="Oma")
    host.press("edit-seat", "2")
    host.press("sit", str(group_of(host).snapshot.people[1].id))
    host.tap("leave")
    host.tap("open-table")
    assert seated(host) == seated(cia) == ["Ani", "Cia", "Ben", "Oma"]
    assert "partner of Ani" in words(ben.find("data-seat", 2)[0])
    host.tap("start")
    play_round(network)
    game = record.from_document(exported(ben))
    assert [tuple(seat) for seat in game.seats] == [
        (n, "human") for n in ("Ani", "Cia", "Ben", "Oma")
    ]
    assert (game.rules.teams, host.stored.get("table")) == (True, remembered)


def test_five_on_one_phone_and_then_four_can_play_in_teams():
    page = StandIn()
    page.press("together")
    set_table(page, Rules("5x5"), player2="human", player3="human", player4="human")
    page.press("change-game")
    page.press("pick-game", "tournament")
    assert "No seat this time for Player 5." in page.text
    page.press("start")
    assert record.from_document(exported(page)).rules == NAMED_GAMES["tournament"][0]


def test_a_shuffle_seats_first_those_who_have_waited_longest(network):
    host, *_guests = table(network, "Ben", "Cia", "Dewi", rules=Rules("2x7"))
    play_round(network)
    host.tap("seating")
    host.tap("shuffle")
    assert sorted(seated(host)) == ["Cia", "Dewi"]


def test_two_people_on_a_guest_s_phone_have_the_cover_between_them(network):
    host, pair = table(network, "Ben", start=False)
    pair.tap("add-person")
    pair.send("person", {"name": "name", "value": "Oma"})
    pair.tap("close")
    host.tap("start")
    seen = set()
    while pair.screen != "result":
        assert (pair.screen, pair.values("data-tile")) == ("handoff", [])
        if pair.can("reveal"):
            seen.add(words(pair.find("data-place", "bottom")[0])[:3])
        assert step(network)
    assert seen == {"Ben", "Oma"}


def test_a_watcher_and_a_host_with_no_seat_see_the_public_table_alone(network):
    host = Phone.host(network, shape="desktop")
    host.press("edit-seat", "0")
    host.send("person", {"name": "watches", "value": True})
    host.tap("close")
    ben, watcher = host.invited("Ben"), host.invited("Oma", answer="watch")
    host.tap("start")
    while ben.screen != "result":
        for device in (host, watcher):
            assert (device.screen, device.values("data-tile")) == ("play", [])
        assert (host.scene["text"], len(host.find("class", "qr"))) == ("room", 1)
        assert step(network)
    assert host.values("data-total") == watcher.values("data-total") == ben.values("data-total")
    assert [words(row[2][0]) for row in host.find("data-member")] == ["Ben"]
    host.tap("next-round")
    assert "Round 2" in host.text


def test_nobody_is_hurried_past_a_result_or_a_finale(network):
    host, ben = table(network, "Ben", scoring="wins", target="1")
    play_round(network)
    totals, scores = host.values("data-total"), host.values("data-score")
    ben.send("device", {"visible": False})
    host.tap("next-round")
    host.tap("rematch")
    ben.settle()
    assert (ben.screen, ben.values("data-total")) == ("result", totals)
    ben.send("device", {"visible": True})
    shown = []
    while ben.screen != "play":
        shown.append((ben.screen, ben.now, ben.values("data-score")))
        screen = ben.screen
        while ben.screen == screen:
            ben.fire()
    (first, began, _), (second, changed, final) = shown
    assert (first, second, sorted(final)) == ("result", "finale", sorted(scores))
    assert min(changed - began, ben.now - changed) > 5


def test_a_guest_sees_the_hands_counted_although_the_host_has_dealt_again(network):
    host = Phone.host(network)
    guest = host.invited(reduces_motion=False)
    host.tap("start")
    while host.screen != "result":
        step(network)
    totals = host.values("data-total")
    host.tap("next-round")
    guest.tap("skip-ending")
    assert (guest.screen, guest.values("data-total")) == ("result", totals)
    guest.tap("next-round")
    assert (guest.screen, "Round 2" in guest.text) == ("play", True)


def test_a_guest_who_slept_through_a_match_and_a_rematch_gets_every_round(network):
    host, guest = table(network, "Ben", rules=Rules("2x7"), scoring="wins", target="13")
    guest.switch_off()
    network.wait(25)
    host.tap("lend-seat")
    play_match(host)
    played, scores = exported(host), host.values("data-score")
    host.tap("rematch")
    guest = guest.reloaded()
    assert f"{len(played['rounds'])} rounds ended while you were away" in banner(guest)
    guest.tap("next-round")
    assert (guest.screen, guest.values("data-score"), exported(guest)) == ("finale", scores, played)
    guest.tap("next-round")
    guest.send("past", "finale")
    assert (guest.values("data-score"), exported(guest)) == (scores, played)
    assert figures(guest) == []


def test_a_guest_who_slept_until_the_table_was_closed_gets_the_finale(network):
    host, guest = table(network, "Ben", scoring="wins", target="2")
    guest.switch_off()
    network.wait(25)
    host.tap("lend-seat")
    play_match(host)
    played = exported(host)
    end_table(host)
    guest = guest.reloaded()
    assert ("The host has closed it" in guest.text, exported(guest)) == (True, played)
    guest.tap("table-results")
    guest.tap("table-past")
    assert (guest.screen, exported(guest)) == ("finale", played)


def test_a_guest_s_finale_has_no_button_that_leaves_unannounced(network):
    host, ben = table(network, "Ben", scoring="wins", target="1")
    play_match(host)
    ben.tap("next-round")
    main = [n for n in ben.find("data-action") if "primary" in n[1].get("class", "")]
    assert (ben.screen, [*map(words, main)]) == ("finale", ["Waiting for Ani"])
    ben.tap("leave")
    host.tap("rematch")
    while not ben.find("data-turn"):
        assert step(network)


def test_a_guest_reviews_their_own_moves_while_the_table_goes_on(network):
    host, guest = table(network, "Ben")
    play_round(network)
    guest.tap("review")
    host.tap("next-round")
    assert (guest.screen, front(guest).review.analysis.people) == ("review", (1,))
    guest.send("close")
    guest.settle()
    assert (guest.screen, "Round 2" in guest.text) == ("play", True)
    guest.send("past", "result")
    guest.tap("review")
    assert (guest.screen, front(guest).review.analysis.people) == ("review", (1,))


def test_a_table_s_past_games_stay_its_own_after_another_game_on_the_same_phone(network):
    host, guest = table(network, "Ben")
    play_round(network)
    totals = host.values("data-total")
    host.tap("next-round")
    guest.send("leave")
    guest.choose_file(json.dumps(fixture("blunder.json")))
    solo = guest.values("data-total")
    guest.send("home")
    for action in ("open-table", "show-table", "table-results", "table-past"):
        guest.tap(action)
    assert guest.values("data-total") == totals != solo


def test_a_result_s_sheet_is_whole_although_no_message_carries_it(network):
    host, guest = table(network, "Ben", rules=Rules("2x7"), scoring="wins", target="99")
    for _ in range(3):
        play_round(network)
        host.tap("next-round")
    play_round(network)
    sheets = [front(phone).state.sheet for phone in (host, guest.reloaded())]
    assert (len(sheets[0].lines), sheets[0]) == (4, sheets[1])


def test_export_at_a_table_never_gives_the_game_behind_it_or_the_round_in_play(network):
    solo = StandIn()
    solo.press("start")
    host = Phone.host(network, solo.stored)
    guest = host.invited()
    host.tap("start")
    host.send("export")
    assert (host.downloads, "no finished round" in host.text) == ([], True)
    host.send("backup")
    texts = json.loads(host.downloads[0][1])["texts"]
    hand = json.dumps(guest.values("data-tile"), separators=(",", ":"))
    assert hand in "".join(host.stored.values())
    assert hand not in "".join(texts.values())
    assert group_of(host).private.keys.private not in host.downloads[0][1]


def test_a_phrase_is_read_in_each_phone_s_language_even_as_someone_moves(network):
    host = Phone.host(network, name="Ani")
    guest = host.invited("Ben", languages=["id"])
    host.tap("start")
    play_until_turn_of(host)
    guest.tap("phrases")
    seen = guest.scene["hash"]
    host.move()
    network.flush()
    guest.send("say", 4, seen)
    network.flush()
    assert "Ben: Thank you!" in host.text
    assert "Terima kasih!" in guest.text
    host = host.reloaded()
    assert "Thank you!" not in host.text
    network.wait(6)
    assert "Terima kasih!" not in guest.text


def test_a_phrase_can_be_sent_on_the_result_and_the_finale(network):
    host, guest = table(network, "Ben", scoring="wins", target="1")
    play_round(network)
    for which, said in ((0, "Ben: Well played!"), (5, "Ben: One more round?")):
        guest.tap("phrases")
        guest.tap("say", which)
        assert said in host.text
        guest.send("next-round")
        host.send("next-round")
    assert (host.screen, guest.screen) == ("finale", "finale")


def test_the_computers_play_on_behind_the_host_s_dialog_and_on_its_other_screens(network):
    host, guest = table(network, "Ben")
    for action in ("rules", "home", "learn"):
        play_until_turn_of(host)
        host.move()
        host.send(action)
        host.settle()
        network.flush()
        assert has_turn(guest)
        guest.move()
        network.flush()
        host.settle()
        assert group_of(host).has_turn
        host.send("open-table", group_of(host).id)


@pytest.mark.parametrize("elsewhere", ["daily", "review", "home"])
def test_a_turn_reaches_a_guest_on_any_screen(network, elsewhere):
    host, guest = table(network, "Ben", rules=Rules("2x7"))
    play_round(network)
    guest.send(elsewhere)
    guest.calls.clear()
    host.tap("next-round")
    if has_turn(host):
        host.move()
        network.flush()
    assert [call["rings"] for call in guest.calls] == [True]
    assert (guest.scene["title"], "Your turn" in guest.text) == ("● Your turn · Gaple", True)
    assert bool(guest.find("data-turn")) == (elsewhere == "home")
    guest.tap("open-table")
    guest.settle()
    assert (has_turn(guest), guest.scene["title"]) == (True, "Gaple")


def test_a_hidden_tab_is_called_by_its_title_and_a_sound_and_notifies_only_if_asked(network):
    host, guest = table(network, "Ben", rules=Rules("2x7"))
    guest.send("device", {"visible": False})
    for wanted in (False, True):
        guest.send("setting", {"name": "notify", "value": wanted})
        play_until_turn_of(host)
        guest.calls.clear()
        host.move()
        network.flush()
        [call] = guest.calls
        assert (call["rings"], call["notification"]) == (True, "Your turn" if wanted else None)
        assert (guest.scene["title"], guest.scene["badge"]) == ("● Your turn · Gaple", wanted)


def test_anyone_can_nudge_the_person_on_turn_or_send_them_the_link(network):
    host, ben, cia = table(network, "Ben", "Cia")
    play_until_turn_of(ben)
    ben.calls.clear()
    cia.tap("show-table")
    cia.tap("say")
    assert [call["rings"] for call in ben.calls] == [True]
    reminder = cia.find("data-action", "copy")[0][1]["data-value"]
    assert reminder == f"Ben, it is your turn at Gaple. https://gaple.example/#{host.invitation}"


def test_a_game_can_go_a_move_a_day_with_the_two_never_there_together(network):
    phones = table(network, "Ben", rules=Rules("2x7"))
    for phone in phones:
        phone.switch_off()
    for day in range(1, 29):
        for number, closed in enumerate(phones):
            phones[number] = phone = closed.reopened(today=f"2027-02-{day:02}")
            if has_turn(phone):
                phone.move()
                network.flush()
            phone.switch_off()
    assert [len(facts(phone).rounds) for phone in phones] == [1, 1]


def test_stopping_a_game_is_asked_first_and_counts_for_nobody(network):
    host, ben = table(network, "Ben")
    play_until_turn_of(ben)
    ben.move()
    network.flush()
    for action in ("show-table", "seating", "yes"):
        host.tap(action)
    assert (host.screen, ben.screen) == ("lobby", "lobby")
    assert tally(ben) == {"Ani": (0, 0), "Ben": (0, 0)}


@pytest.mark.parametrize("away", [["review"], ["home", "daily"]])
def test_a_guest_who_is_elsewhere_between_games_hears_of_the_next(network, away):
    host, ben = table(network, "Ben", rules=Rules("2x7"), scoring="wins", target="1")
    play_match(host)
    for action in away:
        ben.send(action)
    network.wait(60)
    host.tap("rematch")
    if has_turn(host):
        host.move()
        network.flush()
    assert (ben.scene["title"], banner(host)) == ("● Your turn · Gaple", "")


def test_an_evening_of_single_rounds_ends_on_its_last_result(network):
    phones = table(network, "Ben")
    play_round(network)
    for phone in [each.reopened(today="2027-02-01") for each in phones]:
        assert (phone.screen, phone.lines, phone.scene["title"]) == ("setup", {}, "Gaple")


def test_a_watcher_who_is_seated_and_then_chooses_to_play_has_one_seat(network):
    host = Phone.host(network, name="Ani")
    ben = host.invited("Ben", answer="watch")
    host.press("edit-seat", "2")
    host.tap("sit", -1)
    ben.send("person", {"name": "watches", "value": False})
    network.flush()
    assert seated(host).count("Ben") == 1


def two_on_one_device():
    page = StandIn()
    page.press("together")
    set_table(page, Rules("2x7"), name0="Ani", name1="Ben")
    page.press("start")
    return page


def test_on_one_device_removing_a_seated_person_is_asked_and_their_seat_can_be_lent():
    page = two_on_one_device()
    for action, index in (("show-table", 0), ("edit-person", 1), ("remove-person", 0), ("yes", 0)):
        page.tap(action, index)
    page.tap("lend-seat")
    page.play_round()
    assert page.screen == "result"


def test_a_game_whose_ending_is_undone_leaves_the_tally():
    page = two_on_one_device()
    page.play_round()
    page.press("undo")
    assert tally(page) == {"Ani": (0, 0), "Ben": (0, 0)}


def test_games_that_were_stopped_push_no_finished_one_out():
    page = two_on_one_device()
    page.play_round()
    for _ in range(21):
        page.send("seating")
        page.press("start")
    page.play_round()
    page.send("table-results")
    assert words(page.find("data-action", "table-past")[-1]).endswith("Game 1")


def test_a_table_that_is_set_but_not_played_at_outlasts_a_look_at_the_options():
    page = StandIn()
    page.press("together")
    set_table(page, name1="Ben")
    for action in ("leave", "options", "leave", "together"):
        page.press(action)
    assert seated(page)[1] == "Ben"


def test_a_newcomer_s_last_result_stays_their_own(network):
    host, _ben = table(network, "Ben")
    play_round(network)
    solo = StandIn()
    solo.choose_file(json.dumps(fixture("blunder.json")))
    cia = host.invited("Cia", solo.stored)
    host.tap("admit")
    cia.send("past", "result")
    assert cia.values("data-total") == solo.values("data-total") != host.values("data-total")


def test_today_s_tally_is_the_same_for_a_guest_whose_date_is_a_day_ahead(network):
    host = Phone.host(network)
    ben = host.invited(today="2026-12-26")
    host.tap("start")
    play_round(network)
    ben.send("tally")
    assert [words(row[2][1])[-4:] for row in ben.find("data-member")] == ["of 1"] * 2


def test_a_watcher_and_someone_whose_seat_is_lent_are_never_told_that_it_is_their_turn(network):
    host = Phone.host(network)
    ben, watcher = host.invited(), host.invited(answer="watch")
    host.tap("start")
    host.send("lend-seat", "1")
    watcher.send("home")
    play_until_turn_of(host)
    assert (watcher.find("data-turn"), watcher.calls, ben.calls) == ([], [], [])
    assert ben.find("data-place", "bottom")[0][1]["data-chair"] == 1


def test_opening_the_game_leads_to_a_turn_that_came_while_it_was_closed(network):
    solo = StandIn()
    solo.press("start")
    host = Phone.host(network)
    ben = host.invited("Ben", solo.stored)
    host.tap("start")
    play_until_turn_of(host)
    ben.switch_off()
    host.move()
    network.flush()
    ben = ben.reopened()
    assert (front(ben).is_group, has_turn(ben)) == (True, True)
    ben.send("home")
    network.wait(3)
    assert ben.screen == "setup"


def test_home_lists_the_table_in_play_before_one_that_is_closed(network):
    old, ben = table(network, "Ben")
    play_round(network)
    end_table(old)
    host = Phone.host(network, name="Cia")
    ben.send("link", host.invitation)
    ben.tap("join")
    ben.send("home")
    assert "Cia’s table" in words(ben.find("data-action", "open-table")[0])
