"""The water's map of one pane, kept up to date on the graphics card."""

import itertools

import numpy as np
from arcade.gl import Texture2D

from components.core.arrays import Ints
from game.island.scenery.ground_colours import FAR_BLUR
from game.island.scenery.layout import row_height
from game.island.scenery.maps import Block, water_map
from game.island.scenery.relief import HIGHEST_LIFT
from game.island.views.landscape import Landscape
from game.ui.gpu import Gpu
from game.ui.rect import Rect

CHUNK = 4
"""It moves in steps of this many cells."""
SPARING_EVERY = 3
"""Frames: on a slow machine a creeping shore is not drawn oftener than this anyway."""


class WaterTexture:
    def __init__(self, gpu: Gpu) -> None:
        self._gpu, self._turns = gpu, itertools.count()
        self.texture: Texture2D | None = None
        self.block = Block(0, 0, 0, 0)
        self._cells: Ints = np.zeros((0, 0), np.intp)
        self._shown: tuple[object, ...] = ()
        self._masks: tuple[object, ...] = (None, None)

    def cover(self, area: Rect, landscape: Landscape) -> bool:
        """Returns whether it has had to move."""
        terrain, geometry, waterline = landscape.terrain, landscape.terrain.geometry, landscape.waterline
        wanted = Block.around(geometry, area._replace(height=area.height + HIGHEST_LIFT).inset(-2), CHUNK)
        # Beyond the board's shallows it is all the same sea.
        board = Rect(0, 0, geometry.width, geometry.height * row_height(geometry))
        wanted = wanted.within(Block.around(geometry, board.inset(-sum(FAR_BLUR)), CHUNK))
        is_creeping = waterline.is_moving and not waterline.rushing.size
        if moves := not (self.texture and self.block.holds(wanted)):
            self.block = wanted.grown(CHUNK)
            self._cells = self.block.cells(geometry)
        elif landscape.is_sparing and is_creeping and next(self._turns) % SPARING_EVERY:
            return False
        showing = self.block, waterline.version, landscape.relief.version, terrain.level
        masks = terrain.doomed, terrain.basins
        if showing != self._shown or any(new is not old for new, old in zip(masks, self._masks, strict=True)):
            self._shown, self._masks = showing, masks
            self.texture = self._gpu.upload(water_map(terrain, waterline, self._cells), self.texture)
        return moves
