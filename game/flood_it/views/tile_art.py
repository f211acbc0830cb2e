"""The picture of a tile in each of its looks, made at the exact size at which it is shown."""

from collections.abc import Sequence
from colorsys import rgb_to_hsv
from enum import IntEnum
from functools import cache

import numpy as np
from PIL import Image

from components.core.arrays import Bytes, Floats
from components.core.world import Colour
from game.flood_it.views.board_state import METAL_NAMES, ROCKS, WILD
from game.flood_it.views.lattice import SMALLEST_WITH_GAPS
from game.flood_it.views.stencil import Stencil
from game.ui import theme
from game.ui.textures import Textures

SMALLEST_WITH_RING = 22  # pixels
FACE = 0.13
"""The share of a tile's height that is its block's front face."""
SHADE, BLACK, PEARL, INK, FOAM = (22, 16, 48), (0, 0, 0), (190, 202, 220), (19, 32, 61), (247, 252, 255)
METAL_PAINTS = dict(zip(METAL_NAMES[1:], theme.colours(0xFFD22E, 0xD5DFEE, 0xE8793F, 0x6B7A9F), strict=True))
KEY_ALONE = len(METAL_NAMES)
"""In place of a lock's metal: the tile only makes room for a key, which is drawn over it."""
WILD_COLOURS = 6
PADLOCK = (0.56, 0.7, 0.62)
"""Its width, and its middle."""

Coat = tuple[Colour | Floats, Floats]
"""A paint, or one for each pixel; and how much of each pixel it covers."""


class TileLook(IntEnum):
    LOOSE = 0
    LIT = 1  # would be absorbed by the colour pointed at
    SUNK = 2  # what is seen of it through the water


@cache
def symbol_ink(colour: Colour) -> Colour:
    return theme.mixed(colour, theme.ink_on(colour), 0.7)


@cache
def side_of(colour: Colour) -> Colour:
    return theme.mixed(colour, SHADE, 0.42)


def water_of(colour: Colour) -> Colour:
    """Foam and light would not show on white."""
    return theme.mixed(colour, PEARL, max(min(colour) - 150, 0) / 140)


