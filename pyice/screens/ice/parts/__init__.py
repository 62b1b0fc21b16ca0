"""Pieces of view, and the actions that they send, shared by the rule widgets, the roller and the Table."""
