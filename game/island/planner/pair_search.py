"""A best-first search for two players with roles, over pairs of stops."""

import heapq
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import count

import numpy as np

from components.core.arrays import Ints
from game.engine.progress import Progress, unwatched
from game.island.planner import worksites
from game.island.planner.bounds import Bounds
from game.island.planner.chores import Agendas, Chores
from game.island.planner.extras import Extras
from game.island.planner.stops import Stop
from game.island.planner.teamwork import PLAYERS, Pair, Teamwork
from game.island.planner.venture import ALIKE, HASTE
from game.island.planner.waves import FAR
from systems.core.bitboard import bits_of, cells_of
from systems.core.rulebook import Rulebook

MOST_SHARED_OUT = 8
"""The estimate tries every way to share out this many pieces. Ignoring the rest is safe."""
EFFORT_A_PAIR = 10
"""In frontier steps."""


class PairSearch:
    """Its effort is a count, so it finds the same route on every machine."""

    def __init__(self, rules: Rulebook, root: Pair, chores: Chores, extras: Extras | None = None) -> None:
        self.extras = extras
        outlook = root.stops[0].outlook
        self._root, self._chores, self._latest = root, chores, outlook.deadline(chores.helicopter)
        self._teamwork = Teamwork(rules, chores, self._latest)
        self._tracked = chores.pieces[:MOST_SHARED_OUT]
        self._has_links = any(outlook.spell(at).ways.links for at in range(outlook.spell_count))
        ends = [*self._tracked, chores.helicopter, chores.helicopter]
        self._away = np.stack([outlook.walk.geometry.distances(cell) for cell in ends])
        """With links, these steps still guide the search, but rule nothing out."""
        tours = Bounds(self._away[:, ends], [FAR - 1] * len(ends), 1).steps[0]
        sets, pieces = np.arange(len(tours))[:, None], np.arange(len(self._tracked))
        self._by_first = np.where(sets >> pieces & 1, tours[sets ^ 1 << pieces, pieces], FAR)
        self._tours: dict[int, Ints] = {}
        self.accepts: Callable[[Pair], bool] = lambda pair: True
        self.best: Pair | None = None

    def run(
        self,
        effort: int,
        agendas: Agendas | None = None,
        *,
        in_order: bool = True,
        is_thrifty: bool = False,
        is_sparing: bool = False,
        haste: int = HASTE,
        any_will_do: bool = False,
        sooner_by: int = 1,
        progress: Progress = unwatched,
    ) -> Pair | None:
        """With agendas, each fetches only what is on their own, or on neither. Sparing, it uses no extras."""
        teamwork, tie, root = self._teamwork, count(), self._root
        teamwork.effort, last = 0, self.best.end - sooner_by if self.best else self._latest
        waiting = [(0.0, next(tie), pair) for pair in (root, *self.rescues())]
        seen, alike = dict[object, list[tuple[int, int]]](), Counter[object]()
        while waiting and teamwork.effort < effort and not (any_will_do and self.best):
            progress(teamwork.effort / effort)
            pair = heapq.heappop(waiting)[2]
            kind = (pair.left, *(stop.kind for stop in pair.stops))
            steps = pair.stops[0].step, pair.stops[1].step
            exactly = (kind, pair.works, *(stop.gear.rafts for stop in pair.stops))
            is_crowded = alike[kind] >= ALIKE and _is_beaten(steps, seen[kind])
            if is_crowded or _is_beaten(steps, seen.setdefault(exactly, [])) or self._soonest(pair) > last:
                continue
            seen[exactly].append(steps)
            seen.setdefault(kind, []).append(steps)
            alike[kind] += 1
            for onward in teamwork.onward(pair, _wanted(pair, agendas, in_order), is_thrifty=is_thrifty):
                teamwork.effort += EFFORT_A_PAIR
                if self._soonest(onward) > last or self._has_lost_a_piece(onward):
                    continue
                if is_sparing and self._uses_extras(pair, onward):
                    continue
                if not self._is_done(onward):
                    heapq.heappush(waiting, (self._promise(onward, haste), next(tie), onward))
                elif self.accepts(onward):
                    self.best, last = onward, onward.end - 1
        return self.best

    def rescues(self) -> list[Pair]:
        return [it for plight in self._chores.plights for it in self._teamwork.rescues(self._root, plight)]

    def _is_done(self, pair: Pair) -> bool:
        first, second = pair.stops
        is_met = first.cell == second.cell == self._chores.helicopter and first.step == second.step
        return is_met and not pair.left

    def _uses_extras(self, before: Pair, pair: Pair) -> bool:
        moved = (stop for stop, old in zip(pair.stops, before.stops, strict=True) if stop is not old)
        return self.extras is not None and any(map(self.extras.are_used_at, moved))

    def _soonest(self, pair: Pair) -> int:
        if self._has_links:
            return pair.end
        first, second = self._shares(pair)
        return int(np.maximum(first + pair.stops[0].step, second + pair.stops[1].step).min())

    def _promise(self, pair: Pair, haste: int) -> float:
        """Lower is better. The one who has less to do counts too, or they would never set out."""
        first, second = (
            haste * it + stop.step for it, stop in zip(self._shares(pair), pair.stops, strict=True)
        )
        return float((np.maximum(first, second) + first + second).min())

    def _shares(self, pair: Pair) -> tuple[Ints, Ints]:
        """For each way to share out the pieces, the least steps that each would have left."""
        left = bits_of(number for number, cell in enumerate(self._tracked) if pair.left >> cell & 1)
        heavy = left & bits_of(n for n, cell in enumerate(self._tracked) if self._chores.heavy >> cell & 1)
        own, (first, second) = _subsets(left ^ heavy), (self._tours_from(it.cell) for it in pair.stops)
        return first[own | heavy], second[left ^ own]

    def _tours_from(self, cell: int) -> Ints:
        """For each set of pieces."""
        if cell not in self._tours:
            tours = (self._by_first + self._away[: len(self._tracked), cell]).min(axis=1, initial=FAR)
            tours[0] = self._away[-1, cell]
            self._tours[cell] = tours
        return self._tours[cell]

    def _has_lost_a_piece(self, pair: Pair) -> bool:
        """One that sinks before anyone could be there, and can be neither dived for nor dammed."""
        if self._has_links or any(stop.gear.swims or stop.air_until > stop.step for stop in pair.stops):
            return False
        builder = next((stop for stop in pair.stops if stop.gear.has_tools), None)
        for number, cell in enumerate(self._tracked):
            soonest = min(stop.step + self._away.item(number, stop.cell) for stop in pair.stops)
            is_late = pair.left >> cell & 1 and soonest > pair.stops[0].outlook.deadline(cell)
            if is_late and not (builder and worksites.dam(builder.outlook, cell)):
                return True
        return False


def _wanted(pair: Pair, agendas: Agendas | None, in_order: bool) -> tuple[int, int]:
    lying = [bits_of(cell for cell, _ in stop.gear.lying) for stop in pair.stops]
    if not agendas:
        return pair.left | lying[0], pair.left | lying[1]
    unclaimed, wanted = pair.left & ~bits_of([*agendas[0], *agendas[1]]), []
    for player in PLAYERS:
        there = pair.left | lying[player] & ~_swapped(pair.stops[player])
        own = [cell for cell in agendas[player] if there >> cell & 1]
        wanted.append(unclaimed | bits_of(own[:1] if in_order else own))
    return wanted[0], wanted[1]


def _swapped(stop: Stop) -> int:
    """The cells at which this plan has taken a tool already, and may have dropped another."""
    return (1 << stop.cell | _swapped(stop.previous)) if stop.previous else 0


def _is_beaten(steps: tuple[int, int], others: list[tuple[int, int]]) -> bool:
    return any(first <= steps[0] and second <= steps[1] for first, second in others)


@cache
def _subsets(bits: int) -> Ints:
    subsets = [0]
    for bit in cells_of(bits):
        subsets += [it | 1 << bit for it in subsets]
    return np.array(subsets)
