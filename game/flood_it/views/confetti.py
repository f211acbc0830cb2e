"""What fills the air over a board that has been won. Every piece's place follows from the time alone."""

import numpy as np

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect

SECONDS = 3.4
PAINTS = (theme.GOLD, theme.WHITE, theme.ACCENT, theme.DANGER, theme.GOOD, theme.PLAYERS[1])
SHAPES = ("symbol2", "symbol4", "symbol2", "symbol3", "symbol2", "symbol4")
PIECES, SPARKLES = 26, 30
SIZE, DRAG = 20, 2.6

_chance = np.random.default_rng(1)
_SPARKLES = _chance.uniform(0.06, 0.94, (3, SPARKLES))
_PIECES = _chance.random((4, len(PAINTS), PIECES))
_SIDES = np.resize([-1, 1], PIECES)


def draw_confetti(canvas: Canvas, area: Rect, board: Rect, seconds: float) -> None:
    _draw_sparkles(canvas, board, seconds)
    _draw_pieces(canvas, area, seconds)


def _draw_sparkles(canvas: Canvas, board: Rect, seconds: float) -> None:
    """Each twinkles as the golden wave leaves it."""
    across, down, size = _SPARKLES
    age = (seconds - 0.5 - np.hypot(across, down) * 0.7) / 0.55
    lit = (age > 0) & (age < 1)
    xs, ys = board.x + board.width * across[lit], board.y + board.height * down[lit]
    widths = (26 + 30 * size[lit]) * np.sin(age[lit] * np.pi)
    canvas.sprites("spark", xs, ys, widths, angle=age[lit] * 90)


def _draw_pieces(canvas: Canvas, area: Rect, seconds: float) -> None:
    """Shot from the two lower corners, they slow in the air and flutter down."""
    delay, across, up, spin = _PIECES
    age = np.maximum(seconds - 0.4 - delay * 0.35, 0)
    flown, turn = 1 - np.exp(-DRAG * age), age * (5 + spin * 6) + spin * 20
    xs = area.centre_x + _SIDES * area.width * (0.47 - flown * (0.05 + across * 0.55)) + np.sin(turn / 2) * 12
    ys = area.bottom + 20 - area.height * (flown * (0.5 + up * 0.7) - age * (0.13 + spin * 0.08))
    for row, (shape, paint) in enumerate(zip(SHAPES, PAINTS, strict=True)):
        tint = theme.faded(paint, (SECONDS - seconds) * 2)
        canvas.sprites(shape, xs[row], ys[row], SIZE, tint, angle=turn[row] * 25, stretch=np.cos(turn[row]))
