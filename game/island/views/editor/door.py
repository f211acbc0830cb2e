"""The ways into the island's editor."""

from collections.abc import Callable
from pathlib import Path

from components.core.arrays import Floats
from game.island.editing import beginnings
from game.island.editing.edits import completed
from game.island.heightmaps.fitting import Board
from game.island.levels.blueprint import Blueprint
from game.island.levels.playing import run_of
from game.island.views.backdrop import IslandBackdrop
from game.island.views.editor.editor import Editor
from game.island.views.editor.new_level import NewIsland
from game.island.views.heightmap_page import ask_about_heightmap
from game.screens.editor.door import Door, State
from game.storage.own_levels import LevelFile
from game.ui.canvas import Canvas
from game.ui.rect import Rect


class IslandDoor(Door[Blueprint]):
    NOUN, ICON = "island", "icon_tool_raise"
    _ground: IslandBackdrop | None = None
    _shown: Blueprint | None = None

    def editor(self, level: Blueprint, file: LevelFile) -> Editor:
        return Editor(self.ui, self.profile, self.worker, level, file)

    def blank(self) -> Blueprint:
        return beginnings.from_nothing("square")

    def begin_with(self, path: Path, grid: str = "square") -> None:
        def begin(feet: Floats) -> None:
            self.begin(beginnings.from_heights(path.stem, grid, feet))

        board = Board(beginnings.SIZES[grid], grid == "hex", beginnings.PEAK_FEET)
        ask_about_heightmap(self.ui, path, board, begin, verb="Edit")

    def beginning(self, changed: Callable[[], object]) -> NewIsland:
        return NewIsland(self.ui, self.worker, changed, self.begin, self.begin_with)

    def state_of(self, level: Blueprint) -> State:
        return "unfinished" if level.lacking else "can be won" if level.solution else "not yet proven"

    def draw(self, canvas: Canvas, view: Rect, level: Blueprint) -> None:
        self._ground = self._ground or IslandBackdrop(self.ui)
        if level is not self._shown:
            self._shown = level
            canvas.textures.use_sprites_of((run := run_of(completed(level))).rules)
            self._ground.show_island(run)
        self._ground.draw(canvas, view)
