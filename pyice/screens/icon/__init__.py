"""The widgets of ICON."""
