"""The lesson and the drills."""
