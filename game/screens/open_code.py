"""The page that opens a share code."""

from collections.abc import Sequence

from game.engine.keys.names import SHORTCUT_KEY
from game.screens.help import draw_tip
from game.storage.level_text import is_level
from game.ui.canvas import Canvas
from game.ui.menu import Row, Style
from game.ui.menus import Page
from game.ui.rect import Rect
from game.ui.requests import OpenText
from game.ui.services import Ui
from systems.core.declarations import Tip

NOTE = "Letter case and spaces do not matter."
TIPS = (
    Tip("icon_code", "A share code", "It makes the very game that a friend played."),
    Tip("icon_editor", "A level", "Paste the text that a friend copied."),
    Tip("icon_colours", "A game ID", "From Tatham's Flood, to play that board."),
    Tip("icon_folder", "A file", "Drop a level, a replay, a save or a heightmap on the window."),
)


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

    def draw_heading(self, canvas: Canvas, room: Rect) -> Rect:
        room = super().draw_heading(canvas, room)
        for tip in TIPS:
            rect, room = room.split_top(72, 0)
            draw_tip(canvas, rect, tip, tip.text)
        return room.split_top(16)[1]

    def on_paste(self, text: str) -> None:
        """A level is too long for the field."""
        if is_level(text):
            self.ui.go(OpenText(text))
        else:
            super().on_paste(text)

    def _type(self, text: str) -> None:
        self._code = text

    def _open(self) -> None:
        self.ui.go(OpenText(self._code))

    def _paste(self) -> None:
        self.ui.go(OpenText(self.ui.clipboard.get_clipboard_text()))
