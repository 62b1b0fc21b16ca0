"""A link to one drill, unanswered. It holds the dice themselves, so that it outlasts any way of dealing."""

from pyice.codec.data import Data
from pyice.codec.links import Link
from pyice.ice.notation.write import format_hand
from pyice.ice.scope import SCOPES
from pyice.ice.teaching.claims import Claim
from pyice.ice.teaching.dealing import LEVELS, TOPICS
from pyice.ice.teaching.drills import KINDS, Drill
from pyice.screens.learn.drills import Practice, question
from pyice.share.ice.links import hands_data, read_hands
from pyice.share.report import Block, Items, Line, Paragraph, Report, Strong
from pyice.share.sharing import Shared, Sharing

_LONGEST_CLAIM = 200


def share(state: Practice, value: str) -> Shared:
    drill, claim = state.drill, state.drill.claim
    said = [claim.words, claim.about, claim.reach, claim.magical] if claim else None
    data = [state.topic, state.level, drill.kind, hands_data(drill.hands, drill.initiator), drill.word, said]
    return Shared("drills", data, _report(drill), note="The link asks this question, without its answer.")


def open_link(state: Practice, link: Link) -> Practice:
    topic, level, kind, rolled, word, said = link.data.row(6)
    hands, initiator, _ = read_hands(rolled)
    with link.data:
        claim = None if said.is_none else _claim(said)
        drill = Drill(kind.one_of(KINDS), hands, initiator, word.text(), claim)
    return Practice(topic.one_of(TOPICS), level.whole(1, LEVELS), drill)


def _claim(data: Data) -> Claim:
    words, about, reach, magical = data.row(4)
    return Claim(words.text(_LONGEST_CLAIM), about.text(), reach.whole(1, len(SCOPES)), magical.flag())


def _report(drill: Drill) -> Report:
    blocks: list[Block] = []
    if drill.kind != "need":
        lines: list[Line] = []
        for seat, hand in enumerate(drill.hands):
            role = " (initiator)" if drill.kind == "first" and seat == drill.initiator else ""
            lines.append([Strong(hand.name), f"{role}: {format_hand(hand)}"])
        blocks.append(Items(lines))
    if drill.claim:
        blocks.append(Paragraph(f"Facing bandits at a bridge, you say: “{drill.claim.words}”"))
    return Report("A drill for Ice", [*blocks, Paragraph(question(drill))], "Answer it")


SHARINGS = (Sharing("drills", share, open_link),)
