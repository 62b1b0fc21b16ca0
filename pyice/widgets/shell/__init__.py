"""The one shell around any game: its state, router, address, library and ways of moving."""
