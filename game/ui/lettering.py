"""Lines of text as quads, with each letter drawn once into an atlas. All is in pixels."""

import itertools
import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from arcade.gl import Texture2D
from PIL import Image, ImageDraw

from components.core.arrays import Bytes
from game.ui import system_text
from game.ui.atlas import Atlas, Region
from game.ui.gpu import Gpu
from game.ui.quads import Quads, Rows
from game.ui.theme import Paint
from game.ui.typefaces import Face, Setting, font_of, set_line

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


class _Glyph(NamedTuple):
    pixels: Bytes
    """A copy for each part of a pixel by which it may be shifted, side by side."""
    left: int
    top: int


def width_of(words: Words) -> float:
    setting = set_line(words.text, words.bold)
    return setting.width * words.pixels if setting else system_text.label_of(*words).content_width


class Lettering:
    def __init__(self, gpu: Gpu) -> None:
        self._gpu, self._atlas = gpu, Atlas(gpu)
        self._laid_out: dict[Words, list[tuple[Texture2D, Rows]]] = {}
        self._renewals = 0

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

    def _runs_of(self, words: Words, setting: Setting) -> list[tuple[Texture2D, Rows]]:
        if words not in self._laid_out:
            placed = [self._place(*letter, words.pixels) for letter in setting.letters]
            if len(self._laid_out) >= MOST_LINES or self._renewals != self._atlas.renewals:
                self._laid_out, self._renewals = {}, self._atlas.renewals
            self._laid_out[words] = [
                (texture, Quads.rows_at(run))
                for texture, run in itertools.groupby(placed, key=lambda each: each[0].texture)
            ]
        return self._laid_out[words]

    def _place(self, face: Face, character: str, ems: float, pixels: int) -> tuple[Region, int, int]:
        fineness = FINENESS if pixels < FINE_BELOW else 1
        x, shift = divmod(round(ems * pixels * fineness), fineness)
        key = face, character, pixels, fineness
        glyph = _glyph(*key)
        texture, (left, top, across, down), width, height = self._atlas.get(key) or self._atlas.add(
            key, glyph.pixels
        )
        place = left + across * shift / fineness, top, across / fineness, down
        return Region(texture, place, width // fineness, height), x + glyph.left, glyph.top


@lru_cache(maxsize=1024)
def _glyph(face: Face, character: str, pixels: int, fineness: int) -> _Glyph:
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
    return _Glyph(cover[..., None], left - x, top - y)
