"""What floats over a board's tiles: each spring's marker, the keys, and padlocks as they fly off."""

import math
from typing import NamedTuple

import numpy as np

from components.core.arrays import Floats, Ints
from game.flood_it.views.board_state import METAL_NAMES, BoardState
from game.flood_it.views.flow import Flow
from game.flood_it.views.lattice import Lattice
from game.flood_it.views.palettes import TILE_COLOURS
from game.flood_it.views.tile_art import METAL_PAINTS, PADLOCK, SMALLEST_WITH_RING, symbol_ink
from game.flood_it.views.unlocking import FLIGHT_SECONDS, SPRING_SECONDS
from game.flood_it.views.waters import Water
from game.ui import theme
from game.ui.canvas import CENTRE, Canvas
from game.ui.rect import Rect
from game.ui.services import Ui

SMALLEST, LARGEST_SPRING, BADGE = 24, 44, 18
SHY_WITHIN = 30
"""A marker that hides small tiles fades when the pointer is this near."""
MOST_FLYING = 40


class Placing(NamedTuple):
    """Where a board is on the canvas."""

    rect: Rect
    lattice: Lattice

    @property
    def scale(self) -> float:
        return self.lattice.size[0] / self.rect.width

    @property
    def tile(self) -> float:
        return self.lattice.tile / self.scale

    def centres(self, cells: Ints) -> tuple[Floats, Floats]:
        xs, ys = self.lattice.centres(cells)
        return self.rect.x + xs / self.scale, self.rect.y + ys / self.scale

    def centre(self, cell: int) -> tuple[float, float]:
        xs, ys = self.centres(np.array([cell]))
        return xs.item(), ys.item()

    def cells_at(self, xs: Floats, ys: Floats) -> Ints:
        return self.lattice.cells_at((xs - self.rect.x) * self.scale, (ys - self.rect.y) * self.scale)


def draw_spring(ui: Ui, placing: Placing, state: BoardState, water: Water) -> None:
    """It bears the water's symbol. Where that would hide a block, it moves onto the wall or is a ring."""
    canvas, tile, (x, y) = ui.canvas, placing.tile, placing.centre(water.spring)
    size, is_hollow = min(max(tile * 0.66, min(tile, SMALLEST)), LARGEST_SPRING), not water.region.any()
    if tile < SMALLEST * 0.75:
        size, (x, y), is_hollow = SMALLEST, *_room_for_spring(placing, water, x, y)
    elif is_hollow:
        size = tile * 0.8
    rect, colour = Rect.around(x, y, size, size), state.colour_of(water)
    if is_hollow:
        canvas.panel(rect.inset(-1.5), theme.WELL, size, border=size * 0.11 + 3)
        canvas.panel(rect, theme.WHITE, size, border=size * 0.11)
    else:
        paint = TILE_COLOURS[ui.palette][colour]
        canvas.panel(rect._replace(y=rect.y + size * 0.08), theme.faded(theme.WELL, 0.4), size)
        canvas.panel(rect, theme.WHITE, size)
        canvas.panel(rect.inset(size * 0.11), paint, size)
        canvas.sprite(f"symbol{colour}", x, y, size * 0.5, symbol_ink(paint))
    if water.player is not None:
        _draw_badge(canvas, water.player, rect, placing.rect)


def _room_for_spring(placing: Placing, water: Water, x: float, y: float) -> tuple[tuple[float, float], bool]:
    """Its middle, and whether it would cover a block even there."""
    board, tile = placing.rect, placing.tile
    shift = (SMALLEST - tile) / 2
    x += shift * ((x > board.right - tile * 1.01) - (x < board.x + tile * 1.01))
    y += shift * ((y > board.bottom - tile) - (y < board.y + tile))
    across, down = _DISC * SMALLEST * 0.4
    is_clear = np.append(water.region, True)[placing.cells_at(x + across, y + down)]
    return (x, y), not is_clear.all()


_DISC = np.array(
    [(x, y) for x in np.linspace(-1, 1, 5) for y in np.linspace(-1, 1, 5) if x * x + y * y <= 1]
).T


def _draw_badge(canvas: Canvas, player: int, marker: Rect, board: Rect) -> None:
    """On the side away from the board's middle."""
    reach = marker.width * 0.35 + BADGE * 0.25
    x = marker.centre_x + math.copysign(reach, marker.centre_x - board.centre_x)
    y = marker.centre_y + math.copysign(reach, marker.centre_y - board.centre_y)
    badge = Rect.around(x, y, BADGE, BADGE)
    canvas.panel(badge.inset(-2), theme.WELL, BADGE)
    canvas.panel(badge, theme.PLAYERS[player % len(theme.PLAYERS)], BADGE)
    canvas.text(str(player + 1), x, y, theme.LABEL, theme.WELL, bold=True, align=CENTRE)


