"""Widgets whose state is a document: sheets, clocks, the roller, the sack builder and the lesson."""
