"""Where a board's tiles are on the canvas, in interface units."""

from typing import NamedTuple

from components.core.arrays import Floats, Ints
from game.flood_it.views.lattice import Lattice
from game.ui.rect import Rect


class Placing(NamedTuple):
    rect: Rect
    lattice: Lattice
    scale: float

    @property
    def tile(self) -> float:
        return self.lattice.tile / self.scale

    def centres(self, cells: Ints) -> tuple[Floats, Floats]:
        xs, ys = self.lattice.centres(cells)
        return self.rect.x + xs / self.scale, self.rect.y + ys / self.scale

    def centre(self, cell: int) -> tuple[float, float]:
        xs, ys = self.lattice.centres(cell)
        return self.rect.x + float(xs) / self.scale, self.rect.y + float(ys) / self.scale

    def cells_at(self, xs: Floats, ys: Floats) -> Ints:
        return self.lattice.cells_at((xs - self.rect.x) * self.scale, (ys - self.rect.y) * self.scale)
