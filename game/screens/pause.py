"""Dialogs over a game, and the pause menu."""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.storage.session import Session
from game.ui.menu import Row, Style
from game.ui.menus import Dialog
from game.ui.requests import MainMenu
from game.ui.services import Ui


class GameKeys(Protocol):
    def run_command_at(self, key: str) -> bool: ...
    def on_copy(self) -> None: ...
    def is_stray(self, key: str, pad: int | None = None) -> bool: ...


class RunDialog(Dialog):
    """The game's own commands, such as those that start another, still work while it is up."""

    def __init__(
        self, ui: Ui, play: GameKeys, title: str, text: str = "", rows: Sequence[Row] = (), icon: str = ""
    ) -> None:
        super().__init__(ui, title, text, rows, icon)
        self._play = play

    def on_key(self, key: str) -> None:
        if not self._play.run_command_at(key):
            super().on_key(key)

    def on_copy(self) -> None:
        self._play.on_copy()


class AfterRun(RunDialog):
    """It comes up by itself, perhaps under the fingers of people who are still playing."""

    def on_key(self, key: str) -> None:
        if not self._play.is_stray(key):
            super().on_key(key)

    def on_button(self, pad: int, button: str) -> None:
        if not self._play.is_stray(button, pad):
            super().on_button(pad, button)


class PauseMenu(RunDialog):
    ICON = "icon_pause"

    def __init__(self, ui: Ui, play: GameKeys, session: Session, own_rows: Callable[[], list[Row]]) -> None:
        super().__init__(ui, play, "Paused")
        self._session, self._own_rows = session, own_rows
        self._look_at_save()

    def rows(self) -> Sequence[Row]:
        return [
            Row("Resume", self.leave, style=Style.MAIN),
            *self._own_rows(),
            Row("Main menu", self.ui.going(MainMenu()), self._saving, icon="icon_home"),
        ]

    def on_focused(self) -> None:
        self._look_at_save()

    def update(self, seconds: float) -> None:
        if self._is_waiting:
            self._look_at_save()

    def _look_at_save(self) -> None:
        self._is_waiting, self._saving = self._session.is_being_saved, self._session.saving
        self.menu.refresh()
