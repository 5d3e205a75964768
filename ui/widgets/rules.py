"""The rules, illustrated, with the options in force."""

from game.rules import HOUSE_DEALS, Rules
from game.setup import Goal
from ui.text import _, ngettext
from ui.text.terms import deal_name, goal_name, options, scoring_rule, seat_count
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import card, house_tag, icon


def _figure(caption: str, *picture: Child) -> Node:
    return el("figure", el("div.picture", picture, aria_hidden=True), el("figcaption", caption))


def _badge(words: object) -> Node:
    return el("span.badge", str(words))


def _section(title: Child, *content: Child) -> Node:
    return el(
        "section", el("h3", title), [el("p", c) if isinstance(c, str) else c for c in content]
    )


def _option(label: str, *, on: bool) -> Node:
    return el("li" + ".on" * on, f"{label}: ", el("b", _("on") if on else _("off")))


def _house(words: Child) -> list[Child]:
    return [words, " ", house_tag()]


def _first_move(rules: Rules) -> str:
    if rules.draw:
        return _(
            "One leftover is turned up to start the line. A lot decides who moves first. In later "
            "rounds it is the best individual of the round before."
        )
    if rules.has_starter:
        return _(
            "One leftover is turned up to start the line; the others stay face down and are never "
            "drawn. A lot decides who moves first. In later rounds it is the best individual of "
            "the round before."
        )
    first = (
        _("Whoever holds the double 6 opens the first round with it.")
        if rules.first_tile.low
        else _("Whoever holds the double blank opens the first round with it.")
    )
    later = (
        _("Later, the best individual of the round before opens with any tile.")
        if rules.opening == "any"
        else _(
            "Later, the best individual of the round before opens with any double; with none, the "
            "opening goes to the next seat that has one."
        )
    )
    return f"{first} {later}"


def _opening(rules: Rules) -> list[Child]:
    dealt = ngettext(
        "Each of the {seats} gets {count} tile.",
        "Each of the {seats} gets {count} tiles.",
        rules.hand_size,
        seats=seat_count(rules.seats),
    )
    return [dealt, " ", rules.redeal and [options()["redeal"][1], " "], _first_move(rules)]


def _in_force(rules: Rules, goal: Goal | None) -> Node:
    deal: list[Child] = [_("Deal"), ": ", el("b", deal_name(rules.deal))]
    house = [options()[option][0] for option in rules.house_options]
    return el(
        "ul.options",
        el("li.on", _house(deal) if rules.deal in HOUSE_DEALS else deal),
        _option(_("Discard"), on=rules.discard),
        _option(_("Double blank is 25"), on=rules.blank25),
        _option(_("Teams"), on=rules.teams),
        [el("li.on", _house(name)) for name in house],
        goal and el("li.on", _house(goal_name(*goal))),
        aria_label=_("Options in force"),
    )


def _stock() -> Node:
    return _section(
        _house(_("Stock")),
        _figure(
            _(
                "The other leftovers are a face-down stock. While it lasts, a seat with no tile "
                "that fits draws until one does, and then moves again. The others see only how "
                "many were drawn. The line is never blocked while the stock holds a tile."
            ),
            [el("span.tile.back"), el("span.tile.back"), icon("next"), card(0, 1), card(2, 6)],
        ),
    )


def _endings() -> list[Node]:
    from ui.widgets.endings import figures  # Here, so that no start waits for it.

    return figures()


