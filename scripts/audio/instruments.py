"""The voices that the effects and the music are played on."""

from collections.abc import Callable

import numpy as np

from audio.synth import arrange, chance, clock, faded, glide, mix, noise, pitch, sine, struck
from components.core.arrays import Floats

# Partials, as (multiple of the pitch, level, share of the note's length).
MARIMBA = ((1, 1, 1), (2, 0.08, 0.5), (4, 0.22, 0.25), (9.2, 0.04, 0.08))
BELL = ((1, 1, 1), (2, 0.3, 0.7), (3, 0.12, 0.45), (4.2, 0.06, 0.25), (5.4, 0.03, 0.15))
HARP = ((1, 1, 1), (2, 0.45, 0.7), (3, 0.22, 0.5), (4, 0.1, 0.35), (5, 0.05, 0.25), (6, 0.03, 0.2))
METAL = ((1, 1, 1), (2.76, 0.5, 0.6), (5.4, 0.2, 0.3))


def marimba(note: str, seconds: float) -> Floats:
    return _ringing(MARIMBA, pitch(note), seconds)


def bell(note: str, seconds: float) -> Floats:
    return _ringing(BELL, pitch(note), seconds)


def harp(note: str, seconds: float) -> Floats:
    return _ringing(HARP, pitch(note), seconds, attack=0.008)


def clink(frequency: float, seconds: float) -> Floats:
    return _ringing(METAL, frequency, seconds, attack=0.002)


def flute(note: str, seconds: float) -> Floats:
    time = clock(seconds)
    vibrato = 0.004 * np.minimum(time / 0.6, 1) * np.sin(2 * np.pi * 5 * time) / 5
    angle = pitch(note) * (2 * np.pi * time + vibrato)
    tone = np.sin(angle) + 0.22 * np.sin(2 * angle) + 0.08 * np.sin(3 * angle)
    return faded(tone, min(0.05, seconds / 4), seconds / 2)


def pad(notes: str, seconds: float) -> Floats:
    """A slow chord, with each note doubled a little out of tune for warmth."""
    voices = [
        sine(pitch(note) * harmonic * detune, seconds) * level / harmonic**2
        for note in notes.split()
        for harmonic in (1, 2, 3, 4)
        for detune, level in ((1, 0.6), (1.003, 0.25), (0.9975, 0.2))
    ]
    return faded(mix(*voices) / len(notes.split()), seconds / 4, seconds / 3)


def run(voice: Callable[[str, float], Floats], notes: str, gap: float, ring: float) -> Floats:
    """Notes one after another."""
    return arrange((index * gap, voice(note, ring)) for index, note in enumerate(notes.split()))


def thump(frequency: float, seconds: float) -> Floats:
    # The octave keeps it audible on small speakers.
    fall = np.array([1.7, 1.1, 0.9, 0.8]) * frequency
    octave = struck(glide((2 * fall).tolist(), seconds / 2))
    return mix(struck(glide(fall.tolist(), seconds)), 0.4 * octave)


def bubble(frequency: float, seconds: float = 0.09) -> Floats:
    return struck(glide((frequency, frequency * 1.9), seconds), attack=0.005)


def bubbles(count: int, first: float, last: float, seconds: float, seed: int) -> Floats:
    """Scattered bubbles, whose pitch drifts from `first` to `last`."""
    return arrange(
        (when * seconds, bubble((first + (last - first) * when) * (0.7 + 0.6 * size)) * (1 - 0.6 * level))
        for when, size, level in chance(3 * count, seed).reshape(-1, 3).tolist()
    )


def pebbles(count: int, seconds: float, seed: int) -> Floats:
    """Stones that knock together, thinning out."""
    return arrange(
        (when**1.5 * seconds, clink(220 + 700 * size**2, 0.05) * (1 - 0.8 * when))
        for when, size in chance(2 * count, seed).reshape(-1, 2).tolist()
    )


def splash(seconds: float, seed: int) -> Floats:
    spray = struck(noise(900, 4200, seconds, seed), attack=0.035)
    return mix(0.3 * spray, 0.3 * struck(noise(200, 900, seconds * 0.6, seed + 1), attack=0.015))


def _ringing(
    partials: tuple[tuple[float, float, float], ...], frequency: float, seconds: float, attack: float = 0.004
) -> Floats:
    return mix(
        *(
            level * struck(sine(frequency * ratio, seconds * share), attack)
            for ratio, level, share in partials
        )
    )
