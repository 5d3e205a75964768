"""Invitations, and people who come to a table, leave it or are sent away."""

import json

import pytest

from game.rules import Rules
from tests.support.pages import exported, set_table
from tests.support.phones import (
    Phone,
    banner,
    end_table,
    group_of,
    play_round,
    seated,
    table,
    tally,
)
from tests.support.stand_in import StandIn, walk, words
from ui.group import channel


def test_a_build_with_no_relay_does_not_offer_it(network):
    page = StandIn()
    page.press("together")
    assert not page.find("data-action", "host")
    page = Phone(network, fragment=Phone.host(network).invitation, relays=[])
    assert (page.screen, page.lines) == ("setup", {})
    assert "cannot play on several phones" in page.text


def test_no_socket_opens_before_a_screen_has_named_the_relay_without_its_password(network):
    relays = ["wss://ani:hunter2@relay.example/mqtt?token=abc"]
    host = Phone(network, relays=relays)
    host.press("together")
    guest = Phone(network, fragment=Phone.host(network).invitation, relays=relays)
    for phone, action in ((host, "host"), (guest, "join")):
        assert "sees your network address" in phone.text
        assert "It is relay.example." in phone.text
        assert ("hunter2" in phone.text, "abc" in phone.text, phone.lines) == (False, False, {})
        phone.tap(action)
        assert (phone.screen, len(phone.lines)) == ("lobby", 1)


def test_the_join_form_has_the_logo_and_says_whose_table_it_is_before_any_socket(network):
    guest = Phone(network, fragment=Phone.host(network, name="Ani").invitation)
    assert ("Ani’s table" in guest.text, "The Indonesian domino game" in guest.text) == (True, True)
    assert guest.lines == {}


def test_an_invitation_is_sent_with_a_sentence_in_the_sender_s_language(network):
    host = Phone.host(network, name="Ani", languages=["id"], can_share=True)
    sentence, _space, link = host.find("data-action", "send")[0][1]["data-value"].rpartition(" ")
    assert ("Ani" in sentence, "Come" in sentence) == (True, False)
    assert link == f"https://gaple.example/#{host.invitation}"


def test_no_invitation_is_offered_until_a_relay_answers(network):
    network.switch(on=False)
    host = Phone.host(network)
    network.wait(5)
    assert (host.find("data-link"), banner(host)) == ([], "No connection. This phone keeps trying.")
    network.switch(on=True)
    assert len(host.find("data-link", "join")) == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda link: link[:-9], "cut short"),
        (lambda link: link[:20] + link[20:30][::-1] + link[30:], "is damaged"),
        (lambda link: "join=yes", "is damaged"),
        (lambda link: link.replace("=2.", "=3."), "newer Gaple"),
    ],
)
def test_a_bad_invitation_names_its_cause_and_changes_nothing(network, change, cause):
    solo = StandIn()
    solo.press("start")
    saved = dict(solo.stored)
    page = Phone(network, solo.stored, change(Phone.host(network).invitation))
    assert cause in page.text
    assert (page.screen, page.stored, page.lines) == ("play", saved, {})


@pytest.mark.parametrize("name", ["", "Ani"])
def test_an_invitation_survives_a_chat_app_and_leads_back_to_its_seat(network, name):
    host = Phone.host(network, name=name)
    link = host.invitation.replace("=", "%3D") + "?utm=1)."
    guest = Phone(network, fragment=link)
    guest.tap("join")
    host.tap("start")
    hand = guest.values("data-tile")
    again = Phone(network, guest.stored, link, today="2027-06-01")
    guest.hear()
    assert (again.values("data-tile"), len(hand)) == (hand, 7)
    assert ("Open in another tab" in guest.text, guest.lines) == (True, {})


def test_an_installed_app_takes_a_pasted_invitation(network):
    host = Phone.host(network, name="Ani")
    message = host.find("data-action", "copy")[0][1]["data-value"]
    guest = Phone(network)
    guest.press("menu")
    guest.press("paste")
    guest.send("pasted", {"name": "pasted", "value": f"[19:02] Ani: {message}"})
    guest.press("open-pasted")
    guest.tap("join")
    assert seated(guest)[0] == "Ani"


def test_a_chat_app_s_browser_says_how_to_get_to_a_real_one_before_a_seat_is_taken(network):
    link = Phone.host(network).invitation
    assert "Open in browser" in Phone(network, fragment=link, is_in_app=True).text
    assert "Open in browser" not in Phone(network, fragment=link).text


def test_a_guest_waits_for_a_host_who_is_still_in_the_chat_app(network):
    host = Phone.host(network, name="Ani")
    link = host.invitation
    host.switch_off()
    guest = Phone(network, fragment=link)
    guest.tap("join")
    network.wait(30)
    assert ("Keep this open" in guest.text, "ended" in guest.text) == (True, False)
    host.reloaded()
    assert seated(guest)[0] == "Ani"


