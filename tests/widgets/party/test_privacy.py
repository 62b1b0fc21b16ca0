"""Two parties that differ only in what is private look the same to the players, at every step."""

import random
from dataclasses import replace

import pytest

from pyice.codec.links import unpack
from pyice.play.party import Party
from tests.widgets.party.playing import GAMES, LiveParty, backup, write
from tests.widgets.twins import Leak, compare, play, shown, use_any, without_revisions

# These leave the party, or have what is private. Undo would take back a different move at each table.
_NOT_PLAY = ("Game", "Notes", "Live", "Undo", "Redo", "Leave", "Forget", "Remove", "Share")


class Twin(LiveParty):
    def __init__(self, game, is_secretive):
        super().__init__(game)
        self.is_secretive = is_secretive
        self.phone, self.watcher = self.seated("b"), self.arrived(link=1)


def phones(twin):
    return [shown(twin.phone), shown(twin.watcher)]


def messages(twin):
    return without_revisions("\n".join(twin.wire.traffic[-5:])), len(twin.wire.traffic)


def forum_post(twin):
    offer = twin.gm.offer("log")
    return offer["formats"], unpack(offer["link"]).data.value


OUTPUTS = (phones, messages, forum_post)


def is_play(control):
    return not control.label.startswith(_NOT_PLAY)


def gm_taps(twin, chance):
    """Only on Play, as her other screens list what is private."""
    use_any(twin.gm.tap("Play"), chance, is_play)


def player_taps(twin, chance):
    use_any(twin.phone, chance, is_play)


def player_reads_the_log(twin, chance):
    twin.phone.tap("Log")


def works_in_private(twin, chance):
    text, gm = f"Secret {chance.random()}", twin.gm
    # The others may know that a sheet was written on, but not what.
    gm.tap("Play").press("show", "member:a").tap("Edit")
    write(gm, twin.game, "notes", text * (1 + twin.is_secretive)).tap("Save")
    if twin.is_secretive:
        gm.press("show", "notes").submit("write-note", text=text)
        if twin.game == "nsr":
            gm.tap("Tokens").submit("write-enemy", name=text)


def played_twice(game, length):
    twins, chance = [Twin(game, False), Twin(game, True)], random.Random(1)
    steps = [*[gm_taps, player_taps] * 4, player_reads_the_log, works_in_private]
    for step in [works_in_private, *chance.choices(steps, k=length)]:
        play(twins, step, chance.random())
        compare(twins, OUTPUTS)
    return [twin.gm.game for twin in twins]


@pytest.mark.parametrize("game", GAMES)
def test_the_players_cannot_tell_two_parties_apart_by_their_secrets(game):
    plain, secretive = played_twice(game, 80)
    assert (len(plain.notes), len(secretive.notes) > 3, len(plain.rolls) > 1) == (0, True, True)


@pytest.mark.parametrize("game", GAMES)
def test_only_her_backup_has_the_keys_of_her_live_table(game):
    twin = Twin(game, True)
    invitation = twin.gm.state.live.invitation
    for_others = [output(twin) for output in OUTPUTS]
    for_others.append(twin.gm.press("show", "member:a").tap("Download as a sheet").downloads[-1])
    for_others.append(twin.phone.tap("Sheet", "Give the game back").downloads[-1])
    # In quotes, as the wire's stand-in for an invitation has the secret in it.
    for key in (invitation.key, f'"{invitation.secret}"'):
        assert (key in str(for_others), key in backup(twin.gm)) == (False, True)


def test_a_leak_of_the_number_of_notes_is_caught(monkeypatch):
    hide = Party.without_secrets
    monkeypatch.setattr(Party, "without_secrets", lambda party: replace(hide(party), keys=len(party.notes)))
    with pytest.raises(Leak):
        played_twice("icon", 0)
