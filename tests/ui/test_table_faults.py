"""A table whose devices reload, sleep, lose the relay or run out of storage."""

import pytest

from game.rules import Rules
from tests.support.pages import exported, set_table
from tests.support.phones import (
    Phone,
    banner,
    end_table,
    group_of,
    has_turn,
    play_round,
    play_until_turn_of,
    step,
    table,
    tally,
    version,
    wiped_and_restored,
)
from tests.support.stand_in import words


def test_home_leads_back_and_a_reload_resumes(network):
    phones = table(network, "Ben")
    for phone in phones:
        hand = phone.values("data-tile")
        phone.send("leave")
        assert phone.screen == "setup"
        phone.tap("open-table")
        assert phone.reloaded().values("data-tile") == phone.values("data-tile") == hand
    play_round(network)
    assert [phone.screen for phone in network.phones] == ["result"] * 2


def test_a_move_confirmed_while_the_host_is_gone_is_made_once_on_its_return(network):
    host, guest = table(network, "Ben")
    play_until_turn_of(guest)
    assert len(guest.calls) == 1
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


def test_a_guest_whose_storage_is_full_can_move_after_two_reloads(network):
    host, guest = table(network, "Ben")
    full = dict(guest.stored)
    for _ in range(2):
        guest.switch_off()
        guest = Phone(network, dict(full), tab=guest.tab)
        network.wait(3)
        play_until_turn_of(guest)
        before = version(host)
        guest.move()
        network.flush()
        assert version(host) == before + 1


def test_a_round_that_a_guest_s_storage_lost_comes_again_before_the_next(network):
    [host] = table(network, start=False)
    guest = host.invited("Ben", answer="watch")
    host.tap("start")
    full = dict(guest.stored)
    play_round(network)
    guest.switch_off()
    host.tap("next-round")
    play_round(network)
    guest = Phone(network, full, tab=guest.tab)
    network.wait(3)
    assert [played.serial for played in group_of(guest).role.results.after(0)] == [1, 2]


def test_a_second_tab_takes_the_table_from_the_first(network):
    host, guest = table(network, "Ben")
    second = Phone(network, host.stored, tab=host.tab)
    play_until_turn_of(guest)
    guest.move()
    network.flush()
    assert ("Open in another tab" in host.text, host.lines) == (True, {})
    play_round(network)
    assert second.screen == guest.screen == "result"


def test_a_guest_who_is_gone_is_seen_and_a_computer_stands_in_until_they_tap(network):
    host, ben, cia = table(network, "Ben", "Cia")
    play_until_turn_of(ben)
    network.wait(60)
    assert banner(host) == banner(cia) == ""
    ben.switch_off()
    network.wait(29)
    assert banner(host) == banner(cia) == "Ben is not connected."
    host.tap("lend-seat")
    for _ in range(2):
        assert "Computer plays" in cia.text
        play_round(network)
        host.tap("next-round")
        cia.settle()
    ben = ben.reloaded()
    assert (banner(ben), exported(ben)) == ("A computer is playing for you.", exported(host))
    ben.tap("take-back")
    ben.settle()
    assert ("Round 3" in ben.text, "Computer plays" in cia.text) == (True, False)


def test_the_seat_of_someone_who_is_there_but_does_not_play_can_be_lent(network):
    host, ben = table(network, "Ben")
    play_until_turn_of(ben)
    before = version(host)
    host.tap("show-table")
    host.press("lend-seat", "1")
    host.settle()
    network.flush()
    assert (version(ben) > before, has_turn(ben)) == (True, False)


def test_a_guest_who_comes_back_while_the_host_is_away_is_not_told_that_they_are_away(network):
    host, ben = table(network, "Ben")
    ben.switch_off()
    network.wait(29)
    host.switch_off()
    ben = ben.reloaded()
    assert "Not connected" not in words(ben.find("data-place", "bottom")[0])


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
    assert "It can show your tiles" in banner(guest)
    host.tap("pass-the-phone")
    host.tap("next-round")
    host.tap("reveal")
    guest.tap("noted")
    assert (host.screen, banner(host), banner(guest)) == ("play", "", "")


def peeked(network):
    """The host goes offline on Ben's turn, and reveals his hand on its own phone."""
    host, ben = table(network, "Ben")
    play_until_turn_of(ben)
    host.set_online(False)
    network.wait(5)
    host.tap("pass-the-phone")
    host.tap("reveal")
    assert host.values("data-tile") == ben.values("data-tile")
    host.tap("pass-the-phone")
    return host, ben


