"""An app with no match in its process: python -m tests.support.guest

It plays one seat by its buttons. States come in on standard input and commands go out on standard
output, a line each. For a state that needs no command the line is empty.
"""

import gc
import json
import sys

from game.match import Match
from tests.support.stand_in import StandIn
from ui.table.client import TableClient
from ui.table.link import RemoteLink
from ui.table.rounds import Rounds


def main():
    page, sent = StandIn(), []
    link = RemoteLink(sys.stdin.readline(), sent.append)
    shell = page.app.shell
    page.app.update(lambda: Rounds(TableClient(link, shell.page), shell.page))
    while True:
        if page.find("data-playable") or page.can("confirm"):
            page.move()
        print(sent.pop() if sent else "", flush=True)
        if not (line := sys.stdin.readline()):
            break
        page.app.update(lambda line=line: link.receive(line))
    page.press("next-round")
    matches = sum(isinstance(each, Match) for each in gc.get_objects())
    print(json.dumps([page.screen, page.values("data-score"), matches, page.stored]))


if __name__ == "__main__":
    main()
