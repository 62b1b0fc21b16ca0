"""A whole campaign of Ice: a game and an action give the next game, and the log keeps every action."""
