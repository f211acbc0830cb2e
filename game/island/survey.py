"""What a forecast means for the lie of the land: the valleys that fill, and the necks that are cut."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter

import numpy as np

from components.core.arrays import Bools, Ints
from components.core.world import Player, Position
from components.island.crossings import Crossing
from components.island.ground import FOOT, Ground
from components.island.pickup import Target
from components.island.ways import Climber, Vessel
from components.island.winches import Span
from game.engine.progress import Progress, unwatched
from game.engine.run import Run
from game.island.planner.forecast import Forecast
from systems.core import frame
from systems.core.bitboard import to_bits
from systems.core.building import new_world
from systems.core.geometry import Geometry
from systems.core.patches import middle_of, patches_of
from systems.core.schedule import FORESEEN_PHASES
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.pickup import pieces_left
from systems.island.rescue import helicopter_cell

LARGEST = 130 * 130
"""Cells. On a larger board only valleys are looked for, on the ground as it is now."""
SMALLEST_VALLEY, SMALLEST_WITH_A_GOAL = 14, 5
BOARD_CELLS_A_VALLEY_CELL = 150
MOST_VALLEYS = 3
CUT_OFF_FRAMES = 8 * FRAMES_PER_SECOND
"""A neck is worth showing if a piece behind it outlasts it by this long."""


@dataclass(frozen=True)
class Valley:
    """A hollow that fills at once."""

    cell: int
    cells: frozenset[int]


@dataclass(frozen=True)
class Neck:
    """The last dry way between the helicopter and some land."""

    cell: int
    behind: int  # that land, as bits


@dataclass(frozen=True, eq=False)
class Survey:
    valleys: Sequence[Valley] = ()
    necks: Sequence[Neck] = ()
    grounds: Sequence[tuple[int, Ints]] = ()  # the heights from each of these frames on
    basins: Bools | None = None  # the cells of every sizeable valley, whether it is named or not

    def heights_at(self, when: int, present: Ints) -> Ints:
        place = bisect_right(self.grounds, when, key=itemgetter(0))
        return self.grounds[place - 1][1] if place else present


def survey_of(run: Run, forecast: Forecast, progress: Progress = unwatched) -> Survey:
    world = run.world
    is_small = world.geometry.cells <= LARGEST
    ground = Survey(grounds=forecast.shapes or (list(_grounds(run, forecast, progress)) if is_small else ()))
    # A level that marks its crossings, or has bridges or cliffs, has ways that dry land cannot tell of.
    has_plain_ways = is_small and not any(map(world.query, (Crossing, Span, Climber)))
    necks = _necks(world, forecast) if has_plain_ways else ()
    goals = {place.cell for kind in (Target, Vessel) for _, _, place in world.query(kind, Position)}
    hollows, basins = _hollows(world, forecast, ground, goals, progress), np.zeros_like(forecast.dry)
    basins[[cell for hollow in hollows for cell in hollow]] = True
    named = hollows[: max(sum(not hollow.isdisjoint(goals) for hollow in hollows), MOST_VALLEYS)]
    return Survey(
        [Valley(middle_of(world.geometry, sorted(it)), it) for it in named], necks, ground.grounds, basins
    )


def _grounds(run: Run, forecast: Forecast, progress: Progress) -> Iterator[tuple[int, Ints]]:
    """For a forecast that has kept no heights, its quakes are played again."""
    final = forecast.marks[-1][1].ground
    if run.world.single(Ground).revision == final:
        return
    scratch = new_world(run.rules, run.start, run.snapshot(), FORESEEN_PHASES)
    for entity, _ in scratch.query(Player):
        scratch.despawn(entity)
    ground, last = scratch.single(Ground), forecast.marks[-1][0]
    kept = ground.revision
    while kept != final and scratch.frame < last:
        frame.step(scratch)
        if ground.revision != kept and (ground.revision == final or scratch.every(FRAMES_PER_SECOND // 2)):
            progress(scratch.frame / last)
            kept = ground.revision
            yield scratch.frame, ground.heights.copy()


def _hollows(
    world: World, forecast: Forecast, survey: Survey, goals: set[int], progress: Progress
) -> list[frozenset[int]]:
    """Those that hold a goal come first, and then the largest."""
    geometry, present, dry = world.geometry, world.single(Ground).heights, forecast.dry.copy()
    sizeable = max(SMALLEST_VALLEY, geometry.cells // BOARD_CELLS_A_VALLEY_CELL)
    found: list[frozenset[int]] = []
    for when, cells in forecast.changes:
        progress(0)
        level = forecast.level_at(when)
        deep = cells[dry[cells] & (survey.heights_at(when, present)[cells] < (level - 1) * FOOT)]
        deep = deep[world.start.ground[deep] > 0]  # what rose from the sea and sinks again is no valley
        dry[cells] ^= True
        if when <= world.frame:
            continue
        for hollow in map(frozenset, patches_of(geometry, deep.tolist())):
            is_large = len(hollow) >= (SMALLEST_WITH_A_GOAL if hollow & goals else sizeable)
            if is_large and all(hollow.isdisjoint(other) for other in found):
                found.append(hollow)
    return sorted(found, key=lambda hollow: (hollow.isdisjoint(goals), -len(hollow)))


def _necks(world: World, forecast: Forecast) -> list[Neck]:
    geometry, pad, dry = world.geometry, helicopter_cell(world), forecast.dry.copy()
    mainland = _rings(geometry, to_bits(dry), 1 << pad)[-1]
    cuts: dict[int, Neck] = {}
    for when, cells in forecast.changes:
        dry[cells] ^= True
        pieces = [cell for cell in pieces_left(world) if forecast.sinks[cell] >= when + CUT_OFF_FRAMES]
        if not pieces or not dry[pad]:
            break
        land, before = to_bits(dry), mainland
        mainland = _rings(geometry, land, 1 << pad)[-1]
        for piece in pieces:
            if mainland >> piece & 1:
                cuts.pop(piece, None)
            elif (before & land) >> piece & 1:
                islet = _rings(geometry, land, 1 << piece)[-1]
                cuts[piece] = Neck(_ford(geometry, before, land, islet, mainland), islet)
    return list({neck.cell: neck for neck in cuts.values()}.values())


def _rings(geometry: Geometry, land: int, start: int, goal: int = 0) -> list[int]:
    """All that can be reached in each number of steps, until the goal is, or nothing more can be."""
    rings = [start]
    while not rings[-1] & goal and (grown := geometry.spread(rings[-1]) & land | start) != rings[-1]:
        rings.append(grown)
    return rings


def _ford(geometry: Geometry, before: int, after: int, islet: int, mainland: int) -> int:
    """The middle of what has just flooded on the shortest way from an islet to the mainland."""
    rings = _rings(geometry, before, islet, mainland)
    way = [(rings[-1] & mainland or islet).bit_length() - 1]
    for ring in reversed(rings[:-1]):
        way.append(next((it for it in geometry.around(way[-1]) if ring >> it & 1), way[-1]))
    wet = [cell for cell in way if not after >> cell & 1] or way
    return wet[len(wet) // 2]
