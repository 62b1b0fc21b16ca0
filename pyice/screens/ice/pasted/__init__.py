"""Text that is typed or pasted into a box: the notation, anything that we share, or one of our links."""
