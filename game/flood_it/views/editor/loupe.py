"""The tiles round the cursor, enlarged, for a board whose own are too small to tell apart."""

from components.flood_it.terrain import GAP
from game.flood_it.editing.edits import kind_at
from game.flood_it.levels.blueprint import COLOURLESS, Blueprint
from game.flood_it.views.editor.toolbox import LOOKS
from game.flood_it.views.palettes import TILE_COLOURS
from game.flood_it.views.tile_art import symbol_ink
from game.ui import theme, widgets
from game.ui.canvas import CENTRE
from game.ui.rect import Rect
from game.ui.services import Ui

REACH, TILE, CAPTION = 3, 22, 22
SIDE = (2 * REACH + 1) * TILE + 12


def draw_loupe(ui: Ui, area: Rect, level: Blueprint, cell: int, cursor: tuple[float, float]) -> None:
    """In a corner, out of the cursor's way."""
    canvas, geometry = ui.canvas, level.geometry
    rect = Rect(area.x + 10, area.y + 10, SIDE, SIDE + CAPTION)
    if rect.inset(-60).contains(*cursor):
        rect = rect._replace(x=area.right - SIDE - 10)
    widgets.sheet(canvas, rect)
    column, row = geometry.xy(cell)
    for near in geometry.block(cell, REACH).tolist():
        (x, y), kind = geometry.xy(near), kind_at(level, near)
        shift = (y % 2 - row % 2) / 2 if level.grid == "hex" else 0
        across, down = rect.centre_x + (x - column + shift) * TILE, rect.y + SIDE / 2 + (y - row) * TILE
        place, paint = Rect.around(across, down, TILE, TILE), TILE_COLOURS[ui.palette][level.tiles[near]]
        radius = TILE / 2 if level.grid == "hex" else 4
        if near == cell:
            canvas.panel(place.inset(-1), theme.WHITE, radius + 2)
        if kind not in COLOURLESS:
            canvas.panel(place.inset(1.5), paint, radius)
        if not kind:
            canvas.sprite(f"symbol{level.tiles[near]}", across, down, TILE / 2, symbol_ink(paint))
        elif kind != GAP:
            canvas.sprite(LOOKS[kind].sprite, across, down, TILE - 3)
    words, foot = f"Column {column + 1}, row {row + 1}", rect.bottom - CAPTION + 6
    canvas.text(words, rect.centre_x, foot, theme.SMALL, theme.MUTED, bold=True, align=CENTRE)
    canvas.flush()
