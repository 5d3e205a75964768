"""Stands in for ui/web/relay/ and a relay, so that several pages can play natively.

Nothing is sealed here. A message reaches only a line that has the secret and the right peer.
"""

import itertools
import json

from tests.support.pages import set_table
from tests.support.stand_in import StandIn, walk, words

RELAY = "wss://relay.example/mqtt"


class Network:
    def __init__(self):
        self.phones, self.retained, self.sent = [], {}, []
        self.is_up = True
        self.numbers = itertools.count(1)

    def publish(self, topic, message, retain):
        self.sent.append((topic, message[-1]))
        if retain and message[-1]:
            self.retained[topic] = message
        elif retain:
            self.retained.pop(topic, None)
        for phone in self.phones:
            for line in phone.lines.values():
                line.deliver(topic, message)

    def switch(self, *, on):
        """A relay that comes back holds nothing."""
        self.is_up, self.retained = on, {}
        for phone in self.phones:
            for line in phone.lines.values():
                line.connect()
        self.flush()

    def flush(self):
        """Carry messages until none is left."""
        while any([phone.answer() for phone in self.phones]):  # noqa: C419
            pass

    def wait(self, seconds):
        for _ in range(seconds):
            for phone in self.phones:
                phone.now += 1
                phone.answer(is_tick=True)
            self.flush()


class PipedNetwork(Network):
    """One process's part of a network whose messages cross to the other as lines of JSON."""

    def __init__(self, first_key):
        super().__init__()
        self.numbers, self._outgoing = itertools.count(first_key), []

    def publish(self, topic, message, retain):
        secret, pair, text = message
        self._outgoing.append([topic, secret, [*pair], text, retain])

    def written(self):
        self.flush()
        line, self._outgoing = json.dumps(self._outgoing), []
        return line

    def read(self, line):
        for topic, secret, pair, text, retain in json.loads(line):
            super().publish(topic, (secret, {*pair}, text), retain)
        self.flush()


class _Line:
    def __init__(self, phone, options):
        self.network, self.phone, self.options, self.ticket = phone.network, phone, options, None
        self.messages = []
        self.connect()

    @property
    def is_up(self):
        return self.network.is_up and self.phone.is_online

    def connect(self):
        self.has_news, self.has_new_relay = True, self.is_up
        for topic, message in self.network.retained.items():
            self.deliver(topic, message)

    def deliver(self, topic, message):
        options, guest = self.options, topic.split("/")[2]
        secret, pair, text = message
        is_mine = pair == {options["key"], options["peer"] or guest} and secret == options["secret"]
        if text and is_mine and self.is_up and topic == options["filter"].replace("+", guest):
            self.messages.append([guest, text])
            self.has_news = True

    def news(self):
        up = int(self.is_up)
        news = {"relays": up, "hasNewRelay": self.has_new_relay, "messages": self.messages}
        news["causes"] = [""]
        self.messages, self.has_news, self.has_new_relay = [], False, False
        return news


