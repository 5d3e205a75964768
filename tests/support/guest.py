"""An app with no match in its process: python -m tests.support.guest INVITATION

It joins a table and plays its seat by the buttons. For each line of messages on standard input it
writes a line of its own, and at the end what it shows and whether it ever held a match in play.
"""

import gc
import json
import sys

from game.match import Match
from tests.support.phones import Phone, PipedNetwork, has_turn


def holds_a_match():
    """A finished round, which the app keeps for Export, hides nothing."""
    return any(type(each) is Match and not each.round.result for each in gc.get_objects())


def main():
    network, has_held = PipedNetwork(first_key=1000), False
    phone = Phone(network, fragment=sys.argv[1])
    phone.tap("join")
    for line in sys.stdin:
        network.read(line)
        phone.now += 0.2
        phone.settle()
        if has_turn(phone):
            phone.move()
            has_held |= holds_a_match()
        print(network.written(), flush=True)
    phone.press("next-round")
    print(json.dumps([phone.screen, sorted(phone.values("data-score")), has_held]))


if __name__ == "__main__":
    main()