def test_a_guest_whose_hand_the_host_saw_offline_is_told_and_so_does_the_result(network):
    host, ben = peeked(network)
    ben.switch_off()
    host.set_online(True)
    host.tap("reveal")
    host, ben = host.reloaded(), ben.reloaded()
    assert "played on Ani’s phone, which could show your tiles" in banner(ben)
    play_round(network)
    for phone in (host, ben):
        assert "In this round, the host’s device could show Ben’s tiles." in phone.text
    host.tap("next-round")
    play_round(network)
    assert "In this round" not in host.text


def test_a_guest_who_holds_the_passed_phone_and_hands_it_back_sees_the_cover(network):
    host, _ben = peeked(network)
    for phone in (host, host.reloaded()):
        assert (phone.screen, phone.values("data-tile")) == ("handoff", [])
        assert "Ani" in (cover := words(phone.find("class", "cover")[0]))
        assert ("No moves yet." in cover) == (version(phone) == 0)


def test_a_seat_that_is_moved_to_a_host_with_no_seat_is_behind_the_cover(network):
    host, ben = table(network, "Ben")
    play_until_turn_of(ben)
    host.send("lend-seat", "0")
    host.send("pass-the-phone", "1")
    host.tap("yes")
    assert (host.screen, host.values("data-tile")) == ("handoff", [])
    host.move()
    assert (host.screen, host.values("data-tile")) == ("handoff", [])


def test_use_our_own_phones_moves_no_seat_when_its_owner_has_just_taken_it_back(network):
    host, ben = table(network, "Ben")
    host.send("pass-the-phone", "1")
    host.tap("yes")
    [(_tag, pressed, _label)] = host.find("data-action", "pass-the-phone")
    ben.tap("take-back")
    host.send("pass-the-phone", pressed.get("data-value"))
    assert (banner(host), group_of(host).snapshot.play.moved) == ("", ())


def test_a_lent_seat_can_be_moved_to_the_host_s_device(network):
    host, ben = table(network, "Ben")
    ben.switch_off()
    network.wait(30)
    for action in ("lend-seat", "show-table", "pass-the-phone", "yes"):
        host.tap(action)
    play = group_of(host).snapshot.play
    assert (play.lent, play.moved, play.state.seats) == ((), (1,), (0, 1))


def sharing(network, **terms):
    """Ben and Cia share a phone at Ani's table."""
    host, pair = table(network, "Ben", start=False, **terms)
    pair.tap("add-person")
    pair.send("person", {"name": "name", "value": "Cia"})
    pair.tap("close")
    host.tap("start")
    return host, pair


def test_a_shared_phone_covers_the_hand_at_confirm_however_long_the_host_takes(network):
    host, pair = sharing(network)
    play_until_turn_of(pair)
    before = version(pair)
    host.switch_off()
    pair.move()
    for phone in (pair, pair.reloaded()):
        assert (phone.screen, phone.values("data-tile")) == ("handoff", [])
        assert (phone.can("reveal"), "Your move is saved." in phone.text) == (False, True)
    host.reloaded()
    assert (version(phone), "Your move is saved." in phone.text) == (before + 1, False)


def test_a_pass_that_is_on_its_way_cannot_be_pressed_again(network):
    host, pair = sharing(network, rules=Rules(discard=False))
    while not (pair.screen == "handoff" and pair.can("confirm")):
        if not step(network):
            host.tap("next-round")
            pair.settle()
    host.switch_off()
    pair.tap("confirm")
    assert ("Your move is saved." in pair.text, pair.can("confirm")) == (True, False)


def test_both_people_of_a_wiped_phone_get_their_hands_back_during_a_game(network):
    host, pair = sharing(network)
    pair.switch_off()
    new = host.invited()
    new.tap("claim", 1)
    host.tap("admit")
    for action in ("show-table", "add-person"):
        new.tap(action)
    host.tap("admit")  # The host is quick, and lets in a new person.
    new.tap("claim", 1)
    host.tap("admit")
    assert group_of(new).snapshot.play.state.seats == (1, 2)
    assert [person.name for person in group_of(host).snapshot.people] == ["Ani", "Ben", "Cia"]


