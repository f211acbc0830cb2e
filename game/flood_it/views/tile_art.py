"""The picture of a tile in each of its looks, made at the exact size at which it is shown."""

from enum import IntEnum

import arcade
from PIL import Image, ImageDraw

from components.core.world import Colour
from game.ui import theme
from game.ui.textures import Textures, texture_of

SUPERSAMPLE = 3
SMALLEST_WITH_GAPS = 12  # pixels


class TileLook(IntEnum):
    LOOSE = 0
    LIT = 1  # would be absorbed by the colour pointed at
    FLOODED = 2
    CREST = 3  # the wave is passing


def symbol_ink(colour: Colour) -> Colour:
    return theme.mixed(colour, theme.ink_on(colour), 0.62)


def tile_texture(
    textures: Textures, look: TileLook, number: int, colour: Colour, pixels: int
) -> arcade.Texture:
    side = pixels * SUPERSAMPLE
    loose = look in (TileLook.LOOSE, TileLook.LIT)
    fill = theme.mixed(colour, theme.WHITE, 0.45) if look == TileLook.CREST else colour
    image = Image.new("RGB", (side, side), theme.WELL if loose and pixels >= SMALLEST_WITH_GAPS else fill)
    if loose and pixels >= SMALLEST_WITH_GAPS:
        pen, gap, radius = ImageDraw.Draw(image), max(side * 0.035, SUPERSAMPLE / 2), side * 0.2
        outer = (gap, gap, side - 1 - gap, side - 1 - gap)
        pen.rounded_rectangle(outer, radius, theme.mixed(colour, theme.WELL, 0.28))
        pen.rounded_rectangle((*outer[:3], outer[3] - side * 0.06), radius, colour)
        if look == TileLook.LIT:
            pen.rounded_rectangle(outer, radius, None, theme.WELL, round(side * 0.13))
            pen.rounded_rectangle(outer, radius, None, theme.WHITE, round(side * 0.08))
    elif look == TileLook.LIT:
        image.paste(theme.WHITE, (0, 0, side, side))
    share, ink = (0.48, symbol_ink(colour)) if loose else (0.3, theme.mixed(fill, theme.ink_on(colour), 0.14))
    mark = round(side * (share if pixels >= SMALLEST_WITH_GAPS else share * 1.6))
    symbol = (
        textures.image(f"symbol{number}")
        .getchannel("A")
        .resize((max(mark, 1),) * 2, Image.Resampling.LANCZOS)
    )
    corner = (side - symbol.width) // 2
    image.paste(ink, (corner, corner - round(side * 0.025) * loose), symbol)
    return texture_of(image.reduce(SUPERSAMPLE).convert("RGBA"))
