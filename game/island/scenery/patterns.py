"""The small pictures from which the ground's shader makes shores and waves."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.core.arrays import Bools, Bytes, Floats
from game.island.scenery.layout import HEX_ROW

TILE_PIXELS, TILES_ACROSS = 40, 16
TILE_SPAN = 1.25  # cells; the shader has the same number
ROUNDING = 0.2  # cells: how much the shore's corners are softened
WAVE_PIXELS = 512

_SQUARE = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))
_HEX = ((-1, 0), (1, 0), (-1, -1), (0, -1), (-1, 1), (0, 1))  # as seen from an even row


def neighbour_offsets(hexagons: bool) -> list[tuple[float, float]]:
    """In cell widths. On squares the corners count too."""
    return [(dx + 0.5 * abs(dy), dy * HEX_ROW) for dx, dy in _HEX] if hexagons else list(_SQUARE)


def beside(values: NDArray[Any], hexagons: bool) -> list[NDArray[Any]]:
    """For each of those offsets, every cell's neighbour's value. The first row must be an even one."""
    (rows, columns), padded, found = values.shape, np.pad(values, 1, mode="edge"), []
    for dx, dy in _HEX if hexagons else _SQUARE:
        found.append(padded[1 + dy : 1 + dy + rows, 1 + dx : 1 + dx + columns].copy())
        if hexagons and dy:
            found[-1][1::2] = padded[2 + dy : 1 + dy + rows : 2, 2 + dx : 2 + dx + columns]
    return found


def shore_tiles(flooded: Bools, hexagons: bool) -> Bytes:
    """For each cell, a bit for each neighbour that is water where it is land, or land where it is water."""
    tiles = np.zeros(flooded.shape, np.uint8)
    for bit, other in enumerate(beside(flooded, hexagons)):
        tiles |= (other != flooded).view(np.uint8) << bit
    return tiles


@cache
def shore_atlas(hexagons: bool) -> Bytes:
    """A tile for every set of those bits, holding the distance to the shore and the cell's bevel."""
    offsets = neighbour_offsets(hexagons)
    centres = np.array([*offsets, (0, 0)], np.float32)
    pixels, samples = lattice(TILE_PIXELS, TILE_SPAN), lattice(24, 3)
    owners = ((samples[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)
    blur = np.exp(-((pixels[:, None] - samples) ** 2).sum(axis=2) / (2 * ROUNDING**2))
    shares = np.stack([blur[:, owners == owner].sum(axis=1) for owner in range(len(offsets))]) / blur.sum(
        axis=1
    )
    bits = np.arange(TILES_ACROSS**2)[:, None] >> np.arange(len(offsets)) & 1
    unlike = np.clip(np.einsum("tb,bp->tp", bits, shares), 1e-6, 1 - 1e-6)
    distance = ROUNDING / 1.7 * np.log((1 - unlike) / unlike)
    sides = centres[:-1][np.abs(np.hypot(*centres[:-1].T) - 1) < 0.01]
    toward_edge = np.einsum("pa,sa->ps", pixels, sides)
    rim = np.clip((toward_edge.max(axis=1) - 0.36) / 0.14, 0, 1)
    bevel = 0.52 - rim * (0.1 + 0.06 * sides[toward_edge.argmax(axis=1)].sum(axis=1))
    tiles = np.zeros((*distance.shape, 4), np.uint8)  # a software renderer reads four channels fastest
    tiles[..., 0], tiles[..., 1] = np.clip(distance + 0.25, 0, 1) * 255, bevel * 255
    return as_atlas(tiles)


def as_atlas(tiles: Bytes) -> Bytes:
    """From `[tile, pixel, channel]`."""
    grid = tiles.reshape(TILES_ACROSS, TILES_ACROSS, TILE_PIXELS, TILE_PIXELS, 4).swapaxes(1, 2)
    return grid.reshape(TILES_ACROSS * TILE_PIXELS, -1, 4)


@cache
def wave_pattern() -> Bytes:
    """Tiling noise: crests on the open sea, the net of light in the shallows, and a slow swell."""
    spectrum = np.fft.rfft2(np.random.default_rng(1).standard_normal((WAVE_PIXELS, WAVE_PIXELS), np.float32))
    down, across = np.fft.fftfreq(WAVE_PIXELS, 1 / WAVE_PIXELS)[:, None], np.arange(WAVE_PIXELS // 2 + 1)

    def noise(waves_across: float, waves_down: float) -> Floats:
        ring = np.hypot(across / waves_across, down / waves_down).astype(np.float32)
        field = np.fft.irfft2(spectrum * np.exp(-((ring - 1) ** 2) * 5))
        return np.asarray(field / field.std())

    channels = [(noise(7, 38) - 1.75) * 2.5, 1 - np.abs(noise(15, 19)) * 3.2, noise(3, 4) * 0.18 + 0.5]
    return np.asarray(np.clip(np.stack([*channels, channels[2]], axis=2), 0, 1) * 255, np.uint8)


def lattice(count: int, span: float) -> Floats:
    steps = ((np.arange(count, dtype=np.float32) + 0.5) / count - 0.5) * span
    return np.stack(np.meshgrid(steps, steps), axis=2).reshape(-1, 2)
