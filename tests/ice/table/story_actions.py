"""Moves of the story and the notebook, at random."""

from pyice.ice.table.notebook import KINDS


def story_action(game, pick, public, private):
    """`private` goes wherever the players never look, and `public` everywhere else."""
    who, offstage = pick(game.cast or [None]), [one.name for one in game.cast if one.offstage]
    name, entries = who.name if who else "Nobody", [one.number for one in game.notebook]
    write = {
        "do": "write-entry",
        "kind": pick([*KINDS, "thread", "thread"]),
        "name": public,
        "secret": private,
    }
    if entries and pick([True, False]):
        verb = pick(
            [
                "reveal",
                "conceal",
                "close-thread",
                "close-thread",
                "raise-entry",
                "raise-entry",
                "delete-entry",
            ]
        )
        return {"do": verb, "entry": pick(entries)}
    return pick(
        [
            *[write] * 3,
            {"do": "scene", "session": game.session, "scene": game.scene, "title": public, "asked_by": name},
            {
                "do": "reword",
                "conflict": pick([1, game.conflicts]),
                "part": pick(["stakes", "outcome", "1"]),
                "text": public,
            },
            {"do": "choose-die", "who": name, "characteristic": "Sword"},
            {"do": "black-die", "who": name, "text": public},
            {"do": "keep-out", "text": public},
            {"do": "truths", "who": name, "text": public},
            {"do": "aids", "aids": pick([[], ["post"], ["post", "orders"]])},
            *[{"do": "enter", "who": pick(offstage)} if offstage else {"do": "exit", "who": name}] * 2,
        ]
    )
