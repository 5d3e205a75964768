"""Tables on several phones, played by their buttons over a relay that is stood in for."""

import json

import pytest

from game.rules import Rules
from tests.support.pages import exported, facts, fixture, front, set_table
from tests.support.phones import Network, Phone, has_turn, play_round, play_until_turn_of, step
from tests.support.stand_in import StandIn, walk, words
from ui.features.phones import channel


@pytest.fixture
def network():
    return Network()


def table(network, *names, rules=None, start=True, **fields):
    """Ani hosts."""
    stored = {}
    if rules or fields:
        set_table(StandIn(stored), rules, **fields)
    host = Phone.host(network, stored, "Ani")
    phones = [host, *map(host.invited, names)]
    if start:
        host.tap("start")
    return phones


def banner(phone):
    return "".join(words(node[2][0]) for node in phone.find("class", "banner"))


def version(host):
    return json.loads(host.stored["phones/host"])["game"][2]


def seated(phone):
    rows = [node for node in phone.find("data-seat") if node[0] == "li"]
    return [words(row) for row in rows]


def test_a_build_with_no_relay_does_not_offer_it(network):
    page = StandIn()
    page.press("together")
    assert not page.find("data-action", "host")
    page = Phone(network, fragment=Phone.host(network).invitation, relays=[])
    assert (page.screen, page.lines) == ("setup", {})
    assert "cannot play on several phones" in page.text


def test_no_socket_opens_before_a_screen_has_named_the_relay(network):
    host = Phone(network)
    host.press("together")
    guest = Phone(network, fragment=Phone.host(network).invitation)
    for phone, action in ((host, "host"), (guest, "join")):
        assert "relay.example. It sees your network address" in phone.text
        assert phone.lines == {}
        phone.tap(action)
        assert (phone.screen, len(phone.lines)) == ("lobby", 1)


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
    assert (host.stored["game"], facts(host).rounds, "game" in guest.stored) == (saved, {}, False)
    host.tap("rematch")
    assert [phone.screen for phone in (host, guest)] == ["play"] * 2
    assert not guest.can("export")


def test_a_guest_reviews_its_round_while_the_table_goes_on(network):
    host, guest = table(network, "Ben")
    play_round(network)
    guest.tap("review")
    host.tap("next-round")
    assert guest.screen == "review"
    guest.send("close")
    assert (guest.screen, "Round 2" in guest.text) == ("play", True)
    guest.tap("show-table")
    guest.tap("review")
    assert guest.screen == "review"
    guest.send("close")
    assert len(exported(guest)["rounds"]) == len(exported(host)["rounds"]) == 1


def test_the_host_moves_and_removes_people_and_a_full_table_says_so(network):
    host, ben, cia = table(network, "Ben", "Cia", rules=Rules("2x7"), start=False)
    assert "The table is full" in cia.text
    host.tap("move-down")
    assert seated(ben) == ["BenYou", "AniHost"]
    host.tap("remove-guest")
    assert "taken you off the table" in ben.text
    assert ben.lines == {}
    network.wait(10)
    assert seated(cia) == ["CiaYou", "AniHost"]
    cia.tap("end-table")
    assert (cia.screen, cia.stored.get("phones/guest"), network.retained) == ("setup", None, {})
    assert "Computer" in seated(host)[0]


def test_new_rules_keep_the_guests(network):
    host, ben = table(network, "Ben", start=False)
    link = host.invitation
    host.tap("change-rules")
    set_table(host, Rules("5x5"), scoring="penalty")
    host.tap("start")
    assert (host.screen, host.invitation, len(host.lines)) == ("lobby", link, 1)
    assert len(seated(ben)) == 5


@pytest.mark.parametrize(
    ("change", "today", "cause"),
    [
        (lambda link: link[:-9], "2026-12-25", "cut short"),
        (lambda link: link[:20] + link[20:30][::-1] + link[30:], "2026-12-25", "is damaged"),
        (lambda link: "join=yes", "2026-12-25", "is damaged"),
        (lambda link: link.replace("=1.", "=2."), "2026-12-25", "newer Gaple"),
        (lambda link: link, "2026-12-28", "no longer works"),
    ],
)
def test_a_bad_invitation_names_its_cause_and_changes_nothing(network, change, today, cause):
    solo = StandIn()
    solo.press("start")
    saved = dict(solo.stored)
    page = Phone(network, solo.stored, change(Phone.host(network).invitation), today=today)
    assert cause in page.text
    assert (page.screen, page.stored, page.lines) == ("play", saved, {})


