"""ICON’s links, files and reports."""