def test_joining_from_a_second_tab_keeps_the_seat(network):
    host, stored = Phone.host(network), {}
    one, other = (Phone(network, stored, host.invitation) for _ in range(2))
    one.tap("join")
    host.tap("start")
    hand = one.values("data-tile")
    other.hear()
    other.tap("join")
    assert (other.values("data-tile"), banner(host)) == (hand, "")


def test_the_host_s_own_link_leads_to_its_own_seat(network):
    host, ben = table(network, "Ben", start=False)
    host = host.reopened(host.invitation)
    assert (host.can("start"), seated(ben)[:2]) == (True, ["Ani", "Ben"])
    assert len(group_of(host).snapshot.people) == 2


def test_a_guest_who_leaves_with_the_relay_down_and_joins_again_has_one_seat(network):
    host, ben = table(network, "Ben", start=False)
    link = host.invitation
    ben.set_online(False)
    end_table(ben)
    ben.send("link", link)
    ben.tap("join")
    ben.set_online(True)
    assert [person.name for person in group_of(host).snapshot.people] == ["Ani", "Ben"]
    assert seated(ben)[:2] == ["Ani", "Ben"]


def test_a_name_is_entered_mended_and_remembered_for_the_next_table(network):
    host = Phone.host(network, name="Ani")
    ben = Phone(network, fragment=host.invitation)
    assert [node[1]["data-action"] for node in ben.find("data-enter")] == ["join"]
    ben.send("person", {"name": "name", "value": "Bne"})
    ben.tap("join")
    ben.press("edit-seat", "1")
    for field, value in (("name", "Ben"), ("face", "6")):
        ben.send("person", {"name": field, "value": value})
    ben.tap("close")
    assert (seated(host)[1], group_of(host).snapshot.people[1].face) == ("Ben", 6)
    other = Phone.host(network, name="Cia")
    ben.send("link", other.invitation)
    ben.tap("join")
    assert group_of(other).snapshot.people[1][1:3] == ("Ben", 6)
    ben.send("home")
    ben.press("together")
    assert seated(ben)[0] == "Ben"


def test_a_name_stays_text(network):
    host = Phone.host(network)
    host.invited("<img src=x>")
    assert seated(host)[1] == "<img src=x>"
    assert "img" not in {node[0] for node in walk(host.scene["page"])}


def test_once_a_game_has_begun_a_newcomer_needs_the_host_s_yes(network):
    host, _ben = table(network, "Ben")
    stranger, cia = host.invited(), host.invited("Cia")
    for phone in (stranger, cia):
        assert ("Waiting for Ani to say yes" in phone.text, phone.screen) == (True, "lobby")
    assert banner(host) == "Someone asks to join."
    host.tap("refuse")
    assert "The host has said no" in stranger.text
    assert banner(host) == "Cia asks to join."
    host.tap("admit")
    assert (cia.screen, cia.values("data-tile"), stranger.lines) == ("play", [], {})


def test_someone_who_lost_their_storage_gets_their_place_and_tally_back(network):
    host, ben = table(network, "Ben")
    play_round(network)
    host.tap("next-round")
    ben.settle()
    hand, before = ben.values("data-tile"), tally(ben)
    ben.switch_off()
    new_phone = host.invited()
    new_phone.tap("claim", 1)
    assert (new_phone.values("data-tile"), "they are Ben" in banner(host)) == ([], True)
    host.tap("admit")
    assert (new_phone.values("data-tile"), tally(new_phone)) == (hand, before)
    assert "given your place to another phone" in ben.reloaded().text


def test_a_seat_that_is_given_away_has_the_new_name_and_face_at_once(network):
    host, ben = table(network, "Ben")
    hand, cia = ben.values("data-tile"), host.invited("Cia")
    host.tap("admit")
    person = group_of(host).snapshot.people[2]
    host.tap("show-table")
    host.send("give-seat", {"name": str(person.id), "value": "1"})
    host.tap("close")
    assert (cia.values("data-tile"), ben.values("data-tile")) == (hand, [])
    for phone in (host, ben, cia):
        [chair] = phone.find("data-chair", 1)
        assert ("Cia" in words(chair), "c1" in chair[1]["class"]) == (True, False)


def test_a_removed_guest_who_opens_the_link_again_must_ask(network):
    host, ben = table(network, "Ben", start=False)
    host.press("edit-seat", "1")
    host.tap("remove-person")
    host.tap("yes")
    assert ("taken you off the table" in ben.text, ben.lines) == (True, {})
    ben.tap("link")
    ben.tap("join")
    assert (banner(host), "Ben" in seated(host)) == ("Ben asks to join.", False)
    host.tap("admit")
    assert seated(ben)[1] == "Ben"