def test_an_invitation_survives_a_chat_app_and_leads_back_to_its_seat(network):
    host = Phone.host(network)
    link = host.invitation.replace("=", "%3D") + "?utm=1)."
    guest = Phone(network, fragment=link)
    guest.tap("join")
    host.tap("start")
    hand = guest.values("data-tile")
    again = Phone(network, guest.stored, link, today="2027-06-01")
    guest.hear()
    assert (again.values("data-tile"), len(hand)) == (hand, 7)
    assert ("Open in another tab" in guest.text, guest.lines) == (True, {})


def test_an_invitation_to_a_table_that_is_gone_says_so(network):
    host = Phone.host(network)
    link = host.invitation
    host.tap("end-table")
    guest = Phone(network, fragment=link)
    guest.tap("join")
    network.wait(12)
    assert "may have ended" in guest.text


def test_home_leads_back_and_a_reload_resumes(network):
    phones = table(network, "Ben")
    for phone in phones:
        hand = phone.values("data-tile")
        phone.send("leave")
        assert (phone.screen, phone.lines) == ("setup", {})
        phone.tap("return-to-table")
        assert phone.reloaded().values("data-tile") == phone.values("data-tile") == hand
    play_round(network)
    assert [phone.screen for phone in network.phones] == ["result"] * 2


def test_a_move_confirmed_while_the_host_is_gone_is_made_once_on_its_return(network):
    host, guest = table(network, "Ben")
    play_until_turn_of(guest)
    assert guest.buzzes == 1
    before = version(host)
    host.switch_off()
    guest.move()
    network.wait(25)
    assert banner(guest) == "Waiting for Ani to come back. Your move will be made then."
    guest = guest.reloaded()
    host = host.reloaded()
    network.wait(9)
    assert (version(host), banner(guest), len(guest.values("data-tile"))) == (before + 1, "", 6)


def test_the_host_sends_nothing_that_it_has_not_stored(network):
    host, guest = table(network, "Ben")
    play_until_turn_of(guest)
    host.stores = False
    guest.move()
    network.wait(5)
    assert len(guest.values("data-tile")) == 7
    host.stores = True
    network.wait(10)
    assert len(guest.values("data-tile")) == 6


def test_a_second_tab_takes_the_table_from_the_first(network):
    host, guest = table(network, "Ben")
    second = Phone(network, host.stored, tab=host.tab)
    play_until_turn_of(guest)
    guest.move()
    network.flush()
    assert ("Open in another tab" in host.text, host.lines) == (True, {})
    play_round(network)
    assert second.screen == guest.screen == "result"


def test_a_guest_who_is_gone_is_seen_and_a_computer_can_stand_in(network):
    host, ben, cia = table(network, "Ben", "Cia")
    play_until_turn_of(ben)
    network.wait(60)
    assert banner(host) == banner(cia) == ""
    ben.switch_off()
    network.wait(29)
    assert banner(host).startswith("Ben is not connected")
    assert banner(cia) == "Ben is not connected."
    host.tap("lend-seat")
    for _ in range(2):
        assert "Computer plays" in cia.text
        play_round(network)
        host.tap("next-round")
    ben = ben.reloaded()
    assert ("Round 3" in ben.text, "Computer plays" in cia.text) == (True, False)
    assert exported(ben) == exported(host)


def test_once_play_has_begun_a_seat_needs_the_host_s_yes(network):
    host = Phone.host(network, name="Ani")
    link, ben = host.invitation, host.invited("Ben")
    host.tap("start")
    hand = ben.values("data-tile")
    ben.switch_off()
    network.wait(25)
    stranger, new_phone = (Phone(network, fragment=link) for _ in range(2))
    for phone in (stranger, new_phone):
        phone.tap("join")
        assert ("Waiting for Ani to give you a seat" in phone.text, phone.screen) == (True, "lobby")
    assert banner(host) == "Someone asks for a seat."
    host.tap("show-table")
    host.tap("remove-guest")
    assert "no seat for you" in stranger.text
    assert "Ben" in words(host.find("data-action", "give-seat")[0])
    host.tap("give-seat")
    assert new_phone.values("data-tile") == hand
    assert "given your seat to another phone" in ben.reloaded().text


