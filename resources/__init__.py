"""Sprites, sounds, shaders and the bundled mods."""

from pathlib import Path

FOLDER = Path(__file__).parent
SPRITES = FOLDER / "sprites"
SOUNDS = FOLDER / "sounds"
SHADERS = FOLDER / "shaders"
MODS = FOLDER / "mods"
