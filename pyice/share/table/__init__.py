"""The Table's saved games, chronicle and play-by-post links."""
