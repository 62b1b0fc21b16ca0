"""The widgets of Icy NSR."""
