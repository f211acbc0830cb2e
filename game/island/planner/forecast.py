"""When each cell will be dry, found by running the ground's systems with no players."""

from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

import numpy as np

from components.core.arrays import Bools, Ints
from components.core.start import Start
from components.core.world import Player, Position
from components.island.ground import FOOT, Ground
from components.island.hazards import Deadly
from components.island.tide_table import TideTable
from components.island.water_rise import Tide
from game.engine.progress import Progress, unwatched
from game.engine.run import Run
from game.island.planner.gear import needs_heights
from game.island.planner.way_mods import late_way_mods
from game.island.planner.ways import OPEN, Ways, ways_of
from systems.core import frame
from systems.core.building import new_world
from systems.core.errors import ModError
from systems.core.rulebook import Rulebook
from systems.core.schedule import FORESEEN_PHASES
from systems.core.snapshot import Snapshot
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.water_rise import TICKS_PER_FOOT

T = TypeVar("T")

NEVER = 1 << 40
PATIENCE = 3
"""A mod may hold the sea back for good, so give up after this many times the tide's usual work."""
COMPARED_FRAMES = 15 * FRAMES_PER_SECOND
MISLEADING = (
    "change the ways differently with no players: have one that follows them return if there are none"
)


class Mark(NamedTuple):
    """What tells whether a world is as it was foreseen."""

    ground: int  # its revision
    level: int
    frames_per_tick: int
    ways: int  # their checksum


@dataclass(eq=False)
class Forecast:
    frame: int
    dry: Bools  # at `frame`
    changes: list[tuple[int, Ints]]  # at each of these frames, these cells turn from dry to wet or back
    marks: list[tuple[int, Mark]]
    sinks: Ints  # the frame from which each cell is wet for good
    ways: list[tuple[int, Ways]] = field(default_factory=list)  # from each of these frames
    shapes: list[tuple[int, Ints]] = field(default_factory=list)  # the heights, if a route needs them
    whole_mods: frozenset[str] = frozenset()  # those whose late systems were run too
    _flips: dict[int, list[int]] = field(default_factory=dict)

    @property
    def end(self) -> int:
        """The frame in which the last cell floods, or NEVER."""
        return int(self.sinks.max())

    def holds_for(self, world: World) -> bool:
        """False once a player, or anything else unforeseen, has changed the ground, the ways or the tide."""
        if not self.shapes and needs_heights(world):
            return False
        place = bisect_right(self.marks, world.frame, key=itemgetter(0))
        if place and self.marks[place - 1][1] == _mark(world):
            return True
        return world.frame >= self.end and bool(world.single(Ground).flooded.all())

    def level_at(self, frame: int) -> int:
        return latest_at(self.marks, frame).level

    @property
    def has_ways(self) -> bool:
        return any(ways != OPEN for _, ways in self.ways)

    def ways_during(self, first: int, last: int) -> list[tuple[int, Ways]]:
        """All that hold in any of these frames, each with the frame from which it does."""
        begin, end = (bisect_right(self.ways, it, key=itemgetter(0)) for it in (first, last))
        return self.ways[max(begin - 1, 0) : max(end, 1)]

    def first_floods(self) -> Ints:
        """The frame in which each cell is first wet."""
        first = np.where(self.dry, NEVER, self.frame)
        for when, cells in reversed(self.changes):
            first[cells[self.dry[cells]]] = when
        return first

    def flips(self, cell: int) -> list[int]:
        """The frames in which a cell turns from dry to wet, or back."""
        if cell not in self._flips:
            frames, ends, cells = self._joined_changes
            self._flips[cell] = frames[ends.searchsorted(np.flatnonzero(cells == cell), "right")].tolist()
        return self._flips[cell]

    def cells_in(self, first: int, end: int) -> Ints:
        """Those of a stretch of `changes`, all together."""
        _, ends, cells = self._joined_changes
        return cells[ends[first - 1] if first else 0 : ends[end - 1] if end else 0]

    def next_frame(self, cell: int, now: int, *, wet: bool) -> int:
        """The next frame in which a cell is wet, or else dry: `now` if it already is, or NEVER."""
        flips = self.flips(cell)
        done = bisect_right(flips, now)
        if (self.dry.item(cell) == (done % 2 == 1)) == wet:
            return now
        return flips[done] if done < len(flips) else NEVER

    def __getstate__(self) -> dict[str, Any]:
        """It goes with every question to the worker, and a landslide's many arrays are slow to pickle."""
        return vars(self) | {"changes": [], "_joined_changes": self._joined_changes}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        frames, ends, cells = self._joined_changes
        spans = zip(frames.tolist(), pairwise([0, *ends.tolist()]), strict=True)
        self.changes = [(when, cells[start:end]) for when, (start, end) in spans]

    @cached_property
    def _joined_changes(self) -> tuple[Ints, Ints, Ints]:
        """Their frames, where each one's cells end, and all their cells."""
        frames, parts = [when for when, _ in self.changes], [cells for _, cells in self.changes]
        ends = np.cumsum([len(cells) for cells in parts], dtype=np.intp)
        return np.array(frames, np.intp), ends, np.concatenate([np.zeros(0, np.int32), *parts])


