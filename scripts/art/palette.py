"""The colours that all sprites share."""

from typing import NamedTuple


class Paint(NamedTuple):
    light: str
    base: str
    shade: str


INK = "#13203d"
WHITE = "#ffffff"
BLUSH = "#ff6b6b"
TONGUE = "#ff7d86"

ORANGE = Paint("#ffc46b", "#ff8a1f", "#dc5514")
VIOLET = Paint("#d5b0ff", "#a262fa", "#6f3bd0")
RED = Paint("#ff9b85", "#f4433c", "#b92139")
SOOTY_RED = Paint("#e88d78", "#cf4840", "#8d2839")
GOLD = Paint("#fffac8", "#ffd22e", "#ef9612")
AMBER = Paint("#ffd45c", "#f5a316", "#c9700f")
SILVER = Paint("#ffffff", "#d5dfee", "#92a3c0")
BRONZE = Paint("#ffd2a1", "#dd8e4d", "#a45730")
CYAN = Paint("#c4fbff", "#27d7ee", "#0f98c8")
GLASS = Paint("#f0fdff", "#a2e6ff", "#58b2ea")
DARK_GLASS = Paint("#a7cde0", "#6593b5", "#416690")
BLUE = Paint("#8ed1ff", "#2f8df0", "#1c59bd")
GREEN = Paint("#b6f07a", "#55c457", "#258a52")
CREAM = Paint("#ffffff", "#fff6e6", "#d6c8c4")
PEARL = Paint("#ffffff", "#f1f1f1", "#bcbcbc")
STEEL = Paint("#f2f7ff", "#b4c3da", "#7788ab")
SLATE = Paint("#8494b8", "#4d5b80", "#333e60")
SHARK = Paint("#dbe6f5", "#92a6c4", "#5f7399")
WOOD = Paint("#f0bb7c", "#c9853f", "#925427")
LEATHER = Paint("#b98055", "#7d4b30", "#553023")
ROCK = Paint("#b8938a", "#80605f", "#553f50")
FIRE = Paint("#fff2a0", "#ffa91f", "#f4581b")
FAIR_SKIN = Paint("#ffeeda", "#ffd5b0", "#f0ad88")
BROWN_SKIN = Paint("#f0be94", "#dc9f70", "#bb7a52")
HAIR = Paint("#b5566b", "#77304f", "#501f40")
