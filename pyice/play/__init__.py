"""Moves, their log with undo, the authority that takes them, and views: for any game."""
