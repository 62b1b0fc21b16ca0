"""The way through the lesson."""

COMPOSING = ("own-words", "magic")


def route(saved="Prayer", iced="Mule", award="Mercy"):
    """Each step as (key, its wrong answers with words of the reason for each, the right answer)."""
    lone = "Temper" if saved == "Prayer" else "Prayer"
    first, second = ("Odile", "Hesper") if iced == "Mule" else ("Hesper", "Odile")
    return [
        ("meet", [], "done"),
        ("draw", [], "done"),
        ("put-back", [("", "spends all five")], saved),
        ("group", [("4", "the number of dice"), ("1", "Every colour speaks")], "2"),
        ("order", [("Mercy", "makes it a 6-group"), ("Hunger", "lowest number speaks first")], lone),
        ("scope", [("broad", "Too broad"), ("astray", "Where is the " + lone)], "fits"),
        (
            "answer-back",
            [("undoing", "the boy has fallen"), ("broad", "It takes 4 dice"), ("several", "does 3 things")],
            "fits",
        ),
        ("own-words", [], "fits"),
        ("winner", [("odile", "beat nothing"), ("reeve", "never added")], "nobody"),
        ("black", [], "done"),
        ("ice", [("put-back", "Ice cannot be put back"), ("alone", "keep at least one")], "roll"),
        ("place-ice", [], iced),
        ("order-again", [(second, second + " has no")], first),
        ("magic", [], "fits"),
        ("price", [("free", "the same on any face"), ("spent", "still in your hem")], "black"),
        ("award", [], award),
    ]


def presses(key, answer):
    """The (action, value) of each button that gives the right answer."""
    if key == "place-ice":
        return [("place-ice", answer)]
    if key in COMPOSING:
        return [("check", key), ("compare", key)]
    die = [("put-back", "0:3" if answer == "Temper" else "0:4")] if key == "put-back" else []
    return [*die, ("answer", key + ":" + answer)]
