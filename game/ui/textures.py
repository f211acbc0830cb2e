"""Sprites as textures, each kept at several sizes because arcade's atlas has no mipmaps."""

import itertools

import arcade
from PIL import Image

import resources
from game.modding.assets import picture_of
from systems.core.rulebook import Rulebook

SIZES = (16, 32, 64, 128, 256)

SILHOUETTE = " silhouette"
"""After a sprite's name, asks for its shape in white."""

_serials = itertools.count()


def texture_of(image: Image.Image) -> arcade.Texture:
    # Nothing collides, so skip the hit box; and a serial number is quicker than hashing the pixels.
    return arcade.Texture(
        image, hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash=f"floodline{next(_serials)}"
    )


class Textures:
    def __init__(self) -> None:
        self._images: dict[str, Image.Image] = {}
        self._textures: dict[tuple[str, int], arcade.Texture] = {}
        self._from_mods: set[str] = set()

    def use_sprites_of(self, rules: Rulebook) -> None:
        stale, self._from_mods = (
            self._from_mods,
            {name + end for name in rules.sprites for end in ("", SILHOUETTE)},
        )
        stale |= self._from_mods
        self._textures = {key: texture for key, texture in self._textures.items() if key[0] not in stale}
        self._images = {name: image for name, image in self._images.items() if name not in stale}
        self._images |= {name: picture_of(rules, picture) for name, picture in rules.sprites.items()}

    def image(self, name: str) -> Image.Image:
        if name not in self._images and name.endswith(SILHOUETTE):
            shape = self.image(name.removesuffix(SILHOUETTE)).getchannel("A")
            self._images[name] = Image.merge("RGBA", [*Image.new("RGB", shape.size, "white").split(), shape])
        elif name not in self._images:
            path = resources.SPRITES / f"{name}.png"
            # A piece fitted from a mod that has since been dropped still needs a picture.
            with Image.open(
                path if name.isidentifier() and path.is_file() else path.with_stem("orb")
            ) as file:
                self._images[name] = file.convert("RGBA")
        return self._images[name]

    def get(self, name: str, pixels: float) -> arcade.Texture:
        size = next((size for size in SIZES if size >= pixels), SIZES[-1])
        if (texture := self._textures.get((name, size))) is None:
            image = self.image(name)
            if size < image.width:
                shape = (size, max(image.height * size // image.width, 1))
                bands = (band.resize(shape, Image.Resampling.LANCZOS) for band in image.split())
                image = Image.merge(
                    "RGBA", list(bands)
                )  # band by band, to keep the colour bled under the edges
            texture = self._textures[name, size] = texture_of(image)
        return texture