def test_both_people_of_a_wiped_phone_get_their_places_and_tallies_back(network):
    host, pair = sharing(network)
    play_round(network)
    before = tally(host)
    pair.switch_off()
    host.tap("seating")
    network.wait(30)
    new = host.invited()
    new.tap("claim", 1)
    host.tap("admit")
    new.tap("add-person")
    new.tap("claim", 1)
    assert "says they are Cia" in banner(host)
    host.tap("admit")
    assert [person.name for person in group_of(new).snapshot.own] == ["Ben", "Cia"]
    assert tally(new) == tally(host) == before


@pytest.mark.parametrize(("answer", "asked"), [("join", "says they are Ben"), ("watch", "asks")])
def test_a_newcomer_with_a_member_s_name_asks_for_their_place_unless_to_watch(
    network, answer, asked
):
    host, _ben = table(network, "Ben")
    host.invited("ben", answer=answer)
    assert asked in banner(host)


def test_a_guest_who_restores_a_copy_gets_their_place_back_and_keeps_their_games(network):
    host, ben = table(network, "Ben")
    play_round(network)
    host.tap("seating")
    new = wiped_and_restored(ben)
    assert "To come back, open its invitation again." in new.text
    new = new.reopened(host.invitation)
    new.tap("join")
    assert "says they are Ben" in banner(host)
    host.tap("admit")
    assert (tally(new), exported(new)) == (tally(host), exported(host))
    host.tap("start")
    assert len(new.values("data-tile")) == 7


@pytest.mark.parametrize("who", [0, 2], ids=["the host", "a guest"])
def test_a_tap_on_a_seat_that_has_just_gone_does_nothing(network, who):
    phones = table(network, "Ben", "Cia", start=False)
    set_table(phones[0], Rules("2x7"))
    network.flush()
    phones[who].send("edit-seat", "2")
    assert phones[who].screen == "lobby"


def test_a_moved_seat_whose_owner_leaves_can_be_lent(network):
    host, ben = table(network, "Ben")
    host.send("pass-the-phone", "1")
    host.tap("yes")
    end_table(ben)
    assert (banner(host), host.can("lend-seat")) == ("Ben has left the game.", True)


def test_the_owner_of_a_dead_phone_is_told_on_their_new_one(network):
    host, ben = peeked(network)
    ben.switch_off()
    host.set_online(True)
    new_phone = host.invited()
    new_phone.tap("claim", 1)
    host.tap("admit")
    assert "could show your tiles" in banner(new_phone)


def test_a_seat_that_is_given_to_someone_on_the_host_s_device_is_told_as_seen(network):
    host, ben = table(network, "Ben")
    host.send("add-person")
    host.send("close")
    host.send("give-seat", {"name": str(group_of(host).snapshot.people[-1].id), "value": "1"})
    network.flush()
    assert "could show your tiles" in banner(ben)


def test_nobody_is_given_a_second_hand_in_one_round(network):
    host, ben, _cia = table(network, "Ben", "Cia", rules=Rules("2x7"))
    _ani, first, second = (str(person.id) for person in group_of(host).snapshot.people)
    for member, seat in ((second, "1"), (first, "0")):
        host.send("give-seat", {"name": member, "value": seat})
    network.flush()
    assert (ben.values("data-tile"), len(host.values("data-tile"))) == ([], 7)


def test_someone_who_comes_back_in_mid_round_gets_the_tally(network):
    host, _ben = table(network, "Ben")
    play_round(network)
    host.tap("next-round")
    watcher = host.invited("Dia", answer="watch")
    host.tap("admit")
    end_table(watcher)
    network.wait(3)
    watcher = watcher.reopened(host.invitation)
    watcher.tap("watch")
    host.tap("admit")
    network.wait(3)
    assert tally(watcher) == tally(host)
    assert group_of(watcher).role.snapshot(0).people[0].score.played == 1


@pytest.mark.parametrize("is_taken_back", [False, True])
def test_a_lent_seat_plays_or_stops_although_the_pace_is_being_timed(network, is_taken_back):
    host, ben = table(network, "Ben")
    match = group_of(host).role.play.game.host.match
    match.seats = (*match.seats[:3], match.seats[3]._replace(player="expert"))
    host.tick = 1e-3
    play_until_turn_of(ben)
    before = version(host)
    host.send("device", {"visible": not is_taken_back})
    host.send("show-table")
    host.press("lend-seat", "1")
    network.flush()
    if is_taken_back:
        host.send("device", {"visible": True})
        ben.tap("take-back")
    while host.timers and version(host) == before:
        host.fire()
    assert (version(host) > before) != is_taken_back
