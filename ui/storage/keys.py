"""Every stored key. docs/interfaces.md gives the format of each."""

ARCHIVE = "archive"
GAME = "game"
LAST_FINALE = "past/finale"
LAST_RESULT = "past/result"
PROFILE = "profile"
SETTINGS = "settings"
SPOILED = "spoiled"
TABLE = "table"
# Each of these names the keys that start with it.
CHALLENGES = "challenge/"
DAILY = "daily/"
GROUPS = "group/"
GROUP_GAMES = "group-game/"
KEPT = "kept/"
LADDER = "ladder/"
PAST = "past/"
PRIVATE = "private/"  # A group's keys and hidden tiles, which no copy holds.
RESULTS = "result/"
ROUNDS = "round/"
SHEETS = "sheet/"
UNRATED = "unrated/"


def rounds_of(game: int) -> str:
    return f"{ROUNDS}{game}/"


def sheet_of(game: int) -> str:
    return f"{SHEETS}{game}"
