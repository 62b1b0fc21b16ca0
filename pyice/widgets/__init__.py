"""The kit that every screen is built from: HTML, controls, the widget, and the shell around a game."""