def draw_keys_and_locks(ui: Ui, placing: Placing, flow: Flow) -> None:
    state, now = flow.state, ui.time
    waiting = [flight.key for flight in flow.unlocking.flights if now < flight.begins]
    keys = state.marks.keys * ~state.flooded
    keys[waiting] = state.marks.keys[waiting]
    is_small = placing.lattice.tile < SMALLEST_WITH_RING
    locks = flow.locks(now)
    for metal, name in enumerate(METAL_NAMES[1:], 1):
        cells = np.flatnonzero(keys == metal)
        if is_small:
            _draw_beacons(ui, placing, name, cells, np.flatnonzero(locks == metal))
        else:
            xs, ys = _key_places(placing, cells)
            lift = (locks[cells] > 0) * placing.tile * 0.25  # clear of a padlock
            ui.canvas.sprites(f"key_{name}", xs, ys - lift, _key_width(placing) - lift)
    if now < flow.unlocking.busy_until:
        _draw_flights(ui, placing, flow)
        _draw_padlocks_flying(ui, placing, flow)


def _key_width(placing: Placing) -> float:
    return max(placing.tile * 0.86, SMALLEST)


def _key_places(placing: Placing, cells: Ints) -> tuple[Floats, Floats]:
    """Beside the tile's symbol; or beside the tile, if that is small."""
    (xs, ys), tile = placing.centres(cells), placing.tile
    aside = tile * 0.5 + 8 if placing.lattice.tile < SMALLEST_WITH_RING else tile * 0.2
    return xs + aside, ys - tile * 0.03


def _draw_beacons(ui: Ui, placing: Placing, metal: str, keys: Ints, locks: Ints) -> None:
    """Small tiles have no room for either, so a key's is ringed, and all the locks share one padlock."""
    canvas, ring = ui.canvas, placing.tile + 7
    for x, y in zip(*(it.tolist() for it in placing.centres(keys)), strict=True):
        canvas.panel(Rect.around(x, y, ring + 3, ring + 3), theme.WELL, ring, border=5)
        canvas.panel(Rect.around(x, y, ring, ring), METAL_PAINTS[metal], ring, border=2)
    xs, ys = _key_places(placing, keys)
    canvas.sprites(f"key_{metal}", xs, ys, SMALLEST, opacity=_shyness(ui, xs, ys))
    if locks.size:
        xs, ys = placing.centres(locks)
        middle = [np.hypot(xs - xs.mean(), ys - ys.mean()).argmin()]
        xs, ys = xs[middle], ys[middle]
        canvas.sprites(
            f"lock_{metal}", xs, ys, max(placing.tile, SMALLEST * 0.85), opacity=_shyness(ui, xs, ys)
        )


def _shyness(ui: Ui, xs: Floats, ys: Floats) -> Floats:
    return np.where(np.hypot(xs - ui.pointer[0], ys - ui.pointer[1]) < SHY_WITHIN, 0.2, 1)


def _draw_flights(ui: Ui, placing: Placing, flow: Flow) -> None:
    for metal, key, lock, begins in flow.unlocking.flights[:MOST_FLYING]:
        if 0 <= (share := (ui.time - begins) / FLIGHT_SECONDS) < 1:
            (xs, ys), (x, y) = _key_places(placing, np.array([key])), placing.centre(lock)
            left, arc = 1 - share * share * (3 - 2 * share), math.sin(share * math.pi)
            x, y = x + (xs.item() - x) * left, y + (ys.item() - y) * left - arc * 40
            width = _key_width(placing) * (1 + arc * 0.7)
            ui.canvas.sprite(f"key_{METAL_NAMES[metal]}", x, y, width, angle=share * 360)


def _draw_padlocks_flying(ui: Ui, placing: Placing, flow: Flow) -> None:
    """Each leaps off its tile, open, and falls away."""
    unlocking, tile, (width, right, down) = flow.unlocking, placing.tile, PADLOCK
    shares = (ui.time - unlocking.opens_at) / SPRING_SECONDS
    for metal, name in enumerate(METAL_NAMES[1:], 1):
        cells = np.flatnonzero((shares >= 0) & (shares < 1) & (unlocking.metals == metal))
        cells = cells[:: len(cells) // MOST_FLYING + 1]
        (xs, ys), share, way = placing.centres(cells), shares[cells], cells * 5 % 7 / 3 - 1
        size = max(tile * width, SMALLEST * 0.6)
        xs = xs + tile * (right - 0.5) + way * share * size * 0.8
        ys = ys + tile * (down - 0.5) + size * share * (share * 4.2 - 4.6)
        widths, opacity = size * (1 + np.minimum(share * 4, 1) * 0.45), np.minimum((1 - share) * 3, 1)
        ui.canvas.sprites(f"lock_{name}_open", xs, ys, widths, angle=way * share * 50, opacity=opacity)
