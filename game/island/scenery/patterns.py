"""The tiling noise from which the shaders make waves, grass and rock."""

from functools import cache

import numpy as np

from components.core.arrays import Bytes, Floats

WAVE_PIXELS, GRAIN_PIXELS = 512, 128


@cache
def wave_pattern() -> Bytes:
    """Crests on the open sea, the net of light in the shallows, and a slow swell."""
    crests, net, swell = _noises(WAVE_PIXELS, (7, 38), (15, 19), (3, 4))
    return _as_texels((crests - 1.75) * 2.5, 1 - np.abs(net) * 3.2, swell * 0.18 + 0.5, swell)


@cache
def grain_pattern() -> Bytes:
    """Two that bend the ground's edges, one for broad patches, and a fine one."""
    noises = _noises(GRAIN_PIXELS, (9, 11), (12, 8), (3, 4), (34, 38))
    return _as_texels(*(noise * 0.2 + 0.5 for noise in noises))


def _noises(pixels: int, *waves: tuple[float, float]) -> list[Floats]:
    """One for each number of waves across and down."""
    spectrum = np.fft.rfft2(np.random.default_rng(1).standard_normal((pixels, pixels), np.float32))
    down, across = np.fft.fftfreq(pixels, 1 / pixels)[:, None], np.arange(pixels // 2 + 1)
    rings = (np.hypot(across / wide, down / tall).astype(np.float32) for wide, tall in waves)
    fields = (np.fft.irfft2(spectrum * np.exp(-((ring - 1) ** 2) * 5)) for ring in rings)
    return [np.roll(field / field.std(), number * 37, axis=0) for number, field in enumerate(fields)]


def _as_texels(*channels: Floats) -> Bytes:
    return np.asarray(np.clip(np.stack(channels, axis=2), 0, 1) * 255, np.uint8)
