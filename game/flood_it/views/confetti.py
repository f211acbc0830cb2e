"""What fills the air over a board that has been won. Every piece's place follows from the time alone."""

import numpy as np

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect

SECONDS = 3.4
PAINTS = (theme.GOLD, theme.WHITE, theme.ACCENT, theme.DANGER, theme.GOOD, theme.PLAYERS[1])
SHAPES = ("symbol2", "symbol4", "symbol2", "symbol3", "symbol2", "symbol4")
PIECES, SPARKLES = 26, 30
DRAG = 2.6


def draw_confetti(canvas: Canvas, area: Rect, board: Rect, seconds: float) -> None:
    if seconds < SECONDS:
        chance = np.random.default_rng(1)
        _draw_sparkles(canvas, board, seconds, chance)
        for shape, paint in zip(SHAPES, PAINTS, strict=True):
            _draw_pieces(canvas, area, seconds, chance, shape, theme.faded(paint, (SECONDS - seconds) * 2))


def _draw_sparkles(canvas: Canvas, board: Rect, seconds: float, chance: np.random.Generator) -> None:
    """Each twinkles as the golden wave leaves it."""
    across, down, size = chance.uniform(0.06, 0.94, (3, SPARKLES))
    age = (seconds - 0.5 - np.hypot(across, down) * 0.7) / 0.55
    lit = (age > 0) & (age < 1)
    xs, ys = board.x + board.width * across[lit], board.y + board.height * down[lit]
    widths = (26 + 30 * size[lit]) * np.sin(age[lit] * np.pi)
    canvas.sprites("spark", xs, ys, widths, angle=age[lit] * 90)


def _draw_pieces(
    canvas: Canvas, area: Rect, seconds: float, chance: np.random.Generator, shape: str, paint: theme.Paint
) -> None:
    """Shot from the two lower corners, they slow in the air and flutter down."""
    delay, across, up, spin = chance.random((4, PIECES))
    side, age = np.resize([-1, 1], PIECES), np.maximum(seconds - 0.4 - delay * 0.35, 0)
    flown, turn = 1 - np.exp(-DRAG * age), age * (5 + spin * 6) + spin * 20
    xs = area.centre_x + side * area.width * (0.47 - flown * (0.05 + across * 0.55)) + np.sin(turn / 2) * 12
    ys = area.bottom + 20 - area.height * (flown * (0.5 + up * 0.7) - age * (0.13 + spin * 0.08))
    canvas.sprites(shape, xs, ys, 15 + spin * 8, paint, angle=turn * 25, stretch=np.cos(turn))
