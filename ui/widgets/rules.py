"""The rules, illustrated, with the options in force."""

from game.endings import Call, blocked, going_out
from game.rules import HOUSE_DEALS, HOUSE_OPTIONS, Rules, has_duel
from game.setup import Goal
from ui.framework.markup import Child, Node, el
from ui.text import _, ngettext
from ui.text.endings import call_name, duel_explained, explained
from ui.text.scorings import WORDS
from ui.text.terms import deal_name, goal_name, is_on, options, seat_count
from ui.widgets.parts import card, icon


def _figure(caption: Child, *picture: Child) -> Node:
    return el("figure", el("div.picture", picture, aria_hidden=True), el("figcaption", caption))


def _badge(words: object) -> Node:
    return el("span.badge", str(words))


def _sum(total: str, *tiles: tuple[int, int]) -> Child:
    """Some tiles, and what they count."""
    return [[card(*tile) for tile in tiles], el("b", f"= {total}")]


def _compared(caption: str, one: Child, other: Child) -> Node:
    return _figure(caption, one, el("span.gap"), other)


def section(title: str, *content: Child, name: str | None = None) -> Node:
    parts = [el("p", part) if isinstance(part, str) else part for part in content]
    return el("section", el("h3", title), parts, data_section=name)


def fold(title: str, *content: Child, name: str, is_open: bool = False) -> Node:
    parts = [el("p", part) if isinstance(part, str) else part for part in content]
    summary = el("summary", title)
    return el("details.fold", summary, el("div", parts), data_section=name, open=is_open)


def _first_move(rules: Rules) -> str:
    if rules.has_starter:
        spare = _("The other spare tiles stay face down, and are not used.")
        if rules.draw:
            spare = _("The other spare tiles lie face down, as the stock.")
        who = _(
            "The first player is picked at random. After that, whoever had the fewest pips left "
            "starts the next round."
        )
        return " ".join([_("One spare tile is turned up to start the line."), spare, who])
    first = _("Whoever has the double blank starts the first round with it.")
    if rules.first_tile.low:
        first = _("Whoever has the double 6 starts the first round with it.")
    later = _("After that, whoever had the fewest pips left starts the next round, with any tile.")
    if rules.opening != "any":
        later = _(
            "After that, whoever had the fewest pips left starts the next round, with any double. "
            "If they have none, the next player with a double starts."
        )
    duel = [_("After a duel, its winner starts instead.")] * has_duel(rules)
    return " ".join([first, later, *duel])


def _opening(rules: Rules) -> list[Child]:
    dealt = ngettext(
        "Each of the {seats} gets {count} tile.",
        "Each of the {seats} gets {count} tiles.",
        rules.hand_size,
        seats=seat_count(rules.seats),
    )
    return [dealt, " ", rules.redeal and [options()["redeal"][1], " "], _first_move(rules)]


def _in_force(rules: Rules, goal: Goal | None) -> Node:
    """Two lists: the owner's rules that are in force, and the house rules."""
    basic = [] if rules.discard else [_("Pass")]
    house: list[str] = []
    for option, (name, _about) in options().items():
        if is_on(rules, option):
            (house if option in HOUSE_OPTIONS else basic).append(name)
    (house if rules.deal in HOUSE_DEALS else basic).insert(0, deal_name(rules.deal))
    if goal:
        house.append(goal_name(*goal))
    lists = [
        el("div", el("dt", title), [el("dd", name) for name in names])
        for title, names in ((_("Basic rules"), basic), (_("House rules"), house))
        if names
    ]
    return el("dl.options", lists)


def _on_your_turn(rules: Rules) -> list[Child]:
    back = el("span.tile.back")
    place = _(
        "Turns go clockwise. If you have a tile that fits, you must place one. You choose the tile "
        "and the end."
    )
    draw = _(
        "If none fits, take tiles from the stock until one does, and then place it. The others see "
        "only how many you took."
    )
    stuck = [_badge(2), _badge(4), icon("close"), card(1, 3), card(5, 6)]
    return [
        place,
        rules.draw and _figure(draw, back, back, icon("next"), card(0, 1), card(2, 6)),
        _figure(_when_stuck(rules), stuck, rules.discard and [icon("next"), back]),
    ]


def _who_wins(rules: Rules, goal: Goal | None) -> list[Child]:
    ends = _(
        "The round ends as soon as someone runs out of tiles. It also ends when nobody can play: "
        "then the game is blocked."
    )
    return [
        ends,
        rules.draw and _("It cannot be blocked while the stock has a tile."),
        _("Whoever runs out of tiles wins the round.") if has_duel(rules) else _lowest_total(rules),
        not goal and _("Each round has its own winner. Pips do not add up from round to round."),
    ]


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


def _lowest_total(rules: Rules) -> list[Node]:
    fewest = _("Count the pips left in your hand. The fewest wins.")
    if rules.discard:
        fewest = _(
            "Count the pips in your hand and on your discards. The fewest wins, so finishing first "
            "does not always win."
        )
    tie = _(
        "In a tie, the player with the smallest tile wins. If those tie too, the one with the "
        "smaller number on it wins. Having no tiles at all beats any tile."
    )
    return [
        _compared(fewest, _sum("5 ★", (0, 2), (1, 2)), _sum("8", (3, 5))),
        _compared(tie, _sum("6 ★", (1, 1), (1, 3)), _sum("6", (2, 4))),
    ]


