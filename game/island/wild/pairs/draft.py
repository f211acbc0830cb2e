"""One try at a wild island for two."""

from dataclasses import replace

from components.core.start import PLAYER, Thing
from components.island.pickup import PIECE
from game.island.planner.chores import packed
from game.island.wild.design import DraftError
from game.island.wild.draft import DRAFTS_A_LAYOUT, DRAFTS_A_SET, SIZES, Draft, built, districts_of
from game.island.wild.kinds import KINDS
from game.island.wild.pairs.kinds import DEMANDS_OF_TWO, GENTLE, HARSH, shared_out
from game.island.wild.pairs.parts import DIVER
from game.island.wild.pairs.timetable import TimetableForTwo
from game.island.wild.timetable import Spot
from systems.core.geometry import GRIDS, shared_geometry
from systems.core.random import Random
from systems.core.world import FRAMES_PER_SECOND

DAWDLE = 1.25
"""A gentle island's tide is set for a pair who take this much longer than is promised."""


def drafted_for_two(kind: str, difficulty: str, grid: str, pace: int, seed: int, number: int) -> Draft:
    """Its `order` is both agendas, packed. Raises DraftError if the districts have no room."""
    demands, geometry = DEMANDS_OF_TWO[difficulty], shared_geometry(GRIDS[grid], *SIZES[grid])
    districts = districts_of(geometry, seed, f"{kind} districts for two {number // DRAFTS_A_LAYOUT}")
    sets = (GENTLE if demands.is_gentle else HARSH)[kind]
    troubles = Random(seed, f"{kind} problems for two {number // DRAFTS_A_SET}").choice(sets)
    random = Random(seed, f"{kind} draft for two {number}")
    parts = shared_out(KINDS[kind], demands, districts, troubles, random)
    seconds_a_step = pace / FRAMES_PER_SECOND * (DAWDLE if demands.is_gentle else 1)
    walked = TimetableForTwo(parts, districts, seconds_a_step, random)
    design, table = parts.design, walked.table
    if table.steps < demands.least_steps:
        raise DraftError
    draft, diver = built(design, districts, table, demands, random), districts.middles[parts.arm[0]]
    if any(thing.cell == diver for thing in draft.things):
        raise DraftError
    sunken = set(draft.order).difference(spot.cell for spot in table.spots)
    for edge, cell in zip(design.sunken, sunken, strict=True):
        walked.errands[DIVER].append(Spot(PIECE, edge[0], cell, table.crossed[edge][0]))
    first, second = ([it.cell for it in sorted(own, key=lambda it: it.second)] for own in walked.errands)
    return replace(
        draft, things=[Thing(PLAYER, diver), *draft.things], order=packed((first, second), geometry)
    )
