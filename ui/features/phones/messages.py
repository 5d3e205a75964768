"""What a person can do at a table on several phones."""

from ui.loop.messages import Field, Message


class Join(Message): ...


class EditPerson(Field, action="person"): ...


class NextFace(Message): ...


class ChangeRules(Message): ...


class ShowTable(Message): ...


class ShowPhrases(Message, action="phrases"): ...


class ShowTablePast(Message, action="table-past"):
    def __init__(self, value: str) -> None:
        self.name = value  # "result" or "finale".


class PassThePhone(Message):
    """Starts or stops everyone playing on the host's phone."""


class EndTable(Message):
    """The host ends it for all, and a guest gives up its seat."""


class Forget(Message):
    """Deletes a table that is over."""


class Say(Message):
    def __init__(self, value: str) -> None:
        self.which = int(value)


class MoveDown(Message):
    def __init__(self, value: str) -> None:
        self.seat = int(value)


class LendSeat(Message):
    def __init__(self, value: str) -> None:
        self.seat = int(value)


class RemoveGuest(Message):
    def __init__(self, value: str) -> None:
        self.key = str(value)


class GiveSeat(Message):
    def __init__(self, value: str) -> None:
        seat, self.key = value.split()
        self.seat = int(seat)
