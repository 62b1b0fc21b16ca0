"""Icy NSR’s links, files and reports."""
