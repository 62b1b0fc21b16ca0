"""What the widgets of Icy NSR and ICON have in common: their parts, and sheets that save themselves."""
