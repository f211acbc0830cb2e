"""Hands a level to a friend, as text."""

from game.storage.level_text import packed
from game.ui.services import Ui


def copy_level(ui: Ui, text: str) -> None:
    ui.clipboard.set_clipboard_text(packed(text))
    ui.toasts.add("Copied. A friend can paste it into the game.")
