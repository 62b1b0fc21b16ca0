"""What Wren and Brand might say on the home page, for any group that they can roll.

Any of these may follow any other, so none gives the shard away or undoes another.
"""

from pyice.ice.groups import Group

# By characteristic, for one die and upwards.
_PLAIN = {
    "Gossip": (
        "I repeat what I heard about Brand’s captain.",
        "My crew pass the word that Brand lied to the Guild.",
        "My story about Brand sets his own men muttering.",
        "My rumour brings the whole inn out to stare at him.",
        "The Guild has heard my rumour, and sends a warden.",
    ),
    "Charm": (
        "I hold out my hand, with my warmest smile.",
        "I coax my crew into standing beside me.",
        "I ask so sweetly that Brand cannot meet my eye.",
        "The fishwives, who adore me, take my part.",
        "The council, all fond of me, rules against Brand.",
    ),
    "Coin": (
        "I count a year’s wages out on a barrel.",
        "For double pay, my crew make the ferry ready.",
        "My silver buys Brand’s youngest man.",
        "I have paid the ostler to hide Brand’s horses.",
        "My money closes every toll bridge on the river.",
    ),
    "Nerve": (
        "I walk up to Brand without blinking.",
        "My crew take heart from me, and bar the road.",
        "I stare at Brand until he takes a step back.",
        "Seeing me unafraid, the villagers come out too.",
    ),
    "Sword": (
        "I draw my sword and lay it across the box.",
        "My men and I make a ring of blades.",
        "One sweep of my sword scatters Wren’s crew.",
        "My bare blade sends the carters running.",
        "The garrison I taught to fight rides out for me.",
    ),
    "Oath": (
        "I say aloud what I swore to my captain.",
        "My men renew their oath to stand by me.",
        "I hold Wren to her vow to hear me out.",
        "The priest comes down to vouch for my oath.",
        "The duke, bound by our oath, sends me his pardon.",
    ),
    "Grief": (
        "I say my captain’s name, and my voice breaks.",
        "My men bare their heads for our captain.",
        "Wren falters at the sight of my tears.",
        "The village widows gather to mourn with me.",
    ),
}

# For two dice and upwards, as one of them is the Ice.
_MAGICAL = {
    "Gossip": (
        "My crew hear all I know, though my lips are shut.",
        "My rumour writes itself in frost on Brand’s cloak.",
        "Every well in the village whispers his secret.",
        "My rumour falls as snow, and the whole Guild reads it.",
    ),
    "Charm": (
        "My smile lights my crew’s faces like a lamp.",
        "My voice enchants Brand’s men into humming along.",
        "My song draws the villagers here, still asleep.",
        "The whole council dreams of me, and wakes my friend.",
    ),
    "Coin": (
        "My crew’s pennies turn to gold in their pockets.",
        "The coins I toss pin Brand’s men down like anvils.",
        "Silver rains on the street, and a crowd blocks it.",
        "Every coin in the duke’s treasury now bears my face.",
    ),
    "Nerve": (
        "We dare to step on the river, and it bears us.",
        "I will not flinch, and frost climbs Brand’s boots.",
        "My courage leaps like fire to everyone watching.",
        "All the river towns wake with their fear gone.",
    ),
    "Sword": (
        "White fire runs from my sword to my men’s.",
        "My sword splits the air, and hurls Wren back.",
        "I stab the river, and it freezes round every boat.",
        "Every sword in the garrison flies to my side.",
    ),
    "Oath": (
        "My oath hardens into armour on my men.",
        "I swear, and Wren finds that she cannot lie.",
        "My vow tolls from the bell, and wakes the village.",
        "My oath burns itself into the Guild’s own charter.",
    ),
    "Grief": (
        "My sorrow wraps my men in a freezing fog.",
        "My tears show Wren my captain, turning to stone.",
        "At my sob, every hearth in the village goes out.",
        "The whole Guild wakes weeping for my captain.",
    ),
}


def statement_for(group: Group) -> str:
    """A statement that rests on the group's characteristic, uses all its scope, and is magical if it is."""
    word = group.characteristic
    return _MAGICAL[word][group.size - 2] if group.magical else _PLAIN[word][group.size - 1]
