"""Sprites by name. Each is kept at several sizes, since mipmaps are slow on a software renderer."""

from pathlib import Path

import numpy as np
from PIL import Image

from game.modding.assets import picture_at, picture_of, sprite_file
from game.ui.art import UNKNOWN_PICTURE
from game.ui.atlas import Atlas, Region
from game.ui.gpu import Gpu
from systems.core.rulebook import Rulebook

SMALLEST = 16

SILHOUETTE = " silhouette"
"""After a sprite's name, asks for its shape in white."""


class Textures:
    def __init__(self, gpu: Gpu) -> None:
        self._images: dict[str, Image.Image] = {}
        self._atlas = Atlas(gpu)
        self._from_mods: set[str] = set()

    def use_sprites_of(self, rules: Rulebook) -> None:
        stale, self._from_mods = (
            self._from_mods,
            {name + end for name in rules.sprites for end in ("", SILHOUETTE)},
        )
        stale |= self._from_mods
        self._atlas.forget(stale)
        self._images = {name: image for name, image in self._images.items() if name not in stale}
        self._images |= {name: picture_of(rules, picture) for name, picture in rules.sprites.items()}

    def has(self, name: str) -> bool:
        return name in self._images

    def keep(self, name: str, image: Image.Image) -> None:
        """A picture that the game has made, to be drawn by name as any sprite is."""
        self._images[name] = image

    def image(self, name: str) -> Image.Image:
        if name not in self._images and name.endswith(SILHOUETTE):
            shape = self.image(name.removesuffix(SILHOUETTE)).getchannel("A")
            self._images[name] = Image.merge("RGBA", [*Image.new("RGB", shape.size, "white").split(), shape])
        elif name not in self._images and name.lower().endswith(".png"):  # a manifest's picture
            try:
                self._images[name] = picture_at(Path(name))
            except (OSError, ValueError):
                return self.image(UNKNOWN_PICTURE)
        elif name not in self._images:
            path = sprite_file(name)
            # A piece fitted from a mod that has since been dropped still needs a picture.
            with Image.open(
                path if name.isidentifier() and path.is_file() else path.with_stem("orb")
            ) as file:
                self._images[name] = file.convert("RGBA")
        return self._images[name]

    def get(self, name: str, pixels: float) -> Region:
        """For drawing about so many pixels wide."""
        image = self.image(name)
        width = min(1 << (max(int(pixels), SMALLEST) - 1).bit_length(), image.width)
        if region := self._atlas.get((name, width)):
            return region
        size = width, max(round(image.height * width / image.width), 1)
        shrunk = image.convert("RGBa").resize(size, Image.Resampling.BICUBIC)
        return self._atlas.add((name, width), np.asarray(shrunk))
