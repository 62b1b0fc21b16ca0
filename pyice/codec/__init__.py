"""What comes in and goes out, for any game: schemas, links, files, and text that people paste or post."""
