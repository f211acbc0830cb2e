"""What grows around the pool, and the pilots who watch. None of it ever overlaps a tile."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from components.core.arrays import Bools, Ints
from game.flood_it.views.site import WALL, WALLS_SHADOW, Site
from game.ui.canvas import Canvas
from game.ui.rect import Rect

PILOTS = ("pilot0", "pilot1")
SPOTS = 2400
SHADOW, SHADOW_DEPTH = (16, 60, 48, 80), 10


class Kind(NamedTuple):
    sprite: str
    width: float
    height: float
    most: int
    inland: tuple[float, float] = (32, math.inf)
    """The least and the most distance from the sea. The grass begins at 25."""
    side: int = 0
    """-1 if it keeps to the left of the pool's middle, and 1 to the right."""


KINDS = (
    Kind(PILOTS[0], 48, 48, 1, (34, math.inf), side=-1),
    Kind(PILOTS[1], 48, 48, 1, (34, math.inf), side=1),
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
KINDS_IN_GAPS = (
    Kind("plant_palm", 50, 62, 9),
    Kind("plant_palm_short", 42, 42, 9),
    Kind("plant_bush", 32, 24, 18),
    Kind("plant_fern", 26, 20, 16),
    Kind("plant_blossoms", 22, 16, 22),
    Kind("plant_daisies", 22, 16, 22),
)
LARGEST_IN_GAPS = 72
"""With its shadow."""

Plant: TypeAlias = tuple[Kind, Rect]
"""In interface units from the site's corner."""


def draw_plants(canvas: Canvas, plants: Sequence[Plant], part: Rect) -> None:
    """Those that show in a part of the site, as if that lay in the window's corner."""
    near = part.inset(-SHADOW_DEPTH)
    shown = [(kind, rect) for kind, rect in plants if rect.overlaps(near) and kind.sprite not in PILOTS]
    for _, rect in shown:
        _draw_shadow(canvas, rect)
    for kind, rect in shown:
        canvas.sprite(kind.sprite, rect.centre_x, rect.centre_y, rect.width)


def draw_pilots(
    canvas: Canvas, site: Site, area: Rect, players: int, cheering: int | None, jump: float
) -> None:
    """Each who has room to stand."""
    for kind, spot in planted_on(site):
        if kind.sprite in PILOTS[:players]:
            rect, player = spot._replace(x=area.x + spot.x, y=area.y + spot.y), PILOTS.index(kind.sprite)
            pose, lift = ("cheer", jump) if player == cheering else ("stand", 0)
            _draw_shadow(canvas, rect)
            canvas.sprite(
                f"{kind.sprite}_{pose}", rect.centre_x, rect.centre_y - lift, rect.width, stretch=-kind.side
            )


def _draw_shadow(canvas: Canvas, rect: Rect) -> None:
    canvas.sprite("shadow", rect.centre_x + rect.width * 0.12, rect.bottom - 2, rect.width * 0.75, SHADOW)


def planted_in_gaps(site: Site, gaps: Bools) -> list[Plant]:
    """Each has a place of its own, and grows if that is clear of the pool, so that a new gap moves none."""
    is_land = np.append(gaps, True)
    spots = zip(_spots_in(site), _cells_under_spots(site), strict=True)
    return [plant for plant, cells in spots if is_land[cells].all()]


@lru_cache(maxsize=2)
def _cells_under_spots(site: Site) -> list[Ints]:
    corner, wall, under = np.array(site.pool[:2]), site.winding_wall + 1, []
    for _, rect in _spots_in(site):
        room, count = rect.inset(-wall), int(LARGEST_IN_GAPS * 2 * site.scale / site.lattice.tile) + 3
        xs, ys = np.meshgrid(np.linspace(room.x, room.right, count), np.linspace(room.y, room.bottom, count))
        cells = site.lattice.cells_at(
            xs.ravel() * site.scale - corner[0], ys.ravel() * site.scale - corner[1]
        )
        under.append(cells)
    return under


@lru_cache(maxsize=2)
def _spots_in(site: Site) -> list[Plant]:
    chance, planted = np.random.default_rng(3), list[Plant]()
    pool = Rect(*(length / site.scale for length in site.pool))
    for kind in KINDS_IN_GAPS:
        room = pool.inset(kind.width / 2, kind.height / 2)
        if min(room[2:]) > 0:
            for across, down in chance.random((kind.most, 2)).tolist():
                rect = Rect.around(room.x + room.width * across, room.y + room.height * down, *kind[1:3])
                if not any(rect.overlaps(other) for _, other in planted):
                    planted.append((kind, rect))
    return sorted(planted, key=lambda plant: plant[1].bottom)


@lru_cache(maxsize=2)
def planted_on(site: Site) -> list[Plant]:
    """From the back to the front."""
    feet = np.random.default_rng(7).uniform(-1, 1, (SPOTS, 2)) * site.half_islet
    centre = np.array([site.pool.centre_x, site.pool.centre_y]) / site.scale
    inland, in_view = -site.offshore(feet), np.array(site.size) / site.scale - centre
    elbow_room, planted = np.full(SPOTS, 150.0), []
    for kind in KINDS:
        middles, half = feet - (0, kind.height / 2), np.array([kind.width, kind.height]) / 2
        clear = site.half_pool + WALL + WALLS_SHADOW + (1, SHADOW_DEPTH)  # of what is painted only once
        fits = (np.abs(middles) - half > clear).any(axis=1)
        fits &= (np.abs(middles) + half < in_view).all(axis=1)
        fits &= (inland > kind.inland[0]) & (inland < kind.inland[1]) & (feet[:, 0] * kind.side >= 0)
        for _ in range(kind.most):
            free = np.flatnonzero(fits & (elbow_room > kind.width * 0.7))[:4]
            if free.size:  # the roomiest of a few, which scatters them without lining them up
                x, y = middles[free[elbow_room[free].argmax()]]
                planted.append((kind, Rect.around(centre[0] + x, centre[1] + y, kind.width, kind.height)))
                elbow_room = np.minimum(elbow_room, np.hypot(*(feet - (x, y)).T) - kind.height / 2)
    return sorted(planted, key=lambda plant: plant[1].bottom)
