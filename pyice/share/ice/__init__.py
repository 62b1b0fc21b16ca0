"""Ice’s links and reports."""
