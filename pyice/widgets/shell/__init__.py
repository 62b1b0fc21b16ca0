"""What every page that runs a game shares: its stored games, their files, and the live table."""
