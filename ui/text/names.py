"""What each seat is called on the screen."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from game.regulars import REGULARS
from game.seats import FACES, Seat
from ui.text import _

# A computer with no name has that of its face.
CHARACTERS = ("Adi", "Sari", "Budi", "Lito", "Maya", "Agus", "Rina", "Tala")
_BY_FACE = dict(enumerate(CHARACTERS)) | {each.face: each.name for each in REGULARS.values()}
_SHOWN_LETTERS = 24
_DIRECTION_MARKS = r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"
# Indonesian, Filipino and English.
_TITLES = """
    abah abang adik ayah bang bapak bi bibi bu bude bulik bunda cak dik eyang haji hajah hajjah hj
    ibu kak kakak kakek kang kiai kyai mak mama mas mbah mbak mpok nek nenek neng om oma opa pak
    pakde paklik paman papa tante teh uda uni ustad ustadz ustaz ustazah
    aling ate inay itay kuya lola lolo manang mang manong nanay ninang ninong tatay tita tito tiya
    tiyo aunt auntie dr grandma grandpa ma'am ma’am miss mr mrs ms prof sir uncle
"""


@lru_cache
def shown_name(name: str, letters: int = _SHOWN_LETTERS) -> str:
    """A typed name, made safe to put in a sentence: it cannot turn the words around it."""
    name = " ".join(re.sub(_DIRECTION_MARKS, "", name).split())
    name = name if len(name) <= letters else f"{name[: letters - 1]}…"
    if name.isascii() or {"R", "AL", "AN"}.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    return f"\u2068{name}\u2069"  # Unicode's isolate, which works in a canvas and a chat too.


def _is_title(word: str) -> bool:
    """An initial counts too, as it cannot stand for a name either."""
    return word[1:] == "." or word.lower().removesuffix(".") in _TITLES.split()


def split_title(name: str) -> tuple[str, str]:
    """The titles or initials and the rest, such as "Pak Haji" and "Somad".

    The last word is never a title, as Tito and Lola are names too.
    """
    *words, last = name.split() or [""]
    titles = [*takewhile(_is_title, words)]
    return " ".join(titles), " ".join([*words[len(titles) :], last])


def _short_name(name: str, others: list[str], letters: int) -> str:
    """The whole name if it fits, or else the words that tell it from `others`."""
    if len(name) <= letters:
        return shown_name(name)
    words = name.split()
    number = [words.pop()] if len(words) > 1 and words[-1].isdigit() else []
    rest = split_title(" ".join(words))[1]
    if _is_title(rest):  # "Ibu Hajjah" is all that this person is called.
        kept = words
    else:
        rivals = [other.casefold().split() for other in others]
        own = [word for word in rest.split() if not any(word.casefold() in r for r in rivals)]
        main = next((word for word in own if not _is_title(word)), rest.split()[0])
        # Pak Budi and Bu Budi differ only in a word that cannot stand alone, so they keep both.
        shared = {word for rival in rivals if main.casefold() in rival for word in rival}
        marks = [word for word in words if word.casefold() not in shared] if shared else []
        kept = sorted([main, *marks[:1]], key=words.index)
    return " ".join([*(shown_name(word, letters) for word in kept), *number])


def numbered(seat: int) -> str:
    return _("Player {number}", number=seat + 1)


class Names:
    """A lone person who gave no name is "you"."""

    def __init__(self, seats: Sequence[Seat], faces: Sequence[int] = FACES) -> None:
        self.seats, self.faces = seats, faces
        self._alone = sum(seat.is_person for seat in seats) == 1

    def is_you(self, seat: int) -> bool:
        return self._alone and self.seats[seat].is_person and not self.seats[seat].name

    def default(self, seat: int) -> str:
        """The name of a seat that was given none."""
        if self.seats[seat].is_person:
            return _("You") if self._alone else numbered(seat)
        taken, own = {other.name for other in self.seats}, _BY_FACE[self.faces[seat]]
        if own not in taken:
            return own
        # If a person has its name, it takes that of an unused face.
        spare = [_BY_FACE[face] for face in self.faces[len(self.seats) :]]
        clashing = [s for s in range(seat) if _BY_FACE[self.faces[s]] in taken]
        return next((name for name in spare[len(clashing) :] if name not in taken), numbered(seat))

    def for_others(self, unnamed: str | None = None) -> "Names":
        """To whoever is sent a link or a picture, the sender is not "you"."""
        seats = [
            seat._replace(name=seat.name or unnamed or numbered(number)) if seat.is_person else seat
            for number, seat in enumerate(self.seats)
        ]
        return Names(seats, self.faces)

    def short(self, letters: int) -> list[str]:
        """By seat, with no word over `letters` long and no two alike."""
        full = [self[seat].strip("\u2068\u2069") for seat in range(len(self.seats))]
        cut = [_short_name(name, full[:n] + full[n + 1 :], letters) for n, name in enumerate(full)]
        return [f"{name} {n + 1}" if cut.count(name) > 1 else name for n, name in enumerate(cut)]

    def __getitem__(self, seat: int) -> str:
        """Namesakes are numbered, in the order of their seats."""
        name = shown_name(self.seats[seat].name)
        namesakes = [
            n for n, other in enumerate(self.seats) if name and shown_name(other.name) == name
        ]
        if len(namesakes) > 1:
            return f"{name} {namesakes.index(seat) + 1}"
        return name or self.default(seat)
