"""The Table: a whole campaign of Ice, run from one device."""
