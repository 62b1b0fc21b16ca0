"""Widgets: a state, `update(state, action, dice)` and `view(state)`. None of them touches a browser."""
