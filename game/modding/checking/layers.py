"""Paints the layers of mods with no window, to catch one that fails or is not just a picture of the world."""

from itertools import cycle

import numpy as np

from components.core.arrays import Floats, Ints
from game.modding import display
from systems.core.brushes import Sight
from systems.core.errors import ModError
from systems.core.snapshot import digest
from systems.core.world import FRAMES_PER_SECOND, World

VIEW_WIDTH, VIEW_HEIGHT = 980, 720


class LayerCheck:
    def __init__(self, world: World) -> None:
        """Given the world at its start."""
        rules = world.rules
        self._mods = {layer.kind: layer.mod for layer in rules.layers if layer.mod in rules.versions}
        """For each kind of layer that a mod has, the last that has one."""
        self._manners = cycle([(False, False), (False, True), (True, False)])
        self._decoration: object = None
        self.paint(world)

    def glance(self, world: World) -> None:
        """Only for what it raises, which is quick enough to do every few frames."""
        sight = _sight_of(world, still=False, sparing=False)
        for kind in ("overlay", "weather", "light"):
            if kind in self._mods:
                _paint_moving(world, kind, sight)

    def paint(self, world: World) -> None:
        """In turn as usual, sparingly, and with reduced motion."""
        sight = _sight_of(world, *next(self._manners))
        for kind, mod in self._mods.items():
            before = digest(world), len(world.emitted)
            if kind == "decoration":
                self._decorate(world, mod)
            else:
                _paint_moving(world, kind, sight)
            if (digest(world), len(world.emitted)) != before:
                raise ModError(mod, f"its {kind} layer changed the world; a layer may only read it")

    def _decorate(self, world: World, mod: str) -> None:
        plantings, materials = display.decoration_of(world)
        decoration = [(it.sprite, it.cells.tobytes(), it.sizes.tobytes()) for it in plantings], materials
        if self._decoration not in (None, decoration):
            advice = "use only the brush's ground and brush.random, or a continued run will look different"
            raise ModError(mod, f"its decoration at frame {world.frame} is not that of the start; {advice}")
        self._decoration = decoration


def _paint_moving(world: World, kind: str, sight: Sight) -> None:
    if kind == "light":
        display.light_of(world, sight.time, sight.still)
    else:
        display.strokes_of(world, kind, sight)


def _sight_of(world: World, still: bool, sparing: bool) -> Sight:
    geometry = world.geometry
    cell_width = min(VIEW_WIDTH / geometry.width, VIEW_HEIGHT / geometry.height)

    def places(cells: Ints) -> tuple[Floats, Floats]:
        return (geometry.xs[cells] + 0.5) * cell_width, (geometry.ys[cells] + 0.5) * cell_width

    def cells_at(xs: Floats, ys: Floats) -> Ints:
        columns, rows = xs // cell_width, ys // cell_width
        inside = (columns >= 0) & (columns < geometry.width) & (rows >= 0) & (rows < geometry.height)
        return np.where(inside, rows * geometry.width + columns, -1).astype(np.intp)

    time = world.frame / FRAMES_PER_SECOND
    return Sight(VIEW_WIDTH, VIEW_HEIGHT, cell_width, places, time, still, sparing, cells_at)
