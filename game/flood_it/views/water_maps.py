"""Turns a board's flow into the maps that the pool's shader reads, and tells where they have changed."""

from functools import lru_cache

import numpy as np

from components.core.arrays import Bools, Bytes, Floats
from game.flood_it.views.flow import Flow, Wave
from game.flood_it.views.tile_art import TileLook

HALF_DIAGONAL = 0.71
SHELF = 1 / 14
"""How far from a shore the water is at its deepest, as a share of the board."""


class WaterMaps:
    """Each has a border of one tile, for the pool's wall."""

    def __init__(self, columns: int, rows: int) -> None:
        self.tiles: Bytes = np.zeros((rows + 2, columns + 2, 4), np.uint8)
        self.water: Bytes = self.tiles.copy()
        self.wet: Bools = np.zeros((rows, columns), np.bool_)
        """The tiles on which any water is drawn."""
        self._flow: Flow | None = None
        self._settled: Wave | None = None
        self._fronts: dict[Wave, float] = {}

    def update(self, flow: Flow, lit: Bools, now: float) -> Bools:
        """Returns the tiles that must be drawn again at once. Depth changes so gently that it can wait."""
        shape, levels = self.wet.shape, flow.levels(now)
        sunk, symbols = levels >= 1, np.full_like(flow.blocks, flow.settled.colour)
        for wave in flow.waves:
            symbols[flow.radius < wave.front(now)] = wave.colour
        tiles, level = self.tiles.copy(), (levels * 255).astype(np.uint8).reshape(shape)
        tiles[1:-1, 1:-1, 0] = np.where(sunk, symbols, flow.blocks).reshape(shape)
        tiles[1:-1, 1:-1, 1] = np.where(sunk, TileLook.SUNK, lit * TileLook.LIT).reshape(shape)
        tiles[1:-1, 1:-1, 2] = level * ~sunk.reshape(shape)

        self.wet = _grown(level > 0)
        changed = _grown(level != self.water[1:-1, 1:-1, 0])
        changed |= (tiles.view(np.uint32) != self.tiles.view(np.uint32))[1:-1, 1:-1, 0]
        changed |= self.wet & self._swept(flow, now).reshape(shape)
        if self._flow is not flow:
            changed[:] = True

        self.tiles, self._flow = tiles, flow
        self._fronts, self._settled = {wave: wave.front(now) for wave in flow.waves}, flow.settled
        self.water[1:-1, 1:-1, 0] = level
        self.water[..., 1] = _depths(self.water[..., 0], max(round(max(shape) * SHELF), 1))
        return changed

    def _swept(self, flow: Flow, now: float) -> Bools:
        """The tiles that a wave has touched since the last update."""
        has_passed_unseen = flow.settled != self._settled and flow.settled not in self._fronts
        swept = np.full(len(flow.radius), has_passed_unseen)
        for wave in {*self._fronts, *flow.waves}:
            was, reaches = self._fronts.get(wave, 0), wave.front(now) if wave in flow.waves else np.inf
            ahead, behind = reaches + wave.crest * 0.1 + HALF_DIAGONAL, was - wave.crest - HALF_DIAGONAL
            swept |= (flow.radius < ahead) & (flow.radius > behind)
        return swept


def _grown(tiles: Bools) -> Bools:
    """With the eight around each."""
    wide = tiles.copy()
    wide[:, 1:] |= tiles[:, :-1]
    wide[:, :-1] |= tiles[:, 1:]
    grown = wide.copy()
    grown[1:] |= wide[:-1]
    grown[:-1] |= wide[1:]
    return grown


def _depths(levels: Bytes, shelf: int) -> Floats:
    """The levels, blurred: water is shallow where there are blocks about."""
    down, across = (_blur(length, shelf) for length in levels.shape)
    return np.asarray(np.clip(down @ levels.astype(np.float32) @ across * 1.7 - 178, 0, 255))


@lru_cache(maxsize=4)
def _blur(length: int, shelf: int) -> Floats:
    places = np.arange(length, dtype=np.float32)
    return np.asarray(np.maximum(shelf + 1 - np.abs(places - places[:, None]), 0) / (shelf + 1) ** 2)
