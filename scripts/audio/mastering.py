"""Sets each sound's loudness, cleans its ends and writes it out."""

import wave
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from audio.synth import RATE, faded, samples
from components.core.arrays import Floats

# Loudness, in decibels below full scale, over a sound's loudest moment.
FAINT, QUIET, MEDIUM, LOUD = -32, -26, -20, -16
MOMENT = 0.15  # seconds
CEILING = 0.8
LOWEST_HZ = 30
BASS_HZ = 120  # the ear, and a laptop, make little of what is lower
TAIL_FLOOR = 0.004  # of the peak


@dataclass(frozen=True)
class Sound:
    wave: Floats
    loudness: float
    loops: bool = False


def mastered(sound: Sound) -> Floats:
    signal = _high_passed(sound.wave, LOWEST_HZ)
    if not sound.loops:
        audible = np.flatnonzero(np.abs(signal) > TAIL_FLOOR * np.abs(signal).max())
        signal = faded(signal[: audible[-1]], 0.002, 0.015)
    gain = 10 ** (sound.loudness / 20) / _loudest_moment(signal)
    return signal * min(gain, CEILING / float(np.abs(signal).max()))


def write(path: Path, signal: Floats) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.rint(signal * 32767).astype("<i2").tobytes())


def _high_passed(signal: Floats, cutoff: float) -> Floats:
    ratio = (np.fft.rfftfreq(len(signal), 1 / RATE) / cutoff) ** 2
    return np.fft.irfft(np.fft.rfft(signal) * ratio / np.sqrt(1 + ratio**2), len(signal))


def _loudest_moment(signal: Floats) -> float:
    window = samples(MOMENT)
    energy = np.cumsum(np.pad(_high_passed(signal, BASS_HZ) ** 2, (window, 0)))
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))
