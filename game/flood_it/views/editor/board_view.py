"""The editor's board: its tiles, and over them its mistakes, the winning line and the tool."""

from collections.abc import Iterable, Sequence

import numpy as np

from components.core.arrays import Floats
from components.flood_it.terrain import GAP
from game.flood_it.editing.easel import Easel
from game.flood_it.editing.hand import FILL, PAINT, THINGS, BoardHand
from game.flood_it.editing.verdicts import Verdict
from game.flood_it.editing.workshop import BoardWorkshop
from game.flood_it.levels.flaws import Flaw
from game.flood_it.views.editor.loupe import draw_loupe
from game.flood_it.views.editor.toolbox import LOOKS, sentence_of
from game.flood_it.views.palettes import TILE_COLOURS
from game.flood_it.views.tiles import TilesView
from game.flood_it.views.waters import no_water
from game.screens.editor.mod_things import draw_unseen, unseen
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.rect import Rect
from game.ui.services import Ui

SMALL_TILE = 15
"""Below this width there is a loupe."""
NUMBERED_TILE = 24
"""From this width, each tile bears the move that takes it."""
LABEL = 26


class BoardView:
    def __init__(self, ui: Ui, workshop: BoardWorkshop, hand: BoardHand) -> None:
        self._ui, self._workshop, self._hand = ui, workshop, hand
        self.tiles, self._easel = TilesView(ui, no_water), Easel(workshop.level)
        self._run, self.tiles.cheering = self._easel.run_for(workshop.level), None
        ui.canvas.textures.use_sprites_of(self._run.rules)

    def cell_at(self, x: float, y: float) -> int | None:
        """None while the board has a size that is yet to be drawn."""
        drawn, level = self._run.world.geometry, self._workshop.level
        is_as_drawn = (drawn.width, drawn.height) == (level.width, level.height)
        return self.tiles.cell_under(self._run, x, y) if is_as_drawn else None

    def centre_of(self, cell: int) -> tuple[float, float]:
        return self.tiles.centre_of(self._run, cell)

    def draw(self, canvas: Canvas, area: Rect, cell: int | None, move: int | None) -> None:
        """`move` is the one of the line that is pointed at."""
        workshop, self._run = self._workshop, self._easel.run_for(self._workshop.level)
        self.tiles.draw(canvas, area, self._run)
        tile, verdict = self.tiles.tile_width(self._run), workshop.verdict or Verdict()
        with canvas.gpu.clipped(canvas.box_of(area)):
            for thing in unseen(workshop.level.mod_things, self._run.world):
                draw_unseen(canvas, thing.kind, *self.centre_of(thing.cell), tile)
            if workshop.shows_proof:
                self._draw_captures(canvas, verdict.captures, move, tile)
            for flaw in verdict.mistakes:
                (xs, ys), aside = self._places(flaw.cells), tile * 0.22 * (tile >= NUMBERED_TILE)
                canvas.sprites("icon_warning", xs - aside, ys + aside, min(max(tile * 0.6, 7), 28))
            if cell is not None:
                self._draw_tool(canvas, cell, tile)
            canvas.flush()
            self._draw_labels(canvas, area, verdict.mistakes, cell, tile)
            if cell is not None and tile < SMALL_TILE:
                draw_loupe(self._ui, area, workshop.level, cell, self.centre_of(cell))

    def _places(self, cells: Iterable[int]) -> tuple[Floats, Floats]:
        return self.tiles.centres_of(self._run, np.fromiter(cells, np.intp))

    def _draw_captures(
        self, canvas: Canvas, captures: Sequence[Sequence[int]], move: int | None, tile: float
    ) -> None:
        if move is not None:
            flooded = (cell for cells in captures[:move] for cell in cells)
            canvas.dots(*self._places(flooded), tile * 0.9, theme.faded(theme.WELL, 0.7))
            canvas.sprites(f"cursor_{self._workshop.level.grid}", *self._places(captures[move]), tile * 4 / 3)
        elif tile >= NUMBERED_TILE:
            # Where there is room, they keep clear of the tile's own symbol.
            size, aside = (theme.SMALL, 0) if tile < 40 else (theme.LABEL, tile * 0.24)
            for number, cells in enumerate(captures, 1):
                xs, ys = (it - aside for it in self._places(cells))
                canvas.dots(xs, ys, size * 1.6, theme.faded(theme.WELL, 0.85))
                for x, y in zip(xs.tolist(), ys.tolist(), strict=True):
                    canvas.text(str(number), x, y, size, bold=True, align=CENTRE)

    def _draw_tool(self, canvas: Canvas, cell: int, tile: float) -> None:
        hand = self._hand
        tool, places = hand.using or hand.tool, self._places(hand.cells_under(cell))
        if tool in THINGS and tool != GAP:
            canvas.sprites(LOOKS[tool].sprite, *places, tile * 0.8, opacity=0.7)
        else:
            paint = TILE_COLOURS[self._ui.palette][hand.colour] if tool in (PAINT, FILL) else theme.WHITE
            canvas.dots(*places, tile * 0.5 + 3, theme.WELL)
            canvas.dots(*places, tile * 0.5, paint)
        self.tiles.outline(canvas, self._run, cell)

    def _draw_labels(
        self, canvas: Canvas, area: Rect, flaws: Sequence[Flaw], cell: int | None, tile: float
    ) -> None:
        """Each stands above its first cell, clear of the others, and fades when the cursor is beneath it."""
        taken: list[Rect] = []
        for flaw in flaws:
            text, (x, y) = sentence_of(flaw), self.centre_of(flaw.cells[0])
            width = canvas.measure(text, theme.NOTE, True) + 24
            rect = Rect.around(x, y - (tile + LABEL) / 2 - 3, width, LABEL).moved_inside(area.inset(6))
            while any(rect.overlaps(it) for it in taken):
                rect = rect._replace(y=rect.y + LABEL + 3)
            taken.append(rect)
            alpha = 0.2 if cell is not None and rect.inset(-4).contains(*self.centre_of(cell)) else 1
            canvas.panel(rect.inset(-1.5), theme.faded(theme.DANGER, alpha), LABEL)
            paint, ink = theme.faded(theme.WELL, alpha), theme.faded(theme.TEXT, alpha)
            widgets.pill(canvas, text, rect, paint, ink=ink, size=theme.NOTE)
        canvas.flush()
