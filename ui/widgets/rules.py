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


def section(title: Child, *content: Child, name: str | None = None) -> Node:
    parts = [el("p", part) if isinstance(part, str) else part for part in content]
    return el("section", el("h3", title), parts, data_section=name)


def _option(label: str, *, on: bool) -> Node:
    return el("li" + ".on" * on, f"{label}: ", el("b", _("yes") if on else _("no")))


def _house(words: Child) -> list[Child]:
    return [words, " ", house_tag()]


def _first_move(rules: Rules) -> str:
    if rules.has_starter:
        spare = (
            _("The other spare tiles lie face down, as the stock.")
            if rules.draw
            else _("The other spare tiles stay face down, and are not used.")
        )
        who = _(
            "The first player is picked at random. After that, whoever had the fewest pips left "
            "starts the next round."
        )
        return " ".join([_("One spare tile is turned up to start the line."), spare, who])
    first = (
        _("Whoever has the double 6 starts the first round with it.")
        if rules.first_tile.low
        else _("Whoever has the double blank starts the first round with it.")
    )
    later = (
        _("After that, whoever had the fewest pips left starts the next round, with any tile.")
        if rules.opening == "any"
        else _(
            "After that, whoever had the fewest pips left starts the next round, with any double. "
            "If they have none, the next player with a double starts."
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
        aria_label=_("Rules of this game"),
    )


def _draw() -> Node:
    return _figure(
        _(
            "If none fits, take tiles from the stock until one does, and then place it. The "
            "others see only how many you took."
        ),
        [el("span.tile.back"), el("span.tile.back"), icon("next"), card(0, 1), card(2, 6)],
    )


def _endings() -> list[Node]:
    from ui.widgets.endings import figures  # Here, so that no start waits for it.

    return figures()


def _when_stuck(rules: Rules) -> str:
    if rules.draw and rules.discard:
        return _(
            "If the stock is empty and still none fits, discard a tile of your choice, face down. "
            "Its pips still count against you."
        )
    if rules.draw:
        return _("If the stock is empty and still none fits, you pass.")
    if rules.discard:
        return _(
            "If none fits, discard a tile of your choice, face down. You cannot play it later, "
            "and its pips still count against you."
        )
    return _("If none fits, you pass.")


def sheet(rules: Rules, goal: Goal | None = None, *, listed: bool = True) -> Node:
    """`listed` heads it with the options in force."""

    def flat(first: int, second: int) -> Node:
        return card(first, second, ".flat")

    return el(
        "div.rules",
        el("p.lead", _("Get rid of your tiles. Whoever has the fewest pips left wins the round.")),
        listed and _in_force(rules, goal),
        section(
            _("The tiles"),
            _figure(
                _(
                    "The dots on a tile are called pips. The first tile here has 7. A tile with "
                    "the same number twice is a double."
                ),
                [card(2, 5), el("b", "2 + 5 = 7"), el("span.gap"), card(3, 3)],
            ),
        ),
        section(
            _("The table"),
            _figure(
                _(
                    "There are 28 tiles. They are placed in one line with two open ends. Numbers "
                    "that touch must match, and doubles lie crosswise."
                ),
                [_badge(2), flat(2, 5), card(5, 5), flat(5, 1), flat(1, 4), _badge(4)],
            ),
        ),
        section(_("Who starts"), el("p", _opening(rules))),
        section(
            _("Your turn"),
            _(
                "Turns go clockwise. If you have a tile that fits, you must place one. You choose "
                "the tile and the end."
            ),
            rules.draw and _draw(),
            _figure(
                _when_stuck(rules),
                [_badge(2), _badge(4), icon("close"), card(1, 3), card(5, 6)],
                rules.discard and [icon("next"), el("span.tile.back")],
            ),
        ),
        section(
            _("Who wins"),
            _(
                "The round ends as soon as someone runs out of tiles. It also ends when nobody can "
                "play: then the game is blocked."
            ),
            rules.draw and _("It cannot be blocked while the stock has a tile."),
            _figure(
                _(
                    "Count the pips in your hand and on your discards. The fewest wins, so "
                    "finishing first does not always win."
                )
                if rules.discard
                else _("Count the pips left in your hand. The fewest wins."),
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
                    "In a tie, the player with the smallest tile wins. If those tie too, the one "
                    "with the smaller number on it wins. Having no tiles at all beats any tile."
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
            not goal
            and _("Each round has its own winner. Pips do not add up from round to round."),
        ),
        goal
        and section(
            _house(goal_name(*goal)),
            scoring_rule(goal.scoring),
            rules.teams and _("Partners share one score."),
            goal.scoring == "finish" and _endings(),
        ),
        rules.blank25
        and section(
            _("Double blank is 25"),
            _figure(
                _(
                    "If you are left with the double blank, it counts 25. If you are also left "
                    "with another blank, it counts 0."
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
        and section(
            _("Teams"),
            _(
                "The player opposite you is your partner. You never see each other’s tiles. If "
                "either of you has the fewest pips left, you both win, however many the other has."
            ),
        ),
    )


def fair_play() -> Node:
    return section(
        _("Fair play"),
        _(
            "The computer and the hint see only their own tiles and the table: who placed what, "
            "and who could not play. They never see anyone else’s tiles, or the spare ones."
        ),
        _(
            "The tiles are shuffled the same way at every level. A stronger computer only "
            "chooses better."
        ),
        _(
            "Hands and discards are shown to everyone only when the round ends. There is no "
            "clock and no betting."
        ),
        name="fair-play",
    )


def _handling() -> str:
    return _(
        "Tap a tile, or drag it to an end, to see where it would go. Then confirm with the yellow "
        "button. Drag the table to look around, and use two fingers to make it bigger."
    )


def how_to_play() -> list[Node]:
    """For a first visit: the default rules, and how a move is made."""
    steps = [card(2, 5), icon("next"), card(2, 5, ".flat"), card(5, 5), icon("next")]
    move = _figure(_handling(), steps, el("span.btn.primary", _("Confirm")))
    return [sheet(Rules(), listed=False), el("div.rules", section(_("How to place a tile"), move))]


def controls() -> Node:
    return section(_("How to place a tile"), _handling())


def keyboard() -> Node:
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
    return section(_("With a keyboard"), el("dl.keys", rows))
