"""Eight bars in D major at 80 beats a minute: a calm piece, and a tense layer to play over it."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from audio.instruments import bell, flute, harp, marimba, pad, thump
from audio.mastering import MEDIUM, Sound
from audio.synth import arrange, looped, mix, noise, reverberated, struck
from components.core.arrays import Floats

Cues: TypeAlias = Iterator[tuple[float, Floats]]


class Bar(NamedTuple):
    bass: str
    chord: str
    melody: str  # eight quavers; "-" holds the note before, and "." rests


BEAT = 0.75  # seconds
QUAVER, SEMIQUAVER, BAR = BEAT / 2, BEAT / 4, BEAT * 4
SCORE = (
    Bar("D3", "A3 D4 F#4", "F#5 -   -   A5  E5  -   D5  -"),
    Bar("C#3", "A3 C#4 E4", "E5  -   -   -   .   A4  C#5 E5"),
    Bar("B2", "B3 D4 F#4", "D5  -   -   F#5 C#5 -   B4  -"),
    Bar("G2", "G3 B3 D4", "B4  -   -   -   .   .   D5  E5"),
    Bar("D3", "A3 D4 F#4", "F#5 -   -   A5  B5  -   A5  F#5"),
    Bar("B2", "B3 D4 F#4", "D5  -   -   -   .   B4  D5  F#5"),
    Bar("G2", "G3 B3 D4", "G5  -   F#5 -   D5  -   B4  D5"),
    Bar("A2", "A3 C#4 E4", "E5  -   -   -   -   .   .   ."),
)
ARPEGGIO = ((1, 0), (2, 1), (3, 2), (5, 1), (6, 2))  # quaver, and note of the chord
OSTINATO = (2, 0, 1, 2, 0, 1, 2, 0) * 2
ACCENTS = (0, 3, 6, 8, 11, 14)  # semiquavers, grouped 3 + 3 + 2


def sounds() -> dict[str, Sound]:
    calm = [cue for number, bar in enumerate(SCORE) for cue in _from(number * BAR, _calm(bar))]
    tense = [cue for number, bar in enumerate(SCORE) for cue in _from(number * BAR, _tense(bar))]
    return {
        "music_calm": _loop(reverberated(arrange(calm), 2.2, wet=0.4), MEDIUM - 1),
        "music_tense": _loop(reverberated(arrange(tense), 0.7, wet=0.18), MEDIUM - 2),
    }


def _calm(bar: Bar) -> Cues:
    yield 0, 0.5 * harp(bar.bass, 4)
    yield 0, 0.3 * pad(bar.chord, BAR * 1.3)
    for quaver, index in ARPEGGIO:
        yield quaver * QUAVER, 0.24 * harp(bar.chord.split()[index], 1.8)
    for quaver, note, length in _notes(bar.melody):
        yield quaver * QUAVER, mix(0.42 * bell(note, 1.8), 0.16 * flute(note, (length + 0.4) * QUAVER))


def _tense(bar: Bar) -> Cues:
    for step, index in enumerate(OSTINATO):
        level = 0.5 if step in ACCENTS else 0.26
        yield step * SEMIQUAVER, level * marimba(_octave_up(bar.chord.split()[index]), 0.26)
        yield step * SEMIQUAVER, 0.1 * level * struck(noise(3500, 7000, 0.07, seed=step), attack=0.008)
    for quaver in range(8):
        yield quaver * QUAVER, 0.55 * harp(bar.bass, 0.45)
    for beat in range(4):  # a heartbeat
        yield beat * BEAT, 0.9 * thump(66, 0.3)
        yield beat * BEAT + SEMIQUAVER, 0.5 * thump(60, 0.25)


def _notes(melody: str) -> Iterator[tuple[int, str, int]]:
    """Each note with its start and length, in quavers."""
    marks = melody.split()
    starts = [quaver for quaver, mark in enumerate(marks) if mark != "-"]
    for start, end in zip(starts, [*starts[1:], len(marks)], strict=True):
        if marks[start] != ".":
            yield start, marks[start], end - start


def _octave_up(note: str) -> str:
    return f"{note[:-1]}{int(note[-1]) + 1}"


def _from(start: float, cues: Cues) -> Cues:
    return ((start + offset, wave) for offset, wave in cues)


def _loop(wave: Floats, loudness: float) -> Sound:
    return Sound(looped(wave, len(SCORE) * BAR), loudness, loops=True)
