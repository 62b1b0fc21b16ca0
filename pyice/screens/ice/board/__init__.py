"""A conflict's taps as moves, for the roller, the Table and play by post alike."""
