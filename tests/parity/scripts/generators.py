"""Every generator, rolled whole and in part, and typed over well and badly."""

from pyice.ice.generators.recipes import KINDS
from pyice.screens.generators import widget
from tests.parity.transcript import RELOAD, drive


def run():
    actions = []
    for kind in KINDS:
        actions += [("generator-kind", kind), *[("generator-roll-all",)] * 3]
        actions += [("generator-type", kind + ":0", " Zoë’s\u00a0<Ж>, too"), ("generator-roll-all",), RELOAD]
        actions += [("generator-type", kind + ":1", "Wit 3, wit"), ("generator-roll", kind + ":1")]
    yield from drive(widget, [*actions, ("generator-roll", "situation:9"), ("generator-kind", "dragon")])
