"""A table that this device is not at, or not yet: waiting to be let in, and after the end."""

from functools import partial

from ui.features.group import parts
from ui.framework.markup import Child, el
from ui.framework.messages import Message
from ui.framework.mode import Screen, Step
from ui.framework.tab import Tab
from ui.group.guest import HOST_AWAY_AFTER, JoinedGroup
from ui.group.host import HostedGroup
from ui.group.open_group import OpenGroup
from ui.group.words import host_name, person_name, table_name
from ui.text import _
from ui.widgets.parts import button, icon
from ui.widgets.question import Question

_LONG_WAIT = 120  # Seconds.


def screen(tab: Tab, group: OpenGroup) -> Screen:
    column: Child
    foot: Child = button("end-table", _("Cancel"))
    if group.is_elsewhere:
        words = _("Only one tab at a time can play at this table.")
        column = parts.news(_("Open in another tab"), words)
        foot = button("open-table", _("Play here"), look=".primary.big", data_value=group.id)
    elif group.is_over:
        column = _after(group, tab)
        foot = button("forget", _("Take it off Home"), look=".primary.big")
    else:
        column = _before(group, tab)
    is_named = group.snapshot.name or group.snapshot.host or group.is_over
    title = table_name(group.snapshot) if is_named else _("Join the table")
    return parts.page(tab, title, [column], foot)


def _before(group: OpenGroup, tab: Tab) -> Child:
    role, snapshot = group.role, group.snapshot
    assert isinstance(role, JoinedGroup)
    status = snapshot.statuses.get(role.report.people[0].id)
    if status is None and role.silence(tab.clock()) < HOST_AWAY_AFTER:
        return parts.news(_("Joining…"), _("Looking for the table."))
    if status is None:
        words = _("Keep this open. You come in as soon as the host is back at this table.")
        if role.silence(tab.clock()) > _LONG_WAIT:
            words += " " + _("If the table has been closed, ask for a new link.")
        return parts.news(_("Waiting for the host"), words)
    heading, words = (
        _("Almost there"),
        _("Waiting for {name} to say yes.", name=host_name(snapshot)),
    )
    if status == "full":
        heading, words = _("The table is full"), _("A table holds 12 people, and this one is full.")
    claims = parts.claims(snapshot, snapshot.people, role.report.people[0].id)
    return [parts.news(heading, words), claims]


def _after(group: OpenGroup, tab: Tab) -> Child:
    role, snapshot = group.role, group.snapshot
    heading, words = _("You are not at this table"), _("To come back, open its invitation again.")
    if isinstance(role, HostedGroup):
        heading = _("This table is closed")
        words = _("The others are told when they next open Gaple.")
    elif snapshot.is_closed:
        heading, words = _("This table is closed"), _("The host has closed it.")
    else:
        words = {
            "refused": _("The host has said no."),
            "removed": _("The host has taken you off the table."),
            "replaced": _("The host has given your place to another phone."),
        }.get(snapshot.statuses.get(role.report.people[0].id, ""), words)
    results = [
        button("table-results", _("Past games")),
        button("export", icon("download"), _("Save to a file")),
    ]
    invitation = group.private and not snapshot.is_closed and group.private.invitation.fragment()
    return [
        parts.news(heading, words),
        invitation and button("link", _("Ask to join again"), data_value=invitation),
        snapshot.has_tally and el("section.box", parts.tally(snapshot, tab.device.today)),
        role.results.latest > 0
        and [el("div.pair", results), button("end-table", _("Delete its games"), look=".plain")],
    ]


def ask_to_end(group: OpenGroup, message: Message) -> Step:
    """Leaving or closing keeps the finished games. Only deleting them, afterwards, does not."""
    role = group.role
    if message.action == "forget":
        return _put_away(group) if group.is_over else None
    if group.is_over:
        words = _("The games that were played at this table are deleted from this device.")
        return Question(_("Delete its games?"), words, _("Delete"), partial(_delete, group))
    if isinstance(role, HostedGroup):
        words = _(
            "Its invitation stops working, and you cannot open it again. Everyone keeps their past "
            "games."
        )
        return Question(_("Close this table for good?"), words, _("Close the table"), role.close)
    if not (group.snapshot.own or role.results.latest):
        role.leave()
        return _put_away(group)
    words = _(
        "You give up your place and your tally, and keep your past games. To come back, you must "
        "ask the host."
    )
    if len(own := group.snapshot.own) > 1:
        names = ", ".join(person_name(group.snapshot, person) for person in own)
        words = _("Everyone on this phone leaves: {names}.", names=names) + " " + words
    return Question(_("Leave for good?"), words, _("Leave for good"), role.leave)


def _delete(group: OpenGroup) -> Step:
    group.role.results.clear()
    return _put_away(group)


def _put_away(group: OpenGroup) -> Step:
    group.local = group.local._replace(is_put_away=True)
    return Message("home")
