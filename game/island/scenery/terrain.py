"""The ground and the water as they are to be drawn."""

from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np

from components.core.arrays import Bools, Ints
from components.core.start import Start
from components.island.ground import Ground
from components.island.tide_table import TideTable
from components.island.water_rise import Tide
from components.island.ways import Climber
from game.engine.run import Run
from game.island.scenery.ground_colours import Patch
from systems.core.geometry import Geometry
from systems.island.ground import ground_from

_peaks: WeakKeyDictionary[Start, int] = WeakKeyDictionary()


def peak_of(start: Start) -> int:
    """The highest ground, in sixtieths of a foot."""
    if start not in _peaks:
        _peaks[start] = int(start.ground.max())
    return _peaks[start]


@dataclass(frozen=True, eq=False)
class Terrain:
    """Ground to be shown, which need not belong to a world."""

    geometry: Geometry
    ground: Ground
    level: int  # feet
    peak: int  # sixtieths of a foot
    climb: int = 0  # feet; a higher step is drawn as a cliff, unless this is 0
    doomed: Bools | None = None  # the cells that shimmer, if they are dry
    basins: Bools | None = None  # those that are hatched as hollows, though the water is not yet above them

    @classmethod
    def of(cls, run: Run, doomed: Bools | None = None) -> "Terrain":
        world = run.world
        climb = min((max(climber.feet, 1) for _, climber in world.query(Climber)), default=0)
        level = world.single(Tide).level
        return cls(world.geometry, world.single(Ground), level, peak_of(run.start), climb, doomed)

    @classmethod
    def at_start(cls, run: Run) -> "Terrain":
        if run.world.query(TideTable):  # its water may begin above 0
            return cls.of(run.again())
        # A large island's world takes a second to make.
        return replace(cls.of(run), ground=ground_from(run.start.ground), level=0)

    def patch(self, columns: Ints, rows: Ints) -> Patch:
        """These columns and rows of the ground. Beyond the board lies endless sea."""
        ground, width, height = self.ground, self.geometry.width, self.geometry.height
        inside = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        cells = np.where(inside, rows * width + columns, 0)
        flooded, ocean = ground.flooded.take(cells) | ~inside, ground.ocean.take(cells) | ~inside
        heights = ground.heights.take(cells) * inside
        return Patch(heights, flooded, ocean, self.level, max(self.peak, 1), self.climb)
