"""The commands. Each module here has a function `register(app)`, and is found without being listed."""
