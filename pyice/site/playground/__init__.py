"""The Python playground: what it runs code with, its examples, and the package as it downloads it."""
