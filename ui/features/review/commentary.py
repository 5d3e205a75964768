"""What the coach says in a review: about one move, one second try, and the whole round."""

from game.tiles import Move
from ui.coach.reasons import reason
from ui.features.review.analysis import LUCK, Review
from ui.features.review.messages import Disclose, Preview, Try
from ui.text import _, ngettext
from ui.text.names import Names
from ui.text.narration import SeenEnds, event_sentence, headline, move_name, percent
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import button


def _points(chance: float) -> str:
    return ngettext("{count} point", "{count} points", round(100 * abs(chance)))


def on_step(review: Review, names: Names, ends: SeenEnds | None) -> Node:
    final, played, step = review.positions[-1], review.played, review.step
    if played is None:
        result = final.result
        words: Child = result and el("p", el("b", headline(result, names)))
        return el("div.comment", el("div", words, role="status"))
    event = final.table.events[step]
    where = ngettext(
        "Move {number} of {count}", "Move {number} of {count}", len(review.moves), number=step + 1
    )
    what = el("p", el("span.quiet", where, " · "), event_sentence(event, final.rules, names))
    # Another person's choices would give away their hand.
    judged = step in review.appraisals and review.sees(event.seat)
    return el(
        "div.comment",
        el("div", what, judged and _verdict(review, played, names, ends), role="status"),
        judged and _choices(review, played, ends),
    )


def _verdict(review: Review, played: Move, names: Names, ends: SeenEnds | None) -> Node:
    step = review.step
    appraisal, view = review.appraisals[step], review.view_at(step)
    sentences: list[Child] = []
    if review.is_mistake(step):
        cost = _("It gave up {points} of chance.", points=_points(review.cost(step)))
        sentences += [el("b.flag", _("Mistake")), review.has_figures and [" ", cost]]
        if review.attempt:
            sentences += [" ", el("b", _("You found a better move!"))]
        if step in review.disclosed:
            best = _("Best: {move}.", move=move_name(appraisal.best, ends))
            why = reason(view, appraisal, names, instead_of=played)
            sentences += [" ", best, " ", why]
        return el("p", sentences)
    if len(view.legal) == 1:
        sentences.append(_("There was no choice."))
    elif appraisal.verdict(played) == "best":
        sentences.append(_("The best move, on what could be known."))
    elif appraisal.verdict(played) == "sound":
        sentences.append(_("A sound move: nothing was clearly better."))
    else:
        sentences.append(_("Too close to call: the figures cannot tell if this was a mistake."))
    luck = (review.has_figures and review.luck(step)) or 0
    after = percent(appraisal.chances[played] + luck)
    if luck <= -LUCK:
        sentences += [" ", _("Then came bad luck: the chance fell to {chance}.", chance=after)]
    elif luck >= LUCK:
        sentences += [" ", _("Then came good luck: the chance rose to {chance}.", chance=after)]
    return el("p", sentences)


def _choices(review: Review, played: Move, ends: SeenEnds | None) -> Node:
    step = review.step
    if review.is_mistake(step) and step not in review.disclosed:
        return el(
            "div.pair",
            button(Try, _("Try again from here"), look=".primary"),
            button(Disclose, _("Show the better move")),
        )
    appraisal = review.appraisals[step]
    chances, marks = appraisal.chances, {"best": _("Best move"), "mistake": _("Mistake")}
    rows = [
        button(
            Preview,
            el("span", move_name(move, ends), move == played and el("small", " ", _("played"))),
            el(
                "b",
                percent(chances[move])
                if review.has_figures
                else marks.get(appraisal.verdict(move)),
            ),
            look=".chance",
            style=f"--share:{chances[move] * review.has_figures:.3f}",
            data_value=str(move),
            aria_pressed=move == (review.preview or played),
        )
        for move in sorted(chances, key=chances.__getitem__, reverse=True)
    ]
    return el("div.chances", rows)


def on_attempt(review: Review) -> str:
    if review.attempt is None:
        return _("Find a better move. The real result stays as it is.")
    if not review.has_figures:
        return _("There is a better move.")
    chance = percent(review.appraisals[review.step].chances[review.attempt])
    return _("That wins about {chance} of the time. There is a better move.", chance=chance)


def on_round(review: Review, names: Names) -> Node | None:
    summary = review.summary(review.subject)
    if summary is None:
        return None
    if summary.mistakes:
        words = ngettext(
            "{count} mistake gave up {points} of chance.",
            "{count} mistakes; the worst gave up {points} of chance.",
            summary.mistakes,
            points=_points(summary.worst),
        )
        if not review.has_figures:
            words = ngettext("{count} mistake.", "{count} mistakes.", summary.mistakes)
        ending = (
            _("The round was won all the same.") if summary.won else _("That was play, not luck.")
        )
    elif summary.unsure:
        words = _("No clear mistakes.")
        ending = ngettext(
            "{count} move was too close to call.",
            "{count} moves were too close to call.",
            summary.unsure,
        )
    elif not review.has_figures:
        words, ending = _("No mistakes."), _("A well-played win.") if summary.won else ""
    elif review.position.table.scoreboard:
        words = _("No mistakes.")
        chance = percent(review.outcome(review.subject))
        ending = _("The chance to win the match is now {chance}.", chance=chance)
    else:
        words = _("No mistakes.")
        ending = _("A well-played win.")
        if not summary.won:
            ending = _(
                "This loss was bad luck, not bad play: the chance peaked at {chance}.",
                chance=percent(summary.peak),
            )
    who = "" if names.is_you(review.subject) else f"{names[review.subject]}: "
    return el("p.coach", who, words, " ", ending, data_summary="")
