"""Sprites, sounds, shaders, and the bundled levels and mods."""

from pathlib import Path

FOLDER = Path(__file__).parent
SPRITES = FOLDER / "sprites"
SOUNDS = FOLDER / "sounds"
SHADERS = FOLDER / "shaders"
LEVELS = FOLDER / "levels"
MODS = FOLDER / "mods"
