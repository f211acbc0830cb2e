"""Cliffs for the ground's shader. Each is a rock face on the lower cell, along its edge with the higher."""

from functools import cache

import numpy as np

from components.core.arrays import Bytes, Floats, Ints
from game.island.scenery.patterns import (
    TILE_PIXELS,
    TILE_SPAN,
    TILES_ACROSS,
    as_atlas,
    beside,
    lattice,
    neighbour_offsets,
)

FACE_TOWARD_US, FACE_ASIDE, FACE_AWAY = 0.46, 0.27, 0.2
"""A face's width in cells. The ground is seen a little from the south, so most is seen of those facing it."""
SHADOW = 0.2  # cells
LIP, TOP, FOOT_OF_FACE, SHADE = (250, 236, 196), (176, 138, 108), (70, 50, 48), (10, 20, 36)


def cliff_tiles(surface: Ints, limit: int, hexagons: bool) -> Bytes:
    """For each cell: a bit for each neighbour too high to climb, and whether it is atop a cliff itself."""
    around = beside(surface, hexagons)
    tiles = np.zeros((*surface.shape, 4), np.uint8)
    offsets = neighbour_offsets(hexagons)
    for bit, ((dx, dy), other) in enumerate(zip(offsets, around, strict=True)):
        base = surface
        if not hexagons and dx and dy:  # a corner only joins the two faces that meet there
            base = np.maximum(
                base, np.maximum(around[offsets.index((dx, 0))], around[offsets.index((0, dy))])
            )
        tiles[..., 0] |= (other - base > limit).view(np.uint8) << bit
        tiles[..., 1] |= (surface - other > limit).view(np.uint8) * np.uint8(255)
    return tiles


@cache
def cliff_atlas(hexagons: bool) -> Bytes:
    """A tile for every set of those bits, to be laid over the ground."""
    faces = [_face(dx, dy, hexagons) for dx, dy in neighbour_offsets(hexagons)]
    depths, paints = np.stack([depth for depth, _ in faces]), np.stack([paint for _, paint in faces])
    present = np.arange(TILES_ACROSS**2)[:, None] >> np.arange(len(faces)) & 1
    nearest = np.where(present[..., None], depths, np.float32(np.inf)).argmin(axis=1)
    tiles = paints[nearest, np.arange(depths.shape[1])]
    tiles[~present.any(axis=1)] = 0
    return as_atlas(tiles)


def _face(dx: float, dy: float, hexagons: bool) -> tuple[Floats, Bytes]:
    """For each pixel of a tile: how far down the face of one neighbour it is, and its colour."""
    xs, ys = lattice(TILE_PIXELS, TILE_SPAN).T
    upright = FACE_TOWARD_US if dy < 0 else FACE_AWAY
    if not hexagons and dx and dy:
        across, down = np.maximum(0.5 - xs * dx, 0), np.maximum(0.5 - ys * dy, 0)
        depth, along = np.hypot(across / FACE_ASIDE, down / upright), np.zeros_like(xs)
        beyond = np.hypot(across, down) * (1 - 1 / np.maximum(depth, 1))
    else:
        width = FACE_ASIDE + (upright - FACE_ASIDE) * dy**2
        depth, along = (0.5 - xs * dx - ys * dy) / width, xs * abs(dy) + ys * abs(dx) * np.sign(dx * -dy or 1)
        beyond = (depth - 1) * width
    crags = np.sin(along * np.pi * 4 + 2 * np.sin(depth * 4)) + 0.6 * np.sin(
        along * np.pi * 6 + 1 - depth * 3
    )
    strata = np.round(crags) * 0.11
    light = 1 + strata + 0.12 * (dx + 0.3 * dy)  # as on slopes, the light is from the north-west
    share = np.clip(depth, 0, 1)[:, None]
    rock = (np.array(TOP) * (1 - share) + np.array(FOOT_OF_FACE) * share) * light[:, None]
    colour = np.where(depth[:, None] > 1, SHADE, np.where(depth[:, None] < 0.16, LIP, rock))
    alpha = np.where(depth > 1, 0.5 * np.clip(1 - beyond / SHADOW, 0, 1), 1) * 255
    return depth.astype(np.float32), np.clip(np.column_stack([colour, alpha]), 0, 255).astype(np.uint8)
