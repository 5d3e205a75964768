"""The tables of the ladder's places. Winning at a place lets a person use its table anywhere."""

# By rung: the colour that tints the felt, the rim, and the backs of the tiles.
CLOTHS = {
    "guard-post": ("#3d5590", "#b79a52", "#c9772b"),
    "porch": ("#6f7d4a", "#8a5a33", "#7a3fa0"),
    "warung": ("#8a6238", "#b9814a", "#1f7a6d"),
    "ojek-stand": ("#66707a", "#23a558", "#1e8a4a"),
    "barber": ("#3a7ca3", "#d9dde0", "#d63a3a"),
    "night-market": ("#6b4a94", "#e9a23b", "#d9558a"),
    "contest": ("#8c4340", "#f2efe6", "#39485c"),
    "city-final": ("#1c2238", "#d9b13f", "#b08a1e"),
}


def cloth_style(rung: str | None) -> str | None:
    """The usual table needs none."""
    if rung not in CLOTHS:
        return None
    # Blending by colour keeps the felt's lightness, and so the contrast of all that lies on it.
    tint = "--tint:linear-gradient(var(--cloth) 0 0);--tinting:color,normal,normal"
    return "--cloth:{};--wood:{};--back:{};".format(*CLOTHS[rung]) + tint
