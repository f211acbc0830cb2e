"""Playing a board that is a level, beneath its story."""

from dataclasses import replace

from components.core.start import Value
from game.flood_it.levels.blueprint import Blueprint, blueprint_of
from game.flood_it.levels.writing import text_of
from game.flood_it.views.play import BoardPlay
from game.screens.level_sharing import copy_level
from game.screens.requests import SetUp
from game.screens.story import StoryStrip
from game.storage.own_levels import LevelFile
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.rect import Rect

COMMANDS = {"hint": "H", "retry": "R", "undo": "U"}
"""As a tip names them."""


class BoardLevelPlay(BoardPlay):
    ANOTHER = "Your levels"

    @property
    def level(self) -> Blueprint:
        return blueprint_of(self.run.start, self.run.start.origin.options["name"])

    def split(self, canvas: Canvas) -> tuple[Rect, Rect]:
        area, side = super().split(canvas)
        return self.story.room_below(canvas, area), side

    def on_layout(self) -> None:
        super().on_layout()
        caps = {name: self.keymap.command_cap(key) for name, key in COMMANDS.items()}
        self.story = StoryStrip(self.run.start, caps)

    def retry(self) -> None:
        """A level is tried many times, and each try that is left would otherwise stay as a save."""
        self.session.give_up()
        super().retry()

    def another(self, **changes: Value) -> None:
        self.ui.go(SetUp(self.match.mode, is_fresh=True))

    def next_rows(self) -> list[Row]:
        keep = Row("Keep a copy", self._keep, icon="icon_folder")
        return [*self.rows_for_this_board(), keep, Row(self.ANOTHER, self.another, icon="icon_editor")]

    def share_row(self) -> Row:
        return replace(super().share_row(), label="Copy the level")

    def on_copy(self) -> None:
        copy_level(self.ui, text_of(self.level))

    def draw(self, canvas: Canvas) -> None:
        self.story.draw(canvas, self.split(canvas)[0])
        super().draw(canvas)

    def rows_for_this_board(self) -> list[Row]:
        """Those of any board that lead to no other, and copy nothing."""
        return [row for row in super().next_rows() if row.act not in (self.another, self._copy_id)]

    def _keep(self) -> None:
        LevelFile(self.profile.library).save(self.level.name, text_of(self.level))
        self.ui.toasts.add("It is now among your levels")
