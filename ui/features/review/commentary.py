"""What the coach says in a review: about one move, one second try, and the whole round."""

from game.analysis import LUCK
from game.tiles import Move
from ui.features.review.review import Review
from ui.framework.markup import Child, Node, el
from ui.text import _, ngettext
from ui.text.narration import SeenEnds, event_sentence, headline, move_name, percent
from ui.widgets.parts import button, progress_bar


def on_step(review: Review, ends: SeenEnds | None, *, has_details: bool) -> Node:
    analysis = review.analysis
    final, played, step, names = analysis.positions[-1], review.played, review.step, review.names
    if played is None:
        result = final.result
        words: Child = result and el("p", el("b", headline(result, names)))
        return el("div.comment", el("div", words, role="status"))
    event = final.table.events[step]
    where = ngettext(
        "Move {number} of {count}", "Move {number} of {count}", len(analysis.moves), number=step + 1
    )
    what = el("p", el("span.quiet", where, " · "), event_sentence(event, final.rules, names))
    # Another person's choices would give away their hand.
    if step not in analysis.appraisals or not review.sees(event.seat):
        return el("div.comment", el("div", what, role="status"))
    is_mistake = analysis.is_mistake(step)
    verdict = _on_mistake(review, ends) if is_mistake else _on_fair_move(review, played)
    luck = has_details and analysis.has_figures and not is_mistake and _luck(review, played)
    if is_mistake and step not in review.disclosed:
        again = button("try", _("Try again from here"), look=".primary")
        choices: Child = el("div.pair", again, button("disclose", _("Show the better move")))
    else:
        choices = has_details and _chances(review, played, ends)
    return el("div.comment", el("div", what, el("p", verdict, luck), role="status"), choices)


def _on_mistake(review: Review, ends: SeenEnds | None) -> Child:
    step, flag = review.step, el("b.flag", _("Mistake"))
    if not (reason := review.reason):
        return [flag, " ", _("There is a better move.")]
    appraisal = review.analysis.appraisals[step]
    return [
        el("b", _("You found a better move!")) if review.attempt else flag,
        " ",
        _("The best move: {move}.", move=move_name(appraisal.best, ends)),
        " ",
        reason.words,
    ]


def _on_fair_move(review: Review, played: Move) -> str:
    verdict = review.analysis.appraisals[review.step].verdict(played)
    if len(review.analysis.view_at(review.step).legal) == 1:
        return _("There was no choice.")
    if verdict == "best":
        return _("The best move, without seeing the other hands.")
    if verdict == "sound":
        return _("A good move: nothing was clearly better.")
    return _("It is hard to say if another move was better.")


def _luck(review: Review, played: Move) -> Child:
    luck = review.analysis.luck(review.step) or 0
    after = percent(review.analysis.appraisals[review.step].chances[played] + luck)
    if luck <= -LUCK:
        return [" ", _("Then came bad luck: the chance to win fell to {chance}.", chance=after)]
    if luck >= LUCK:
        return [" ", _("Then came good luck: the chance to win rose to {chance}.", chance=after)]
    return None


def _chances(review: Review, played: Move, ends: SeenEnds | None) -> Node:
    analysis = review.analysis
    appraisal = analysis.appraisals[review.step]
    chances, marks = appraisal.chances, {"best": _("Best move"), "mistake": _("Mistake")}

    def row(move: Move) -> Node:
        figure = (
            percent(chances[move]) if analysis.has_figures else marks.get(appraisal.verdict(move))
        )
        return button(
            "preview",
            el("span", move_name(move, ends), move == played and el("small", " ", _("played"))),
            el("b", figure),
            look=".chance",
            style=f"--share:{chances[move] * analysis.has_figures:.3f}",
            data_value=str(move),
            aria_pressed=move == (review.preview or played),
        )

    return el("div.chances", map(row, sorted(chances, key=chances.__getitem__, reverse=True)))


def _mistakes_made(review: Review, count: int) -> str:
    if review.names.is_you(review.subject):
        return ngettext("You made {count} mistake.", "You made {count} mistakes.", count)
    name = review.names[review.subject]
    return ngettext(
        "{name} made {count} mistake.", "{name} made {count} mistakes.", count, name=name
    )


def question(review: Review, ends: SeenEnds | None) -> Child:
    """What a second try asks."""
    analysis = review.analysis
    if review.attempt:
        return [_("Not that one."), " ", _("There is a better move.")]
    step, seat, summary = review.step, review.subject, analysis.summary(review.subject)
    move = move_name(analysis.moves[step], ends)
    chose = _("{name} chose: {move}.", name=review.names[seat], move=move)
    if review.names.is_you(seat):
        chose = _("You chose: {move}.", move=move)
    asked = [chose, " ", el("b", _("Can you find a better move?"))]
    if summary is None or analysis.mistakes[:1] != [step]:
        return asked
    ranks = {1: _("It was here."), 2: _("This is the bigger one.")}
    which = ranks.get(summary.mistakes, _("This is the biggest."))
    return [_mistakes_made(review, summary.mistakes), " ", which, " ", asked]


def on_round(review: Review) -> Node:
    """How the round was played, once every move has been looked at."""
    analysis = review.analysis
    seat = review.subject
    summary = analysis.summary(seat)
    if summary is None or analysis.progress < 1:
        words = _("Looking at the moves…")
        return el("div.overview", el("p", words), progress_bar(analysis.progress, words))
    who = "" if review.names.is_you(seat) else f"{review.names[seat]}: "
    if summary.mistakes:
        ending = _("It still ended in a win.") if summary.won else _("Another move might have won.")
        sentences = [_mistakes_made(review, summary.mistakes), ending]
    elif summary.unsure:
        doubt = ngettext(
            "{count} move was hard to judge.", "{count} moves were hard to judge.", summary.unsure
        )
        sentences = [who + _("No clear mistakes."), doubt]
    else:
        sentences = [who + _("No mistakes.")]
        if summary.won:
            sentences.append(_("Well played!"))
        elif analysis.has_figures and not review.position.table.scoreboard:
            sentences.append(_("This loss was just bad luck."))
    return el("div.overview", el("p", " ".join(sentences), data_summary=""), _next_mistake(review))


def _next_mistake(review: Review) -> Child:
    """The button to the biggest mistake whose better move has not been shown yet."""
    analysis = review.analysis
    waiting = [
        step
        for step in analysis.mistakes
        if step != review.step
        and step not in review.disclosed
        and review.eyes in (None, analysis.positions[step].turn)
    ]
    is_further = review.disclosed or analysis.is_mistake(review.step)
    label = _("Next mistake") if is_further else _("See the mistake")
    return bool(waiting) and button("mistake", label, data_value=waiting[0])
