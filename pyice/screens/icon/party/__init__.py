"""The party page of ICON."""
