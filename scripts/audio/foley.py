"""The sounds of things: feet, water, rock and the helicopter."""

import numpy as np

from audio.instruments import bubble, bubbles, clink, pebbles, splash, thump
from audio.mastering import FAINT, LOUD, MEDIUM, QUIET, Sound
from audio.synth import arrange, clock, faded, glide, mix, noise, phase, shaped, sine, struck
from components.core.arrays import Floats

SEA_SECONDS = 12
BREAKERS = ((0.0, 1.0), (4.3, 0.65), (7.9, 0.85))  # when each one breaks, and how hard


def sounds() -> dict[str, Sound]:
    return {
        "step": Sound(mix(thump(170, 0.06), 0.2 * struck(noise(700, 2600, 0.07, 10), 0.006)), FAINT - 1),
        "stroke": Sound(mix(splash(0.26, 11), 0.25 * bubbles(3, 450, 650, 0.12, 13)), FAINT + 2),
        "bump": Sound(thump(115, 0.14), FAINT + 2),
        "rise": Sound(rise(), FAINT + 2),
        "ebb": Sound(ebb(), FAINT + 2),
        "gush": Sound(gush(), MEDIUM - 2),
        "dive": Sound(dive(), MEDIUM - 1),
        "drown": Sound(drown(), MEDIUM + 1),
        "flounder": Sound(flounder(), MEDIUM - 1),
        "sunk": Sound(sunk(), MEDIUM - 2),
        "raft": Sound(raft(), MEDIUM - 3),
        "tool": Sound(tool(), MEDIUM - 2),
        "dig": Sound(arrange([(0, 0.85 * _spadeful(1, 70)), (0.3, _spadeful(0.88, 74))]), MEDIUM - 1),
        "build": Sound(build(), MEDIUM),
        "winch_down": Sound(winch_down(), MEDIUM - 1),
        "winch_up": Sound(winch_up(), MEDIUM - 2),
        "heave": Sound(heave(), MEDIUM),
        "pull": Sound(pull(), MEDIUM),
        "bite": Sound(bite(), MEDIUM + 1),
        "rumble": Sound(faded(shaped(_tremor(2, 20), 0.4, 0.7, 1, 1), 0.4, 0.35), MEDIUM - 2),
        "quake": Sound(quake(), LOUD - 1),
        "thunder": Sound(thunder(), MEDIUM - 3),
        "slide": Sound(slide(), MEDIUM - 3),
        "blast": Sound(blast(), LOUD - 1),
        "eruption": Sound(eruption(), LOUD - 1),
        "takeoff": Sound(takeoff(), MEDIUM),
        "sea": Sound(sea(), QUIET, loops=True),
    }


def rise() -> Floats:
    swell = faded(noise(220, 850, 0.8, 30), 0.3, 0.5)
    foam = faded(noise(900, 2600, 0.6, 31), 0.2, 0.4)
    return arrange([(0, swell), (0.22, 0.35 * foam), (0.2, 0.5 * bubbles(3, 300, 450, 0.3, 32))])


def ebb() -> Floats:
    """The foam comes first and the pitch falls: `rise` the other way about."""
    foam = faded(noise(1000, 3000, 0.55, 80), 0.12, 0.42)
    drain = faded(noise(200, 700, 0.7, 81), 0.25, 0.45)
    return arrange([(0, 0.6 * foam), (0.18, 0.8 * drain), (0.2, 0.5 * bubbles(4, 520, 260, 0.45, 82))])


def gush() -> Floats:
    rush = faded(shaped(noise(250, 2600, 1.1, 33), 1, 0.8, 0.3), 0.12, 0.6)
    return mix(0.4 * rush, 0.4 * bubbles(34, 260, 800, 0.85, 34))


def dive() -> Floats:
    return arrange([(0, splash(0.5, 35)), (0, bubble(170, 0.2)), (0.15, 0.3 * bubbles(9, 700, 400, 0.4, 37))])


def drown() -> Floats:
    sinking = faded(glide((330, 240, 110), 1), 0.08, 0.7)
    gulps = shaped(bubbles(16, 520, 170, 1, 40), 1, 0.8, 0.4)
    return arrange([(0, splash(0.6, 38)), (0.05, 0.22 * sinking), (0.1, 0.6 * gulps)])


