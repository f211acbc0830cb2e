"""Asked on quitting, while the disk still refuses a run, some progress or a level."""

from collections.abc import Sequence

from game.storage import folders
from game.ui.menu import Row
from game.ui.menus import Dialog
from game.ui.requests import Quit
from game.ui.services import Ui


class Unsaved(Dialog):
    ICON = "icon_warning"
    WIDTH = 520

    def __init__(self, ui: Ui, cause: str) -> None:
        text = f"It could not be written in {folders.data()}: {cause}.\nIf you quit now, it is lost."
        super().__init__(ui, "Something is not saved", text)

    def rows(self) -> Sequence[Row]:
        return [
            Row("Try again, and quit if it is saved", self._try_again, icon="icon_retry"),
            Row("Quit without it", self.ui.going(Quit(at_any_cost=True)), icon="icon_quit"),
            self.back_row("Stay"),
        ]

    def _try_again(self) -> None:
        self.leave()
        self.ui.go(Quit())
