"""Text in a script that none of our typefaces has. pyglet has the operating system draw it."""

from functools import lru_cache

import pyglet

from game.ui.gpu import Gpu
from game.ui.theme import Paint

POINTS_PER_PIXEL = 0.75


@lru_cache(maxsize=128)
def label_of(text: str, pixels: int, bold: bool) -> pyglet.text.Label:
    return pyglet.text.Label(text, font_size=pixels * POINTS_PER_PIXEL, weight="bold" if bold else "normal")


def draw(gpu: Gpu, label: pyglet.text.Label, x: int, y: int, paint: Paint) -> None:
    red, green, blue, alpha = (*paint, 255)[:4]
    label.position, label.color = (x, gpu.height - y, 0), (red, green, blue, alpha)
    label.draw()
