"""Small steps with posts."""

from pyice.screens.table.replies import with_replies


def take_reply(campaign, post):
    return with_replies(campaign, [post])
