"""What a race is about, before it has any heights: its roads, its pieces, and when the sea takes each."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from game.island.race.hills import HUB, Hills
from game.island.race.tide_map import FAR
from game.island.wild.design import DraftError, Edge
from systems.core.random import Random, shuffled

LAST_SECOND = 82
"""When the sea is about to take the helicopter."""
DEADLINES = ((30, 40), (56, 66), (72, 76))
"""The seconds between which each pair of pieces is lost."""
EMPTY_HILL, NECK, GAP_BANKS = (18, 34), (32, 62), 50
"""The seconds between which each is lost, or until which it lasts."""
WAY_HOME = 3
"""Seconds that each highway lasts longer than the one beyond it."""
NETWORKS_TRIED, MOST_NECKS, MOST_SAVING = 30, 3, 14


class Way(Enum):
    HIGHWAY = auto()  # the long way round: it lasts as long as it is needed, and is too wide to cut
    NECK = auto()  # a short cut, one cell wide, until the tide or a spade shuts it
    GAP = auto()  # a short cut for whoever has a kit or a suit


@dataclass(frozen=True)
class Road:
    way: Way
    edge: Edge
    closes: float  # seconds; of a gap, when its banks are lost


@dataclass(frozen=True)
class Course:
    """Each road and hill here stands for its twin too."""

    roads: list[Road]
    start: int
    deadlines: dict[int, int]  # of the hills that have a piece, in seconds
    inner: list[int]  # the other hills, from the nearest to the helicopter


def course_for(hills: Hills, least_steps: float, random: Random) -> Course:
    """Raises DraftError if the hills cannot be joined up into so long a race, going by their middles."""
    networks = []
    for _ in range(NETWORKS_TRIED):
        with suppress(DraftError):
            networks.append(_Network(hills, random))
    if not (networks := [it for it in networks if it.steps >= least_steps]):
        raise DraftError
    return max(networks, key=lambda it: it.merit).timed(random)


class _Network:
    """The highways join every hill to the hub in as few ways as they can, and so wind about."""

    def __init__(self, hills: Hills, random: Random) -> None:
        self._hills = hills
        edges = sorted(shuffled(list(hills.straits), random), key=lambda edge: HUB in edge)
        self._highways = self._spanning(edges)
        self._by_highway, self._inward = self._steps_from(HUB, self._highways)
        spare = [edge for edge in edges if edge not in self._highways and hills.straits[edge]]
        if len(spare) < MOST_NECKS:
            raise DraftError
        spare.sort(key=self._saving, reverse=True)
        self._gap = next((edge for edge in spare if HUB not in edge), spare[-1])
        self._necks = [edge for edge in spare if edge != self._gap][:MOST_NECKS]
        if not any(HUB in edge for edge in self._necks):
            raise DraftError
        roads = [*self._highways, *self._necks]
        home = self._steps_from(HUB, roads)[0]
        outward = sorted(range(HUB + 1, len(home)), key=lambda hill: home[hill] + 2 * hills.apart[HUB][hill])
        pairs = [hill for hill in outward if hill < hills.twins[hill]]
        self._inner, self._outer = pairs[: -len(DEADLINES)], pairs[-len(DEADLINES) :]
        if all(map(self._is_passed, self._outer)):
            raise DraftError
        self._contested = [hill for hill in outward if hill == hills.twins[hill]][-1:]
        stocked = [*self._outer, *self._contested]
        self._start = random.choice(self._inner)
        trips = sorted(2 * home[hill] for hill in stocked)
        out = self._steps_from(self._start, roads)[0]
        first = min(min(out[hill], out[hills.twins[hill]]) + home[hill] for hill in stocked)
        ashore = self._steps_from(HUB, [*self._highways, *(it for it in self._necks if HUB not in it)])[0]
        savings = (steps[hill] - home[hill] for steps in (self._by_highway, ashore) for hill in stocked)
        at_stake = sum(min(saving, MOST_SAVING) for saving in savings)
        self.steps = first + trips[0] + trips[1]
        self.merit = self.steps + at_stake
        """A long race is better, and so is one in which a neck is worth cutting: above all one at the
        hub, which both racers pass."""

    def timed(self, random: Random) -> Course:
        hills, twins = self._hills, self._hills.twins
        spans = zip(sorted(shuffled(self._outer, random), key=self._is_passed), DEADLINES, strict=True)
        deadlines = {hill: random.integer(*span) for hill, span in spans}
        deadlines |= dict.fromkeys(self._contested, DEADLINES[-1][0])
        lasts = {hill: random.integer(*EMPTY_HILL) for hill in range(len(twins)) if hill <= twins[hill]}
        lasts |= deadlines
        for hill in sorted(self._inward, key=self._by_highway.__getitem__, reverse=True):
            own, inner = (min(it, twins[it]) for it in (hill, self._inward[hill]))
            lasts[inner] = max(lasts[inner], min(lasts[own] + WAY_HOME * (own != inner), LAST_SECOND))
        roads = [
            Road(Way.HIGHWAY, edge, min(lasts[min(hill, hills.twins[hill])] for hill in edge))
            for edge in self._highways
        ]
        roads += [Road(Way.NECK, edge, random.integer(*NECK)) for edge in self._necks]
        return Course([*roads, Road(Way.GAP, self._gap, GAP_BANKS)], self._start, deadlines, self._inner)

    def _is_passed(self, hill: int) -> bool:
        """Whether a highway goes on from it. If so it must stand high, and its piece cannot sink early."""
        return not {hill, self._hills.twins[hill]}.isdisjoint(self._inward.values())

    def _saving(self, edge: Edge) -> int:
        a, b = edge
        return abs(self._by_highway[a] - self._by_highway[b]) - self._hills.apart[a][b]

    def _spanning(self, edges: list[Edge]) -> list[Edge]:
        groups, chosen = list(range(len(self._hills.middles))), []
        for edge in edges:
            if groups[edge[0]] != groups[edge[1]]:
                chosen.append(edge)
                for a, b in (edge, self._hills.twin_of(edge)):
                    groups = [groups[a] if group == groups[b] else group for group in groups]
        if len(set(groups)) > 1:
            raise DraftError
        return chosen

    def _steps_from(self, first: int, edges: Iterable[Edge]) -> tuple[list[int], dict[int, int]]:
        """To each hill, by their middles; and the hill before each on the way."""
        hills, onward = self._hills, dict[int, list[int]]()
        for a, b in (it for edge in edges for it in (edge, hills.twin_of(edge))):
            onward.setdefault(a, []).append(b)
            onward.setdefault(b, []).append(a)
        steps, before, waiting = [FAR * (hill != first) for hill in range(len(onward))], {}, [first]
        for hill in waiting:
            for other in onward[hill]:
                if steps[hill] + hills.apart[hill][other] < steps[other]:
                    steps[other], before[other] = steps[hill] + hills.apart[hill][other], hill
                    waiting.append(other)
        return steps, before
