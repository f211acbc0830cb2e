"""The colours of the ground, in each palette that the player can choose."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from components.core.world import Colour
from game.ui import theme

Ramp: TypeAlias = tuple[tuple[float, Colour], ...]


@dataclass(frozen=True)
class Palette:
    name: str
    ocean: Colour
    shallows: Colour
    above: Ramp  # by height above the water, as a share of the peak
    under: Ramp  # by depth
    hollow: Ramp  # by how far below the water a dry cell is


def _ramp(stops: dict[float, int]) -> Ramp:
    return tuple(zip(stops, theme.colours(*stops.values()), strict=True))


_STANDARD = Palette(
    name="standard",
    ocean=(19, 84, 160),
    shallows=(62, 204, 226),
    above=_ramp({0: 0x4AAE4C, 0.3: 0x6CC456, 0.58: 0x98D068, 0.8: 0xCCE2A4, 0.97: 0xF6F8F6}),
    under=_ramp({0: 0x46B8E4, 0.1: 0x2587CC, 0.33: 0x14549C, 0.68: 0x0A2A5C, 1: 0x020818}),
    hollow=_ramp({0: 0x58AC48, 0.1: 0xB4A43A, 0.3: 0xDC6A2E, 0.6: 0xD22A28}),
)
PALETTES = {
    "standard": _STANDARD,
    "contrast": replace(
        _STANDARD,
        name="contrast",
        ocean=(8, 40, 104),
        shallows=(24, 96, 180),
        above=_ramp({0: 0x74D060, 0.4: 0xBEEA96, 0.9: 0xFFFFFF}),
        under=_ramp({0: 0x1C64BC, 0.25: 0x0A2C6C, 0.8: 0x000208}),
        hollow=_ramp({0: 0x86CC58, 0.15: 0xF0B040, 0.5: 0xFF4830}),
    ),
    "soft": replace(
        _STANDARD,
        name="soft",
        ocean=(58, 108, 156),
        shallows=(120, 196, 208),
        above=_ramp({0: 0x5E9C68, 0.35: 0x9CC48C, 0.7: 0xDCE2C4, 0.95: 0xFCFCF6}),
        under=_ramp({0: 0x78B8D8, 0.25: 0x35608E, 1: 0x060A14}),
    ),
}
