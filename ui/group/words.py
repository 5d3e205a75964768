"""What a group and its people are called on the screen."""

from ui.group.packets import Person, Snapshot
from ui.text import _
from ui.text.names import numbered, shown_name


def table_name(snapshot: Snapshot) -> str:
    if name := shown_name(snapshot.name):
        return name
    return _("{name}’s table", name=host) if (host := shown_name(snapshot.host)) else _("Our table")


def host_name(snapshot: Snapshot) -> str:
    return shown_name(snapshot.host) or _("the host")


def person_name(snapshot: Snapshot, person: Person) -> str:
    """Someone with no name is numbered by when they came."""
    ids = [each.id for each in snapshot.people]
    # A guest's device knows of someone whom it has added before the host does.
    place = ids.index(person.id) if person.id in ids else len(ids)
    unnamed = numbered(place) if len(ids) > 1 else _("You")
    return shown_name(person.name) or unnamed
