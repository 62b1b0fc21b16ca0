"""One character's odds, on her screen."""

from pyice.ice.table.game import Game, Member
from pyice.screens.ice.parts.short_odds import short_form
from pyice.share.ice.links import character_link
from pyice.widgets.html import Html

ON_DEMAND = True


def odds_view(game: Game, member: Member) -> Html:
    return short_form(member.sack, options=game.options, fragment=character_link(member.character))
