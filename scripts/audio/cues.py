"""Musical signals: rewards, warnings and the interface. They share the music's key, D major."""

import numpy as np

from audio.instruments import bell, bubble, clink, flute, harp, marimba, pad, run, thump
from audio.mastering import FAINT, LOUD, MEDIUM, QUIET, Sound
from audio.synth import arrange, faded, glide, mix, reverberated, struck
from components.core.arrays import Floats


def sounds() -> dict[str, Sound]:
    return {
        "pickup": Sound(_airy(run(bell, "A5 D6 F#6", 0.06, 0.5)), MEDIUM),
        "repaired": Sound(repaired(), LOUD),
        "board": Sound(arrange([(0, thump(130, 0.14)), (0.08, run(marimba, "A4 D5", 0.1, 0.4))]), MEDIUM),
        "suit": Sound(mix(bubble(330, 0.14), _airy(run(harp, "D5 E5 A5 B5", 0.065, 0.45))), MEDIUM),
        "warning": Sound(run(flute, "B5 F#5 B5 F#5", 0.14, 0.16), MEDIUM - 2),
        "danger": Sound(danger(), QUIET + 2),
        "help": Sound(run(flute, "A5 F#5", 0.15, 0.24), MEDIUM),
        "castaway": Sound(castaway(), MEDIUM),
        "air_low": Sound(run(flute, "E6 E6", 0.13, 0.09), QUIET + 1),
        "tick": Sound(mix(clink(880, 0.09), 0.5 * marimba("A4", 0.1)), QUIET),
        "refuse": Sound(run(harp, "F#3 D3", 0.1, 0.22), QUIET + 2),
        "hint": Sound(_airy(run(bell, "E5 B5 E6", 0.09, 0.5)), QUIET + 2),
        "rewind": Sound(faded(run(harp, "D4 A4 D5 F#5 A5 D6", 0.06, 0.3)[::-1], 0.05, 0.04), QUIET + 2),
        "win": Sound(win(), LOUD),
        "lose": Sound(lose(), MEDIUM),
        "medal": Sound(medal(), MEDIUM + 1),
        "flood": Sound(mix(0.7 * bubble(294, 0.12), marimba("D5", 0.28)), QUIET + 3),
        "key": Sound(key(), QUIET + 2),
        "unlock": Sound(unlock(), MEDIUM),
        "undo": Sound(struck(glide((660, 440, 350), 0.18), attack=0.02), QUIET),
        "ui_move": Sound(marimba("A5", 0.08), FAINT),
        "ui_select": Sound(run(marimba, "D5 A5", 0.055, 0.2), QUIET),
        "ui_back": Sound(run(marimba, "D5 A4", 0.055, 0.18), QUIET - 2),
    }


def repaired() -> Floats:
    ratchet = [(0.055 * turn, 0.45 * clink(900 + 90 * turn, 0.05)) for turn in range(4)]
    chime = (0.27, run(bell, "D5 F#5 A5 D6", 0.075, 0.9))
    return _airy(arrange([*ratchet, chime, (0.3, 0.7 * pad("D4 A4 F#5", 0.9))]))


def key() -> Floats:
    jingle = ((0.05, 2349), (0.1, 2960), (0.14, 2637), (0.2, 3520))
    return _airy(arrange((at, (1 - 2 * at) * clink(frequency, 0.2)) for at, frequency in jingle))


def unlock() -> Floats:
    """The bolt draws back, the shackle springs, and a chime says that the way is open."""
    bolt = [(0, mix(clink(620, 0.05), 0.8 * thump(150, 0.09))), (0.07, clink(1180, 0.12))]
    return _airy(arrange([*bolt, (0.13, 0.6 * run(bell, "D5 A5 D6", 0.06, 0.6))]))


def danger() -> Floats:
    """Two low pulses, soured by the semitone above, that end well before the next second's."""
    pulse = mix(marimba("F#4", 0.2), 0.5 * marimba("G4", 0.2), 0.35 * flute("F#4", 0.1))
    return arrange([(0, 0.75 * pulse), (0.14, pulse)])


def castaway() -> Floats:
    whistle = arrange([(0, run(flute, "A5 B5 A5", 0.085, 0.1)), (0.27, flute("D6", 0.34))])
    skip = arrange([(0, run(marimba, "D5 G5 F#5", 0.085, 0.25)), (0.27, run(harp, "D4 A4 F#5", 0.025, 0.6))])
    return _airy(mix(0.55 * whistle, 0.7 * skip))


def win() -> Floats:
    fanfare = ((0, "A4", 0.15), (0.13, "D5", 0.15), (0.26, "F#5", 0.15), (0.39, "A5", 0.3))
    ending = ((0.66, "F#5", 0.15), (0.79, "A5", 0.15), (0.92, "D6", 0.9))
    tune = arrange(
        (at, mix(0.6 * flute(note, held), marimba(note, 0.5))) for at, note, held in fanfare + ending
    )
    chords = [(0, 0.4 * run(harp, "D3 A3", 0.39, 0.7)), (0.9, 0.45 * run(harp, "D3 A3 F#4 D5", 0.025, 1.2))]
    return _airy(arrange([(0, tune), *chords, (0.8, 0.6 * pad("D4 F#4 A4", 1.2))]))


def lose() -> Floats:
    last_chord = mix(0.7 * run(harp, "B3 B2 D4", 0.03, 1.3), 0.7 * pad("B2 F#3 D4", 1.2))
    return _airy(arrange([(0, run(harp, "F#4 E4 C#4", 0.24, 0.7)), (0.75, last_chord)]))


def medal() -> Floats:
    sparkle = run(bell, "D6 F#6 A6 B6 D7", 0.06, 0.55)
    sparkle *= np.linspace(0.5, 0.2, len(sparkle))
    return _airy(arrange([(0, mix(bell("D5", 1), 0.6 * bell("A5", 1))), (0.1, sparkle)]))


def _airy(wave: Floats) -> Floats:
    return reverberated(wave, 0.5, wet=0.25)