def sheet(rules: Rules, goal: Goal | None = None, *, listed: bool = True) -> Node:
    """`listed` heads it with the options in force."""

    def flat(first: int, second: int) -> Node:
        return card(first, second, ".flat")

    stuck = (
        _(
            "If none fits, discard a tile of your choice face down. It is never played, but it "
            "still counts against you."
        )
        if rules.discard
        else _("If none fits, you pass.")
    )
    if rules.draw:
        stuck = " ".join([_("First draw from the stock, while it lasts."), stuck])
    return el(
        "div.rules",
        el("p.lead", _("Be left with the fewest pips when the round ends.")),
        listed and _in_force(rules, goal),
        _section(
            _("The line"),
            _figure(
                _(
                    "The 28 tiles form one line with two open ends. Touching numbers match, and "
                    "doubles lie crosswise."
                ),
                [_badge(2), flat(2, 5), card(5, 5), flat(5, 1), flat(1, 4), _badge(4)],
            ),
            el("p", _opening(rules)),
        ),
        _section(
            _("Your turn"),
            _(
                "Play goes clockwise. If a tile in your hand fits, you must place one, at the end "
                "you choose."
            ),
            _figure(
                stuck,
                [_badge(2), _badge(4), icon("close"), card(1, 3), card(5, 6)],
                rules.discard and [icon("next"), el("span.tile.back")],
            ),
        ),
        rules.draw and _stock(),
        _section(
            _("Who wins"),
            _(
                "The round ends at once when a hand is empty, or when no hand holds a tile that "
                "fits."
            ),
            _figure(
                _(
                    "Your remainder is your hand plus your discards. The lowest total wins, so "
                    "going out is not always winning."
                )
                if rules.discard
                else _("Your remainder is what is left in your hand. The lowest total wins."),
                [
                    card(0, 2),
                    card(1, 2),
                    el("b", "= 5 ★"),
                    el("span.gap"),
                    card(3, 5),
                    el("b", "= 8"),
                ],
            ),
            _figure(
                _(
                    "On equal totals the lowest single tile wins, and then that tile’s lower end. "
                    "An empty remainder beats any tile."
                ),
                [
                    card(1, 1),
                    card(1, 3),
                    el("b", "= 6 ★"),
                    el("span.gap"),
                    card(2, 4),
                    el("b", "= 6"),
                ],
            ),
            not goal and _("Every round has its own result. Pips never carry over."),
        ),
        goal
        and _section(
            _house(goal_name(*goal)),
            scoring_rule(goal.scoring),
            rules.teams and _("Partners share one score."),
            goal.scoring == "finish" and _endings(),
        ),
        rules.blank25
        and _section(
            _("Double blank is 25"),
            _figure(
                _(
                    "The double blank counts 25, unless your own remainder has another tile with "
                    "a blank end. Then it counts 0."
                ),
                [
                    card(0, 0),
                    el("b", "= 25"),
                    el("span.gap"),
                    card(0, 0),
                    card(0, 3),
                    el("b", "= 3"),
                ],
            ),
        ),
        rules.teams
        and _section(
            _("Teams"),
            _(
                "Opposite seats are partners, and never see each other’s tiles. The team of the "
                "best individual wins, even if its combined total is higher."
            ),
        ),
    )


def _handling() -> str:
    return _(
        "Tap a tile, or drag it to an end, to preview it. Nothing is played until you "
        "confirm. Pinch, scroll or drag the table to look around."
    )


def how_to_play() -> list[Node]:
    """For a first visit: the default rules, and how a move is made."""
    steps = [card(2, 5), icon("next"), card(2, 5, ".flat"), card(5, 5), icon("next")]
    move = _figure(_handling(), steps, el("span.btn.primary", _("Confirm")))
    return [sheet(Rules(), listed=False), el("div.rules", _section(_("Controls"), move))]


def controls() -> Node:
    keys = {
        "1 … 9": _("Pick a tile"),
        "T": _("Pick the next tile that fits"),
        "← →": _("Move along the hand, or through a review"),
        "L R": _("Choose the left or right end"),
        "C": _("Confirm"),
        "Esc": _("Put the tile back, or close"),
        "H": _("Hint"),
        "U Y": _("Undo, redo"),
        "V": _("Reveal"),
        "N": _("Next round"),
        "+ − 0": _("Zoom in, zoom out, fit"),
        "? M": _("Rules, menu"),
    }
    rows = [
        el(
            "div",
            el("dt", [el("kbd", key) if key != "…" else key for key in names.split()]),
            el("dd", does),
        )
        for names, does in keys.items()
    ]
    return el("div.rules", _section(_("Controls"), _handling(), el("dl.keys", rows)))
