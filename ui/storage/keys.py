"""Every stored key. docs/interfaces.md gives the format of each."""

GAME = "game"
PROFILE = "profile"
SETTINGS = "settings"
SHEET = "sheet"
SPOILED = "spoiled"
TABLE = "table"
# Each of these names the keys that start with it.
CHALLENGES = "challenge/"
DAILY = "daily/"
KEPT = "kept/"
PAST = "past/"
ROUNDS = "round/"
