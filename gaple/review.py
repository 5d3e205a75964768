"""`gaple review`: what the page's review shows for a record's last round, as lines of JSON."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from game import ai
from game.ai.appraisals import Appraisals
from game.analysis import Analysis
from game.document import Document
from game.match import Match
from game.seat_state import RevealedRound
from gaple.analyse import chances_document, read_record


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game record")


def run(arguments: argparse.Namespace) -> None:
    for line in review(read_record(arguments.file)):
        print(json.dumps(line), flush=True)


def review(match: Match) -> Iterator[Document]:
    analysis = Analysis(RevealedRound(*match.round), match.people, Appraisals())
    for step in analysis.decisions:
        view, move = analysis.view_at(step), analysis.moves[step]
        if len(view.legal) > 1:
            appraisal = ai.finish(analysis.appraise(step))
            yield {
                "step": step,
                "seat": view.seat,
                "played": str(move),
                "hint": str(appraisal.best),
                "chances": chances_document(appraisal.chances),
                "verdict": appraisal.verdict(move),
            }
