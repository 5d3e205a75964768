"""A table on the host's phone: who sits where, the game, and what each guest may know."""

from game.setup import GameSetup
from ui.features.phones import packets
from ui.features.phones.channel import Outgoing
from ui.features.phones.finished import FinishedRounds
from ui.features.phones.invitation import Invitation, Keys
from ui.features.phones.members import Members
from ui.features.phones.packets import Dismissal, Phrase, Presence, Update
from ui.features.phones.seating import HOST, Seating
from ui.features.phones.shared_game import SharedGame
from ui.storage.hosted_game import HostedGame


class Room:
    def __init__(
        self, keys: Keys, secret: str, seating: Seating, finished: FinishedRounds, opening: int = 1
    ) -> None:
        self.keys, self.invitation = keys, Invitation(secret, keys.public)
        self.seating, self.finished, self.opening = seating, finished, opening
        self.members = Members(opening)
        self.person = seating.setup.first_person  # The host's name and face.
        self.game: SharedGame | None = None
        self.phrase: Phrase | None = None
        self.is_passing = False  # Everyone plays on the host's phone.
        self.is_ended = False

    @property
    def setup(self) -> GameSetup:
        if self.game:
            state = self.game.hosted.state
            return GameSetup.of(state.table, state.seats, state.faces)
        guests = {key: each.report[:2] for key, each in self.members.by_key.items()}
        return self.seating.table({HOST: self.person} | guests)

    def set_table(self, setup: GameSetup) -> None:
        """In the lobby: take these rules and computers. The host is the first of its people."""
        owners, (name, face) = self.seating.owners, setup.first_person
        # What was chosen in the lobby stands until the form changes it.
        if (name, face) != self.seating.setup.first_person:
            self.person = name or self.person[0], face
        guests = [owner for owner in owners if owner and owner != HOST]
        self.seating = Seating.for_table(setup, [HOST, *guests])
        if guests and len(owners) == len(setup.seats):
            self.seating.owners = owners

    def receive(self, key: str, text: str, now: float) -> None:
        seating = self.seating
        member = self.members.receive(key, text, now, seating.owners.__contains__)
        if member is None or member.dismissal or self.is_ended:
            return
        report, seat = member.report, seating.seat_of(key)
        if report.leaves:
            self.dismiss(key, "removed")
        elif not self.game:
            seating.admit(key)
        elif seat is not None:
            seating.lent.discard(seat)
            if report.move:
                self.game.submit(seat, *report.move)

    def drain(self, now: float, *, again: bool = False) -> list[Outgoing]:
        """What must be sent, once the room as it now is has been stored."""
        return self.members.drain(lambda key: self.update_for(key, now), again=again)

    def update_for(self, phone: str, now: float) -> Update:
        name, seating, game = self.person[0], self.seating, self.game
        member, seat = self.members.by_key.get(phone), seating.seat_of(phone)
        if self.is_ended and (seat is None or not game or phone == HOST):
            return Update("ended", name)
        if seat is None:
            return Update((member and member.dismissal) or ("asking" if game else "full"), name)
        presence = tuple(self._presence(each, now) for each in range(len(seating.owners)))
        phrases = tuple(map(self._phrase, seating.owners))
        update = Update("seated", name, seat, seating.owners.index(HOST), presence, phrases)
        if not game:
            return update._replace(lobby=self.setup)
        state = game.state(seat)
        update = update._replace(game=game.number, is_passing=self.is_passing, state=state)
        number, held = member.report.holds if member else (0, 0)
        if number != game.number:
            # A guest says what it lacks once it knows of this game, but after the end it cannot.
            held = 0 if self.is_ended else state.history.rounds
        past = self.finished.records(held, min(state.history.rounds, held + packets.MOST_PAST))
        return update._replace(standing="ended" if self.is_ended else "seated", past=past)

    def start(self) -> None:
        """Begin the first game, or after a match, another with the same seats."""
        old, setup = self.game, self.setup
        number, version = (old.number + 1, old.version + 1) if old else (1, 0)
        self.finished.clear()
        self.game = SharedGame(HostedGame.begin(setup), number, version, self.finished)

    def dismiss(self, key: str, why: Dismissal) -> None:
        self.members.by_key[key].dismissal = why
        self.seating.release(key)

    def give(self, seat: int, key: str) -> None:
        """Seat a phone that asks, in the place of a computer or of a guest."""
        seating = self.seating
        assert self.game is not None
        if owner := seating.owners[seat]:
            self.dismiss(owner, "replaced")
        seating.owners[seat] = key
        seating.lent.discard(seat)
        self.game.seat_person(seat, self.members.by_key[key].report.name)

    def asking(self, now: float) -> list[str]:
        """The phones that are waiting for a seat."""
        return [
            key
            for key, member in self.members.by_key.items()
            if member.is_here(now) and not member.dismissal and key not in self.seating.owners
        ]

    def _presence(self, seat: int, now: float) -> Presence:
        owner = self.seating.owners[seat]
        if seat in self.seating.lent:
            return "lent"
        if owner is None:
            is_left = self.game and self.game.hosted.host.match.seats[seat].is_person
            return "left" if is_left else ""
        return "here" if owner == HOST or self.members.by_key[owner].is_here(now) else "gone"

    def _phrase(self, owner: str | None) -> Phrase | None:
        if owner == HOST:
            return self.phrase
        return self.members.by_key[owner].report.phrase if owner else None
