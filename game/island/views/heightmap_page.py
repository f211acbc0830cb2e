"""Asks about a heightmap whose sea level or encoding is in doubt, beside the island that it would make."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from components.core.arrays import Floats
from game.engine.mode import Recipe
from game.island.classic import board_of
from game.island.heightmaps.fitting import Board
from game.island.heightmaps.heightmap import in_figures
from game.island.heightmaps.raster import ENCODINGS
from game.island.heightmaps.sketches import Sketch, fitted_as_chosen, fitted_or_sketched
from game.island.views.backdrop import LARGEST, IslandBackdrop
from game.island.views.skyline import draw_skyline
from game.screens.requests import NewGame
from game.ui import theme, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.menu import Choice, Row, Style
from game.ui.menus import Page
from game.ui.rect import Rect
from game.ui.requests import Push, Wait
from game.ui.services import Ui
from systems.core.errors import InputError

READING = "Reading the map"
NO_LAND = "Nothing is above the sea"
MOST_NOTE_LINES = 7
SKYLINE_HEIGHT = 340
REST_SECONDS = 0.12
"""Drawing a new island takes several frames, so it waits until the slider rests. The skyline does not."""


def ask_about_heightmap(
    ui: Ui,
    path: Path,
    board: Board,
    then: Callable[[Floats], object],
    *,
    verb: str = "Play",
    stays: bool = False,
) -> None:
    """Calls `then` with the map fitted to the board, in feet as [y, x], unless the player backs out.

    `verb` is on the page's main button. If it `stays`, it is still open should what follows fail.
    """

    def go_on(found: Floats | list[Sketch]) -> None:
        if isinstance(found, list):
            ui.go(Push(HeightmapPage(ui, path, board, found, then, verb=verb, stays=stays)))
        else:
            then(found)

    ui.go(Wait(READING, partial(fitted_or_sketched, path, board), go_on))


def play_heightmap(ui: Ui, recipe: Recipe) -> None:
    """For a recipe whose `imported` is a dropped file."""

    def play(feet: Floats) -> None:
        ui.go(NewGame(replace(recipe, imported=feet)))

    ask_about_heightmap(ui, recipe.imported, board_of(recipe), play, stays=True)


class HeightmapPage(Page):
    TITLE = "Where is the sea?"
    ICON = "picture_classic"

    def __init__(
        self,
        ui: Ui,
        path: Path,
        board: Board,
        sketches: Sequence[Sketch],
        then: Callable[[Floats], object],
        *,
        verb: str,
        stays: bool,
    ) -> None:
        super().__init__(ui)
        self._path, self._board, self._sketches = path, board, sketches
        self._then, self._verb, self._stays = then, verb, stays
        self._ground = IslandBackdrop(ui, is_tidal=False)
        self.feet: Floats | None = None
        """The island that is shown, if there is any land."""
        self._shown: tuple[Sketch, float] | None = None
        self._moved_at = 0.0
        self._read_as(sketches[0])
        self._show_island()

    def rows(self) -> Sequence[Row]:
        stops, level = self._sketch.stops, self.sea_level
        place, last = stops.index(level), len(stops) - 1
        rows = [
            Row(
                "Sea level",
                self._accept,
                in_figures(level),
                change=lambda way: self._move_sea(min(max(place + way, 0), last)),
                level=place / max(last, 1),
                slide=lambda share: self._move_sea(round(share * last)),
                icon="tide",
                help="All that is this high or lower is sea. Drag the slider, or press ← →.",
            )
        ]
        if len(self._sketches) > 1:
            rows.append(self._encoding_row())
        go_on = Row(
            self._verb, self._accept, help="With the island as it is shown.", style=Style.MAIN, beside=True
        )
        return [*rows, self.back_row(), go_on]

    def update(self, seconds: float) -> None:
        if self.age - self._moved_at >= REST_SECONDS:
            self._show_island()

    def draw_heading(self, canvas: Canvas, room: Rect) -> Rect:
        room = self._draw_assumptions(canvas, super().draw_heading(canvas, room))
        spare = room.height - self.view.most_height - self.FOOT - 2 * theme.GAP
        inside, room = widgets.card(canvas, room, min(spare, SKYLINE_HEIGHT))
        values = self._sketch.heightmap.values
        widgets.caption(canvas, "Seen from the south", inside.x, inside.y + 18)
        if np.isfinite(values).any():
            top = f"highest {self._sketch.highest:.5g}"
            widgets.caption(canvas, top, inside.right, inside.y + 18, RIGHT)
            draw_skyline(canvas, inside.inset(0, widgets.PAD).split_top(22)[1], values, self.sea_level)
        return room

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        if self.feet is None:
            canvas.fill(view, theme.DEEP)
            widgets.banner(canvas, NO_LAND, view, view.centre_y)
            canvas.flush()
        else:
            self._ground.draw(canvas, view)

    def _show_island(self) -> None:
        if self._shown == (self._sketch, self.sea_level):
            return
        self._shown = self._sketch, self.sea_level
        board = self._board
        if isinstance(board.size, int) and board.size > LARGEST:
            board = Board(LARGEST, board.hexagons)
        try:
            self.feet = self._sketch.heightmap.with_sea_at(self.sea_level).fitted(board)
        except InputError:
            self.feet = None
        else:
            self._ground.show_heightmap(self.feet, "hex" if board.hexagons else "square")

    def _draw_assumptions(self, canvas: Canvas, room: Rect) -> Rect:
        """The card keeps its size whatever is chosen, so that the slider stays under the pointer."""
        text = "\n".join(self._sketches[0].heightmap.assumptions)
        lines = min(len(canvas.wrap(text, room.width - 2 * widgets.PAD)), MOST_NOTE_LINES)
        inside, rest = widgets.card(canvas, room, 46 + lines * theme.BODY * widgets.LINE)
        title = f"Assumed for {self._path.name}"
        canvas.text(title, inside.x, inside.y + 20, paint=theme.GOLD, bold=True, room=inside.width)
        widgets.paragraph(canvas, text, inside.split_top(35)[1], paint=theme.TEXT)
        return rest

    def _encoding_row(self) -> Row:
        sketches, place = self._sketches, self._sketches.index(self._sketch)
        names = [ENCODINGS[it.heightmap.encoding] for it in sketches]
        return Row(
            "Read as",
            self._accept,
            names[place].label,
            change=lambda way: self._read_as(sketches[(place + way) % len(sketches)]),
            choices=[
                Choice(name.label, partial(self._read_as, it), it is self._sketch)
                for name, it in zip(names, sketches, strict=True)
            ],
            icon="icon_colours",
            help=f"Now {names[place].about}. If the island looks wrong, try another.",
        )

    def _read_as(self, sketch: Sketch) -> None:
        self._sketch, self.sea_level = sketch, sketch.heightmap.sea.level

    def _move_sea(self, stop: int) -> None:
        self.sea_level, self._moved_at = self._sketch.stops[stop], self.age

    def _accept(self) -> None:
        self._show_island()
        if self.feet is None:
            self.ui.toasts.add(f"{NO_LAND}: lower it, or read the file another way", urgent=True)
            return
        encoding = self._sketch.heightmap.encoding
        chosen = encoding if encoding in ENCODINGS else None
        task = partial(fitted_as_chosen, self._path, self._board, chosen, self.sea_level)
        self.ui.go(Wait(READING, task, self._finish))

    def _finish(self, feet: Floats) -> None:
        if not self._stays:
            self.leave()
        self._then(feet)
