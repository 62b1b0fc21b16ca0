"""Each released link but the invitations, with its widget and the words by which it shows what it holds."""

import re

from tests.released.samples import parsed

FIRST, POSTS, SECOND = parsed("v1/links.json"), parsed("v1/posts.json"), parsed("v2/links.json")
# These widgets have since been laid out afresh. Here is all that each showed of what its link holds.
REARRANGED = {
    "quick-conflict": "Statement 1 of 6, round 1Wren speaksCharm|nobody else has a 1-group."
    "|Wren · Charm|Wren · Gossip|Brand · Oath|Brand · Grief|Wren · Nerve|Brand · Sword|Wren 1 Brand 0",
    "icon-action": "Boons−0+Curses−0+|2 dice, risky, normal effect|Failure 25.0%|"
    "FailureRolled 2 and 3. You bear the consequences. The roll was risky.",
    "icon-attack": "Defense−10+Modifier−0+Boons−2+Curses−0+|Miss 22.6%|HitRolled 5, 5 and 4: 5 + 5 = 10.",
    "icon-clocks": "Open the sluice−2+The warden wakes−1+|2 dice, risky, normal effect|"
    "SuccessRolled 2 and 6.|Fill 2: Open the sluiceFill 2: The warden wakes|Action roll: Success.",
    "icon-damage": "Fray−3+Bonus damage−0+|2d8, plus 3 fray|12 damageRolled 3 and 6: 3 + 6 + 3 = 12.|"
    "HP 32 of 32, vigor 3, armor 1",
    "icon-fortune": "Boons−0+Curses−0+|2 dicePoor 25.0%|GoodRolled 6 and 2.",
    "icon-save": "Modifier−0+Boons−0+Curses−0+|1d20, needing 10 or more|FailureRolled 1.",
    "icon-sheet": "Zoë 李 icon-sheet|Salvager · Level 1 · 0 XP|Stress 0 of 3Strain 0 of 5|"
    "Sneak, rated 1Traverse, rated 1Sense, rated 1Study, rated 2Charm, rated 0Command, rated 0|"
    "Tinker, rated 2Excel, rated 0Smash, rated 0Endure, rated 1|2 dice, risky, normal effect|"
    "Partial successRolled 2 and 5.|Roll Study|Fill 2: Open the sluice|Take 2 strain|Open the sluice−2+",
    "nsr-pools": "2 advantage1 preparednessEnd turnGM|0 advantage5 preparedness|1d12, needing 6 or more|"
    "FailureRolled 2 against 6. 2 preparedness to the GM.",
    "nsr-roll": "1d12, needing 6 or more|Success 58.3%|SuccessRolled 8 against 6.",
    "nsr-sheet": "Zoë 李 nsr-sheet|Strength poorDexterity goodBuild averageCool good|"
    "Smuggler goodPilot goodMedic averageForged papers elite|SuccessRolled 8 against 6.|Roll Smuggler|"
    "Stress−0+|Active. Suffer 1 stress|Passive. You always know|Material. A dead inspector's seal",
}
POSTS_SHOW = {
    "character": "Add Wren to a game?|Gossip 5 Charm 2 Coin 4 Nerve 2 Ice 1 Black 2|A ferry-keeper's",
    "drawn": "Waiting for Wren and Зоя.",
    "half_answered": "Waiting for Зоя.",
    "rolled": "Brand speaks",
    "spoken": "Brand · Oath Стой",
}
RINGER = "A clerk.|Then a ringer. 🧊"
SACK, STEPPERS = "Sword 9 Oath 6 Grief 4 Grâce 1 Ice 2 Black 1", "Sword−9+|Oath−6+|Grief−4+|Grâce−1+|Ice−2+"
DRAWN = "The Salt Road|Who opens the sluice?|Authority Authority Authority Authority Regret|Меч Меч Grâce"
TOKENS = "Ночной рейс|3 advantage 3 preparedness|0 advantage 3 preparedness"
SECOND_SHOWS = {
    "character": ("roller", f"Зоя|{RINGER}|{SACK}"),
    "character-with-colours": ("roller", f"Зоя|{RINGER}|{SACK}"),
    "character-with-truths": ("table", "Wren|Gossip 4 Charm 5 Coin 3 Nerve 4 Ice 1 Black 2|A broken wrist"),
    "sack-with-colours": ("sack-builder", f"{RINGER}|{STEPPERS}"),
    "odds-with-colours": ("odds", f"Зоя|{STEPPERS}"),
    "line-up-with-colours": ("roller", f"Зоя|{SACK}"),
    "conflict-with-colours": ("roller", "Зоя|Sword Sword Oath Oath Ice|Sword 7 Oath 4 Grief 4 Grâce 1"),
    "conflict-drawn": (
        "roller",
        "Gossip Charm Charm Ice Black|Saves 1|Sword Sword Grief Grief Ice|Меч Grâce Grâce Grâce Grâce",
    ),
    "conflict-witnessed": (
        "roller",
        "Gossip Gossip Gossip Nerve Nerve|Sword Sword Sword Oath Grief|ice-kkhsf-tfrsv|7 14 21 28 35 42",
    ),
    "post-drawn": ("table", f"{DRAWN}|Coin Coin Nerve Black Black|Waiting for Wren, Maud and Зоя."),
    "reply": ("table", f"{DRAWN}|Wren will roll Coin Nerve|Waiting for Maud and Зоя."),
    "post-witnessed": (
        "table",
        "Who keeps the shard?|Brand speaks|ice-kkhsf-tfrsv|3 12 21 47 58 99|ice-rfpkb-rhhvs|5 5 33 61 80 100",
    ),
    "post-outcome": (
        "table",
        "The gate falls.|He swears by the river.|Она платит. 🧊|Steel <b>rings</b>.|She tells everyone.|"
        "Gossip 4 (−2) Charm 5 Coin 3 (−2)|Sword 8 (−2) Oath 3 (−3)",
    ),
    "post-scene": ("table", "Le gué|A broken wrist|Sword 8 Oath 3 Grief 4|Lore 8|Regret 6|Меч 12 Grâce 8"),
    "situation": ("table", "The Salt Road|At the weir|The water runs uphill."),
    "nsr-roll": ("nsr-roll", "Rolled 3 against 6."),
    "nsr-sheet": ("nsr-sheet", "Зоя Oake|Surgeon average|Rolled 3 against 6.|Stress−2+|A dead inspector's"),
    "nsr-pools": ("nsr-pools", f"{TOKENS}|Rolled 2 against 6."),
    "nsr-pools-with-two-sides": ("nsr-pools", f"{TOKENS}|1d6, needing 4 or more"),
    "nsr-party": (
        "nsr-party",
        "Зоя Oake Stress 0|Dov Harrow Stress 1|3 advantage, 1 preparedness|Rolled 11 against 6.",
    ),
    "icon-action": ("icon-action", "3 dice, risky, normal effect|Rolled 6, 1 and 3."),
    "icon-sheet": ("icon-sheet", "Зоя Roe|Ferrywoman|1 XP|Stress 1 of 3|Strain 2 of 5|Rolled 6, 1 and 3."),
    "icon-clocks": ("icon-clocks", "Шлюз|Open the sluice−2+|wakes−3+|Dawn 🌅−0+|Rolled 6 and 2."),
    "icon-party": (
        "icon-party",
        "Зоя Roe|Strain 2 of 5|Open the sluice: 4 of 6|Turn 1|Weir eel: HP 52 of 60|6 + 2 = 8",
    ),
}
RELABELLED = {
    "Play it out for us": "Roll and choose for us",
    "Order dice already rolled": "Type in real dice",
    "Order them": "Show who speaks",
}


def reworded(text):
    """Some labels have since changed, and the odds' chart has stopped giving each scope its own name."""
    for old, new in RELABELLED.items():
        text = text.replace(old, new)
    text = text.replace("A group's highest", "A group’s highest")
    text = re.sub(
        r"(?<=\d) (side|conflict|local|factions)(?=[\d<])", " dice", text.replace("1 personal", "1 die")
    )
    fold = "Exact fractions: Largest group"
    return text.replace(fold, f"Three dice may reach everyone in the conflict.{fold}")


# By name: the widget, the link and the words.
LINKS = {
    **{
        f"v1 {name}": (old["widget"], old["link"], REARRANGED.get(name) or reworded(old["text"]))
        for name, old in FIRST.items()
    },
    **{f"v1 post {name}": ("table", link, POSTS_SHOW[name]) for name, link in POSTS.items()},
    **{
        f"v2 {name}": (SECOND_SHOWS[name][0], link, SECOND_SHOWS[name][1])
        for name, link in SECOND.items()
        if "#go" in link
    },
}
