"""What each page shows and what its taps do, built from the kit in `pyice.widgets`."""
