"""One group in this tab: it is stored, connected and kept going, whatever screen is in front."""

import json
import random
from typing import Any, NamedTuple

from game import wire
from game.daily import shifted
from game.document import check_version
from ui.framework.context import Context
from ui.framework.effects import Persist
from ui.framework.tasks import Task
from ui.group.channel import next_opening
from ui.group.connection import Connection
from ui.group.guest import JoinedGroup
from ui.group.host import HostedGroup
from ui.group.invitation import SECRET_BYTES, Invitation, Keys
from ui.group.packets import Confirmed
from ui.group.results import ACROSS_DEVICES, PlayedRound, Results
from ui.storage import keys
from ui.storage.marks import FinishedRound, Policy
from ui.storage.saves import compact
from ui.storage.store import Store
from ui.table.local_game import LocalGame

VERSION = 2  # Of the stored group. Version 1 was a table that ended with its game.
_DAYS_TO_DELIVER = 30  # After the table was last on the screen, news is tried for this long.
_LINGER = 30 * 60  # Seconds for which a line stays open between games, so that the next is heard.

Role = HostedGroup | JoinedGroup


class Private(NamedTuple):
    """What a group on several devices stores apart, where no copy reaches it."""

    keys: Keys
    invitation: Invitation
    opening: int = 0  # Rises each time that a tab takes the group: see `Channel`.


class Local(NamedTuple):
    """What only this device knows of the group."""

    day: str = ""  # When it was last on the screen.
    # The serial of the last result that a guest has moved on from. None until they are a member.
    seen: int | None = None
    noted: int = 0  # How many of `Snapshot.times_moved` the person has acknowledged.
    was_shared: bool = False  # Someone else may still be holding the device.
    is_in_front: bool = False  # A group on one device was on the screen when the page was closed.
    is_put_away: bool = False  # It is over, and no longer on Home.


