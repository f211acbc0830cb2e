"""The page that opens a share code."""

from collections.abc import Sequence

from game.engine.keys.names import SHORTCUT_KEY
from game.ui.menu import Row, Style
from game.ui.menus import Page
from game.ui.requests import OpenText
from game.ui.services import Ui

NOTE = "A share code, or a game ID from Tatham's Flood. Letter case and spaces do not matter."


class OpenCode(Page):
    TITLE = "Open a code"
    ICON = "icon_code"

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._code = ""

    def rows(self) -> Sequence[Row]:
        prompt = f"Type a code, or press {SHORTCUT_KEY}+V"
        return [
            Row("", self._open, self._code, typed=self._type, placeholder=prompt, help=NOTE),
            Row("Paste and open", self._paste, icon="icon_copy", help=NOTE),
            self.back_row(),
            Row("Open", self._open, style=Style.MAIN, beside=True),
        ]

    def _type(self, text: str) -> None:
        self._code = text

    def _open(self) -> None:
        self.ui.go(OpenText(self._code))

    def _paste(self) -> None:
        self.ui.go(OpenText(self.ui.clipboard.get_clipboard_text()))
