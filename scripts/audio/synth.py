"""Oscillators, noise, envelopes and mixing. Times are in seconds and frequencies in hertz."""

from collections.abc import Iterable, Sequence

import numpy as np

from components.core.arrays import Floats

RATE = 22_050
HIGHEST_PARTIAL = 9_000
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
SILENCE_NEPERS = 6.9  # 60 dB


def pitch(note: str) -> float:
    """The frequency of a note such as "A4" or "F#5"."""
    above_a4 = SEMITONES[note[0]] + note.count("#") + 12 * (int(note[-1]) - 4) - 9
    return 440 * 2 ** (above_a4 / 12)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Floats:
    return np.arange(samples(seconds)) / RATE


def sine(frequency: float, seconds: float) -> Floats:
    if frequency > HIGHEST_PARTIAL:
        return np.zeros(samples(seconds))
    angle: Floats = 2 * np.pi * frequency * clock(seconds)
    return np.sin(angle)


def phase(frequencies: Sequence[float], seconds: float) -> Floats:
    """The phase, in radians, of a glide through evenly spaced frequencies."""
    turns: Floats = np.cumsum(np.exp(_spread(np.log(frequencies), samples(seconds)))) / RATE
    return 2 * np.pi * turns


def glide(frequencies: Sequence[float], seconds: float) -> Floats:
    return np.sin(phase(frequencies, seconds))


def noise(low: float, high: float, seconds: float, seed: int) -> Floats:
    """A soft-edged band of pink noise with an RMS of 1. It loops without a seam."""
    length = samples(seconds)
    frequencies = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1e-3)
    band = (frequencies * (1 + (low / frequencies) ** 6) * (1 + (frequencies / high) ** 6)) ** -0.5
    wave = np.fft.irfft(band * np.exp(2j * np.pi * chance(len(band), seed)), length)
    return wave / float(wave.std())


def chance(count: int, seed: int) -> Floats:
    """Numbers from 0 to 1, from the raw stream that numpy keeps stable between releases."""
    return np.random.PCG64(seed).random_raw(count) / 2.0**64


def struck(wave: Floats, attack: float = 0.004) -> Floats:
    """A quick start, then a decay that reaches silence at the end."""
    progress = np.linspace(0, 1, len(wave))
    return faded(wave * np.exp(-SILENCE_NEPERS * 0.7 * progress), attack, len(wave) / RATE / 4)


def faded(wave: Floats, fade_in: float, fade_out: float) -> Floats:
    time = np.arange(len(wave)) / RATE
    ramps = np.clip([time / fade_in, time[::-1] / fade_out], 0, 1)
    gain: Floats = np.prod(np.sin(ramps * np.pi / 2) ** 2, axis=0)
    return wave * gain


def shaped(wave: Floats, *levels: float) -> Floats:
    """Follow evenly spaced levels."""
    return wave * _spread(np.array(levels), len(wave))


def mix(*waves: Floats) -> Floats:
    return arrange((0, wave) for wave in waves)


def arrange(cues: Iterable[tuple[float, Floats]]) -> Floats:
    """Lay each wave down at its start time."""
    placed = [(samples(start), wave) for start, wave in cues]
    track = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        track[start : start + len(wave)] += wave
    return track


def looped(wave: Floats, seconds: float) -> Floats:
    """Wrap whatever rings on past the end round to the start."""
    length = samples(seconds)
    wrapped: Floats = np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0)
    return wrapped


def reverberated(wave: Floats, seconds: float, wet: float) -> Floats:
    room = struck(noise(300, 4500, seconds, seed=1), attack=0.02)
    length = len(wave) + len(room)
    echo = np.fft.irfft(np.fft.rfft(wave, length) * np.fft.rfft(room, length), length)
    return mix(wave, echo * wet * float(np.linalg.norm(wave) / np.linalg.norm(echo)))


def _spread(levels: Floats, length: int) -> Floats:
    return np.interp(np.linspace(0, len(levels) - 1, length), np.arange(len(levels)), levels)