def flounder() -> Floats:
    slaps = [(0, splash(0.35, 83)), (0.17, 0.7 * splash(0.3, 85)), (0.68, 0.85 * splash(0.36, 87))]
    return arrange([*slaps, (0.36, 0.16 * _gasp(0.3)), (0.7, 0.22 * bubbles(6, 560, 340, 0.25, 89))])


def sunk() -> Floats:
    gulp = struck(glide((300, 150, 120, 200, 320), 0.32), attack=0.015)
    wash = 0.12 * struck(noise(160, 700, 0.45, 92), attack=0.05)
    return arrange([(0, gulp), (0, wash), (0.15, 0.7 * bubble(135, 0.22)), (0.33, 0.25 * bubble(230, 0.12))])


def raft() -> Floats:
    lap = faded(noise(280, 1400, 0.45, 93), 0.13, 0.3)
    knocks = [(0, _knock(245)), (0.11, 0.6 * _knock(205))]
    return arrange([*knocks, (0.14, 0.14 * lap), (0.28, 0.16 * bubbles(3, 380, 520, 0.2, 94))])


def tool() -> Floats:
    scrape = faded(noise(1400, 4000, 0.1, 95), 0.06, 0.03)
    ring = [(0.08, 0.6 * clink(880, 0.14)), (0.15, 0.7 * clink(1175, 0.3))]
    return arrange([(0, 0.6 * _knock(330)), (0, 0.1 * scrape), *ring])


def build() -> Floats:
    blows = [(0.13 * n, mix(thump(180, 0.1), 0.5 * clink(620 + 80 * n, 0.13))) for n in range(3)]
    earth = mix(thump(95, 0.3), 0.25 * struck(noise(150, 1200, 0.35, 41), 0.02))
    return arrange([*blows, (0.4, earth)])


def winch_down() -> Floats:
    """The pawl runs, and the deck lands as it is seen to."""
    landing = mix(thump(90, 0.3), 0.7 * _knock(150))
    return arrange([(0, _ratchet(6, 1150, 800)), (0.25, landing), (0.36, 0.3 * _knock(170))])


def winch_up() -> Floats:
    creak = faded(glide((190, 260, 330), 0.36) * (1 + np.sin(phase((34, 52), 0.36))), 0.05, 0.15)
    return arrange([(0, 0.7 * _knock(280)), (0.03, 0.1 * creak), (0.05, _ratchet(8, 760, 1300))])


def heave() -> Floats:
    """One grip, another, and the weight comes off the ground."""
    grips = [(0.14 * n, mix(thump(130 + 25 * n, 0.12), 0.4 * clink(440 + 147 * n, 0.16))) for n in range(2)]
    lift = faded(glide((110, 147, 220), 0.4), 0.12, 0.2)
    return arrange([*grips, (0.24, 0.35 * lift), (0.5, mix(thump(80, 0.3), 0.5 * clink(587, 0.4)))])


def pull() -> Floats:
    swing = faded(glide((260, 392, 740), 0.28), 0.06, 0.1)
    drips = 0.25 * bubbles(5, 700, 1000, 0.3, 99)
    return arrange([(0, 0.8 * splash(0.3, 97)), (0.06, 0.3 * swing), (0.36, thump(140, 0.14)), (0.4, drips)])


def bite() -> Floats:
    snap = mix(thump(150, 0.14), 0.45 * struck(noise(700, 3200, 0.08, 42)), 0.3 * clink(1100, 0.04))
    return arrange([(0, 0.6 * snap), (0.12, snap), (0.14, 0.7 * splash(0.45, 43))])


def quake() -> Floats:
    shaking = struck(_tremor(1.8, 45), attack=0.02)
    crack = struck(noise(300, 1800, 0.35, 47), attack=0.008)
    return mix(1.3 * thump(70, 0.7), shaking, 0.35 * crack, 0.2 * pebbles(24, 1.1, 48))


def thunder() -> Floats:
    """Far off: a dull crack, and then rolls that die away."""
    rolls = shaped(noise(45, 260, 3.6, 90), 0.8, 1, 0.45, 0.8, 0.35, 0.5, 0.2, 0.12)
    return faded(mix(rolls, 0.45 * struck(noise(200, 1100, 1.3, 91), attack=0.05)), 0.06, 1.2)


def slide() -> Floats:
    gravel = faded(mix(0.25 * noise(250, 1900, 1.2, 50), 0.25 * _tremor(1.2, 51)), 0.12, 0.9)
    return faded(mix(gravel, 0.4 * pebbles(60, 1.1, 53)), 0.06, 0.1)


