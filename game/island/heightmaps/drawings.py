"""An island painted in any colours: finds its coast, and gives it ground that rises from there."""

import math

import numpy as np
from PIL import Image

from components.core.arrays import Bools, Floats, Ints
from game.island.heightmaps.fitting import land_window
from game.island.heightmaps.landmasses import regions
from game.island.heightmaps.pixels import Pixels
from game.island.heightmaps.sea import SEA_OF_EDGE, edge_of, over_3_by_3
from systems.core.geometry import Geometry

WORKING_SIDE = 1024
SAME_COLOUR, SAME_LOSSY_COLOUR, MOST_GRAIN = 10, 24, 60
"""How far apart the channels of one colour may be."""
BACKGROUND_OF_EDGE = 0.4
BLUE_OVER_RED = 30
OUTLINE_TO_INSIDE = 0.5
SOFTENINGS = 3
PEAK = 100


def has_painted_sea(pixels: Pixels) -> bool:
    """Whether it has a background of one colour, other than black or none, which are sea in any picture."""
    edge = edge_of(_eight_bits(pixels.colours)).astype(int)
    is_nothing = edge.max(axis=1) <= SAME_COLOUR
    if pixels.alpha is not None:
        is_nothing |= edge_of(pixels.alpha) == 0
    if is_nothing.mean() >= SEA_OF_EDGE:
        return False
    is_background = _difference(edge, _sea_colour(edge)) <= MOST_GRAIN / 2
    return bool(_is_blue(edge).mean() >= SEA_OF_EDGE or is_background.mean() >= BACKGROUND_OF_EDGE)


def heights_of(pixels: Pixels, is_lossy: bool) -> Floats:
    """From 0 at sea to `PEAK`."""
    colours = _shrunk(_eight_bits(pixels.colours))
    land = np.ones(colours.shape[:2], bool)
    if pixels.alpha is not None:
        land = _shrunk(_eight_bits(pixels.alpha[..., None]))[..., 0] >= 128
    if edge_of(land).mean() > 1 - BACKGROUND_OF_EDGE:
        land &= _unlike_the_sea(colours, SAME_LOSSY_COLOUR if is_lossy else SAME_COLOUR)
    is_blue = _is_blue(colours) & ~land
    if (dry := land & ~_is_blue(colours)).sum() > land.sum() / 4 and is_blue.any():
        land = dry  # shallows and lakes, in other blues
    heights = np.zeros(land.shape)
    if land.any():
        window = land_window(land)
        heights[window] = _raised(land[window] if is_blue.any() else _filled(land[window]))
    return heights


def _eight_bits(channels: Ints) -> Ints:
    return channels if channels.itemsize == 1 else (channels >> 8).astype(np.uint8)


def _shrunk(channels: Ints) -> Ints:
    factor = math.ceil(max(channels.shape[:2]) / WORKING_SIDE)
    layers = (Image.fromarray(channels[..., index]).reduce(factor) for index in range(channels.shape[2]))
    return np.dstack([np.asarray(layer, np.int16) for layer in layers])


def _is_blue(colours: Ints) -> Bools:
    """Turquoise too. A grey picture has one channel, which stands for all three."""
    red, green, blue = (colours[..., index % colours.shape[-1]] for index in range(3))
    return (blue > red + BLUE_OVER_RED) & (blue > green - BLUE_OVER_RED / 2)


def _difference(colours: Ints, other: Ints) -> Ints:
    return np.asarray(np.abs(colours - other).max(axis=-1))


def _sea_colour(edge: Ints) -> Ints:
    """The commonest at the edge; but a blue, if there is some, for land may run off the picture."""
    blues = edge[_is_blue(edge)]
    edge = blues if len(blues) >= SEA_OF_EDGE * len(edge) else edge
    _, kinds, counts = np.unique(edge // 32, axis=0, return_inverse=True, return_counts=True)
    return np.asarray(np.median(edge[kinds.ravel() == counts.argmax()], axis=0), np.int16)


def _unlike_the_sea(colours: Ints, tolerance: int) -> Bools:
    difference = _difference(colours, _sea_colour(edge_of(colours)))
    edge = edge_of(difference)
    grain = 2 * np.percentile(edge[edge <= max(MOST_GRAIN, edge.min())], 90)
    is_sea = difference <= min(max(tolerance, grain), MOST_GRAIN)
    # Along the coast the colours blend, or ring. There a pixel goes to whichever it is more like.
    near_sea = over_3_by_3(np.maximum, over_3_by_3(np.maximum, is_sea))
    strongest = over_3_by_3(np.maximum, over_3_by_3(np.maximum, difference))
    land = ~is_sea & ~(near_sea & (2 * difference < strongest))
    # Specks would keep the map from being cropped to its island.
    has_company = over_3_by_3(np.add, land.astype(np.uint8)) > 2
    return np.asarray(land & has_company if tolerance > SAME_COLOUR else land)


def _filled(land: Bools) -> Bools:
    """With its inside, if it is only an outline."""
    padded = np.pad(land, 1)
    waters = regions(~padded.ravel(), Geometry(*padded.shape[::-1])).reshape(padded.shape)
    inside = waters[1:-1, 1:-1] != waters[0, 0]
    return np.asarray(inside) if land.sum() < OUTLINE_TO_INSIDE * inside.sum() else land


def _raised(land: Bools) -> Floats:
    """By the distance from the coast, softened so that the ridges are round."""
    left, steps = np.pad(land, 1), np.zeros(np.add(land.shape, 2), np.int16)
    for step in range(max(land.shape)):
        if not left.any():
            break
        steps += left
        rows = left[:-2] & left[1:-1] & left[2:]
        # Taking the corners at every other step makes the contours octagons, and not diamonds.
        sides = rows if step % 2 else left[1:-1]
        left[1:-1, 1:-1] = rows[:, 1:-1] & sides[:, :-2] & sides[:, 2:]
    soft, reach = steps.astype(float), int(steps.max()) // 8 + 1
    for _ in range(2 * SOFTENINGS):
        sums = np.cumsum(np.pad(soft, ((reach + 1, reach), (0, 0))), axis=0)
        soft = (sums[2 * reach + 1 :] - sums[: -2 * reach - 1]).T / (2 * reach + 1)
    # The distance itself keeps the shore low, whatever stands behind it.
    heights = np.sqrt(steps * np.maximum(soft, 1e-3))[1:-1, 1:-1]
    return np.asarray(heights / heights.max() * PEAK)
