"""The pearl on a board of the Ladder, in play, in the review and in a replay."""

from components.flood_it.painting import Tiles
from game.engine.run import Run
from game.flood_it.levels.pearls import pearl_in
from game.flood_it.views.tiles import TilesView
from game.ui import theme
from game.ui.canvas import CENTRE, Canvas

SIZE, SMALLEST, OFF_CENTRE = 0.46, 26, 0.27
"""It leaves its tile's symbol in view."""


def draw_pearl(canvas: Canvas, tiles: TilesView, run: Run) -> None:
    """It counts down the moves that are left to reach it."""
    pearl = pearl_in(run.start)
    if not pearl or run.score >= pearl.by or run.world.single(Tiles).region[pearl.cell_in(run)]:
        return
    (x, y), tile = tiles.centre_of(run, pearl.cell_in(run)), tiles.tile_width(run)
    x, y, size = x + tile * OFF_CENTRE, y - tile * OFF_CENTRE, max(tile * SIZE, SMALLEST)
    canvas.sprite("pearl", x, y, size)
    letters = theme.LARGE if size > 36 else theme.LABEL
    canvas.text(str(pearl.by - run.score), x, y, letters, theme.WELL, bold=True, align=CENTRE)
    canvas.flush()
