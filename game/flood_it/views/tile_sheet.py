"""The tiles' pictures on one texture. Each is painted when a board first needs it."""

import numpy as np

from components.core.arrays import Bytes, Ints
from game.flood_it.views.board_state import ROCKS
from game.flood_it.views.palettes import COLOURS
from game.flood_it.views.tile_art import KEY_ALONE, TileArt, TileLook
from game.ui.gpu import Gpu

ACROSS = 12
KINDS = (ROCKS[-1] + 1, len(TileLook), KEY_ALONE + 1)
"""How many faces, looks and metals there are."""


class TileSheet:
    def __init__(self, gpu: Gpu, art: TileArt) -> None:
        self._gpu, self._art = gpu, art
        self._pictures: list[Bytes] = []
        self._slots = np.full(KINDS, -1, np.int16)
        for colour in range(COLOURS):
            self._paint(colour, 0)
        self._upload()

    def slots_of(self, faces: Bytes, looks: Bytes, metals: Bytes) -> tuple[Ints, Ints]:
        """The column and the row of each."""
        kinds = (faces.astype(np.int16) * KINDS[1] + looks) * KINDS[2] + metals
        if (slots := self._slots.take(kinds)).min() < 0:
            new_faces, _, new_metals = np.unravel_index(np.unique(kinds[slots < 0]), KINDS)
            for face, metal in sorted({*zip(new_faces.tolist(), new_metals.tolist(), strict=True)}):
                self._paint(face, metal)
            self._upload()
            slots = self._slots.take(kinds)
        rows = slots // ACROSS
        return slots - rows * ACROSS, rows

    def _paint(self, face: int, metal: int) -> None:
        """In every look at once, so that pointing and pouring never wait for one. Nothing sinks locked."""
        for look in (TileLook.LOOSE, TileLook.LIT) if metal else TileLook:
            self._slots[face, look, metal] = len(self._pictures)
            self._pictures.append(self._art.picture(face, look, metal))

    def _upload(self) -> None:
        pictures = self._pictures + [np.zeros_like(self._pictures[0])] * (-len(self._pictures) % ACROSS)
        rows = [np.hstack(pictures[first : first + ACROSS]) for first in range(0, len(pictures), ACROSS)]
        self.texture = self._gpu.upload(np.vstack(rows), smooth=False)
