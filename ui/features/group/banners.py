"""The line above a table's screens: what holds it up, and what can be done about that."""

from collections.abc import Iterator
from typing import NamedTuple

from ui.features.group.playing import absences, unseen
from ui.framework.markup import Child, Node, el
from ui.framework.tab import Tab
from ui.group.channel import PROTOCOL
from ui.group.guest import HOST_AWAY_AFTER, JoinedGroup
from ui.group.host import HostedGroup
from ui.group.open_group import OpenGroup
from ui.group.packets import Play, Snapshot, Visitor
from ui.group.words import host_name, person_name
from ui.text import _, ngettext
from ui.text.names import Names, shown_name
from ui.widgets.parts import button

_SLOW_AFTER = 1.5  # Seconds for which a move can be on its way before that is said.


class Banner(NamedTuple):
    words: str
    buttons: Child = None


def region(group: OpenGroup, tab: Tab) -> Node:
    """It stays in the page while empty, so that a screen reader hears what is put in it."""
    role = group.role
    if isinstance(role, HostedGroup):
        banner = next(_of_host(group, role, tab), None)
    else:
        banner = next(_of_guest(group, role, tab), None)
    content = banner and el("div.banner", el("p", banner.words), el("div", banner.buttons))
    return el("div.banners", content, role="status", key="banner")


def lend_button(seat: int) -> Node:
    return button("lend-seat", _("Let the computer play"), data_value=seat)


def _update_button(tab: Tab) -> Child:
    return tab.can_update(playing=True) and button("update", _("Update"))


def _trouble(group: OpenGroup) -> str | None:
    """Why no relay answers, if none does."""
    if not (group.connection and group.connection.is_down):
        return None
    return {
        "offline": _("This device has no internet. It keeps trying."),
        "refused": _("The service that connects the phones refused this game’s password."),
        "insecure": _("This site cannot use the service that connects the phones."),
    }.get(group.connection.cause, _("No connection. This phone keeps trying."))


def _absent(snapshot: Snapshot, play: Play) -> Iterator[tuple[int, str]]:
    """The seats whose people are away or have left, from the one on turn, each with a sentence."""
    state = play.state.public
    names, count = Names(state.seats, state.faces), len(state.seats)
    why = {} if state.match_is_over else absences(snapshot, play)
    for seat in (((state.table.turn or 0) + step) % count for step in range(count)):
        if why.get(seat) == "left":
            yield seat, _("{name} has left the game.", name=names[seat])
        elif why.get(seat) == "away":
            yield seat, _("{name} is not connected.", name=names[seat])


def _seat_elsewhere(snapshot: Snapshot, play: Play) -> Iterator[Banner]:
    own = [person.id for person in snapshot.own]
    back = button("take-back", _("Take my seat back"))
    if any(play.players[seat] in own for seat in play.lent):
        yield Banner(_("A computer is playing for you."), back)
    if any(play.players[seat] in own for seat in play.moved):
        name = host_name(snapshot)
        words = _("{name}’s phone is being passed around. It can show your tiles.", name=name)
        yield Banner(words, back)


def _request(snapshot: Snapshot, key: str, visitor: Visitor) -> Banner:
    name, value = shown_name(visitor.name), f"{key} {visitor.id}"
    words = _("{name} asks to join.", name=name) if name else _("Someone asks to join.")
    if member := snapshot.person(visitor.id):
        name = person_name(snapshot, member)
        words = _("Someone on another phone says they are {name}. Is that right?", name=name)
    if member and not member.is_away:
        words += " " + _("Careful: their own phone is still connected.")
    yes = button("admit", _("Yes"), data_value=value)
    return Banner(words, [yes, button("refuse", _("No"), data_value=value)])


def _of_host(group: OpenGroup, role: HostedGroup, tab: Tab) -> Iterator[Banner]:
    snapshot, play, now = group.snapshot, group.snapshot.play, tab.clock()
    if group.is_over:
        return
    for key, visitor in role.membership.waiting("asking", now):
        yield _request(snapshot, key, visitor)
    for key, visitor in role.membership.waiting("full", now):
        name = shown_name(visitor.name) or _("Someone")
        words = _("{name} was turned away, as a table holds 12 people.", name=name)
        yield Banner(words, button("refuse", _("OK"), data_value=f"{key} {visitor.id}"))
    if play and play.moved:
        names = Names(play.state.public.seats, play.state.public.faces)
        moved = ", ".join(names[seat] for seat in play.moved)
        words = _("Playing on this phone for now: {names}.", names=moved)
        yield Banner(words, button("pass-the-phone", _("Use our own phones"), data_value="back"))
    if trouble := _trouble(group):
        can_pass = play is not None and group.runs_unseen
        yield Banner(trouble, can_pass and button("pass-the-phone", _("Pass this phone around")))
    if group.private and not tab.device.storing:
        yield Banner(_("The others must wait until this phone can save the game."))
    if play:
        yield from _seat_elsewhere(snapshot, play)
        for seat, words in _absent(snapshot, play):
            yield Banner(words, lend_button(seat))
    if role.membership.devices.has_newer:
        words = _("A friend has a newer Gaple. Update this one, so that they can join.")
        yield Banner(words, _update_button(tab))
    if group.private and play is None and tab.can_update(playing=True):
        words = _("There is a new Gaple. Friends who come now may need you to have it.")
        yield Banner(words, _update_button(tab))


def _of_guest(group: OpenGroup, role: JoinedGroup, tab: Tab) -> Iterator[Banner]:
    snapshot, play = group.snapshot, group.snapshot.play
    name, silence = host_name(snapshot), role.silence(tab.clock())
    if play:
        yield from _seat_elsewhere(snapshot, play)
    if snapshot.times_moved > group.local.noted:
        words = _("Your seat was played on {name}’s phone, which could show your tiles.", name=name)
        yield Banner(words, button("noted", _("OK")))
    if group.is_over:
        return
    if role.host_protocol > PROTOCOL:
        yield Banner(_("The host has a newer Gaple. Update this one to play."), _update_button(tab))
    if role.host_protocol < PROTOCOL:
        yield Banner(_("The host has an older Gaple, and must update it."))
    is_sending = group.sent is not None
    if trouble := _trouble(group):
        yield Banner(" ".join([trouble, *[_("Your move is saved.")] * is_sending]))
    if snapshot.own and silence > (_SLOW_AFTER if is_sending else HOST_AWAY_AFTER):
        words = _("Waiting for {name} to come back.", name=name)
        yield Banner(" ".join([words, *[_("Your move will be made then.")] * is_sending]))
    if (missed := len(unseen(group))) > 1:
        words = ngettext(
            "{count} round ended while you were away.",
            "{count} rounds ended while you were away.",
            missed,
        )
        yield Banner(words, button("table-results", _("Past games")))
    if snapshot.own and "full" in snapshot.statuses.values():
        yield Banner(_("A table holds 12 people, and this one is full."))
    if snapshot.own and "asking" in snapshot.statuses.values():
        yield Banner(_("Waiting for {name} to say yes.", name=name))
    for _seat, words in _absent(snapshot, play) if play else ():
        yield Banner(words)
