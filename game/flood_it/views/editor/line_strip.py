"""Beneath the editor's board: the winning line, as a chip for each move."""

import math
from collections.abc import Sequence

from game.flood_it.views.palettes import TILE_COLOURS
from game.flood_it.views.tile_art import symbol_ink
from game.screens.editor.toolbox import Saying
from game.ui import theme, widgets
from game.ui.rect import Rect
from game.ui.services import Ui

HEIGHT, LABEL = 78, 64
WIDEST_CHIP, NARROWEST_CHIP = 40, 3


def chip_places(strip: Rect, count: int) -> list[Rect]:
    """As large as lets them all fit."""
    room = strip.inset(14, 7).split_left(LABEL)[1]
    sizes = range(WIDEST_CHIP, NARROWEST_CHIP, -1)
    size = next((it for it in sizes if room.width // it * (room.height // it) >= count), NARROWEST_CHIP)
    across = int(room.width // size)
    top = room.centre_y - size * math.ceil(count / across) / 2
    return [Rect(room.x + it % across * size, top + it // across * size, size, size) for it in range(count)]


def draw_line(ui: Ui, strip: Rect, line: Sequence[int], pointed: int | None, instead: Saying) -> None:
    canvas, y = ui.canvas, strip.centre_y
    widgets.caption(canvas, "Move" if pointed is not None else "Line", strip.x + 14, y - 12)
    if not line:
        canvas.text(instead.title, strip.x + 14, y + 10, theme.LARGE, theme.MUTED, bold=True)
        return
    count = len(line) if pointed is None else pointed + 1
    canvas.text(str(count), strip.x + 14, y + 10, theme.HEADING, bold=True)
    for move, (colour, place) in enumerate(zip(line, chip_places(strip, len(line)), strict=True)):
        paint = TILE_COLOURS[ui.palette][colour]
        if move == pointed:
            canvas.panel(place.inset(-1), theme.WHITE, place.width / 4)
        canvas.panel(place.inset(place.width / 14), paint, place.width / 5)
        canvas.sprite(f"symbol{colour}", place.centre_x, place.centre_y, place.width / 2, symbol_ink(paint))
