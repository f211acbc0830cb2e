"""A best-first search for one player with gear, over stops: pieces, gear, rafts and uses of a tool."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from components.core.arrays import Ints
from game.engine.progress import Progress, unwatched
from game.island.planner import worksites
from game.island.planner.bounds import Bounds
from game.island.planner.outings import Outing
from game.island.planner.outlook import Outlook
from game.island.planner.stops import Stop
from game.island.planner.waves import FAR
from systems.core.bitboard import bits_of, cells_of
from systems.core.geometry import Geometry
from systems.core.rulebook import Rulebook

ALIKE = 3
"""How many stops are followed that differ only in where a tool was used or a raft was left."""
HASTE = 2
"""The weight of the steps still to go. With 1, a search seldom gets to the end within its effort."""
GREED = 8
"""In its place, for a last try."""
MOST_LINKS = 32
"""With more, the steps still to go are not estimated."""


class Venture:
    """Its effort is a count of frontier steps, so it finds the same route on every machine."""

    def __init__(self, rules: Rulebook, root: Stop, pieces: Sequence[int], helicopter: int | None) -> None:
        """With no helicopter, it is done at the last piece."""
        self._rules, self._root, self._pieces, self._helicopter = rules, root, list(pieces), helicopter
        self._walk = root.outlook.walk
        geometry, ends = (
            self._walk.geometry,
            [*pieces, root.cell, root.cell if helicopter is None else helicopter],
        )
        links = {it for at in range(root.outlook.spell_count) for it in root.outlook.spell(at).ways.links}
        away = _least_steps_to(ends, geometry, links)
        away[-1] *= helicopter is not None
        self._away: list[list[int]] = away.tolist()
        bounds = Bounds(away[:, ends], [FAR - 1] * len(ends), 1)
        self._tours, self._tracked = bounds.steps[0].tolist(), bounds.mask
        self._sunk = sum(root.outlook.deadline(piece) < 1 for piece in pieces)
        self._in_order, self._saves_steps_by, self._is_sparing = False, 0, False
        self.is_wary = False  # it then uses no tool on ground that is going to move
        self.steps_to_beat = FAR  # when saving steps, those of a route that is known already
        self.best: Stop | None = None
        self.effort = 0

    def run(
        self,
        effort: int,
        *,
        in_order: bool = False,
        any_will_do: bool = False,
        saves_steps_by: int = 0,
        progress: Progress = unwatched,
        haste: int = HASTE,
    ) -> Stop | None:
        """It looks only for what is quicker than the best so far; or for fewer steps, by a given step."""
        self._in_order, self._saves_steps_by, self.effort = in_order, saves_steps_by, 0
        tie = count()
        waiting, seen, alike = [(0, 0, self._root)], dict[object, int](), Counter[object]()
        while waiting and self.effort < effort and not (any_will_do and self.best):
            progress(self.effort / effort)
            stop = heapq.heappop(waiting)[2].retraced()
            kind = (stop.left, stop.kind)
            exactly = (kind, stop.gear.rafts, stop.outlook)
            if seen.get(exactly, FAR) <= stop.step or (alike[kind] >= ALIKE and seen[kind] <= stop.step):
                continue
            seen[exactly], seen[kind] = stop.step, min(stop.step, seen.get(kind, FAR))
            alike[kind] += 1
            for onward in self._next_stops(stop):
                if not self._could_be_better(onward):
                    continue
                if self._is_done(onward):
                    self.best = onward
                else:
                    spent = onward.walked if saves_steps_by else onward.step
                    heapq.heappush(waiting, (spent + haste * self._least_steps(onward), next(tie), onward))
        return self.best

    def run_laden(self, effort: int) -> Stop | None:
        """Spare uses of a tool can be tried in so many places that a search never gets to the end.

        So this uses only a tool that has just been picked up; and failing that, it rushes ahead.
        """
        gear = self._root.gear
        if not self.best and (gear.tool or any(item.kind and item.amount > 1 for _, item in gear.lying)):
            self._is_sparing = True
            self.run(effort, in_order=True, any_will_do=True)
            self._is_sparing = False
            self.run(effort, in_order=True, any_will_do=True, haste=GREED)
        return self.best

    def _could_be_better(self, stop: Stop) -> bool:
        rest = self._least_steps(stop)
        if stop.step + rest > self._last_step(stop.outlook):
            return False
        most = self.best.walked if self._saves_steps_by and self.best else self.steps_to_beat
        return not self._saves_steps_by or stop.walked + rest < most

    def _is_done(self, stop: Stop) -> bool:
        is_dry = stop.outlook.at(max(stop.step, 1)).spell.dry >> stop.cell & 1
        return not stop.left and (
            self._helicopter is None or (stop.cell == self._helicopter and bool(is_dry))
        )

    def _last_step(self, outlook: Outlook) -> int:
        final = (
            self._walk.last_step_by(outlook.spell(outlook.spell_count - 1).frame)
            if self._helicopter is None
            else self._root.outlook.deadline(self._helicopter)
        )
        return min(final, self._saves_steps_by or (self.best.step - 1 if self.best else FAR))

    def _least_steps(self, stop: Stop) -> int:
        left = stop.left & self._tracked
        tours = (self._away[it][stop.cell] + self._tours[left ^ 1 << it][it] for it in cells_of(left))
        return min(tours, default=self._away[-1][stop.cell])

    def _latest(self, stop: Stop) -> int:
        """The step after which more pieces have sunk than can be dived for."""
        swims = stop.gear.swims + (stop.air_until > stop.step)
        cells = (self._pieces[it] for it in cells_of(stop.left))
        lasting = stop.gear.has_tools
        deadlines = sorted(
            FAR if lasting and worksites.dam(stop.outlook, cell) else stop.outlook.deadline(cell)
            for cell in cells
        )
        spared = max(swims, self._sunk) if swims else 0
        return min([*deadlines[spared : spared + 1], self._last_step(stop.outlook)])

    def _next_stops(self, stop: Stop) -> Iterator[Stop]:
        if not self._could_be_better(stop):
            return
        outing = Outing(self._rules, stop, self._latest(stop))
        left = [self._pieces[it] for it in cells_of(stop.left)]
        goals = bits_of(left[-1:] if self._in_order else left) | outing.items
        pad = 0 if left or self._helicopter is None else 1 << self._helicopter
        may_use_tool = not self._is_sparing or stop.has_fresh_tool
        for onward in outing.stops(goals, pad, left, may_use_tool=may_use_tool, is_wary=self.is_wary):
            yield onward if onward.use else self._having_collected(onward)
        if outing.is_sailing and not self.best:
            yield from outing.after_waiting_afloat()
        self.effort += outing.effort

    def _having_collected(self, stop: Stop) -> Stop:
        assert stop.arrival
        taken = bits_of(number for number, it in enumerate(self._pieces) if it == stop.cell)
        is_on_a_raft = (stop.arrival.leg.rafts & stop.outlook.at(stop.step).spell.wet) >> stop.cell & 1
        return stop if is_on_a_raft or not taken else replace(stop, left=stop.left & ~taken)


def _least_steps_to(ends: list[int], geometry: Geometry, links: set[tuple[int, int]]) -> Ints:
    """By `[end, cell]`, with nothing in the way, and as if every link led both ways."""
    away = np.stack([geometry.distances(cell) for cell in ends])
    if len(links) > MOST_LINKS:
        return away * 0
    jumps = [(geometry.distances(a), b) for a, b in links | {(b, a) for a, b in links}]
    while jumps:
        before = away
        for to_entrance, beyond in jumps:
            away = np.minimum(away, away[:, [beyond]] + to_entrance)
        if (away == before).all():
            break
    return away
