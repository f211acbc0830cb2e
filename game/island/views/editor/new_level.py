"""Choosing what a new island starts from."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.engine.seeds import seed_text
from game.engine.worker import Job, Worker
from game.island.difficulty import DIFFICULTIES
from game.island.editing import beginnings
from game.island.game import MAKING
from game.island.levels.blueprint import Blueprint
from game.island.levels.playing import run_of
from game.island.levels.reading import read_level
from game.island.levels.voyage import Voyage, VoyageForTwo
from game.island.views.backdrop import IslandBackdrop
from game.island.wild.kinds import KINDS
from game.screens.editor.new_level import Beginning
from game.storage.charts import level_path
from game.storage.log import log_failure
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.rect import Rect
from game.ui.requests import Wait
from game.ui.rows import seed_row
from game.ui.services import Ui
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


class NewIsland(Beginning):
    ORIGINS = ORIGINS

    def __init__(
        self,
        ui: Ui,
        worker: Worker,
        changed: Callable[[], object],
        edit: Callable[[Blueprint], object],
        edit_heightmap: Callable[[Path, str], object],
    ) -> None:
        super().__init__(
            changed,
            grid="square",
            players="one",
            kind=beginnings.SOURCES[0],
            difficulty="normal",
            island=Voyage().chart.levels[0],
            seed="",
            surprise=seed_text(None),
        )
        self.ui, self._worker, self._edit, self._edit_heightmap = ui, worker, edit, edit_heightmap
        self._ground = IslandBackdrop(ui)
        self._level: Blueprint | None = None
        self._making: Job[Blueprint] | None = None

    def rows(self) -> list[Row]:
        grid, chosen = self.choice("Grid", list(GRIDS)), self.chosen
        kind = self.choice("Kind", beginnings.SOURCES)
        island = self.choice("Island", VOYAGES[chosen["players"]].chart.levels)
        players = self.choice("Players", list(VOYAGES))
        own = {
            "nothing": [players, grid],
            "seed": [
                replace(kind, choices=()),
                *([players] if chosen["kind"] in KINDS else []),
                self.choice("Difficulty", list(DIFFICULTIES)),
                grid,
                seed_row(
                    chosen["seed"],
                    chosen["surprise"],
                    self.begin,
                    lambda it, new: self.choose(seed=it, surprise=new),
                ),
            ],
            "voyage": [players, replace(island, choices=(), value=self._level.name if self._level else "")],
            "heightmap": [grid, self.file_row("Drop it here")],
        }
        return own[chosen["from"]]

    def close(self) -> None:
        if self._making:
            self._making.cancel()

    def begin_with(self, path: Path) -> None:
        self._edit_heightmap(path, self.chosen["grid"])

    def draw(self, canvas: Canvas, view: Rect) -> None:
        self._ground.draw(canvas, view)
        if self._making and self._making.active:
            widgets.banner(canvas, f"{MAKING}…", view, view.y + 54)
            canvas.flush()

    def choose(self, **changes: str) -> None:
        self.chosen |= changes
        self._level, chosen = None, self.chosen
        if "players" in changes:
            chosen["island"] = VOYAGES[chosen["players"]].chart.levels[0]
        self.close()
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
        return list(VOYAGES).index(self.chosen["players"]) + 1

    def _seeding(self) -> partial[Blueprint]:
        kind, grid, difficulty, seed, surprise = (
            self.chosen[it] for it in ("kind", "grid", "difficulty", "seed", "surprise")
        )
        return partial(beginnings.from_seed, kind, grid, difficulty, seed or surprise, players=self._players)

    def _show(self, level: Blueprint) -> None:
        self._level = level
        self._ground.show_island(run_of(level))
        self.changed()

    def begin(self) -> None:
        if self.chosen["from"] == "heightmap":
            self.begin_with(self.typed_file("heightmap"))
        elif self._level:
            self._edit(self._level)
        else:
            self.close()
            self.ui.go(Wait(MAKING, self._seeding(), self._edit))