def test_with_no_relay_each_phone_says_so_and_the_host_can_pass_its_own(network):
    host, guest = table(network, "Ben")
    network.switch(on=False)
    network.wait(5)
    assert banner(host) == banner(guest) == "No connection. This phone keeps trying."
    host.tap("pass-the-phone")
    host = host.reloaded()
    assert (host.screen, host.values("data-tile")) == ("handoff", [])
    host.play_round()
    network.switch(on=True)
    assert guest.values("data-total") == host.values("data-total") != []
    host.tap("pass-the-phone")
    host.tap("next-round")
    assert (host.screen, banner(host), banner(guest)) == ("play", "", "")


def test_the_phone_that_is_behind_is_told_to_update(network, monkeypatch):
    host, guest = table(network, "Ben", start=False)
    wrap = channel.Channel.wrap
    monkeypatch.setattr(channel.Channel, "wrap", lambda *given: "[2" + wrap(*given)[2:])
    network.wait(10)
    assert "Update this one" in banner(host)
    assert "Update this one" in banner(guest)


def test_ending_the_table_tells_every_guest_and_clears_the_relay(network):
    host, ben, cia = table(network, "Ben", "Cia")
    play_round(network)
    cia.switch_off()
    host.tap("show-table")
    host.tap("end-table")
    host.tap("yes")
    assert "The host has ended the game" in ben.text
    assert len(exported(ben)["rounds"]) == 1
    host.tap("forget")
    [(_secret, _pair, left_for_cia)] = network.retained.values()
    assert json.loads(left_for_cia)[2][:2] == ["ended", "Ani"]
    cia = cia.reloaded()
    assert ("The host has ended the game" in cia.text, network.retained) == (True, {})
    for phone in (ben, cia):
        phone.tap("forget")
    for phone in (host, ben, cia):
        assert (phone.screen, phone.lines) == ("setup", {})
        assert not [key for key in phone.stored if key.startswith("phones/")]


def test_a_phrase_is_read_in_each_phone_s_language_and_a_name_stays_text(network):
    host = Phone.host(network)
    guest = host.invited("<img src=x>", languages=["id"])
    host.tap("start")
    guest.tap("phrases")
    guest.tap("say", 4)
    assert "<img src=x>: Thank you!" in host.text
    assert "Terima kasih!" in guest.text
    assert "img" not in {node[0] for node in walk(host.scene["page"])}
    network.wait(5)
    assert "Thank you!" not in host.text


def test_a_result_s_sheet_is_whole_although_no_message_carries_it(network):
    host, guest = table(network, "Ben", rules=Rules("2x7"), scoring="wins", target="99")
    for _ in range(3):
        play_round(network)
        host.tap("next-round")
    while step(network) or has_turn(host):
        pass
    sheets = [phone.app.shell.navigation.front.state.sheet for phone in (host, guest.reloaded())]
    assert (len(sheets[0].lines), sheets[0]) == (4, sheets[1])


def play_match(network, host):
    while host.screen != "finale":
        play_round(network)
        host.tap("next-round")


def end_table(host):
    for action in ("show-table", "end-table", "yes"):
        host.tap(action)


def test_the_last_match_can_be_seen_and_saved_after_a_rematch(network):
    host, guest = table(network, "Ben", scoring="wins", target="2")
    play_match(network, host)
    played, scores = exported(host), host.values("data-score")
    host.tap("rematch")
    for phone in (host, guest):
        phone.tap("show-table")
        phone.tap("past")
        assert (phone.screen, phone.values("data-score")) == ("finale", scores)
        assert (exported(phone), facts(phone).rounds) == (played, {})


