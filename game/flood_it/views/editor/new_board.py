"""Choosing what a new board starts from."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from components.core.start import Options, Value
from game.engine.seeds import seed_text
from game.flood_it.classic import ClassicBoard
from game.flood_it.editing import beginnings
from game.flood_it.game import FLOOD_IT
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.levels.importing import imported
from game.flood_it.levels.reading import read_level
from game.flood_it.presets import MEASURES
from game.flood_it.views.editor.details import measure_row
from game.screens.editor.new_level import Beginning
from game.storage.charts import charts
from game.ui.art import icon_of_option
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.rect import Rect
from game.ui.rows import seed_row, setting_row, with_tiles

ORIGINS = {
    "nothing": ("icon_editor", "One colour all over, with the spring in a corner."),
    "seed": ("icon_new", "Any board that Flood It deals, to change as you like."),
    "ladder": ("icon_voyage", "A copy of a board of the Ladder."),
    "file": ("icon_folder", "Drop a plain board on the window, or type its path."),
}
USUAL_SIDE = 10


class NewBoard(Beginning):
    ORIGINS = ORIGINS

    def __init__(
        self,
        changed: Callable[[], object],
        edit: Callable[[Blueprint], object],
        show: Callable[[Canvas, Rect, Blueprint], object],
    ) -> None:
        super().__init__(changed, board=charts()["ladder"].levels[0], seed="", surprise=seed_text(None))
        self._edit, self._show, self._declared = edit, show, ClassicBoard().options
        self._options: Options = {name: it.default for name, it in self._declared.items()}
        self._options |= {"width": USUAL_SIDE, "height": USUAL_SIDE}
        self._level = self._made()

    def rows(self) -> list[Row]:
        chosen, origin = self.chosen, self.chosen["from"]
        if origin == "ladder":
            return [
                replace(self.choice("Board", charts()["ladder"].levels), choices=(), value=self._level.name)
            ]
        if origin == "file":
            return [self.file_row("Drop it here")]
        rows = [measure_row(it, self._options[it], partial(self._put, it)) for it in MEASURES]
        rows.append(self._option_row("grid"))
        if origin == "nothing":
            return rows
        ideas = [self._option_row(it.id) for it in FLOOD_IT.features if it.switch]
        seed = seed_row(
            chosen["seed"], chosen["surprise"], self.begin, lambda it, new: self.choose(seed=it, surprise=new)
        )
        return [*rows, self._option_row("start"), *with_tiles(ideas), seed]

    def choose(self, **changes: str) -> None:
        self.chosen |= changes
        self._level = self._level if "path" in changes else self._made()
        self.changed()

    def begin(self) -> None:
        if self.chosen["from"] == "file":
            self.begin_with(self.typed_file("board"))
        else:
            self._edit(self._level)

    def begin_with(self, path: Path) -> None:
        self._edit(imported(str(path)))

    def draw(self, canvas: Canvas, view: Rect) -> None:
        self._show(canvas, view, self._level)

    def _option_row(self, name: str) -> Row:
        option = self._declared[name]
        row = setting_row(name, option, self._options[name], partial(self._put, name), option.help)
        return row if row.choices else replace(row, icon=icon_of_option(name, FLOOD_IT.features))

    def _put(self, name: str, value: Value) -> None:
        self._options[name] = value
        self.choose()

    def _made(self) -> Blueprint:
        chosen, options = self.chosen, self._options
        if chosen["from"] == "seed":
            return beginnings.from_seed(options, chosen["seed"] or chosen["surprise"])
        if chosen["from"] == "ladder":
            return read_level(charts()["ladder"].path_of(chosen["board"]))
        return beginnings.from_nothing(**{name: options[name] for name in (*MEASURES, "grid")})