class Phone(StandIn):
    def __init__(self, network, stored=None, fragment="", **options):
        self.network, self.lines, self.calls = network, {}, []
        self.stores = True  # False while its storage keeps it waiting.
        self.is_online = True
        network.phones.append(self)
        options = {"relays": [RELAY], "address": "https://gaple.example/", **options}
        super().__init__(stored, fragment, **options)
        network.flush()

    @classmethod
    def host(cls, network, stored=None, name="", **options):
        phone = cls(network, stored, **options)
        if phone.screen != "setup":
            phone.send("home")
        phone.press("together")
        phone.send("person", {"name": "name", "value": name})
        phone.tap("host")
        return phone

    def invited(self, name="", stored=None, answer="join", **options):
        guest = Phone(self.network, stored, self.invitation, **options)
        guest.send("person", {"name": "name", "value": name})
        guest.tap(answer)
        return guest

    @property
    def invitation(self):
        is_behind_dialog = not self.find("data-link", "join")
        if is_behind_dialog:
            self.send("show-table")
        [field] = self.find("data-link", "join")
        if is_behind_dialog:
            self.send("close")
        return field[1]["value"].partition("#")[2]

    def tap(self, action, index=0):
        super().tap(action, index)
        self.network.flush()

    def set_online(self, is_online):
        self.is_online = is_online
        for line in self.lines.values():
            line.connect()
        self.network.flush()

    def switch_off(self):
        self.network.phones.remove(self)

    def reloaded(self):
        if self in self.network.phones:
            self.switch_off()
        return Phone(self.network, self.stored, tab=self.tab, **self.device)

    def reopened(self, fragment="", **device):
        """The browser was closed, so this is a new tab."""
        if self in self.network.phones:
            self.switch_off()
        return Phone(self.network, self.stored, fragment, **self.device | device)

    def answer(self, *, is_tick=False):
        """Reply to a `listen` that waits, if there is cause to."""
        for line in list(self.lines.values()):
            if line.ticket is not None and (line.has_news or is_tick):
                ticket, line.ticket = line.ticket, None
                self.send("reply", [ticket, line.news()])
                return True
        return False

    def _show(self, text):
        super()._show(text)
        has_clashed = any(name == "stored" for name, _value in self._replies)
        for effect in self.scene["effects"]:
            if not (effect.get("once_stored") and (has_clashed or not self.stores)):
                self._carry_out(effect)

    def _carry_out(self, effect):
        ticket, number = effect.get("ticket"), effect.get("line")
        match effect["effect"]:
            case "MakeKeys":
                key = f"{next(self.network.numbers):064x}"
                self._replies.append(("reply", [ticket, [key, key]]))
            case "MakeQrCode":
                self._replies.append(("reply", [ticket, [[True, False], [True, True]]]))
            case "OpenLine":
                self.lines[number] = _Line(self, effect)
            case "CloseLine":
                del self.lines[number]
            case "Listen":
                self.lines[number].ticket = ticket
            case "Publish" if self.lines[number].is_up:
                options = self.lines[number].options
                for post in effect["posts"]:
                    message = options["secret"], {options["key"], post["peer"]}, post["text"]
                    self.network.publish(post["topic"], message, post["retain"])
            case "CallToTable":
                self.calls.append(effect)


def has_turn(phone):
    if phone.screen == "handoff":
        return phone.can("reveal") and group_of(phone).has_turn
    return phone.screen == "play" and bool(phone.find("data-playable") or phone.can("confirm"))


def step(network):
    """One move by whoever is on turn. False once nobody can move."""
    for phone in network.phones:
        phone.now += 0.2
    for phone in network.phones:
        if has_turn(phone) or phone.timers:
            phone.move() if has_turn(phone) else phone.fire()
            network.flush()
            return True
    return False


def play_round(network):
    while step(network):
        pass


def play_until_turn_of(phone):
    while not has_turn(phone):
        assert step(phone.network)


def play_match(host):
    while host.screen != "finale":
        play_round(host.network)
        host.tap("next-round")


def table(network, *names, rules=None, start=True, **fields):
    """Ani hosts, and the others each have a phone."""
    stored = {}
    if rules or fields:
        set_table(StandIn(stored), rules, **fields)
    host = Phone.host(network, stored, "Ani")
    phones = [host, *map(host.invited, names)]
    if start:
        host.tap("start")
    return phones


def group_of(phone):
    """The table that was opened last on this phone."""
    return [*phone.app.shell.context.services[0].by_id.values()][-1]


def version(phone):
    return group_of(phone).snapshot.play.state.public.version


def banner(phone):
    return "".join(words(node[2][0]) for node in phone.find("class", "banner"))


def seated(phone):
    """The names on the seating screen, by seat."""
    rows = [node for node in phone.find("data-seat") if node[0] == "li"]
    return [next(words(node) for node in walk(row) if node[0] == "b") for row in rows]


def tally(phone):
    """By name, the games won and played."""
    phone.send("tally")
    rows = phone.find("data-member")
    phone.send("close")
    return {words(row[2][0]): (row[1]["data-won"], row[1]["data-played"]) for row in rows}


def wiped_and_restored(phone):
    """The same person's browser, with nothing but a copy that they saved."""
    phone.send("backup")
    phone.switch_off()
    new = Phone(phone.network)
    new.choose_file(phone.downloads[-1][1])
    return new


def end_table(phone):
    """The host closes it, and a guest leaves it for good."""
    phone.send("show-table")
    for action in ("end-table", "yes"):
        phone.tap(action)
