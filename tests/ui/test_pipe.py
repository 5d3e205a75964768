"""Two apps finish a match over a pipe of JSON, and only one of them has the match."""

import json
import subprocess
import sys

from game import wire
from game.rules import Rules
from game.seats import Seat
from game.setup import GameSetup, Goal
from gaple.site import ROOT
from tests.support.stand_in import StandIn
from ui.storage.hosted_game import HostedGame
from ui.table.client import TableClient
from ui.table.local_link import LocalLink
from ui.table.rounds import Rounds

GUEST = 2


def test_a_guest_with_no_match_in_its_process_finishes_one():
    seats = Seat("Ani", "human"), Seat("", "medium"), Seat("Ben", "human")
    game = HostedGame.begin(GameSetup(Rules("3x7", draw=True), Goal("wins", 2), seats))
    page, host = StandIn(), game.host
    shell = page.app.shell
    link = LocalLink(game, shell.context("pipe/"), [0])
    page.app.update(lambda: Rounds(TableClient(link, shell.page), shell.page))
    command = [sys.executable, "-m", "tests.support.guest"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as guest:
        while page.screen != "finale":
            print(wire.encode_state(host.state(GUEST)), file=guest.stdin, flush=True)
            if answer := guest.stdout.readline().strip():
                page.app.update(lambda sent=answer: link.submit(GUEST, *wire.decode_command(sent)))
            elif page.timers:
                page.fire()
            elif page.screen == "result":
                page.press("next-round")
            else:
                assert page.screen == "play"  # With one person on the device, there is no cover.
                page.move()
        theirs = json.loads(guest.communicate()[0])
    assert theirs == ["finale", page.values("data-score"), 0, {}]
    assert host.match.winners
