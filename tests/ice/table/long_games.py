"""Games whose files are of a given size."""

from itertools import cycle

from pyice.ice.table.fields import PROSE_LENGTH
from pyice.ice.table.flow_moves import Note
from tests.ice.table.playing import party, played, played_on

_SCRIPTS = ("Снег идёт над садом. ", "雪が果樹園に降る。", "الثلج يتساقط على البستان. ", "🎲❄️ snow ")


def plain_game(size):
    """Conflicts, awards and scenes, until its moves take this many bytes."""
    campaign = party()
    while campaign.tally[1] < size:
        campaign = played_on(campaign, campaign.done + 10, campaign.done)
    return campaign


def wordy_game(size):
    """The same with a note of the greatest length after each move, in four scripts by turns."""
    campaign, scripts = party(), cycle(_SCRIPTS)
    while campaign.tally[1] < size - 5 * PROSE_LENGTH:
        text = f"{campaign.done}. {next(scripts) * PROSE_LENGTH}"[:PROSE_LENGTH]
        campaign = played_on(played(Note(text), campaign=campaign), campaign.done + 2, campaign.done)
    while campaign.tally[1] < size - 200:
        campaign = played(Note("x" * min(PROSE_LENGTH, size - campaign.tally[1] - 100)), campaign=campaign)
    return campaign
