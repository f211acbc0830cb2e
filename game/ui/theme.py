"""Colours, type sizes and spacing. Lengths are in interface units: a pixel at 1280 × 720."""

from typing import TypeAlias

Paint: TypeAlias = tuple[int, int, int] | tuple[int, int, int, int]

BACKGROUND = (13, 27, 42)
WELL = (8, 18, 30)
DEEP = (16, 37, 66)
CARD = (28, 47, 76)
RAISED = (46, 73, 112)
BUTTON = (66, 98, 142)
TEXT = (238, 244, 250)
MUTED = (156, 181, 214)
FAINT = (112, 136, 168)
ACCENT = (92, 203, 242)
GOLD = (255, 201, 74)
GOLD_LIGHT, GOLD_SHADE, GOLD_INK = (255, 214, 108), (214, 134, 22), (58, 34, 6)
DANGER = (255, 122, 106)
GOOD = (120, 220, 150)
WHITE = (255, 255, 255)
DIMMED = (190, 198, 214, 190)
"""A tint for what is switched off."""
PLAYERS = ((255, 160, 56), (190, 140, 255))

SMALL, NOTE, LABEL, BODY, LARGE, HEADING, TITLE, FIGURE, HUGE = 12, 13, 14, 15, 18, 26, 30, 36, 52

SIDEBAR = 300
MARGIN = 14
GAP = 8
RADIUS, CARD_RADIUS = 12, 15
SMALLEST = (960, 600)
"""Every screen fits in this many units."""
SHORT = 660
"""In a window less high than this, things are set closer."""

USUAL_SPRITES = {
    **{f"pilot{index}_{pose}": 38 for index in (0, 1) for pose in ("stand", "walk1", "walk2", "swim")},
    **{f"piece{number}": 38 for number in range(5)},
    **dict.fromkeys(("spark", "drop", "arrow", "disc", "symbol4", "icon_glyph_point"), 20),
    **dict.fromkeys(("puff", "warning", "icon_warning", "ring"), 40),
    **dict.fromkeys(("helicopter", "rotor"), 100),
}
"""With about the width at which each is drawn."""


def colours(*numbers: int) -> tuple[tuple[int, int, int], ...]:
    """From numbers such as 0xFF8800."""
    return tuple((number >> 16, number >> 8 & 255, number & 255) for number in numbers)


def faded(paint: Paint, alpha: float) -> Paint:
    return paint[0], paint[1], paint[2], round(255 * min(max(alpha, 0.0), 1.0))


def mixed(paint: Paint, other: Paint, share: float) -> tuple[int, int, int]:
    red, green, blue = (
        round(own + (theirs - own) * share) for own, theirs in zip(paint[:3], other[:3], strict=True)
    )
    return red, green, blue


def ink_on(paint: Paint) -> tuple[int, int, int]:
    """Dark or light, whichever reads better."""
    return WELL if 0.3 * paint[0] + 0.59 * paint[1] + 0.11 * paint[2] > 100 else WHITE


def ease(share: float) -> float:
    """Quick at first, then settling."""
    return 1 - (1 - min(max(share, 0.0), 1.0)) ** 3


def smooth(share: float) -> float:
    """Gentle at both ends."""
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)
