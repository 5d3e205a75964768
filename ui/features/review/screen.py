"""Stepping through a finished round, and trying one of its decisions again."""

from functools import partial

from ui.features.review import commentary
from ui.features.review.review import Review
from ui.framework.markup import Child, Node, el
from ui.framework.mode import Screen
from ui.framework.tab import Tab
from ui.table import frame, hand
from ui.table.board import arrange, coloured, seen_ends
from ui.table.turn import Turn
from ui.text import _
from ui.text.names import Names
from ui.text.narration import history, percent
from ui.widgets import bar, seats
from ui.widgets.parts import button, icon_button, minis, select, unseen_text


def steps(tab: Tab, review: Review, remarks: Child, *, has_menu: bool, has_details: bool) -> Screen:
    names = review.names
    table, reach = review.position.table, frame.reach(tab)
    ends = seen_ends(table, reach)
    move = review.preview or review.played
    board = arrange(table, reach, [move] if move else [], move)
    board, last = coloured(board, table, None, names.faces), len(review.analysis.moves)
    if review.analysis.is_mistake(review.step) and (reason := review.reason):
        board = board.lighting(table, reason.lit)
    eyes = {"": _("Show all hands")}
    for seat in range(len(names.seats)):
        other = _("As {name} saw it", name=names[seat])
        eyes[str(seat)] = _("As you saw it") if names.is_you(seat) else other
    chosen = "" if review.eyes is None else str(review.eyes)
    step_by, step = partial(icon_button, "step-by"), review.step
    tools = [
        step_by("previous", _("Previous move"), "ArrowLeft", enabled=step > 0, value=-1),
        select("eyes", "eyes", _("Whose tiles to show"), eyes, chosen),
        step_by("next", _("Next move"), "ArrowRight", enabled=step < last, value=1),
    ]
    details = _("Hide the details") if has_details else _("Show the details")
    panel = [
        remarks,
        has_details and _graph(review, names),
        commentary.on_step(review, ends, has_details=has_details),
        commentary.on_round(review),
        button("details", details, look=".plain", aria_expanded=has_details),
    ]
    close = icon_button("close", "close", _("Close"))
    node = el(
        "main.table.review" + ".with-details" * has_details,
        frame.bar(_("Review"), has_menu and bar.menu_button(tab), close),
        el("div.tools", tools, key="tools"),
        el("section.panel", panel, aria_label=_("Analysis"), tabindex=0, key="review"),
        _hands(review, names),
        frame.felt(board, ends),
        key="table",
    )
    return Screen("review", node, "h1", board.drawing("review"), preview=review.step)


def _hands(review: Review, names: Names) -> Node:
    position = review.position
    chairs = []
    for seat, (held, gone) in enumerate(zip(position.hands, position.discards, strict=True)):
        if review.sees(seat):
            tiles = [minis(held), bool(gone) and unseen_text(_("Discards")), minis(gone, ".gone")]
            content = el("span.minis", tiles)
        else:
            backs = [el("span.mini.back")] * len(held) + [el("span.mini.back.gone")] * len(gone)
            content = el("span.minis", backs, role="img", aria_label=_("Face down"))
        name = seats.seat_name(position.table, seat, names)
        chairs.append(seats.chair(position.table, seat, [name, content], "row"))
    if position.rules.draw:
        chairs.append(el("li.chair", _("Stock"), " ", el("b", str(position.table.stock))))
    return el("ul.hands" + ".long" * (position.rules.seats < 4), chairs, key="hands")


def _graph(review: Review, names: Names) -> Node:
    """The chance to win after each of one person's moves. Each point is a button to that move."""
    analysis = review.analysis
    seat = review.subject
    steps = analysis.decisions_of(seat)
    points = [(step, analysis.chance(step)) for step in steps]
    points.append((len(analysis.moves), analysis.outcome(seat)))
    if not analysis.has_figures:
        points = [(step, None if chance is None else 0.5) for step, chance in points]
    line = " ".join(
        f"{count + 0.5},{1 - chance:.3f}"
        for count, (_step, chance) in enumerate(points)
        if chance is not None
    )
    buttons = []
    for step, chance in points:
        mistake = analysis.is_mistake(step)
        if step == len(analysis.moves):
            figure = {0.0: _("Lost"), 1.0: _("Won")}.get(chance or 0) or percent(chance or 0)
            label = _("End of the round")
        else:
            figure = "…" if chance is None else percent(chance)
            label = _("Move {number}", number=step + 1)
        if not analysis.has_figures:
            figure = _("End") if step == len(analysis.moves) else str(step + 1)
        buttons.append(
            el(
                "button.point" + ".mistake" * mistake,
                unseen_text(label, ": "),
                chance is not None
                and el("i", "?" * mistake, style=f"--y:{chance:.3f}", aria_hidden=True),
                el("span.figure", figure),
                mistake and unseen_text(", ", _("Mistake")),
                type="button",
                data_action="step",
                data_value=step,
                data_mistake="" if mistake else None,
                aria_current=step == review.step or None,
            )
        )
    if not analysis.has_figures:
        title = _("Your moves") if names.is_you(seat) else _("Moves by {name}", name=names[seat])
    elif review.position.table.scoreboard:
        title = _("Chance to win the match: {name}", name=names[seat])
    elif names.is_you(seat):
        title = _("Your chance to win")
    else:
        title = _("Chance to win: {name}", name=names[seat])
    drawing = el(
        "svg",
        analysis.progress == 1 and analysis.has_figures and el("polyline", points=line),
        viewBox=f"0 0 {len(points)} 1",
        preserveAspectRatio="none",
        aria_hidden=True,
    )
    return el("div.graph", el("h2", title), el("div.scroll", el("div.plot", drawing, buttons)))


def second_try(tab: Tab, review: Review, turn: Turn) -> Screen:
    view, table, names = turn.view, turn.view.table, review.names
    board, ends = hand.board(tab, turn, names), seen_ends(table, frame.reach(tab))
    words = (turn.note and turn.note()) or (
        commentary.question(review, ends) if turn.is_untouched else hand.prompt(turn, ends)
    )
    aids = hand.aids(tab.settings, turn, ends)
    confirm = hand.confirm_button(turn.move, table)
    tools = confirm, button("disclose", _("Show me")), button("details", _("Details"))
    node = el(
        "main.table.teaching.second-try.with-lacks" + ".with-aids" * bool(aids),
        frame.bar(_("Review"), icon_button("close", "close", _("Close"))),
        seats.around(table, view.seat, names, {}, lacks=True, discards=view.discards),
        hand.status(words),
        hand.tiles(turn, f"try {review.step}"),
        frame.felt(board, ends, choosing=True),
        aids,
        el("div.tools", tools, key="tools"),
        frame.side_log(tab, history(table, names)),
        key="table",
    )
    drawing = board.drawing(f"try {review.step}")
    return Screen("review", node, hand.FIRST_PLAYABLE, drawing, position=view, preview=turn.move)
