"""Choosing what a new level starts from."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.engine.seeds import seed_text
from game.engine.worker import Job, Worker
from game.island.difficulty import DIFFICULTIES
from game.island.editing import beginnings
from game.island.levels.blueprint import Blueprint
from game.island.levels.playing import run_of
from game.island.levels.reading import read_level
from game.island.levels.voyage import Voyage, VoyageForTwo
from game.island.views.backdrop import IslandBackdrop
from game.island.views.editor.opening import EditorDoor
from game.island.wild.kinds import KINDS
from game.storage.charts import level_path
from game.storage.log import log_failure
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.menu import Row, Style
from game.ui.menus import Page
from game.ui.rect import Rect
from game.ui.requests import Wait
from game.ui.rows import choice_row, seed_row
from game.ui.services import Ui
from systems.core.errors import InputError
from systems.core.geometry import GRIDS

ORIGINS = {
    "nothing": ("icon_editor", "Open sea, with a pilot and a helicopter."),
    "seed": ("icon_new", "Any wild or Classic island, to change as you like."),
    "voyage": ("icon_voyage", "A copy of an island of the Voyage, for one or for two."),
    "heightmap": (
        "icon_height",
        "Drop a picture, a table or an elevation file on the window, or type its path.",
    ),
}
VOYAGES = {"one": Voyage(), "two": VoyageForTwo()}
MAKING = "Raising the island"


class NewLevel(Page):
    TITLE = "New level"
    ICON = "icon_editor"
    WIDTH = 520

    def __init__(self, ui: Ui, worker: Worker, door: EditorDoor) -> None:
        super().__init__(ui)
        self._worker, self._door, self._ground = worker, door, IslandBackdrop(ui)
        self._chosen = {
            "from": "nothing",
            "grid": "square",
            "players": "one",
            "kind": beginnings.SOURCES[0],
            "difficulty": "normal",
        }
        self._chosen |= {
            "island": Voyage().chart.levels[0],
            "seed": "",
            "surprise": seed_text(None),
            "path": "",
        }
        self._level: Blueprint | None = None
        self._making: Job[Blueprint] | None = None

    def rows(self) -> Sequence[Row]:
        origin = self._choice("From", list(ORIGINS))
        origin.choices = [it._replace(icon=ORIGINS[it.word.lower()][0]) for it in origin.choices]
        origin.help = ORIGINS[self._chosen["from"]][1]
        grid, chosen = self._choice("Grid", list(GRIDS)), self._chosen
        kind = self._choice("Kind", beginnings.SOURCES)
        island = self._choice("Island", VOYAGES[chosen["players"]].chart.levels)
        players = self._choice("Players", list(VOYAGES))
        own = {
            "nothing": [players, grid],
            "seed": [
                replace(kind, choices=()),
                *([players] if chosen["kind"] in KINDS else []),
                self._choice("Difficulty", list(DIFFICULTIES)),
                grid,
                seed_row(
                    chosen["seed"],
                    chosen["surprise"],
                    self._begin,
                    lambda it, new: self._choose(seed=it, surprise=new),
                ),
            ],
            "voyage": [players, replace(island, choices=(), value=self._level.name if self._level else "")],
            "heightmap": [
                grid,
                Row(
                    "File",
                    self._begin,
                    chosen["path"],
                    typed=lambda it: self._choose(path=it),
                    placeholder="Drop it here",
                ),
            ],
        }
        begin = Row("Begin", self._begin, help=origin.help, style=Style.MAIN, beside=True)
        return [origin, *own[chosen["from"]], self.back_row(), begin]

    def on_show(self) -> None:
        self._choose()

    def on_close(self) -> None:
        if self._making:
            self._making.cancel()

    def on_drop(self, path: Path) -> None:
        self._door.open(path, self._chosen["grid"])

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        self._ground.draw(canvas, view)
        if self._making and self._making.active:
            widgets.banner(canvas, f"{MAKING}…", view, view.y + 54)
            canvas.flush("making")

    def _choice(self, label: str, choices: Sequence[str]) -> Row:
        name = label.lower()
        return choice_row(label, choices, self._chosen[name], lambda word: self._choose(**{name: word}))

    def _choose(self, **changes: str) -> None:
        self._chosen |= changes
        self._level, chosen = None, self._chosen
        if "players" in changes:
            chosen["island"] = VOYAGES[chosen["players"]].chart.levels[0]
        self.on_close()
        if chosen["from"] == "seed":
            self._making = self._worker.submit(self._seeding(), self._show, log_failure)
        elif chosen["from"] == "voyage":
            self._show(read_level(level_path(chosen["island"])))
        elif "path" not in changes:
            self._show(
                beginnings.from_nothing(chosen["grid"], self._players if chosen["from"] == "nothing" else 1)
            )

    @property
    def _players(self) -> int:
        return list(VOYAGES).index(self._chosen["players"]) + 1

    def _seeding(self) -> partial[Blueprint]:
        kind, grid, difficulty, seed, surprise = (
            self._chosen[it] for it in ("kind", "grid", "difficulty", "seed", "surprise")
        )
        return partial(beginnings.from_seed, kind, grid, difficulty, seed or surprise, players=self._players)

    def _show(self, level: Blueprint) -> None:
        self._level = level
        self._ground.show_island(run_of(level))
        self.menu.refresh()

    def _begin(self) -> None:
        if self._chosen["from"] == "heightmap":
            if (
                not (text := self._chosen["path"].strip(' "'))
                or not (path := Path(text).expanduser()).is_file()
            ):
                raise InputError(
                    f"{text}: no such file" if text else "drop a heightmap on the window, or type its path"
                )
            self.on_drop(path)
        elif self._level:
            self._door.begin(self._level)
        else:
            self.on_close()
            self.ui.go(Wait(MAKING, self._seeding(), self._door.begin))