def foresee(
    rules: Rulebook,
    start: Start,
    state: Snapshot | None,
    progress: Progress = unwatched,
    *,
    with_late_systems: bool = True,
) -> Forecast:
    """A mod's late systems are left out if they fail with no players, or mislead."""

    def under(mods: frozenset[str]) -> Forecast:
        try:
            forecast = _played_ahead(new_world(rules, start, state, FORESEEN_PHASES, mods), progress)
        except ModError as error:
            if error.mod not in mods:
                raise
            _warn_unforeseen(rules, error.mod, f"fail with no players ({error.where})")
            return under(mods - {error.mod})
        return replace(forecast, ways=_lingering(forecast.ways), whole_mods=mods) if mods else forecast

    whole = under(frozenset(late_way_mods(rules, FORESEEN_PHASES) if with_late_systems else ()))
    if not (mods := whole.whole_mods) or len(whole.ways) == 1:
        return whole
    seen = _ways_among_players(new_world(rules, start, state))
    if _frames_true(whole, seen) == len(seen):
        return whole
    fewer = dict.fromkeys([*(mods - {mod} for mod in sorted(mods)), frozenset[str]()])
    best = max([whole, *map(under, fewer)], key=lambda forecast: _frames_true(forecast, seen))
    if not best.frame:  # later, it may be the players' own steps that made the difference
        for mod in sorted(mods - best.whole_mods):
            _warn_unforeseen(rules, mod, MISLEADING)
    return best


def _ways_among_players(world: World) -> list[int]:
    """The ways' checksum after each of the next frames, while the players stand still."""
    seen = list[int]()
    with suppress(ModError):  # play reports it, if it comes to that
        for _ in range(COMPARED_FRAMES):
            frame.step(world)
            if world.status != "playing":
                break
            seen.append(ways_of(world).checksum)
    return seen


def _frames_true(forecast: Forecast, seen: list[int]) -> int:
    foreseen = (latest_at(forecast.marks, forecast.frame + 1 + done).ways for done in range(len(seen)))
    return next((done for done, ways in enumerate(foreseen) if ways != seen[done]), len(seen))


def _warn_unforeseen(rules: Rulebook, mod: str, why: str) -> None:
    if (warning := (mod, f"its later systems are not foreseen, as they {why}")) not in rules.warnings:
        rules.warnings.append(warning)


def foresee_water(rules: Rulebook, start: Start, progress: Progress = unwatched) -> Forecast:
    """With no ways, and no late systems: what the pieces are placed by."""
    return replace(_played_ahead(new_world(rules, start, None, FORESEEN_PHASES), progress), ways=[(0, OPEN)])


