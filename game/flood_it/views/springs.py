"""The marker on a water's spring, and the rings that lead the eye to it."""

import math
from functools import lru_cache

import numpy as np

from components.core.arrays import Ints
from game.flood_it.views.board_state import BoardState
from game.flood_it.views.palettes import TILE_COLOURS
from game.flood_it.views.placing import Placing
from game.flood_it.views.tile_art import symbol_ink
from game.flood_it.views.waters import Water
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui

SMALLEST, LARGEST, BADGE = 24, 44, 24
PROBES = np.outer((0, 0.2, 0.4), np.exp(np.arange(8) * np.pi / 4 * 1j)).ravel() * SMALLEST
"""Points all over the smallest marker, from its middle."""
BUSY_BOARD = 100  # tiles
BEACON_TILES, SMALLEST_BEACON = 1.7, 56
RIPPLES, RIPPLE_SECONDS, RIPPLE_SPREAD = 2, 2.4, 130


def draw_beacon(ui: Ui, placing: Placing, state: BoardState, water: Water, liveliness: float) -> None:
    """A ring round the one spring of a busy board, unless that is in its usual corner.

    Ripples spread from it only while the water moves, so they cost no drawings of their own.
    """
    is_hard_to_find = water.spring != 0 and state.marks.terrain.tile_count >= BUSY_BOARD
    if not is_hard_to_find or water.player is not None or not water.region.any():
        return
    (x, y), size = placing.centre(water.spring), max(placing.tile * BEACON_TILES, SMALLEST_BEACON)
    shares = [(ui.time / RIPPLE_SECONDS + it / RIPPLES) % 1 for it in range(RIPPLES) if liveliness]
    for share, opacity in [*((it, (1 - it) * liveliness) for it in shares), (0, 1)]:
        width = size + share * RIPPLE_SPREAD
        ring = Rect.around(x, y, width, width)
        ui.canvas.panel(ring.inset(-2.5), theme.faded(theme.WELL, opacity**3), width, border=9)
        ui.canvas.panel(ring, theme.faded(theme.WHITE, opacity), width, border=4)


def draw_spring(ui: Ui, placing: Placing, state: BoardState, water: Water) -> None:
    """It bears the water's symbol. Where that would hide a block, it moves onto the wall or is a ring."""
    canvas, tile, (x, y) = ui.canvas, placing.tile, placing.centre(water.spring)
    size, is_hollow = min(max(tile * 0.66, min(tile, SMALLEST)), LARGEST), not water.region.any()
    if tile < SMALLEST * 0.75:
        size, (place, covered) = SMALLEST, _room_for_spring(placing, water.spring)
        is_hollow = bool((state.marks.terrain.is_tile[covered] & ~water.region[covered]).any())
        x, y = (x, y) if is_hollow else place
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
        _pin_badge(canvas, water.player, rect, placing.rect)


@lru_cache(maxsize=2)
def _room_for_spring(placing: Placing, spring: int) -> tuple[tuple[float, float], Ints]:
    """The middle of a marker that is larger than its tile, and the cells that it covers."""
    board, tile, (x, y) = placing.rect, placing.tile, placing.centre(spring)
    shift = (SMALLEST - tile) / 2
    x += shift * ((x > board.right - tile * 1.01) - (x < board.x + tile * 1.01))
    y += shift * ((y > board.bottom - tile) - (y < board.y + tile))
    covered = placing.cells_at(x + PROBES.real, y + PROBES.imag)
    return (x, y), covered[covered >= 0]


def _pin_badge(canvas: Canvas, player: int, marker: Rect, board: Rect) -> None:
    """On the side away from the board's middle."""
    reach = marker.width * 0.35 + BADGE * 0.25
    x = marker.centre_x + math.copysign(reach, marker.centre_x - board.centre_x)
    y = marker.centre_y + math.copysign(reach, marker.centre_y - board.centre_y)
    draw_badge(canvas, player, x, y)


def draw_badge(canvas: Canvas, player: int, x: float, y: float) -> None:
    """The pilot's face: a number would pass for a key."""
    badge = Rect.around(x, y, BADGE, BADGE)
    canvas.panel(badge.inset(-2), theme.WELL, BADGE)
    canvas.panel(badge, theme.PLAYERS[player], BADGE)
    canvas.sprite(f"pilot{player}_face", x, y, BADGE)
