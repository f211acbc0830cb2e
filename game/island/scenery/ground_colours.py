"""The ground's four colour scales: as a picture for the shader, and on a flat map with no window."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from components.core.arrays import Bools, Bytes, Floats, Ints
from components.island.ground import FOOT
from game.island.scenery.palettes import Palette, Ramp

RAMP_STEPS = 256
CLOSE_BLUR, FAR_BLUR = (1, 1, 2), (1, 2, 3)
"""The shallows spread by each of these numbers of cells in turn: further, where cells are small."""
MURKIEST, CLEAREST, SEEN_THROUGH = 0.04, 0.52, 0.28
"""How much of the bottom always shows, how much more in shallows, and the depth over which that fades."""
RELIEF = 0.085
"""How much brighter a cell is for each foot that it rises toward the south-east, facing the light."""
DEPTH_AMONG_CLIFFS = 0.4
"""Such an island ends almost wholly drowned, and would leave the whole view black."""


@dataclass(frozen=True, eq=False)
class Patch:
    """Part of the ground, as [y, x]."""

    heights: Ints
    flooded: Bools
    ocean: Bools
    level: int  # feet
    peak: int  # sixtieths of a foot
    climb: int = 0  # feet; a higher step is a cliff, unless this is 0

    @property
    def surface(self) -> Ints:
        return np.where(self.flooded, self.level * FOOT, self.heights)


def scales_picture(palette: Palette, has_cliffs: bool) -> Bytes:
    """From a peak's height below the water to as far above it: a row for land, and one for the sea.

    The sea's alpha is how much of the bottom shows through it.
    """
    shares = np.linspace(-1, 1, 2 * RAMP_STEPS, dtype=np.float32)
    picture = np.zeros((2, len(shares), 4), np.uint8)
    picture[0, :, :3] = _dry(palette, shares)
    picture[1, :, :3] = _along(palette.under, -shares * (DEPTH_AMONG_CLIFFS if has_cliffs else 1))
    picture[1, :, 3] = 255 * (MURKIEST + CLEAREST * np.exp(np.minimum(shares, 0) / SEEN_THROUGH))
    return picture


def nearness_to_land(land: Floats, is_far_view: bool = False) -> Floats:
    """From 0 to 1, by how much of each cell is land. That array is spoilt."""
    for reach in FAR_BLUR if is_far_view else CLOSE_BLUR:
        for view in (land, land.T):
            view[reach:-reach] = (view[: -2 * reach] + view[reach:-reach] + view[2 * reach :]) * (1 / 3)
    return np.asarray(np.minimum(land * 2.2, 1))


def _dry(palette: Palette, shares: Floats) -> Floats:
    return np.where(shares[..., None] < 0, _along(palette.hollow, -shares), _along(palette.above, shares))


def _land_colours(patch: Patch, palette: Palette) -> Bytes:
    """What each cell looks like if it is dry."""
    share = (patch.heights - patch.level * FOOT).astype(np.float32) / patch.peak
    colours = _dry(palette, share)
    light = 1 + RELIEF * np.clip(_slope(patch), -3, 1.6)
    # Shadows are cooler than the sun, as under a blue sky.
    tint = 1 + (light[..., None] - 1) * np.array([1.15, 0.95, 0.6], np.float32)
    return np.asarray(np.clip(colours * tint, 1, 255), np.uint8)


def _sea_colours(patch: Patch, palette: Palette) -> Bytes:
    """What each cell looks like if it is water."""
    depth = (patch.level * FOOT - patch.heights).astype(np.float32) / patch.peak
    depth = depth * DEPTH_AMONG_CLIFFS if patch.climb else depth
    colours = np.where(
        patch.ocean[..., None], np.array(palette.ocean, np.float32), _along(palette.under, depth)
    )
    nearness = nearness_to_land((~patch.flooded).astype(np.float32))
    colours += (np.array(palette.shallows, np.float32) - colours) * (0.6 * nearness[..., None])
    return colours.astype(np.uint8)


def flat_colours(patch: Patch, palette: Palette) -> Bytes:
    return np.where(patch.flooded[..., None], _sea_colours(patch, palette), _land_colours(patch, palette))


def _slope(patch: Patch) -> Floats:
    """In feet a cell. A cliff has its own face, and shading the cells by it would only hide their height."""
    feet = np.pad((patch.surface if patch.climb else patch.heights).astype(np.float32) / FOOT, 1, mode="edge")
    across, down = np.diff(feet[1:-1], axis=1), np.diff(feet[:, 1:-1], axis=0)
    if patch.climb:
        across, down = (np.where(np.abs(rise) > patch.climb, 0, rise * 0.7) for rise in (across, down))
    return np.asarray((across[:, 1:] + across[:, :-1] + down[1:] + down[:-1]) / 2, np.float32)


def _along(ramp: Ramp, shares: Floats) -> Floats:
    steps = np.clip(shares * (RAMP_STEPS - 1), 0, RAMP_STEPS - 1).astype(np.intp)
    return _table(ramp).take(steps, axis=0)


@lru_cache(maxsize=16)
def _table(ramp: Ramp) -> Floats:
    stops, colours = zip(*ramp, strict=True)
    shares = np.linspace(0, 1, RAMP_STEPS)
    return np.stack(
        [np.interp(shares, stops, channel) for channel in zip(*colours, strict=True)], 1, dtype=np.float32
    )
