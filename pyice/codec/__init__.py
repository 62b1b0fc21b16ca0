"""Schemas, and how what they describe is packed into links and files. It knows no game."""
