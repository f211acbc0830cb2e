"""One try at a race's island: its ground, its things and its tide."""

from dataclasses import dataclass

import numpy as np

from components.core.arrays import Bools, Ints
from components.core.start import PLAYER, Thing
from components.island.ground import FOOT
from components.island.pickup import PIECE
from components.island.rescue import HELICOPTER
from game.island.race.chart import FAR, Chart, Tides
from game.island.race.hills import HUB, Hills
from game.island.race.landform import Landform
from game.island.race.roads import LAST_SECOND, roads_for
from game.island.race.symmetry import Symmetry
from game.island.wild.design import DraftError, shuffled
from game.island.wild.tides import FIRST_LEVEL, Tide
from systems.core.random import Random
from systems.island.kit import KIT
from systems.island.spade import SPADE
from systems.island.tide_table import read_turns

EARLY_PIECE, LATE_PIECE, GEAR = (34, 46), 80, 50
"""The seconds for which each stays dry."""
APART = 3
"""Steps between any two things, at least."""
DIVE = 2
"""Steps from the shore to a sunken piece."""


@dataclass(frozen=True, eq=False)
class Draft:
    symmetry: Symmetry
    heights: Ints
    things: list[Thing]
    tide: Tide

    def chart(self) -> Chart:
        return Chart(self.symmetry.geometry, self.heights, Tides(read_turns(str(self.tide))))


def drafted(hills: Hills, random: Random) -> Draft:
    """Raises DraftError if the hills have no room for it."""
    tide = _tide(random)
    land = Landform(hills, roads_for(hills, random), tide, random)
    places = _Places(hills, land, Draft(hills.symmetry, land.heights(), [], tide), random)
    places.strew()
    return Draft(hills.symmetry, land.heights(), places.things, tide)


def _tide(random: Random) -> Tide:
    """Steady for the most part, with a surge, and a pause or a small ebb."""
    ebb = random.choice((0, 0, 2))
    turns = [(0, FIRST_LEVEL)]
    for seconds, feet in (
        (14, 3),
        *shuffled([(5, 3), (7, -ebb), (22, 4 + ebb)], random),
        (LAST_SECOND - 48, 6),
    ):
        turns.append((turns[-1][0] + seconds, turns[-1][1] + feet))
    return Tide([*turns, (LAST_SECOND + 3, turns[-1][1] + 5)])


class _Places:
    """Puts things down in pairs, or one alone on a mirror's line, where it is as near to both racers."""

    def __init__(self, hills: Hills, land: Landform, bare: Draft, random: Random) -> None:
        self._hills, self._land, self._symmetry, self._random = hills, land, hills.symmetry, random
        self._heights, pad = bare.heights, hills.middles[HUB]
        self._from_pad = bare.chart().steps_toward(pad, bare.tide.level(LAST_SECOND / 4))
        self._is_free: Bools = np.ones(len(bare.heights), np.bool_)
        self.things: list[Thing] = []
        self._put(HELICOPTER, pad)
        for cell in land.crossings:
            self._put("road", cell)

    def strew(self) -> None:
        hills, random = self._hills, self._random
        outward = sorted(range(1, len(hills.middles)), key=lambda it: self._from_pad[hills.middles[it]])
        pairs = [hill for hill in outward if hill < hills.twins[hill]]
        near, far = shuffled(pairs[:-3], random), shuffled(pairs[-3:], random)
        self._put(PLAYER, hills.middles[near[0]])
        self._lodge(PIECE, far[0], random.integer(*EARLY_PIECE), self._from_pad)
        for hill in far[1:]:
            self._lodge(PIECE, hill, LATE_PIECE, self._from_pad)
        for hill in [hill for hill in outward if hill == hills.twins[hill]][-1:]:
            self._lodge(PIECE, hill, LATE_PIECE, self._from_pad)
        self._lodge(SPADE, random.choice(near), GEAR, -self._from_pad)
        self._lodge(KIT, random.choice(pairs), GEAR, random.fractions(len(self._from_pad)))
        if not hills.symmetry.is_mirrored or random.chance(0.5):
            self._lodge("suit", random.choice(far), GEAR, random.fractions(len(self._from_pad)))
        if not hills.symmetry.is_mirrored:
            self._sink_piece(random.choice(near))

    def _lodge(self, kind: str, hill: int, second: int, appeal: np.ndarray) -> None:
        hills = self._hills
        fits = (hills.homes == hill) & (hills.inland >= 0.9) & (self._from_pad < FAR)
        if hill == hills.twins[hill]:
            fits &= self._symmetry.twins == np.arange(len(fits))
        cell = self._best(fits, appeal)
        self._land.trail(cell, second)
        self._put(kind, cell)

    def _sink_piece(self, hill: int) -> None:
        """Off the side of a hill that is away from the helicopter."""
        geometry, is_dry = self._symmetry.geometry, self._heights >= FIRST_LEVEL * FOOT
        shore = geometry.within(np.flatnonzero(is_dry), DIVE - 1)
        fits = np.isin(np.arange(geometry.cells), geometry.within(shore, 1)) & (self._hills.owners == hill)
        fits[shore] = False
        fits &= (geometry.by_direction != np.arange(geometry.cells)).all(axis=0)
        self._put(PIECE, self._best(fits, geometry.distances(geometry.centre)))

    def _best(self, fits: Bools, appeal: np.ndarray) -> int:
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