def eruption() -> Floats:
    roar = faded(shaped(mix(_tremor(1.7, 54), 0.4 * noise(300, 1800, 1.7, 56)), 1, 0.6, 0.2), 0.06, 0.9)
    return arrange([(0, 1.5 * thump(62, 0.8)), (0, 0.5 * roar), (0.4, 0.35 * bubbles(12, 130, 220, 1, 57))])


def blast() -> Floats:
    """A pop, and the splatter of paint."""
    crack = faded(shaped(noise(400, 5000, 0.45, 91), 1, 0.25, 0.05), 0.002, 0.25)
    return arrange(
        [(0, 1.6 * thump(85, 0.4)), (0, 0.6 * crack), (0.12, 0.4 * bubbles(9, 300, 700, 0.45, 92))]
    )


def takeoff() -> Floats:
    seconds = 3.2
    blades = (0.5 + 0.5 * np.sin(phase((4, 10, 14, 15, 14), seconds))) ** 4
    chop = blades * mix(noise(90, 800, seconds, 58), 0.9 * glide((70, 105, 120, 112), seconds))
    turbine = 0.05 * glide((280, 620, 880, 900, 840), seconds) + 0.07 * noise(500, 2200, seconds, 59)
    return faded(shaped(chop + turbine, 0.6, 1, 1, 0.6, 0.25), 0.2, 1)


def sea() -> Floats:
    """Each breaker swells in the low band, breaks in the middle one and hisses away in the high one."""
    bands = ((90, 420, -0.5, 0.8), (350, 1400, 0.1, 0.7), (1200, 4200, 0.9, 0.3))
    return mix(
        *(
            noise(low, high, SEA_SECONDS, seed) * level * _surf(delay)
            for seed, (low, high, delay, level) in enumerate(bands, start=60)
        )
    )


def _spadeful(tone: float, seed: int) -> Floats:
    """The blade crunches in, and loose earth falls after it."""
    crunch = struck(noise(600 * tone, 3400 * tone, 0.22, seed), attack=0.012)
    grit = 1 + 0.5 * noise(40, 160, 0.22, seed + 1)
    blade = mix(0.35 * crunch * grit, 0.2 * clink(1300 * tone, 0.05))
    return arrange(
        [(0, blade), (0.025, 0.7 * thump(125 * tone, 0.14)), (0.1, 0.1 * pebbles(7, 0.14, seed + 2))]
    )


def _ratchet(teeth: int, first: float, last: float) -> Floats:
    pitches = np.linspace(first, last, teeth).tolist()
    return arrange((0.042 * tooth, 0.4 * clink(it, 0.045)) for tooth, it in enumerate(pitches))


def _knock(frequency: float) -> Floats:
    """A hollow log, which rings like a pipe closed at one end."""
    modes = ((1, 1, 0.17), (2.9, 0.55, 0.09), (4.8, 0.25, 0.05))
    ring = (level * struck(sine(frequency * ratio, seconds), 0.002) for ratio, level, seconds in modes)
    return mix(*ring, 0.15 * struck(noise(600, 2400, 0.025, 96), 0.002))


def _gasp(seconds: float) -> Floats:
    """Breath through the formants of "ah", over a thin, rising voice."""
    formants = ((720, 920, 1), (1150, 1400, 0.7), (2500, 3000, 0.3))
    breath = mix(*(level * noise(low, high, seconds, low) for low, high, level in formants))
    angle = phase((270, 340, 430), seconds)
    voice = 0.5 * np.sin(angle) + 0.7 * np.sin(2 * angle) + 0.45 * np.sin(3 * angle)
    return faded(shaped(breath + voice, 0.5, 0.9, 1), 0.07, 0.05)


def _surf(delay: float) -> Floats:
    level = np.full_like(clock(SEA_SECONDS), 0.2)
    for when, strength in BREAKERS:
        since = (clock(SEA_SECONDS) - when - delay + SEA_SECONDS / 2) % SEA_SECONDS - SEA_SECONDS / 2
        level += strength * np.exp(-((since / np.where(since < 0, 0.8, 1.6)) ** 2))
    return level


def _tremor(seconds: float, seed: int) -> Floats:
    return noise(55, 340, seconds, seed) * (1 + 0.35 * noise(5, 14, seconds, seed + 1))
