"""Hands a level to a friend, as text."""

from game.island.levels.blueprint import Blueprint
from game.island.levels.writing import text_of
from game.storage.level_text import packed
from game.ui.services import Ui


def copy_level(ui: Ui, level: Blueprint) -> None:
    ui.clipboard.set_clipboard_text(packed(text_of(level)))
    ui.toasts.add("Copied. A friend can paste it into the game.")
