"""Playing a board in a mode that a mod has made. Without par it has no limit, hints or review."""

from game.flood_it.views.play import BoardPlay
from game.ui.menu import Row
from game.ui.widgets import Shortcut

HINT_COMMANDS = ("H", "S")


class OwnBoardPlay(BoardPlay):
    def next_rows(self) -> list[Row]:
        if self.match.mode.has_par:
            return super().next_rows()
        cap = self.keymap.command_cap
        return [Row("New board", self.another, cap=cap("N")), Row("Restart", self.retry, cap=cap("R"))]

    def verdict(self) -> tuple[str, str]:
        if self.match.mode.has_par:
            return super().verdict()
        return ("You won!", "") if self.run.status == "won" else ("Game over", self.run.outcome.reason)

    def on_command(self, key: str) -> None:
        if key in HINT_COMMANDS and not self.match.mode.has_par:
            self.ui.toasts.add("There are no hints in this game")
        else:
            super().on_command(key)

    def shortcuts(self, without: tuple[str, ...] = ()) -> list[Shortcut]:
        return super().shortcuts(without if self.match.mode.has_par else HINT_COMMANDS)
