"""Small copies of a doubtful heightmap, one for each likely encoding, for a preview to redraw at will."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from components.core.arrays import Floats
from game.engine.progress import Progress
from game.island.heightmaps import open_heightmap
from game.island.heightmaps.fitting import Board, land_window
from game.island.heightmaps.formats import read_raster
from game.island.heightmaps.heightmap import Heightmap
from game.island.heightmaps.sea import sample_of

SKETCH_SIDE = 384
STOPS_BELOW, STOPS_ABOVE = 16, 40
HIGHEST_STOP = 0.95


@dataclass(frozen=True, eq=False)
class Sketch:
    heightmap: Heightmap
    stops: list[float]
    """The sea levels to offer, rising. The assumed one is among them."""
    highest: float
    """Of the whole map, whose summit the sketch may miss. NaN if it has no heights."""

    @classmethod
    def of(cls, heightmap: Heightmap) -> "Sketch":
        """Cropped to all that any of its stops leaves dry, so that a small island keeps its detail."""
        values, level = heightmap.values, heightmap.sea.level
        stops = sorted({level, *_round_levels(sample_of(values), level)})
        if (land := values > stops[0]).any():
            values = values[land_window(land)]
        small = replace(heightmap, values=sample_of(values, SKETCH_SIDE).copy())
        return cls(small, stops, float(np.fmax.reduce(values, axis=None)))


def fitted_or_sketched(path: Path, board: Board, progress: Progress) -> Floats | list[Sketch]:
    """A job for the worker: heights in feet, or, if there is doubt, sketches with the likeliest first."""
    raster = read_raster(path)
    progress(0.5)
    likeliest = Heightmap.of(str(path), raster)
    if not likeliest.is_in_doubt:
        return likeliest.fitted(board)
    sketches = [Sketch.of(likeliest)]
    del likeliest  # it may be hundreds of megabytes
    for encoding in raster.likely[1:]:
        progress(0.5 + 0.5 * len(sketches) / len(raster.likely))
        sketches.append(Sketch.of(Heightmap.of(str(path), raster, encoding)))
    return sketches


def fitted_as_chosen(
    path: Path, board: Board, encoding: str | None, sea_level: float, progress: Progress
) -> Floats:
    """A job for the worker. It reads the file again, as the whole of it is too much to send to and fro."""
    heightmap = open_heightmap(path, sea_level=sea_level, encoding=encoding)
    progress(0.7)
    return heightmap.fitted(board)


def _round_levels(values: Floats, assumed: float) -> list[float]:
    """Spread over the heights that occur, so that each step moves the coast, however deep the sea."""
    heights = np.unique(values[np.isfinite(values)]).astype(float)
    if len(heights) < 2:
        return []
    levels: list[float] = []
    for side, count in ((heights[heights < assumed], STOPS_BELOW), (heights[heights > assumed], STOPS_ABOVE)):
        if len(side):
            levels += np.quantile(side, np.linspace(0, HIGHEST_STOP, count), method="lower").tolist()
    digits = 3 - math.floor(math.log10(heights[-1] - heights[0]))
    return [it for level in levels if (it := round(level, digits) + 0.0) < heights[-1]]