class TileArt:
    def __init__(self, textures: Textures, colours: Sequence[Colour], stencil: Stencil) -> None:
        self._textures, self._colours, self._stencil = textures, colours, stencil
        self._pixel = 1 / stencil.width
        self._gap, self._line = max(0.03, 0.6 * self._pixel), max(0.035, self._pixel)
        self._foot = 1 - self._gap - FACE * (0.8 if stencil.is_hex else 1)
        self._middle = (self._gap + self._foot) / 2

    def picture(self, face: int, look: TileLook, metal: int) -> Bytes:
        """With the alpha multiplied in."""
        planes = np.zeros((4, self._stencil.height, self._stencil.width), np.float32)
        for paint, cover in self._coats(face, look, metal):
            planes[:3] += ((_planes(paint) if isinstance(paint, tuple) else paint) - planes[:3]) * cover
            planes[3] += (255 - planes[3]) * cover
        return np.asarray(planes.round().transpose(1, 2, 0), np.uint8)

    def _coats(self, face: int, look: TileLook, metal: int) -> list[Coat]:
        stencil = self._stencil
        if face in ROCKS:
            return self._rock(ROCKS.index(face), look == TileLook.SUNK)
        colour = theme.WHITE if face == WILD else self._colours[face]
        symbol = self._textures.image("symbol_wild" if face == WILD else f"symbol{face}").getchannel("A")
        if look == TileLook.SUNK:
            bed, mark = 1 - stencil.outline(0.02, 0.02, 0.98), stencil.mark(symbol, 0.3)
            coats: list[Coat] = [(SHADE, bed * 0.045), (theme.ink_on(colour), mark * 0.19)]
            return coats if stencil.width >= SMALLEST_WITH_GAPS else []
        if look == TileLook.LIT and stencil.width < SMALLEST_WITH_RING:
            # Black is the one thing that is neither foam nor a tile.
            bright = theme.mixed(colour, theme.WHITE, 0.35)
            return [(BLACK, stencil.outline(0, 0, 1, 0.15)), (bright, stencil.mark(symbol, 0.55))]
        if stencil.width < SMALLEST_WITH_GAPS:
            return self._chip(face, colour, symbol, metal)
        is_locked, has_room = 0 < metal < KEY_ALONE, stencil.width >= SMALLEST_WITH_RING
        coats = self._wild(symbol) if face == WILD else self._block(colour, symbol, metal > 0 and has_room)
        coats += self._cage(METAL_PAINTS[METAL_NAMES[metal]]) if is_locked else []
        coats += self._ring() if look == TileLook.LIT else []
        return (
            [*coats, self._sprite(f"lock_{METAL_NAMES[metal]}", *PADLOCK)]
            if is_locked and has_room
            else coats
        )

    def _top(self, depth: float = 0) -> Floats:
        edge = self._gap + depth
        return self._stencil.outline(edge, edge, self._foot - depth, max(0.21 - depth * 0.8, self._pixel))

    def _blank(self, paint: Colour | Floats, side: Colour | Floats) -> list[Coat]:
        stencil, gap, line, top = self._stencil, self._gap, self._line, self._top()
        whole = stencil.outline(gap, gap, 1 - gap)
        glint = 1 - stencil.outline(gap + line / 2, gap + line * 1.2, self._foot + line)
        return [
            (side, whole),
            (SHADE, whole * np.clip(stencil.down - 0.86, 0, 0.14) * 2),
            (paint, top),
            (theme.WHITE, top * np.clip(0.45 - stencil.down, 0, 1) * 0.4),
            (theme.WHITE, top * glint * 0.4),
        ]

    def _block(self, colour: Colour, symbol: Image.Image, is_aside: bool) -> list[Coat]:
        stencil = self._stencil
        place = (0.36, 0.34, self._middle - 0.06) if is_aside else (0.46, 0.5, self._middle)
        mark = stencil.mark(symbol, *place)
        shine = np.roll(mark, max(stencil.width // 40, 1), axis=0) * 0.3
        return [*self._blank(colour, side_of(colour)), (theme.WHITE, shine), (symbol_ink(colour), mark)]

    def _wild(self, symbol: Image.Image) -> list[Coat]:
        stencil, middle, wheel = self._stencil, self._middle, self._wheel(self._middle)
        return [
            *self._blank(wheel, wheel * 0.58 + _planes(SHADE) * 0.42),
            (INK, stencil.disc(0.5, middle, 0.225 + self._line * 0.7) * 0.8),
            (theme.WHITE, stencil.disc(0.5, middle, 0.225)),
            (INK, stencil.mark(symbol, 0.39, 0.5, middle)),
        ]

    def _wheel(self, middle: float) -> Floats:
        """The palette's most vivid colours, in the rainbow's order, each as a wedge."""
        vivid = sorted(self._colours, key=lambda colour: min(colour) - max(colour))[:WILD_COLOURS]
        across, down = self._stencil.across - 0.5, self._stencil.down - middle
        wedges = np.arctan2(across, down) / (2 * np.pi) * WILD_COLOURS
        nearest, wedge_pixels = np.round(wedges), np.hypot(across, down) * self._stencil.width
        paints = np.array(sorted(vivid, key=lambda colour: rgb_to_hsv(*colour)), np.float32).T
        before, after = (paints[:, (nearest.astype(int) + it) % WILD_COLOURS] for it in (-1, 0))
        return np.asarray(before + (after - before) * np.clip((wedges - nearest) * wedge_pixels + 0.5, 0, 1))

    def _cage(self, paint: Colour) -> list[Coat]:
        """A metal case, which shows the tile through its lid. A dark seam parts gold from a yellow tile."""
        gap, rim, line = self._gap, max(0.075, 1.5 * self._pixel), max(0.06, self._pixel)
        case = self._stencil.outline(gap, gap, 1 - gap) - self._top(rim + line)
        return [
            (INK, case.clip(0, 1)),
            (side_of(paint), (self._stencil.outline(gap, gap, 1 - gap) - self._top()).clip(0, 1)),
            (paint, self._top() - self._top(rim)),
            (theme.WHITE, (self._top() - self._top(rim)) * np.clip(0.5 - self._stencil.down, 0, 1)),
        ]

    def _ring(self) -> list[Coat]:
        outer, ring, inner = (
            self._stencil.outline(depth, depth, 1 - depth - FACE / 2 * (depth > 0), 0.23 - depth * 0.7)
            for depth in (0, 0.1, 0.15)
        )
        return [(theme.BACKGROUND, outer - ring), (theme.WHITE, ring - inner)]

    def _chip(self, face: int, colour: Colour, symbol: Image.Image, metal: int) -> list[Coat]:
        """Too small for gaps and corners."""
        stencil, pixel = self._stencil, self._pixel
        whole = np.ones((stencil.height, stencil.width))
        if face == WILD:
            return [
                (self._wheel(0.5), whole),
                (INK, stencil.disc(0.5, 0.5, 0.4)),
                (colour, stencil.disc(0.5, 0.5, 0.3)),
            ]
        if stencil.is_hex:
            edge = (1 - stencil.outline(0, -2 * pixel, 1 - pixel, pixel)) * 0.7
        else:
            edge = np.zeros_like(whole)
            edge[-1], edge[:-1, -1] = 0.7, 0.3
        coats: list[Coat] = [
            (colour, whole),
            (side_of(colour), edge * (stencil.width > 3)),
            (symbol_ink(colour), stencil.mark(symbol, 0.7, 0.5, 0.45)),
        ]
        if 0 < metal < KEY_ALONE:
            rim = 1 - stencil.outline(pixel, pixel, 1 - pixel, pixel)
            studs = np.indices(whole.shape).sum(axis=0) % 4 == 0
            coats += [(INK, rim), (METAL_PAINTS[METAL_NAMES[metal]], rim * studs)]
        return coats

    def _rock(self, shape: int, is_awash: bool) -> list[Coat]:
        stencil, name = self._stencil, f"tile_rock{shape or ''}"
        if not is_awash:
            return [self._sprite(name, 1.04, 0.5, 0.5)]
        foam = stencil.mark(self._textures.image(name).getchannel("A"), 1.04, 0.5, 0.52)
        return [(FOAM, foam * 0.85), self._sprite(name, 0.86, 0.5, 0.47)]

    def _sprite(self, name: str, share: float, x: float, y: float) -> Coat:
        planes = self._textures.image(name).convert("RGBa").split()
        *paint, cover = (self._stencil.mark(plane, share, x, y) for plane in planes)
        return np.minimum(np.array(paint) / np.maximum(cover, 1e-6), 1) * 255, cover


def _planes(colour: Colour) -> Floats:
    return np.array(colour, np.float32)[:, None, None]
