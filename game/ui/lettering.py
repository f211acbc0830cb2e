"""Lines of text as quads, with each letter drawn once into an atlas. All is in pixels."""

import itertools
import math
from typing import NamedTuple

import numpy as np
from arcade.gl import Texture2D
from PIL import Image, ImageDraw

from components.core.arrays import Bytes
from game.ui import system_text
from game.ui.atlas import Atlas, Region
from game.ui.gpu import Gpu
from game.ui.quads import Quads, Rows, rows_at
from game.ui.theme import Paint
from game.ui.typefaces import Face, SetLine, font_of, set_line

MOST_LINES = 2048
PAGE_EMS = (3, 2)
"""Room for the widest letter, and for an accent that stands to the left of its pen."""
FINE_BELOW = 40
FINENESS = 3
"""Small letters are drawn this much larger and shrunk, so that they can be spaced by parts of a pixel."""


class Words(NamedTuple):
    text: str
    pixels: int
    bold: bool


class Line(NamedTuple):
    """With the left end of its baseline, from the top-left corner."""

    words: Words
    x: int
    y: int
    paint: Paint


def width_of(words: Words) -> int:
    if setting := set_line(words.text, words.bold):
        return round(setting.width * words.pixels)
    return system_text.label_of(*words).content_width


class Lettering:
    def __init__(self, gpu: Gpu) -> None:
        self._gpu, self._atlas = gpu, Atlas(gpu)
        self._laid_out: dict[Words, list[tuple[Texture2D, Rows]]] = {}

    def draw(self, lines: list[Line]) -> None:
        quads = Quads()
        for words, x, y, paint in lines:
            if setting := set_line(words.text, words.bold):
                for texture, rows in self._runs_of(words, setting):
                    quads.add_moved(texture, rows, x, y, paint)
            else:
                system_text.draw(self._gpu, system_text.label_of(*words), x, y, paint)
        quads.draw(self._gpu)

    def warm_up(self, words: Words) -> None:
        if setting := set_line(words.text, words.bold):
            self._runs_of(words, setting)

    def _runs_of(self, words: Words, setting: SetLine) -> list[tuple[Texture2D, Rows]]:
        if (runs := self._laid_out.get(words)) is None:
            renewals = self._atlas.renewals
            placed = [self._place(*letter, words.pixels) for letter in setting.letters]
            by_texture = itertools.groupby(placed, key=lambda each: each[0].texture)
            runs = self._laid_out[words] = [(texture, rows_at(run)) for texture, run in by_texture]
            if len(self._laid_out) > MOST_LINES or renewals != self._atlas.renewals:
                self._laid_out = {}  # or the lines would keep alive the textures that the atlas has let go
        return runs

    def _place(self, face: Face, character: str, ems: float, pixels: int) -> tuple[Region, int]:
        fineness = FINENESS if pixels < FINE_BELOW else 1
        x, shift = divmod(round(ems * pixels * fineness), fineness)
        key = face, character, pixels, fineness
        copies = self._atlas.get(key) or self._atlas.add(key, *_drawn(*key))
        texture, (left, top, across, down), width, height, offset = copies
        place = left + across * shift / fineness, top, across / fineness, down
        return Region(texture, place, width // fineness, height, offset), x


def _drawn(face: Face, character: str, pixels: int, fineness: int) -> tuple[Bytes, tuple[int, int]]:
    """A copy for each part of a pixel by which the letter may be shifted, side by side; and their offset."""
    em = pixels * fineness
    page = Image.new("L", (PAGE_EMS[0] * em, PAGE_EMS[1] * em))
    x, y = pixels, pixels * 3 // 2
    ImageDraw.Draw(page).text((x * fineness, y * fineness), character, 255, font_of(face, em), "ls")
    ink = page.getbbox() or (0, 0, 1, 1)
    left, top = ink[0] // fineness, ink[1] // fineness
    right, bottom = math.ceil((ink[2] + fineness - 1) / fineness), math.ceil(ink[3] / fineness)
    copies = [
        page.crop((left * fineness - shift, top * fineness, right * fineness - shift, bottom * fineness))
        for shift in range(fineness)
    ]
    cover = np.hstack([np.asarray(copy.reduce(fineness)) for copy in copies])
    return cover[..., None], (left - x, top - y)
