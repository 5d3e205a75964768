"""Stands in for ui/web/relay/ and a relay, so that several pages can play natively.

Nothing is sealed here. A message reaches only a line that has the secret and the right peer.
"""

import itertools
import json

from tests.support.stand_in import StandIn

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
    def __init__(self, network, options):
        self.network, self.options, self.ticket = network, options, None
        self.messages = []
        self.connect()

    def connect(self):
        self.has_news, self.has_new_relay = True, self.network.is_up
        for topic, message in self.network.retained.items():
            self.deliver(topic, message)

    def deliver(self, topic, message):
        options, guest = self.options, topic.split("/")[2]
        secret, pair, text = message
        is_mine = pair == {options["key"], options["peer"] or guest} and secret == options["secret"]
        if text and is_mine and topic == options["filter"].replace("+", guest):
            self.messages.append([guest, text])
            self.has_news = True

    def news(self):
        up = int(self.network.is_up)
        news = {"relays": up, "hasNewRelay": self.has_new_relay, "messages": self.messages}
        self.messages, self.has_news, self.has_new_relay = [], False, False
        return news


class Phone(StandIn):
    def __init__(self, network, stored=None, fragment="", **options):
        self.network, self.lines, self.buzzes = network, {}, 0
        self.stores = True  # False while its storage keeps it waiting.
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
        phone.press("host")
        phone.send("person", {"name": "name", "value": name})
        network.flush()
        return phone

    def invited(self, name="", stored=None, **options):
        guest = Phone(self.network, stored, self.invitation, **options)
        guest.send("person", {"name": "name", "value": name})
        guest.tap("join")
        return guest

    @property
    def invitation(self):
        [field] = self.find("data-link", "join")
        return field[1]["value"].partition("#")[2]

    def tap(self, action, index=0):
        """Press a button with the value that it has, and let the network answer."""
        self.press(action, self.find("data-action", action)[index][1].get("data-value"))
        self.network.flush()

    def switch_off(self):
        self.network.phones.remove(self)

    def reloaded(self):
        if self in self.network.phones:
            self.switch_off()
        return Phone(self.network, self.stored, tab=self.tab, **self.device)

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
        for name, *fields in json.loads(text)["effects"]:
            if name == "Relay" and not (fields[3] and (has_clashed or not self.stores)):
                self._call(*fields[:3])

    def _call(self, function, values, ticket):
        match function, values:
            case "makeKeys", []:
                key = f"{next(self.network.numbers):064x}"
                self._replies.append(("reply", [ticket, [key, key]]))
            case "qrCode", [_text]:
                self._replies.append(("reply", [ticket, [[True, False], [True, True]]]))
            case "open", [number, options]:
                self.lines[number] = _Line(self.network, options)
            case "close", [number]:
                del self.lines[number]
            case "listen", [number, _seconds]:
                self.lines[number].ticket = ticket
            case "publish", [number, messages] if self.network.is_up:
                options = self.lines[number].options
                for topic, peer, text, retain in messages:
                    message = options["secret"], {options["key"], peer}, text
                    self.network.publish(topic, message, retain)
            case "buzz", _:
                self.buzzes += 1


def has_turn(phone):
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