def test_the_host_is_told_of_a_fifth_person_and_of_those_whom_a_smaller_deal_unseats(network):
    host, *_guests, eka = table(network, "Ben", "Cia", "Dewi", "Eka", start=False)
    assert "No seat this time for Eka." in host.text
    assert "No seat this time for Eka." in eka.text
    set_table(host, Rules("3x7"))
    assert "No seat this time for Dewi, Eka." in host.text


def test_the_thirteenth_person_is_refused_in_a_sentence_and_the_host_is_told(network):
    host, *guests = table(network, *(f"Guest {n}" for n in range(12)), start=False)
    assert "A table holds 12 people" in guests[-1].text
    assert banner(host) == "Guest 11 was turned away, as a table holds 12 people."
    assert len(group_of(host).snapshot.people) == 12


def test_the_eleventh_table_is_refused_in_a_sentence(network):
    guest = Phone(network)
    for _ in range(11):
        guest.send("link", Phone.host(network).invitation)
        guest.tap("join")
    assert "at 10 tables already" in guest.text
    assert sum(key.startswith("group/") for key in guest.stored) == 10


def test_a_guest_who_leaves_for_good_is_asked_and_keeps_their_finished_games(network):
    host, ben, cia = table(network, "Ben", "Cia")
    play_round(network)
    played = exported(cia)
    host.tap("next-round")
    end_table(cia)
    assert banner(host) == banner(ben) == "Cia has left the game."
    assert (exported(cia), cia.lines) == (played, {})
    cia.tap("forget")
    assert (cia.screen, cia.can("open-table")) == ("setup", False)
    cia = cia.reopened()
    for action in ("menu", "past-tables", "open-table"):
        cia.tap(action)
    assert exported(cia) == played


def test_joining_another_table_keeps_the_first_and_its_games(network):
    host, ben = table(network, "Ben")
    play_round(network)
    played, link = exported(ben), host.invitation
    ben.send("link", Phone.host(network, name="Cia").invitation)
    ben.tap("join")
    assert seated(ben)[:2] == ["Cia", "Ben"]
    ben.send("home")
    assert len(ben.find("data-action", "open-table")) == 2
    ben.send("link", link)
    assert exported(ben) == played


def test_closing_the_table_tells_every_guest_and_clears_the_relay(network):
    host, ben, cia = table(network, "Ben", "Cia")
    play_round(network)
    cia.switch_off()
    ben.tap("show-table")
    end_table(host)
    ben.tap("close")
    assert "The host has closed it" in ben.text
    assert len(exported(ben)["rounds"]) == 1
    host.tap("forget")
    left = [text for topic, (*_, text) in network.retained.items() if topic.endswith("down")]
    assert [json.loads(text)[2]["is_closed"] for text in left] == [True]
    cia = cia.reopened()
    cia.tap("open-table")
    assert ("The host has closed it" in cia.text, network.retained) == (True, {})
    for phone in (ben, cia):
        phone.tap("forget")
    for phone in (host, ben, cia):
        assert (phone.screen, phone.lines, phone.can("open-table")) == ("setup", {}, False)


def test_a_table_that_is_closed_offline_tells_its_guests_whenever_it_can(network):
    host, guest = table(network, "Ben")
    host.set_online(False)
    end_table(host)
    host.tap("forget")
    host.switch_off()
    network.wait(30)
    host = host.reopened()
    assert ("The host has closed it" in guest.text, host.lines) == (True, {})
    assert not [key for key in host.stored if key.startswith(("group", "private/"))]


def test_a_guest_s_second_tab_invents_no_table(network):
    host, ben = table(network, "Ben")
    second = Phone(network, ben.stored, tab=ben.tab)
    ben.tap("show-table")
    ben.hear()
    end_table(host)
    ben.hear()
    ben.tap("close")
    for tab in (ben, second):
        assert (tab.find("data-seat"), tab.find("data-tile")) == ([], [])


def test_the_phone_that_is_behind_is_told_to_update(network, monkeypatch):
    host, guest = table(network, "Ben", start=False)
    wrap = channel.Channel.wrap
    monkeypatch.setattr(channel.Channel, "wrap", lambda *given: "[3" + wrap(*given)[2:])
    network.wait(10)
    assert "Update this one" in banner(host)
    assert "Update this one" in banner(guest)


def test_the_seating_screen_offers_an_update_that_a_new_guest_may_need(network):
    host = Phone.host(network)
    host.send("device", {"update": True})
    assert ("There is a new Gaple" in banner(host), host.can("update")) == (True, True)
