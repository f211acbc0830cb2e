"""Lines of text as quads, with each letter drawn once into an atlas. All is in pixels."""

import itertools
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
    left: int
    top: int


def width_of(words: Words) -> float:
    setting = set_line(words.text, words.bold)
    return setting.width * words.pixels if setting else system_text.label_of(*words).content_width


class Lettering:
    def __init__(self, gpu: Gpu) -> None:
        self._gpu, self._atlas = gpu, Atlas(gpu, smooth=False)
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
        key = face, character, pixels, fineness, shift
        glyph = _glyph(*key)
        return self._atlas.get(key) or self._atlas.add(key, glyph.pixels), x + glyph.left, glyph.top


@lru_cache(maxsize=4096)
def _glyph(face: Face, character: str, pixels: int, fineness: int, shift: int) -> _Glyph:
    font = font_of(face, pixels * fineness)
    box = font.getbbox(character, anchor="ls")
    left, top = int(box[0] + shift) // fineness, int(box[1]) // fineness
    right, bottom = -(-int(box[2] + shift) // fineness), -(-int(box[3]) // fineness)
    image = Image.new("L", (max(right - left, 1) * fineness, max(bottom - top, 1) * fineness))
    ImageDraw.Draw(image).text((shift - left * fineness, -top * fineness), character, 255, font, "ls")
    cover = np.asarray(image.reduce(fineness))
    return _Glyph(np.broadcast_to(cover[..., None], (*cover.shape, 4)), left, top)
