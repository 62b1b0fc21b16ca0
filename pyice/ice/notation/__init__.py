"""Sacks, characters and rolled conflicts as lines of text.

Reading goes from `lines` (who is named) through `entries` (which lines belong together) and `tokens`
(words and numbers) to `read_sack` and `read_hands`. `write` stands apart from all of them.
"""
