"""What floats over a board's tiles: keys, and padlocks as they fly off. A shut lock is part of its tile."""

import math
from functools import lru_cache

import numpy as np

from components.core.arrays import Bools, Bytes, Floats, Ints
from game.flood_it.views.board_state import METAL_NAMES
from game.flood_it.views.flow import Flow
from game.flood_it.views.placing import Placing
from game.flood_it.views.tile_art import INK, PADLOCK, SMALLEST_WITH_RING
from game.flood_it.views.unlocking import FLIGHT_SECONDS, SPRING_SECONDS
from game.ui import theme
from game.ui.quads import Numbers
from game.ui.rect import Rect
from game.ui.services import Ui

KEY = (0.66, 0.76, 0.54)
"""Its width and its middle, in tiles."""
PLAQUE = 1.3
"""How much larger than a key is the dark plate that it lies on."""
SMALLEST_KEY, SMALLEST_PADLOCK, PADLOCKS_APART = 24, 18, 48
SHY_WITHIN = 30
"""What hides small tiles fades when the pointer is this near."""
MOST_AT_ONCE = 40


def draw_keys_and_locks(ui: Ui, placing: Placing, flow: Flow) -> None:
    state, now = flow.state, ui.time
    waiting = [flight.key for flight in flow.unlocking.flights if now < flight.begins]
    keys = state.marks.keys * ~state.flooded
    keys[waiting] = state.marks.keys[waiting]
    locks = flow.locks(now)
    if placing.lattice.tile < SMALLEST_WITH_RING:  # these have no padlocks of their own
        for metal, cells in _by_metal(locks):
            xs, ys = _spaced(placing, cells.tobytes())
            opacity = _shyness(ui, xs, ys)
            ui.canvas.sprites("disc", xs, ys, SMALLEST_PADLOCK * 1.35, INK, opacity=opacity)
            ui.canvas.sprites(f"lock_{METAL_NAMES[metal]}", xs, ys, SMALLEST_PADLOCK, opacity=opacity)
    for metal, cells in _by_metal(keys):
        _draw_keys(ui, placing, METAL_NAMES[metal], cells, locks[cells] > 0)
    if now < flow.unlocking.busy_until:
        _draw_flights(ui, placing, flow)
        _draw_padlocks_flying(ui, placing, flow)


def _by_metal(metals: Bytes) -> list[tuple[int, Ints]]:
    cells = np.flatnonzero(metals > 0)
    return [(metal, cells[metals[cells] == metal]) for metal in sorted(set(metals[cells].tolist()))]


def _draw_keys(ui: Ui, placing: Placing, metal: str, cells: Ints, is_locked: Bools) -> None:
    canvas, (xs, ys), widths = (
        ui.canvas,
        _key_places(placing, cells),
        np.full(len(cells), _key_width(placing)),
    )
    opacity: Numbers = 1
    if _is_small(placing):
        opacity, ring = _shyness(ui, xs, ys), placing.tile + 7
        for x, y in zip(*placing.centres(cells[:MOST_AT_ONCE]), strict=True):
            canvas.panel(Rect.around(x, y, ring + 3, ring + 3), INK, ring, border=5)
            canvas.panel(Rect.around(x, y, ring, ring), theme.WHITE, ring, border=2)
    else:  # clear of a padlock
        ys, widths = ys - is_locked * widths * 0.55, widths * (1 - is_locked * 0.3)
    canvas.sprites("key_plaque", xs, ys, widths * PLAQUE, opacity=opacity)
    canvas.sprites(f"key_{metal}", xs, ys, widths, opacity=opacity)


def _is_small(placing: Placing) -> bool:
    return min(placing.tile, placing.lattice.tile) < SMALLEST_WITH_RING


def _key_width(placing: Placing) -> float:
    return SMALLEST_KEY if _is_small(placing) else placing.tile * KEY[0]


def _key_places(placing: Placing, cells: Ints) -> tuple[Floats, Floats]:
    """Beside the tile's symbol; or beside the tile, which is ringed, if that is small."""
    (xs, ys), tile = placing.centres(cells), placing.tile
    if _is_small(placing):
        return xs + tile * 0.5 + SMALLEST_KEY * 0.6, ys
    return xs + tile * (KEY[1] - 0.5), ys + tile * (KEY[2] - 0.5)


def _shyness(ui: Ui, xs: Floats, ys: Floats) -> Floats:
    return np.where(np.hypot(xs - ui.pointer[0], ys - ui.pointer[1]) < SHY_WITHIN, 0.15, 1)


@lru_cache(maxsize=len(METAL_NAMES))
def _spaced(placing: Placing, cells: bytes) -> tuple[Floats, Floats]:
    """The centres of some of the cells, none close to another."""
    left, chosen = np.frombuffer(cells, np.intp), []
    while left.size:
        chosen.append(left[0])
        xs, ys = placing.centres(left)
        left = left[np.hypot(xs - xs[0], ys - ys[0]) > PADLOCKS_APART]
    return placing.centres(np.array(chosen, np.intp))


def _draw_flights(ui: Ui, placing: Placing, flow: Flow) -> None:
    for metal, key, lock, begins in flow.unlocking.flights[:MOST_AT_ONCE]:
        if 0 <= (share := (ui.time - begins) / FLIGHT_SECONDS) < 1:
            (xs, ys), (x, y) = _key_places(placing, np.array([key])), placing.centre(lock)
            left, arc = 1 - theme.smooth(share), math.sin(share * math.pi)
            x, y = x + (xs.item() - x) * left, y + (ys.item() - y) * left - arc * 40
            width = max(_key_width(placing), SMALLEST_KEY) * (1 + arc * 0.7)
            ui.canvas.sprite(f"key_{METAL_NAMES[metal]}", x, y, width, angle=share * 360)


def _draw_padlocks_flying(ui: Ui, placing: Placing, flow: Flow) -> None:
    """Each leaps off its tile, open, and falls away."""
    unlocking, tile, (width, right, down) = flow.unlocking, placing.tile, PADLOCK
    shares = (ui.time - unlocking.opens_at) / SPRING_SECONDS
    for metal, name in enumerate(METAL_NAMES[1:], 1):
        cells = np.flatnonzero((shares >= 0) & (shares < 1) & (unlocking.metals == metal))
        cells = cells[:: len(cells) // MOST_AT_ONCE + 1]
        (xs, ys), share, way = placing.centres(cells), shares[cells], cells * 5 % 7 / 3 - 1
        size = max(tile * width, SMALLEST_PADLOCK)
        xs = xs + tile * (right - 0.5) + way * share * size * 0.8
        ys = ys + tile * (down - 0.5) + size * share * (share * 4.2 - 4.6)
        widths, opacity = size * (1 + np.minimum(share * 4, 1) * 0.45), np.minimum((1 - share) * 3, 1)
        ui.canvas.sprites(f"lock_{name}_open", xs, ys, widths, angle=way * share * 50, opacity=opacity)