class OpenGroup:
    def __init__(
        self, id_: str, role: Role, context: Context, private: Private | None = None
    ) -> None:
        self.id, self.role, self.private, self.local = id_, role, private, Local()
        self.is_elsewhere = False  # Another tab has taken it.
        self._context, self._tab = context, context.tab
        self.connection: Connection | None = None  # Once this tab has taken the group.
        self._computers: tuple[object, LocalGame] | None = None
        self._live_until = 0.0
        self._was_in_front = False
        self._known = self._texts()
        self.snapshot = role.snapshot(self._tab.clock())  # As of the last `sync`.

    @classmethod
    def load(cls, id_: str, context: Context) -> "OpenGroup | None":
        def parse(text: str) -> OpenGroup:
            document = json.loads(text)
            check_version(document, VERSION)
            private = context.store.read(keys.PRIVATE + id_, _read_private)
            role = _read_role(document, id_, context, has_keys=private is not None)
            group = cls(id_, role, context, private)
            group.local = Local(**document["local"])
            return group

        return context.store.read(keys.GROUPS + id_, parse)

    @property
    def is_over(self) -> bool:
        """Whether this device is no longer in the group, and has only its results."""
        role = self.role
        if isinstance(role, HostedGroup):
            return role.membership.is_closed
        return role.report.leaves or role.is_dismissed or self.private is None

    @property
    def is_lasting(self) -> bool:
        """False for one person's set-up of a game against the computer, which is not stored."""
        role = self.role
        if self.private or isinstance(role, JoinedGroup):
            return True
        return len(role.seating.members) > 1 or bool(role.play or role.results.latest)

    @property
    def runs_unseen(self) -> bool:
        return isinstance(self.role, HostedGroup) and self.role.membership.has_guests

    @property
    def sent(self) -> Confirmed | None:
        """A guest's move that has been confirmed, and not yet made."""
        return self.role.report.move if isinstance(self.role, JoinedGroup) else None

    @property
    def has_turn(self) -> bool:
        play = self.snapshot.play
        return bool(play and any(own.view.legal for own in play.state.own)) and not self.sent

    def invite(self, own: Keys) -> None:
        """A game on one device cannot go on across several, as it had undo and hints."""
        if isinstance(self.role, HostedGroup) and not self.private:
            secret = random.SystemRandom().randbytes(SECRET_BYTES).hex()
            self.private, self.role.play = Private(own, Invitation(secret, own.public)), None
            # A seat that was only marked as a person's is for whoever is invited.
            for member in [*self.role.seating.members.values()][1:]:
                if not (member.name or self.role.seating.has_sat(member.id)):
                    self.role.remove_person(member.id)

    def start(self) -> None:
        if isinstance(self.role, HostedGroup):
            policy = ACROSS_DEVICES if self.private else Policy(counts=False)
            self.role.start(game_key(self.id, has_keys=self.private is not None), policy)
            self._tab.emit(Persist())

    def sync(self, *, is_open: bool, is_in_front: bool) -> None:
        """Store what has changed, and then send it. `is_open` holds even behind a review."""
        role, today = self.role, self._tab.device.today
        if isinstance(role, HostedGroup) and not self.is_elsewhere:
            role.sync(today)
        self.snapshot = role.snapshot(self._tab.clock())
        if role.results.was_cleared:
            self.local, role.results.was_cleared = self.local._replace(seen=0), False
        self._enter(role.results.take_new())
        if not self.is_lasting and any(self._known):
            self.delete()
        if self.is_elsewhere or not self.is_lasting:
            return
        if self.local.seen is None and self.snapshot.own:
            self.local = self.local._replace(seen=self.snapshot.latest)
        play, now = self.snapshot.play, self._tab.clock()
        if is_open or (play and not play.is_finished):
            self._live_until = now + _LINGER
        is_live = now < self._live_until and not self.is_over
        is_passed = play and play.moved and isinstance(role, HostedGroup)
        is_shared = play and (len(play.state.own) > 1 or is_passed or self.local.was_shared)
        self.local = self.local._replace(was_shared=bool(is_shared))
        if not self.private and (is_in_front or self._was_in_front):
            self.local = self.local._replace(is_in_front=is_in_front)
        self._was_in_front = is_in_front
        if is_in_front:
            self.local = self.local._replace(day=today)
        if (is_live or self.owes_news) and self.private:
            self._connect(self.private)
        self._store()
        if self.connection:
            self.connection.send(role.drain)
            if not (is_live or self.owes_news):
                self.connection.close()

    def task(self) -> Task | None:
        """The turn of a computer, or of one that stands in for a person."""
        role = self.role
        if self.is_elsewhere or not (isinstance(role, HostedGroup) and (play := role.play)):
            return None
        if not self._computers or self._computers[0] is not play:
            self._computers = play, LocalGame(play.game, self._context)
        return self._computers[1].task(stand_ins=[*play.lent])

    @property
    def has_changed(self) -> bool:
        """Whether another tab has stored the group since this one did."""
        return self._texts() != self._known

    def delete(self) -> None:
        if self.connection:
            self.connection.close()
        self.role.results.clear()
        self._context.games.delete(*self._game_keys)
        for prefix in (keys.GROUPS, keys.PRIVATE):
            self._context.store.write(prefix + self.id, None)
        self._known = self._texts()

    @property
    def owes_news(self) -> bool:
        role, today = self.role, self._tab.device.today
        if self.private is None or self.local.day < shifted(today, -_DAYS_TO_DELIVER):
            return False
        if isinstance(role, HostedGroup):
            return role.membership.owes_news
        # One that has not heard from its host yet may be wanted in a game.
        return not role.has_said_goodbye if role.report.leaves else not self.snapshot.statuses

    @property
    def _game_keys(self) -> list[str]:
        return [game_key(self.id, has_keys=each) for each in (True, False)]

    def _texts(self) -> tuple[str, ...]:
        stored = keys.GROUPS + self.id, keys.PRIVATE + self.id, *self._game_keys
        return tuple(map(self._context.store.text, stored))

    def _connect(self, private: Private) -> None:
        """The first time, this takes the group from any other tab."""
        role, clock = self.role, self._tab.clock
        if self.connection is None:
            self.private = private = private._replace(opening=next_opening(private.opening))
            if isinstance(role, HostedGroup):
                role.membership.devices.open(private.opening, clock())
            else:
                role.open(private.keys.public, private.opening)
            self.snapshot = role.snapshot(clock())
            self.connection = Connection(self._tab, private.keys, private.invitation, role.receive)
        self.connection.open()

    def _store(self) -> None:
        role, store, games = self.role, self._context.store, self._context.games
        game = role.play.game if isinstance(role, HostedGroup) and role.play else None
        if game:
            games.save(game)
        games.delete(*(key for key in self._game_keys if key != (game and game.key)))
        store_group(store, self.id, role, self.local, self.private)
        if self.private and self.has_changed:
            # A tab that takes the group changes this key. So writing it with every change makes
            # storage refuse the changes of a tab that has lost the group.
            store.write(keys.PRIVATE + self.id, store.text(keys.PRIVATE + self.id), force=True)
        self._known = self._texts()

    def _enter(self, rounds: list[PlayedRound]) -> None:
        """New rounds become the last result and finale. A person's own enter their record."""
        results, context = self.role.results, self._context
        own = [*self.snapshot.statuses]
        kept = [played for played in rounds if results.get(played.serial)]
        # A newcomer is also sent the games from before they came.
        since = results.latest if self.local.seen is None else self.local.seen
        kept = [each for each in kept if each.serial > since or {*own} & {*each.players}]
        finales = [played for played in kept if results.ends_match(played)]
        for played in (*finales[-1:], *kept[-1:]):
            game = results.as_game(played, own, is_whole=results.ends_match(played))
            context.games.keep_past(game)
        for played in rounds if self.private and own else ():
            seat = played.players.index(own[0]) if own[0] in played.players else None
            if seat is not None and seat not in played.lent:
                finished, seats, _faces = wire.read_finished(played.record)
                ending = FinishedRound(played.game, finished, seats, seat, "real")
                context.scorekeeper.enter(ending._replace(among_people=True))


def store_group(store: Store, id_: str, role: Role, local: Local, private: Private | None) -> None:
    kind = "host" if isinstance(role, HostedGroup) else "guest"
    document = {"version": VERSION, kind: role.document(), "local": local._asdict()}
    store.write(keys.GROUPS + id_, compact(document))
    if private:
        store.write(keys.PRIVATE + id_, compact(private._asdict()))


def game_key(group: str, *, has_keys: bool) -> str:
    """A game across devices holds the guests' tiles, so it stays out of a copy."""
    return f"{keys.PRIVATE}{group}/game" if has_keys else keys.GROUP_GAMES + group


def _read_private(text: str) -> Private:
    document = json.loads(text)
    own, invitation = Keys(*document["keys"]), Invitation(*document["invitation"])
    return Private(own, invitation, document["opening"])


def _read_role(document: Any, group: str, context: Context, *, has_keys: bool) -> Role:
    results = Results(context.store, group)
    if "guest" in document:
        return JoinedGroup.read(document["guest"], results)
    game = context.games.load(game_key(group, has_keys=has_keys))
    role = HostedGroup.read(document["host"], results, game)
    if not has_keys:  # It may have come in a copy.
        role.membership.lose_guests()
    return role


def for_copy(text: str) -> str:
    """A stored group, less the round in play that a guest has been sent."""
    document = json.loads(text)
    if guest := document.get("guest"):
        guest["report"].pop("move", None)
        (guest["snapshot"] or {}).pop("play", None)
    return compact(document)
