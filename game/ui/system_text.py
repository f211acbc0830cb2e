"""Text in a script that none of our typefaces has. pyglet has the operating system draw it."""

from functools import cache, lru_cache

import pyglet

from game.ui.gpu import Gpu
from game.ui.theme import Paint
from game.ui.typefaces import DISPLAY, PLAIN

POINTS_PER_PIXEL = 0.75


@lru_cache(maxsize=128)
def label_of(text: str, pixels: int, bold: bool) -> pyglet.text.Label:
    size, weight = pixels * POINTS_PER_PIXEL, "bold" if bold else "normal"
    return pyglet.text.Label(text, font_name=_our_family(), font_size=size, weight=weight)


@cache
def _our_family() -> str:
    """The system adds what this lacks. Without its usual font, it would draw none of the line."""
    for face in (PLAIN[-1], DISPLAY[-1]):
        pyglet.font.add_file(face.file)
    return "DejaVu Sans"


def draw(gpu: Gpu, label: pyglet.text.Label, x: int, y: int, paint: Paint) -> None:
    red, green, blue, alpha = (*paint, 255)[:4]
    label.position, label.color = (x, gpu.height - y, 0), (red, green, blue, alpha)
    label.draw()