def test_a_guest_sees_the_hands_counted_although_the_host_has_dealt_again(network):
    host = Phone.host(network)
    guest = host.invited(reduces_motion=False)
    host.tap("start")
    while host.screen != "result":
        step(network)
    totals = host.values("data-total")
    host.tap("next-round")
    assert guest.can("skip-ending")
    guest.settle()
    assert (guest.screen, "Round 2" in guest.text) == ("play", True)
    guest.tap("show-table")
    guest.tap("table-past")
    assert guest.values("data-total") == totals


@pytest.mark.parametrize("has_ended", [False, True])
def test_a_table_s_last_result_is_its_own_after_another_game_on_the_same_phone(network, has_ended):
    host, guest = table(network, "Ben")
    play_round(network)
    totals = host.values("data-total")
    end_table(host) if has_ended else host.tap("next-round")
    guest.send("leave")
    guest.choose_file(json.dumps(fixture("blunder.json")))
    solo = guest.values("data-total")
    guest.press("next-round")
    guest.send("home")
    guest.tap("return-to-table")
    if not has_ended:
        guest.tap("show-table")
    guest.tap("table-past")
    assert guest.values("data-total") == totals != solo
    guest = guest.reloaded()
    assert front(guest).title == "Several phones"
    guest.send("past", "result")
    assert guest.values("data-total") == solo


def test_a_guest_who_slept_through_the_end_gets_the_finale(network):
    host, guest = table(network, "Ben", scoring="wins", target="2")
    guest.switch_off()
    network.wait(25)
    host.tap("lend-seat")
    play_match(network, host)
    played = exported(host)
    end_table(host)
    guest = guest.reloaded()
    assert ("The host has ended the game" in guest.text, exported(guest)) == (True, played)
    guest.tap("table-past")
    assert (guest.screen, exported(guest)) == ("finale", played)


def test_a_table_that_is_ended_with_no_relay_waits_to_tell_its_guests(network):
    host, guest = table(network, "Ben")
    network.switch(on=False)
    end_table(host)
    assert words(host.find("data-action", "forget")[0]) == "Close without telling them"
    network.switch(on=True)
    assert "The host has ended the game" in guest.text


def test_joining_from_a_second_tab_keeps_the_seat(network):
    host, stored = Phone.host(network), {}
    one, other = (Phone(network, stored, host.invitation) for _ in range(2))
    one.tap("join")
    host.tap("start")
    hand = one.values("data-tile")
    other.hear()
    other.tap("join")
    assert (other.values("data-tile"), banner(host)) == (hand, "")


def test_a_look_at_the_rules_keeps_the_lobby_s_seats_and_the_host_s_name(network):
    host, ben = table(network, "Ben", name0="Mama", start=False)
    host.tap("move-down")
    before = seated(ben)
    host.tap("change-rules")
    host.tap("start")
    assert (seated(ben), before[:2]) == (before, ["BenYou", "AniHost"])


def test_guests_are_told_when_the_host_s_dialog_holds_a_computer_up(network):
    host, guest = table(network, "Ben")
    while not host.timers:
        step(network)
    host.tap("show-table")
    network.wait(12)
    assert banner(guest) == "Waiting for Ani to come back."
    host.tap("close")
    host.settle()
    network.flush()
    assert banner(guest) == ""


def test_hosting_again_offers_to_end_the_old_table_and_then_opens_a_new_one(network):
    host, guest = table(network, "Ben")
    host.send("leave")
    set_table(host, Rules("5x5"))
    host.send("back")
    host.press("together")
    host.tap("host")
    assert banner(host).startswith("Your last table is still open.")
    for action in ("end-table", "yes", "start"):
        host.tap(action)
    assert (host.screen, front(host).setup.rules.deal) == ("lobby", "5x5")
    assert "The host has ended the game" in guest.text


def test_export_at_a_table_never_gives_the_game_behind_it(network):
    solo = StandIn()
    solo.press("start")
    host = Phone.host(network, solo.stored)
    host.tap("start")
    host.send("export")
    assert (host.downloads, "no finished round" in host.text) == ([], True)


def test_guests_are_told_of_a_passed_phone_and_of_one_who_has_left(network):
    host, ben, cia = table(network, "Ben", "Cia")
    end_table(cia)
    assert banner(host) == banner(ben) == "Cia has left the game."
    host.send("pass-the-phone")
    network.flush()
    assert "It can show your tiles" in banner(ben)
