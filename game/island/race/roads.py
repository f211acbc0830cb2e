"""Chooses a race's ways between the hills, and when the sea shuts each."""

from dataclasses import dataclass
from enum import Enum, auto

from game.island.race.hills import HUB, Hills
from game.island.wild.design import DraftError, Edge, shuffled
from systems.core.random import Random

LAST_SECOND = 88
"""When the sea is about to take the helicopter."""
HIGHWAY_SECONDS = 3
"""Each highway shuts this long before the next one toward the helicopter."""
NECK_SECONDS = (24, 66)


class Way(Enum):
    HIGHWAY = auto()  # the long way round: it lasts, and is too wide to cut
    NECK = auto()  # a short cut, one cell wide, until the tide or a spade shuts it
    GAP = auto()  # a short cut for whoever has a kit or a suit


@dataclass(frozen=True)
class Road:
    """It stands for its twin too."""

    way: Way
    edge: Edge
    closes: float  # seconds; of a gap, when its banks are lost


def roads_for(hills: Hills, random: Random) -> list[Road]:
    """The highways join every hill to the hub in as few ways as they can, and so wind about."""
    edges = sorted(shuffled(list(hills.straits), random), key=lambda it: (HUB in it, bool(hills.straits[it])))
    highways = _spanning(hills, edges)
    depths = _depths([it for edge in highways for it in (edge, hills.twin_of(edge))])
    roads = [
        Road(Way.HIGHWAY, edge, LAST_SECOND - HIGHWAY_SECONDS * max(depths[hill] for hill in edge))
        for edge in highways
    ]
    short_cuts = [edge for edge in edges if edge not in highways and hills.straits[edge]]
    short_cuts.sort(key=lambda edge: -abs(depths[edge[0]] - depths[edge[1]]))
    if len(short_cuts) < 3:
        raise DraftError
    gap = random.choice(short_cuts[:2])
    return roads + [
        Road(Way.GAP, edge, NECK_SECONDS[1])
        if edge == gap
        else Road(Way.NECK, edge, random.integer(*NECK_SECONDS))
        for edge in short_cuts[:4]
    ]


def _spanning(hills: Hills, edges: list[Edge]) -> list[Edge]:
    groups, chosen = list(range(len(hills.middles))), []
    for edge in edges:
        if groups[edge[0]] != groups[edge[1]]:
            chosen.append(edge)
            for a, b in (edge, hills.twin_of(edge)):
                groups = [groups[a] if group == groups[b] else group for group in groups]
    if len(set(groups)) > 1:
        raise DraftError
    return chosen


def _depths(edges: list[Edge]) -> dict[int, int]:
    """How many roads each hill is from the hub."""
    depths, waiting = {HUB: 0}, [HUB]
    for hill in waiting:
        for other in (sum(edge) - hill for edge in edges if hill in edge):
            if other not in depths:
                depths[other] = depths[hill] + 1
                waiting.append(other)
    return depths
