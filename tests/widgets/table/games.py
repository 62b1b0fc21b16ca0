"""Devices that have a game at the Table, and small things to do there."""

from tests.ice.table.playing import party, played_on
from tests.share.table.saves import write_save
from tests.widgets.driver import Device


def holding(campaign, seed=1):
    """A device on which this game was stored at an earlier visit, with the id "game"."""
    device = Device(seed)
    device.open("table").choose_file(write_save("game", campaign)).close()
    device.memory.clear()
    return device


def at_table(*moves, seed=1):
    """A tab with `party` open, after these moves."""
    return holding(party(*moves), seed).open("table")


def long_game(length=200):
    campaign = played_on(party(), length)
    while campaign.game.conflict or campaign.game.line_up:
        campaign = played_on(campaign, campaign.done + 1)
    return campaign


def award(tab, word="Coin"):
    return tab.tap("Play", "Wren", word)


def coins(tab):
    return tab.game.member("Wren").sack.count("Coin")


def backup(tab):
    return tab.tap("Game", "Download a backup").downloads[-1][1]


def listed(tab):
    """Go to the list of games, and give the words on each."""
    if tab.state.screen != "games":
        tab.tap("Game", "Other games")
    return [one.label for one in tab.page.buttons if one.action == "open-game"]
