"""The generators, on their own page and inside the Table."""
