"""The pictures of the bundled mods that are modes."""

from collections.abc import Iterator

from art import ladder, pilots
from art.canvas import Canvas
from art.palette import GOLD, INK
from art.pictures_scene import HEATH, MEADOW, Scene, blob, palm
from art.shapes import line, polygon


def sprites() -> Iterator[tuple[str, Canvas]]:
    figures = dict(pilots.sprites()) | dict(ladder.sprites())
    yield "picture_mod_survival", _survival(figures)
    yield "picture_mod_king_of_the_hill", _king_of_the_hill(figures)


def _survival(figures: dict[str, Canvas]) -> Scene:
    scene = Scene("#1b5fae", "#0f3a7c")
    scene.ripples()
    scene.shore(blob((250, 345, 150, 78), (372, 392, 62, 36)))
    scene.plant(palm, (150, 330), width=190)
    scene.stand(figures["pilot0_walk1"], (262, 378), 210)
    scene.stand(figures["pearl"], (392, 410), 104)
    return scene


def _king_of_the_hill(figures: dict[str, Canvas]) -> Scene:
    scene = Scene()
    scene.ripples()
    scene.shore(blob((256, 350, 226, 118)))
    scene.terrace(blob((256, 290, 140, 70)), 38, MEADOW)
    scene.terrace(blob((256, 236, 84, 42), rough=3), 38, HEATH)
    scene.fill(line((250, 240), (250, 52), width=12), INK)
    scene.part(polygon((256, 50), (380, 96), (256, 142)), GOLD, 8)
    scene.stand(figures["pilot0_walk1"], (112, 420), 186)
    scene.stand(figures["pilot1_cheer"], (392, 420), 186)
    return scene
