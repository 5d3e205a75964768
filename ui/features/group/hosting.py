"""What only the host can do with the seats and the members."""

from functools import partial

from game.seats import clean_name
from ui.features.group.game_dialog import GameDialog, chosen, deal_for, losses
from ui.features.group.seating_screen import seats_for
from ui.framework.messages import Message
from ui.framework.mode import Step
from ui.framework.tab import Notice, Tab
from ui.group.host import HostedGroup
from ui.group.open_group import OpenGroup
from ui.group.words import person_name
from ui.text import _
from ui.widgets.question import Question


def handle(group: OpenGroup, tab: Tab, message: Message) -> Step:
    if not isinstance(role := group.role, HostedGroup):
        return None
    snapshot, play, seating, value = group.snapshot, role.play, role.seating, message.value
    match message.action:
        case "change-game":
            return GameDialog(seating)
        case "deal-for" if seats_for(snapshot) > 1:
            before = chosen(seating)
            deal_for(seating, seats_for(snapshot))
            tab.notice = Notice(lost, "news") if (lost := losses(before, seating)) else None
        case "shuffle":
            seating.shuffle()
        case "table-name":
            role.name = clean_name(message.field[1])
        case "admit":
            role.membership.admit(value.split()[0], int(value.split()[1]))
        case "refuse":
            role.membership.refuse(value.split()[0], int(value.split()[1]))
        case "give-seat" if message.field[1]:
            role.give(int(message.field[1]), int(message.field[0]))
        case "lend-seat" if play and play.players[int(value)]:
            play.lend(int(value))
        case "pass-the-phone" if play and value == "back":
            play.moved.clear()
        case "pass-the-phone" if play and value is None:
            for seat, member in enumerate(play.players):
                if (person := snapshot.person(member)) and not person.is_with_host:
                    play.moved |= {seat} - play.lent
        case "pass-the-phone" if play and (person := snapshot.person(play.players[int(value)])):
            title = _("Play {name}’s tiles here?", name=person_name(snapshot, person))
            words = _("Whoever holds this device can then see them. Everyone is told.")
            return Question(title, words, _("Play here"), partial(play.move, int(value)))
    return None
