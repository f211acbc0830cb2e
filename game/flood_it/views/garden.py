"""What grows around the pool, and the pilot who watches. None of it ever overlaps a tile."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.flood_it.views.site import WALL, WALLS_SHADOW, Site
from game.ui.canvas import Canvas
from game.ui.rect import Rect

PILOT = "pilot0_stand"
SPOTS = 2400
SHADOW, SHADOW_DEPTH = (16, 60, 48, 80), 10


class Kind(NamedTuple):
    sprite: str
    width: float
    height: float
    most: int
    inland: tuple[float, float] = (32, math.inf)
    """The least and the most distance from the sea. The grass begins at 25."""


KINDS = (
    Kind(PILOT, 48, 48, 1, (34, math.inf)),
    Kind("plant_palm", 56, 70, 4, (18, 50)),
    Kind("plant_palm_leaning", 54, 59, 3, (14, 34)),
    Kind("plant_palm_short", 48, 48, 3, (18, 60)),
    Kind("plant_palm_short", 34, 34, 4, (6, 20)),  # it fits on the narrowest shore
    Kind("plant_bush", 32, 24, 4),
    Kind("plant_fern", 26, 20, 3),
    Kind("plant_stones", 26, 16, 2),
    Kind("plant_blossoms", 22, 16, 3),
    Kind("plant_daisies", 22, 16, 3),
    Kind("plant_driftwood", 30, 12, 1, (9, 16)),
    Kind("plant_shells", 17, 11, 4, (7, 18)),
)


def draw_plants(canvas: Canvas, site: Site, top: int, bottom: int) -> None:
    """Those that show between two rows of pixels, as if the site lay in the window's corner."""
    top_edge, bottom_edge = top / site.scale - SHADOW_DEPTH, bottom / site.scale
    shown = [(kind, it) for kind, it in planted_on(site) if it.y < bottom_edge and it.bottom > top_edge]
    for _, rect in shown:
        canvas.sprite("shadow", rect.centre_x + rect.width * 0.12, rect.bottom - 2, rect.width * 0.75, SHADOW)
    for kind, rect in shown:
        if kind.sprite != PILOT:
            canvas.sprite(kind.sprite, rect.centre_x, rect.centre_y, rect.width)


def draw_pilot(canvas: Canvas, site: Site, area: Rect, cheer: float | None) -> None:
    """`cheer` is how high a pilot who is cheering has jumped."""
    for kind, rect in planted_on(site):
        if kind.sprite == PILOT:
            x, y = area.x + rect.centre_x, area.y + rect.centre_y - (cheer or 0)
            canvas.sprite(PILOT if cheer is None else "pilot0_cheer", x, y, rect.width)


@lru_cache(maxsize=2)
def planted_on(site: Site) -> list[tuple[Kind, Rect]]:
    """From the back to the front, in interface units from the site's corner."""
    feet = np.random.default_rng(7).uniform(-1, 1, (SPOTS, 2)) * site.half_islet
    centre = np.array([site.pool.centre_x, site.pool.centre_y]) / site.scale
    inland, in_view = -site.offshore(feet), np.array(site.size) / site.scale - centre
    elbow_room, planted = np.full(SPOTS, 150.0), []
    for kind in KINDS:
        middles, half = feet - (0, kind.height / 2), np.array([kind.width, kind.height]) / 2
        clear = site.half_pool + WALL + WALLS_SHADOW + (1, SHADOW_DEPTH)  # of what is painted only once
        fits = (np.abs(middles) - half > clear).any(axis=1)
        fits &= (np.abs(middles) + half < in_view).all(axis=1)
        fits &= (inland > kind.inland[0]) & (inland < kind.inland[1])
        for _ in range(kind.most):
            free = np.flatnonzero(fits & (elbow_room > kind.width * 0.7))[:4]
            if free.size:  # the roomiest of a few, which scatters them without lining them up
                x, y = middles[free[elbow_room[free].argmax()]]
                planted.append((kind, Rect.around(centre[0] + x, centre[1] + y, kind.width, kind.height)))
                elbow_room = np.minimum(elbow_room, np.hypot(*(feet - (x, y)).T) - kind.height / 2)
    return sorted(planted, key=lambda plant: plant[1].bottom)
