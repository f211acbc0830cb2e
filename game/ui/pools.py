"""Keeps sprites and labels from frame to frame, so that a screen can simply say what it shows each time."""

import sys
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import arcade
import pyglet
from arcade.types import Color

from game.ui.theme import Paint

FONT = "Liberation Sans"
POINTS_PER_PIXEL = 0.75
SPARE_SPRITES = 200
SPARE_LABELS = 24

SpriteState: TypeAlias = tuple[arcade.Texture, float, float, float, float, Paint, float]
"""Texture, centre, size, tint and angle, in pixels from the bottom-left corner."""


class Words(NamedTuple):
    text: str
    pixels: int
    bold: bool


class SpritePool:
    def __init__(self) -> None:
        self._list: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._states: list[SpriteState | None] = []

    def draw(self, wanted: list[SpriteState]) -> None:
        if len(self._states) > 2 * len(wanted) + SPARE_SPRITES:
            self._list.clear()
            self._states.clear()
        for _ in range(len(wanted) - len(self._states)):
            self._list.append(arcade.Sprite(wanted[0][0]))
            self._states.append(None)
        for index, (sprite, old) in enumerate(zip(self._list, self._states, strict=True)):
            new = wanted[index] if index < len(wanted) else None
            if new == old:
                continue
            self._states[index] = new
            if new is None:
                sprite.size = (0, 0)
                continue
            texture, x, y, width, height, tint, angle = new
            sprite.texture = texture
            sprite.position, sprite.size = (x, y), (width, height)
            if old is None or old[5:] != new[5:]:
                sprite.color, sprite.angle = Color.from_iterable(tint), angle
        if wanted:
            self._list.draw()


class LabelPool:
    def __init__(self) -> None:
        self._batch = pyglet.graphics.Batch()
        self._shown: list[tuple[Words, pyglet.text.Label]] = []
        self._spare: list[tuple[Words, pyglet.text.Label]] = []

    def draw(self, wanted: list[tuple[Words, int, int, Paint]]) -> None:
        """Laying text out is slow, so a label goes first to whoever wants the words that it already has."""
        by_words: defaultdict[Words, list[pyglet.text.Label]] = defaultdict(list)
        for words, label in reversed(self._shown):
            by_words[words].append(label)
        labels = [by_words[words].pop() if by_words[words] else None for words, _, _, _ in wanted]
        for words, left in by_words.items():
            for label in left:
                label.visible = False
                self._spare.append((words, label))
        self._shown = []
        for found, (words, x, y, paint) in zip(labels, wanted, strict=True):
            label = found or self._label_for(words, x, y)
            if (label.x, label.y) != (x, y):
                label.position = (x, y, 0)
            if label.color != (colour := Color.from_iterable(paint)):
                label.color = colour
            self._shown.append((words, label))
        while len(self._spare) > SPARE_LABELS:
            self._spare.pop(0)[1].delete()
        if wanted:
            self._batch.draw()

    def _label_for(self, words: Words, x: int, y: int) -> pyglet.text.Label:
        for index, (old, label) in enumerate(self._spare):
            if old == words:
                del self._spare[index]
                label.visible = True
                return label
        (name, weight), size = face(words.bold), words.pixels * POINTS_PER_PIXEL
        return pyglet.text.Label(
            words.text, x, y, font_name=name, font_size=size, weight=weight, batch=self._batch
        )


def face(bold: bool) -> tuple[str, str]:
    """A font's name and weight. On macOS pyglet ignores a loaded font's weight, but knows its full name."""
    if not bold:
        return FONT, "normal"
    return f"{FONT} Bold" if sys.platform == "darwin" else FONT, "bold"


def load_fonts() -> None:
    for style in ("Regular", "Bold"):
        arcade.load_font(f":system:fonts/ttf/Liberation/Liberation_Sans_{style}.ttf")


@lru_cache(maxsize=32)
def _font(pixels: int, bold: bool) -> pyglet.font.base.Font:
    """pyglet holds fonts only weakly, and loading one again costs a frame."""
    name, weight = face(bold)
    return pyglet.font.load(name, pixels * POINTS_PER_PIXEL, weight=weight)


@lru_cache(maxsize=4096)
def width_of(words: Words) -> int:
    glyphs, _ = _font(words.pixels, words.bold).get_glyphs(words.text)
    return sum(glyph.advance for glyph in glyphs)
