"""Walks a design's tour in the mind, at the difficulty's pace, to learn how long each place must last."""

from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from components.core.arrays import Bools
from components.island.pickup import PIECE
from game.island.wild.design import Design, Edge, Form, Passage
from game.island.wild.districts import Districts
from systems.core.random import Random

PAUSES = {Passage.BRIDGE: 0.8, Passage.SWIM: 0.5, Passage.STEP: 0.8, Passage.SAIL: 0.8}
"""Seconds, to use the gear."""
ISLET_RADIUS = 2.3
LONGEST_EBB, SHORTEST_FLOOD = 6.5, 5.5
BAR_STEPS, BEACH_STEPS, DIVE_STEPS = 7, 2, 6


@dataclass
class Spot:
    thing: str
    district: int
    cell: int
    second: float = 0.0


@dataclass
class Timetable:
    """Times are in seconds."""

    lines: dict[Edge, list[int]]
    spots: list[Spot]
    crossed: dict[Edge, list[float]] = field(default_factory=dict)  # when each crossing of it is over
    entered: dict[int, float] = field(default_factory=dict)
    left: dict[int, float] = field(default_factory=dict)  # for the last time
    ebbs: list[tuple[float, float]] = field(default_factory=list)
    waypoints: list[int] = field(default_factory=list)
    steps: int = 0
    end: float = 0.0


def timetable_of(design: Design, districts: Districts, seconds_a_step: float, random: Random) -> Timetable:
    lines = {edge: districts.line_between(*edge) for edge in design.passages}
    things = [*design.gear, *((PIECE, it) for it in design.pieces)]
    table = Timetable(lines, spots_for(things, design, districts, lines, random))
    visits, geometry = design.visits, districts.geometry
    table.waypoints.append(districts.middles[visits[0]])

    def walk_to(cell: int) -> None:
        steps = geometry.distance(table.waypoints[-1], cell)
        table.steps, table.end = table.steps + steps, table.end + steps * seconds_a_step
        table.waypoints.append(cell)

    for place, (district, onward) in enumerate(pairwise(visits)):
        table.entered.setdefault(district, table.end)
        is_first, is_last = district not in visits[:place], district not in visits[place + 1 :]
        for spot in table.spots:
            if spot.district == district and (is_last if spot.thing == PIECE else is_first):
                walk_to(spot.cell)
                spot.second = table.end
        edge = design.edge(district, onward)
        line, passage = lines[edge] if edge[0] == district else lines[edge][::-1], design.passages[edge]
        walk_to(line[0])
        if Passage.BAR in design.passages.values() and passage is not Passage.SAIL:
            _await_ebb(table, seconds_a_step)
        table.end += PAUSES.get(passage, 0) + DIVE_STEPS * seconds_a_step * (edge in design.sunken)
        table.left[district] = table.end
        walk_to(line[-1])
        table.crossed.setdefault(edge, []).append(table.end)
    table.entered[visits[-1]] = table.end
    walk_to(districts.middles[visits[-1]])
    table.left[visits[-1]] = table.end
    return table


def _await_ebb(table: Timetable, seconds_a_step: float) -> None:
    """The waiting is done on high ground, a few steps back."""
    across, down = BAR_STEPS * seconds_a_step, BEACH_STEPS * seconds_a_step
    if table.ebbs and table.end + across <= table.ebbs[-1][0] + LONGEST_EBB:
        table.ebbs[-1] = table.ebbs[-1][0], table.end + across
    else:
        start = max(table.end - down, table.ebbs[-1][1] + SHORTEST_FLOOD if table.ebbs else 0)
        table.end = start + down
        table.ebbs.append((start, table.end + across))


def room_in(district: int, design: Design, districts: Districts) -> Bools:
    """The cells that are far enough inland for a thing."""
    form = design.forms[district]
    inland = districts.inland(district, ISLET_RADIUS if form is Form.ISLET else design.radius, design.channel)
    return inland >= min({Form.HILL: 1.6, Form.VALLEY: 2.5}.get(form, 2.2), float(inland.max()))


def spots_for(
    things: list[tuple[str, int]],
    design: Design,
    districts: Districts,
    lines: dict[Edge, list[int]],
    random: Random,
) -> list[Spot]:
    """Off the beaten track, so that each is a small errand."""
    spots: list[Spot] = []
    for thing, district in things:
        room, middle = room_in(district, design, districts), districts.middles[district]
        taken = [line[2] for edge, line in lines.items() if district in edge]
        lonely = np.minimum.reduce([districts.away_from(cell) for cell in taken]) + 2 * random.fractions(
            len(room)
        )
        for cell in (
            *(spot.cell for spot in spots),
            *[middle] * (district in (design.backbone[0], design.second_start)),
        ):
            lonely -= 20 * np.maximum(3 - districts.away_from(cell), 0)
        spots.append(Spot(thing, district, int(np.argmax(np.where(room, lonely, -np.inf)))))
    return spots
