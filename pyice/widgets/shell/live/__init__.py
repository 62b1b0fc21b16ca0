"""The two ends of a live table, for any game."""