def _played_ahead(scratch: World, progress: Progress) -> Forecast:
    keeps_heights = needs_heights(scratch)
    for entity, _ in scratch.query(Player):
        scratch.despawn(entity)
    ground, tide = scratch.single(Ground), scratch.single(Tide)
    first, wet = scratch.frame, ground.flooded.copy()
    usual = max(int(ground.heights.max()) // FOOT + 2 - tide.level, 8) * TICKS_PER_FOOT * tide.frames_per_tick
    forecast = Forecast(first, ~wet, [], [(first, _mark(scratch))], np.where(wet, first, NEVER))
    forecast.ways.append((first, ways_of(scratch)))
    forecast.shapes += [(first, ground.heights.copy())] if keeps_heights else []
    dry_cells = int(forecast.dry.sum())
    # Until a table's last turn, the sea may yet come back from a long pause, or give the land up again.
    tabled = max((table.turns[-1][0] for _, table in scratch.query(TideTable)), default=0)
    while scratch.frame < tabled or (dry_cells and scratch.frame < max(first, tabled) + PATIENCE * usual):
        before = scratch.revision, tide.level, tide.frames_per_tick, ground.revision
        frame.step(scratch)
        after = scratch.revision, tide.level, tide.frames_per_tick, ground.revision
        # A thing moves without a change of revision.
        if not scratch.emitted and before == after and not scratch.query(Deadly, Position):
            continue  # as most frames do
        if (mark := _mark(scratch)) != (last := forecast.marks[-1][1]):
            if mark.ways != last.ways:
                forecast.ways.append((scratch.frame, ways_of(scratch)))
            if mark.ground != last.ground and keeps_heights:
                forecast.shapes.append((scratch.frame, ground.heights.copy()))
            forecast.marks.append((scratch.frame, mark))
        elif not scratch.emitted:
            continue
        progress(min((scratch.frame - first) / usual, 1.0))
        if (cells := np.flatnonzero(ground.flooded != wet)).size:
            wet[cells] = now_wet = ground.flooded[cells]
            dry_cells += len(cells) - 2 * int(now_wet.sum())
            forecast.sinks[cells] = np.where(now_wet, scratch.frame, NEVER)
            forecast.changes.append((scratch.frame, cells.astype(np.int32)))
    return forecast


def hazards_ahead(world: World, forecast: Forecast | None, frames: int) -> dict[int, int]:
    """The cells that are deadly now or within so many frames, each with the frames until it is."""
    now, present = world.frame, ways_of(world).deadly
    ahead = forecast.ways_during(now, now + frames) if forecast else []
    is_as_foreseen = ahead and ahead[0][1].deadly == present
    coming = {cell: when - now for when, ways in reversed(ahead) for cell in ways.deadly if is_as_foreseen}
    return coming | dict.fromkeys(present, 0)


def latest_at(timed: Sequence[tuple[int, T]], frame: int) -> T:
    """Of things that each hold from a frame."""
    return timed[max(bisect_right(timed, frame, key=itemgetter(0)) - 1, 0)][1]


def _lingering(timed: list[tuple[int, Ways]]) -> list[tuple[int, Ways]]:
    """A cell that is opened after the players have moved was still shut for them in that frame."""
    ways = dict(timed[:1])
    for (_, old), (when, new) in pairwise(timed):
        ways[when], ways[when + 1] = replace(new, shut=tuple(sorted({*old.shut, *new.shut}))), new
    return list(ways.items())


def _mark(world: World) -> Mark:
    tide = world.single(Tide)
    return Mark(world.single(Ground).revision, tide.level, tide.frames_per_tick, ways_of(world).checksum)


def forecast_of(run: Run, progress: Progress = unwatched) -> Forecast:
    return foresee(run.rules, run.start, run.snapshot(), progress)
