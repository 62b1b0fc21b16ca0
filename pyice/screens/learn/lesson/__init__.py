"""The lesson: one evening in an orchard, played a step at a time."""
