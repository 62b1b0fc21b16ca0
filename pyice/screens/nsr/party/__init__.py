"""The party page of Icy NSR."""
