"""What a review's controls say."""

from game.notation import parse_move
from ui.loop.messages import Field, Message


class GoTo(Message, action="step"):
    def __init__(self, value: str) -> None:
        self.number = int(value)


class StepBy(Message):
    def __init__(self, value: str) -> None:
        self.number = int(value)


class Eyes(Field):
    """Whose tiles to show: a seat's number, or nothing for all."""


class Try(Message):
    acts_on_preview = True


class ShowMistake(Message, action="mistake"):
    def __init__(self, value: str) -> None:
        self.step = int(value)


class ToggleDetails(Message, action="details"): ...


class Disclose(Message):
    acts_on_preview = True


class Preview(Message):
    def __init__(self, value: str) -> None:
        self.move = parse_move(value)
