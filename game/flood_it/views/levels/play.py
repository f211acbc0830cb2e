"""Playing a board that is a level."""

from game.flood_it.levels.blueprint import blueprint_of
from game.flood_it.levels.writing import text_of
from game.flood_it.views.play import BoardPlay
from game.screens.drawn_play import DrawnPlay
from game.ui.menu import Row

COMMANDS = {"hint": "H", "retry": "R", "undo": "U"}
"""As a tip names them."""


class BoardLevelPlay(DrawnPlay, BoardPlay):
    def level_text(self, name: str) -> str:
        return text_of(blueprint_of(self.run.start, name, self.match.mods))

    def caps_in_tip(self) -> dict[str, str]:
        return {name: self.keymap.command_cap(key) for name, key in COMMANDS.items()}

    def next_rows(self) -> list[Row]:
        return [*self.rows_for_this_board(), *self.shelf_rows()]

    def rows_for_this_board(self) -> list[Row]:
        """Those of any board that lead to no other, and copy nothing."""
        return [row for row in super().next_rows() if row.act not in (self.another, self._copy_id)]
