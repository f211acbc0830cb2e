"""One try at a race's island: its ground, its things and its tide."""

from dataclasses import dataclass

import numpy as np

from components.core.arrays import Bools, Floats, Ints
from components.core.start import PLAYER, Thing
from components.island.ground import FOOT
from components.island.pickup import PIECE
from components.island.rescue import HELICOPTER
from game.island.race.course import LAST_SECOND, Course, course_for
from game.island.race.hills import HUB, Hills
from game.island.race.landform import Landform
from game.island.race.symmetry import Symmetry
from game.island.race.tide_map import FAR, TideMap, Tides
from game.island.wild.design import DraftError
from game.island.wild.tides import FIRST_LEVEL, TidePlan
from systems.core.random import Random, shuffled
from systems.island.kit import KIT
from systems.island.spade import SPADE

GEAR = 30
"""The seconds for which a start, a tool or a suit stays dry, at least."""
STILL = Tides([(0, FIRST_LEVEL)])
BY_MIDDLES = 0.85
"""A course that is shorter than this share of what is wanted is seldom worth sculpting."""
APART = 3
"""Steps between any two things, at least."""
DIVE = 2
"""Steps from the shore to a sunken piece."""


@dataclass(frozen=True, eq=False)
class Draft:
    symmetry: Symmetry
    heights: Ints
    things: list[Thing]
    tide: TidePlan

    def cells_of(self, kind: str) -> list[int]:
        return [thing.cell for thing in self.things if thing.kind == kind]


def drafted(hills: Hills, least_steps: int, random: Random) -> Draft:
    """Raises DraftError if the hills have no room for it."""
    course, tide = course_for(hills, least_steps * BY_MIDDLES, random), _tide(random)
    land = Landform(hills, course.roads, tide, random)
    places = _Places(hills, land, random)
    places.strew(course)
    return Draft(hills.symmetry, land.heights(), places.things, tide)


def _tide(random: Random) -> TidePlan:
    """Steady for the most part, with a surge, and a pause or a small ebb."""
    ebb, turns = random.choice((0, 0, 1)), [(0, FIRST_LEVEL)]
    middle = shuffled([(6, 3), (7, -ebb), (21, 4 + ebb)], random)
    for seconds, feet in ((14, 3), *middle, (LAST_SECOND - 48, 4), (3, 4)):
        turns.append((turns[-1][0] + seconds, turns[-1][1] + feet))
    return TidePlan(turns)


class _Places:
    """Puts things down in pairs, or one alone on a mirror's line, where it is as near to both racers."""

    def __init__(self, hills: Hills, land: Landform, random: Random) -> None:
        self._hills, self._land, self._symmetry, self._random = hills, land, hills.symmetry, random
        self._heights, pad = land.heights(), hills.middles[HUB]
        tide_map = TideMap(hills.symmetry.geometry, self._heights, STILL)
        self._from_pad = tide_map.steps_toward(pad, FIRST_LEVEL + 1)
        self._is_free: Bools = np.ones(len(self._heights), np.bool_)
        self.things: list[Thing] = []
        self._put(HELICOPTER, pad)
        for cell in land.crossings:
            self._put("road", cell)

    def strew(self, course: Course) -> None:
        hills, random = self._hills, self._random
        anywhere = random.fractions(len(self._heights))
        as_the_crow_flies = hills.symmetry.geometry.distances(hills.middles[HUB])
        outer = [hill for hill in course.deadlines if hill != hills.twins[hill]]
        self._land.trail(hills.middles[course.start], GEAR)
        self._put(PLAYER, hills.middles[course.start])
        for hill, second in course.deadlines.items():
            self._lodge(PIECE, hill, second, self._from_pad + 2 * as_the_crow_flies + anywhere)
        self._lodge(SPADE, course.start, GEAR, anywhere)
        self._lodge(KIT, random.choice(outer), GEAR, anywhere)
        if not hills.symmetry.is_mirrored or random.chance(0.5):
            self._lodge("suit", random.choice([*course.inner, *outer]), GEAR, anywhere)
        if not hills.symmetry.is_mirrored:
            self._sink_piece(course.inner[-1])

    def _lodge(self, kind: str, hill: int, second: int, appeal: Ints | Floats) -> None:
        hills = self._hills
        fits = (hills.homes == hill) & (hills.inland >= 0.9) & (self._from_pad < FAR)
        if hill == hills.twins[hill]:
            fits &= self._symmetry.twins == np.arange(len(fits))
        cell = self._best(fits, appeal)
        self._land.trail(cell, second)
        self._put(kind, cell)

    def _sink_piece(self, hill: int) -> None:
        geometry, is_dry = self._symmetry.geometry, self._heights >= FIRST_LEVEL * FOOT
        shore = geometry.within(np.flatnonzero(is_dry), DIVE - 1)
        fits = np.isin(np.arange(geometry.cells), geometry.within(shore, 1)) & (self._hills.owners == hill)
        fits[shore] = False
        fits &= ~self._symmetry.is_rim
        self._put(PIECE, self._best(fits, self._random.fractions(geometry.cells)))

    def _best(self, fits: Bools, appeal: Ints | Floats) -> int:
        cells = np.flatnonzero(fits & self._is_free)
        if not cells.size:
            raise DraftError
        return int(cells[np.argmax(appeal[cells])])

    def _put(self, kind: str, cell: int) -> None:
        """The one on the right is first, as the first player's keys are on the right."""
        geometry = self._symmetry.geometry
        for place in sorted(self._symmetry.both(cell), key=lambda it: -geometry.xy(it).x):
            self.things.append(Thing(kind, place))
            self._is_free &= geometry.distances(place) >= APART
