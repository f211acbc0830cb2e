"""Keeps arcade's sprites from frame to frame, so that a screen can simply say what it shows each time."""

from typing import TypeAlias

import arcade
from arcade.types import Color

from game.ui.theme import Paint

SPARE_SPRITES = 200

SpriteState: TypeAlias = tuple[arcade.Texture, float, float, float, float, Paint, float]
"""Texture, centre, size, tint and angle, in pixels from the bottom-left corner."""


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
