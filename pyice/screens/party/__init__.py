"""What the party pages of Icy NSR and ICON share. The GM and a player on her phone use the same screens."""