def _lone_blank() -> Node:
    words = _(
        "If you are left with the double blank, it counts 25. If you are also left with another "
        "blank, it counts 0."
    )
    return _compared(words, _sum("25", (0, 0)), _sum("3", (0, 0), (0, 3)))


def _duel_picture(blocker: Child, following: Child) -> list[Node]:
    sides = (_("Placed the last tile"), blocker), (_("Next player"), following)
    return [el("div.duellist", el("small", who), el("div", hand)) for who, hand in sides]


def _duel() -> Node:
    won = _(
        "If the game is blocked, the player who placed the last tile has a duel with the next "
        "player. The one with fewer pips left wins the round. The other two hands cannot win it."
    )
    tied = _("In a tied duel, the player who blocked loses.")
    return section(
        _("Duel"),
        _figure(won, _duel_picture(_sum("6 ★", (0, 2), (1, 3)), _sum("10", (4, 6)))),
        _figure(tied, _duel_picture(_sum("6", (0, 2), (1, 3)), _sum("6 ★", (2, 4)))),
        name="duel",
    )


def _lead(rules: Rules) -> str:
    if has_duel(rules):
        return _("Be the first to get rid of your tiles. If the game is blocked, a duel decides.")
    return _("Get rid of your tiles. Whoever has the fewest pips left wins the round.")


def _partners(rules: Rules) -> str:
    if has_duel(rules):
        return _(
            "The player opposite you is your partner. You never see each other’s tiles. If "
            "either of you wins the round, you both win."
        )
    return _(
        "The player opposite you is your partner. You never see each other’s tiles. If "
        "either of you has the fewest pips left, you both win, however many the other has."
    )


def sheet(rules: Rules, goal: Goal | None = None, *, listed: bool = True) -> Node:
    """`listed` heads it with the options in force."""
    pips = _(
        "The dots on a tile are called pips. The first tile here has 7. A tile with the same "
        "number twice is a double."
    )
    table = _(
        "There are 28 tiles. They are placed in one line with two open ends. Numbers that touch "
        "must match, and doubles lie crosswise."
    )
    line = [card(2, 5, ".flat"), card(5, 5), card(5, 1, ".flat"), card(1, 4, ".flat")]
    match = goal and section(
        goal_name(*goal),
        WORDS[goal.scoring].rule(),
        rules.teams and _("Partners share one score."),
        goal.system.by_ending and _endings(rules),
    )
    return el(
        "div.rules",
        el("p.lead", _lead(rules)),
        listed and _in_force(rules, goal),
        section(_("The tiles"), _compared(pips, [card(2, 5), el("b", "2 + 5 = 7")], card(3, 3))),
        section(_("The table"), _figure(table, _badge(2), line, _badge(4))),
        section(_("Who starts"), el("p", _opening(rules))),
        section(_("On your turn"), *_on_your_turn(rules)),
        section(_("Who wins"), *_who_wins(rules, goal)),
        has_duel(rules) and _duel(),
        match,
        rules.blank25 and section(_("Double blank is 25"), _lone_blank()),
        rules.teams and section(_("Teams"), _partners(rules)),
    )


def fair_play() -> Node:
    return fold(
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
    return fold(_("How to place a tile"), _handling(), name="controls")


def keyboard(*, is_open: bool) -> Node:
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
    rows = []
    for names, does in keys.items():
        caps = [el("kbd", key) if key != "…" else key for key in names.split()]
        rows.append(el("div", el("dt", caps), el("dd", does)))
    return fold(_("With a keyboard"), el("dl.keys", rows), name="keys", is_open=is_open)


def _ending(call: Call, ends: tuple[int, int], last: Child, *words: str) -> Node:
    return _figure([el("b", call_name(call)), ". ", " ".join(words)], map(_badge, ends), last)


def _endings(rules: Rules) -> list[Node]:
    """The endings of the tournament count, each with a picture."""
    found = []
    for ends, tile in (((2, 5), (5, 6)), ((2, 5), (5, 5)), ((2, 5), (2, 5)), ((5, 5), (5, 5))):
        both_ends = {*ends} <= {*tile}
        ending = going_out(double=tile[0] == tile[1], both_ends=both_ends, spent=False)
        more = [_("It scores 1 more if nobody else holds a number that is on it.")] * both_ends
        last = icon("previous"), card(*tile)
        found.append(_ending(ending.call, ends, last, explained(ending), *more))
    ending = blocked(by_winners=True)
    words = [explained(ending), _("It scores 1 more if the losing pair placed the last tile.")]
    if has_duel(rules):
        lost = (blocked(by_winners=False, tied_duel=tied) for tied in (False, True))
        words = [duel_explained(each) for each in (ending, *lost)]
    stuck = icon("close"), card(1, 3), card(2, 6)
    return [*found, _ending(ending.call, (5, 5), stuck, *words)]
