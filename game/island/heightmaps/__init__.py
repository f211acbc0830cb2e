"""Reads a heightmap in any of the usual formats, with no window.

`open_heightmap(path).fitted(Board(...))` gives heights in feet for a board.
"""

from pathlib import Path

from game.island.heightmaps.formats import read_raster
from game.island.heightmaps.heightmap import Heightmap
from game.island.heightmaps.raster import ENCODINGS
from systems.core.errors import check_choice


def open_heightmap(path: Path, *, sea_level: float | None = None, encoding: str | None = None) -> Heightmap:
    """Whatever is left out is worked out from the file."""
    if encoding is not None:
        check_choice("the encoding", encoding, ENCODINGS)
    heightmap = Heightmap.of(str(path), read_raster(path, encoding), encoding)
    return heightmap if sea_level is None else heightmap.with_sea_at(sea_level)
