"""Turns a board's flow into the maps that the pool's shader reads, and tells where they have changed."""

from functools import lru_cache

import numpy as np

from components.core.arrays import Bools, Bytes, Floats
from game.flood_it.views.flow import Flow
from game.flood_it.views.tile_art import KEY_ALONE, TileLook
from game.flood_it.views.tile_sheet import TileSheet
from game.flood_it.views.waves import Wave, Waves

HALF_DIAGONAL = 0.71
SHELF = 1 / 14
"""How far from a shore the water is at its deepest, as a share of the board."""
LEVEL, DEPTH, SECOND_LEVEL, IN_POOL = range(4)
"""The channels of the water's map."""


class WaterMaps:
    """Each has a border of one tile, for the pool's wall."""

    def __init__(self, columns: int, rows: int, sheet: TileSheet) -> None:
        self.tiles: Bytes = np.zeros((rows + 2, columns + 2, 4), np.uint8)
        self.water: Bytes = self.tiles.copy()
        self.wet: Bools = np.zeros((rows, columns), np.bool_)
        """The tiles on which any water is drawn."""
        self._sheet = sheet
        self._sweeps: list[_Sweep] = []

    def update(self, flow: Flow, lit: Bools, now: float) -> Bools:
        """Returns the tiles that must be drawn again at once. Depth changes so gently that it can wait."""
        shape, (levels, owners) = self.wet.shape, _with_rocks_awash(flow, now)
        level = (levels * 255).astype(np.uint8)
        tiles, water = self._tiles(flow, level, owners, lit, now), self.water.copy()
        water[1:-1, 1:-1, LEVEL] = level.reshape(shape)
        water[1:-1, 1:-1, SECOND_LEVEL] = (level * owners).reshape(shape)
        water[1:-1, 1:-1, IN_POOL] = ~flow.state.marks.gaps.reshape(shape) * np.uint8(255)

        self.wet = _grown(level.reshape(shape) > 0)
        changed = _grown(_differing(water, self.water)) | _differing(tiles, self.tiles)
        if [sweep.waves for sweep in self._sweeps] != flow.waves:
            self._sweeps = [_Sweep(waves) for waves in flow.waves]
        for number, sweep in enumerate(self._sweeps):
            is_alone = len(self._sweeps) == 1
            wet = self.wet if is_alone else _grown(((level > 0) & (owners == number)).reshape(shape))
            changed |= wet & sweep.since_last(now).reshape(shape)

        water[..., DEPTH] = _depths(water[..., LEVEL], max(round(max(shape) * SHELF), 1))
        self.tiles, self.water = tiles, water
        return changed

    def _tiles(self, flow: Flow, level: Bytes, owners: Bytes, lit: Bools, now: float) -> Bytes:
        marks, shape, tiles = flow.state.marks, self.wet.shape, np.zeros_like(self.tiles)
        sunk, faces = level == 255, flow.blocks.copy()
        for number, waves in enumerate(flow.waves):
            own = sunk & (owners == number) & marks.terrain.is_tile
            np.putmask(faces, own, waves.settled.colour)
            for wave in waves.moving:
                faces[own & (waves.radius < wave.front(now))] = wave.colour
        metals, sinking = marks.locks, level * ~sunk
        if marks.has_metal:
            locks = flow.locks(now)
            metals = np.where(locks, locks, (marks.keys > 0) * np.uint8(KEY_ALONE)) * ~sunk
        looks = np.maximum(sunk * np.uint8(TileLook.SUNK), lit * np.uint8(TileLook.LIT))
        sinking[marks.rocks] = 0
        for channel, numbers in enumerate((*self._sheet.slots_of(faces, looks, metals), sinking)):
            tiles[1:-1, 1:-1, channel] = numbers.reshape(shape)
        return tiles


class _Sweep:
    def __init__(self, waves: Waves) -> None:
        self.waves = waves
        self._settled: Wave | None = None
        self._fronts: dict[Wave, float] = {}

    def since_last(self, now: float) -> Bools:
        """The tiles that a wave has touched. The first time, that is all."""
        waves, fronts = self.waves, {wave: wave.front(now) for wave in self.waves.moving}
        has_passed_unseen = waves.settled != self._settled and waves.settled not in self._fronts
        swept = np.full(len(waves.radius), has_passed_unseen)
        for wave in {*self._fronts, *fronts}:
            was, reaches = self._fronts.get(wave, 0), fronts.get(wave, np.inf)
            ahead, behind = reaches + wave.crest * 0.1 + HALF_DIAGONAL, was - wave.crest - HALF_DIAGONAL
            swept |= (waves.radius < ahead) & (waves.radius > behind)
        self._fronts, self._settled = fronts, waves.settled
        return swept


def _with_rocks_awash(flow: Flow, now: float) -> tuple[Floats, Bytes]:
    """Levels and owners. Water laps round a rock only when no block is left that it would seem to touch."""
    levels, owners, marks = flow.levels(now), flow.owners, flow.state.marks
    if marks.rocks.size:
        around, owners = flow.state.geometry.neighbours[marks.rocks], owners.copy()
        is_tile = marks.terrain.is_tile[around]
        levels[marks.rocks] = levels[around].min(axis=1, where=is_tile, initial=1) * is_tile.any(axis=1)
        owners[marks.rocks] = owners[around].max(axis=1, where=is_tile, initial=0)
    return levels, owners


def _differing(texels: Bytes, others: Bytes) -> Bools:
    return np.asarray(texels.view(np.uint32) != others.view(np.uint32))[1:-1, 1:-1, 0]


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
