"""Two apps finish a match over a pipe of JSON, and only one of them has the match."""

import json
import subprocess
import sys

from game.rules import Rules
from gaple.site import ROOT
from tests.support.pages import set_table
from tests.support.phones import Phone, PipedNetwork, step
from tests.support.stand_in import StandIn


def test_a_guest_with_no_match_in_its_process_finishes_one():
    stored, network = {}, PipedNetwork(first_key=1)
    set_table(StandIn(stored), Rules("3x7", draw=True), scoring="wins", target="2")
    host = Phone.host(network, stored, "Ani")
    command = [sys.executable, "-m", "tests.support.guest", host.invitation]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as guest:
        for _ in range(1000):
            print(network.written(), file=guest.stdin, flush=True)
            network.read(guest.stdout.readline())
            if host.screen == "finale":
                break
            if host.screen == "lobby":
                host.tap("start")
            elif host.screen == "result":
                host.tap("next-round")
            else:
                step(network)
        theirs = json.loads(guest.communicate()[0])
    assert host.screen == "finale"
    assert theirs == ["finale", sorted(host.values("data-score")), False]
