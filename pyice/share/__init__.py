"""Getting play in and out: links, saved files, and text for forums."""
