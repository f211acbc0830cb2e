"""Things of a level that can never work, whatever its players do."""

from collections.abc import Iterator
from typing import NamedTuple

from components.core.start import PLAYER, Thing
from components.island.winches import Winch
from game.island.levels.blueprint import Blueprint
from game.island.levels.playing import run_of
from systems.island.engines import ENGINE
from systems.island.winches import SPAN, WINCH, spans_of


class Flaw(NamedTuple):
    thing: Thing
    text: str  # a sentence, with no capital or full stop


def flaws_in(level: Blueprint) -> Iterator[Flaw]:
    """One for each kind of mistake, and for each bridge."""
    winches, engines, spans = (level.cells_of(kind) for kind in (WINCH, ENGINE, SPAN))
    if len(level.cells_of(PLAYER)) < 2:
        if engines:
            yield Flaw(Thing(ENGINE, engines[0]), "an engine takes two to lift, so it needs a second player")
        if winches:
            yield Flaw(Thing(WINCH, winches[0]), "a winch is held for a partner, so it needs a second player")
    if winches and not spans:
        yield Flaw(Thing(WINCH, winches[0]), "a winch has no bridge to work: add a row of spans")
    if spans:
        world = run_of(level).world
        worked = [winch.span for _, winch in world.query(Winch)]
        for bridge in (it for it in spans_of(world) if it not in worked):
            why = ": each works only its nearest" if winches else " to lower it"
            yield Flaw(Thing(SPAN, bridge[0]), f"this bridge has no winch{why}")
