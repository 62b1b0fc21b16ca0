"""How much the package will handle. Past a limit it refuses at once, with a `LimitError`."""

SACK_DICE = 1000
CHARACTERISTICS = 60
DRAW = 30
DUEL_DRAW = 10
CONFLICTEES = 24
CAST = 60  # in a game at the Table
NAME_LENGTH = 60
PRACTICE_STATEMENT = 1000  # characters, in the lesson and its drill
TEXT_BYTES = 100_000
LINK_BYTES = 100_000
SAVE_BYTES = 10_000_000
ROLLS_KEPT = 8  # on a sheet
