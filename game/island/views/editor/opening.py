"""The ways into the editor."""

import os
from pathlib import Path

import resources
from components.core.arrays import Floats
from game.engine.worker import Worker
from game.island.editing import beginnings
from game.island.heightmaps.fitting import Board
from game.island.levels.blueprint import Blueprint
from game.island.levels.reading import read_level
from game.island.views.editor.editor import Editor
from game.island.views.heightmap_page import ask_about_heightmap
from game.modding.profile import Profile
from game.storage.level_text import is_level_file
from game.storage.own_levels import LevelFile
from game.ui.requests import Push, ReturnTo
from game.ui.screen import Screen
from game.ui.services import Ui


class EditorDoor:
    """The editor opens straight over `home`, which is where leaving it leads."""

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, home: Screen) -> None:
        self._ui, self._profile, self._worker, self._home = ui, profile, worker, home

    def begin(self, level: Blueprint, file: LevelFile | None = None) -> None:
        editor = Editor(
            self._ui, self._profile, self._worker, level, file or LevelFile(self._profile.library)
        )
        self._ui.go(ReturnTo(self._home))
        self._ui.go(Push(editor))

    def open(self, path: Path, grid: str = "square") -> None:
        """A level is edited in its file, unless it is bundled. Any other file is a heightmap."""
        file = LevelFile(self._profile.library, path)
        if not os.path.exists(path):
            self.begin(beginnings.from_nothing(grid), file)
        elif is_level_file(path):
            is_bundled = path.resolve().is_relative_to(resources.LEVELS.resolve())
            self.begin(read_level(path, may_be_unfinished=True), None if is_bundled else file)
        else:
            self._begin_with_heightmap(path, grid)

    def _begin_with_heightmap(self, path: Path, grid: str) -> None:
        def begin(feet: Floats) -> None:
            self.begin(beginnings.from_heights(path.stem, grid, feet))

        board = Board(beginnings.SIZES[grid], grid == "hex", beginnings.PEAK_FEET)
        ask_about_heightmap(self._ui, path, board, begin, verb="Edit")
