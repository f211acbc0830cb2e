"""The tiling picture from which the pool's and the sea's shaders make their light and waves."""

from functools import cache

import numpy as np

from components.core.arrays import Bytes, Floats

PIXELS = 256
PLACES = (np.arange(PIXELS, dtype=np.float32) + 0.5) / PIXELS


@cache
def ripple_pattern() -> Bytes:
    """The distance to the threads of two nets of light, a slow swell, and crests."""
    chance = np.random.default_rng(4)
    swell, crests = _swell(chance, 4, 4), _swell(chance, 7, 30)
    channels = [_net(chance, 5), _net(chance, 6), swell * 0.17 + 0.5, crests * 0.17 + 0.5]
    return np.asarray(np.clip(np.stack(channels, axis=2), 0, 1) * 255, np.uint8)


def _net(chance: np.random.Generator, meshes: int) -> Floats:
    """Each mesh is all that is nearest to one scattered point. A soft minimum rounds it."""
    points = (np.indices((meshes, meshes)).reshape(2, -1) + chance.uniform(0.1, 0.9, (2, meshes**2))) / meshes
    across, down = ((PLACES - points.astype(np.float32)[:, :, None] + 0.5) % 1 - 0.5) * meshes
    pull = np.exp(-7 * across**2)[:, None, :] * np.exp(-7 * down**2)[:, :, None]
    nearest = pull.max(axis=0)
    return np.asarray(np.log(nearest / (pull.sum(axis=0) - nearest + 1e-9)) / 5 + 0.2)


def _swell(chance: np.random.Generator, most_across: int, most_down: int) -> Floats:
    """Waves that fit the picture a whole number of times, with a spread of 1."""
    spectrum = np.zeros((PIXELS, PIXELS), np.complex64)
    down = chance.integers(most_down // 3, most_down + 1, 40)
    across = chance.integers(-most_across, most_across + 1, 40)
    spectrum[down, across] = np.exp(2j * np.pi * chance.random(40))
    field = np.fft.ifft2(spectrum).real
    return np.asarray(field / field.std())
