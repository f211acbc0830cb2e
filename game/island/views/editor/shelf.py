"""The player's own levels, each beside a view of it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.engine.mode import Mode
from game.engine.worker import Worker
from game.island.editing.edits import completed
from game.island.levels.blueprint import Blueprint
from game.island.levels.playing import run_of
from game.island.levels.reading import level_from, read_level
from game.island.levels.writing import text_of
from game.island.views.backdrop import IslandBackdrop
from game.island.views.editor.new_level import NewLevel
from game.island.views.editor.opening import EditorDoor
from game.island.views.levels.sharing import copy_level
from game.modding.profile import Profile
from game.screens.help import draw_tip
from game.storage import folders
from game.storage.level_text import is_level, is_level_file, sheet_of
from game.storage.own_levels import LevelFile, own_levels, throw_away
from game.ui.canvas import Canvas
from game.ui.menu import LazyRows, Row, Style
from game.ui.menus import Dialog, Page
from game.ui.rect import Rect
from game.ui.requests import OpenText, Push, ReturnTo
from game.ui.services import Ui
from systems.core.declarations import Tip
from systems.core.errors import InputError

FIRST_LEVEL_ROW = 2
TIPS = (
    Tip("icon_tool_raise", "Draw an island", "Sculpt it, place things on it, and draw its tide."),
    Tip(
        "icon_won",
        "Know that it can be won",
        "The planner tries it as you work. If it fails, win it yourself.",
    ),
    Tip("icon_copy", "Send it to a friend", "As a file, or as text to paste. It is saved as you go."),
)


class Shelf(Page):
    TITLE = "Your levels"
    ICON = "icon_editor"
    WIDTH = 520

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, mode: Mode) -> None:
        super().__init__(ui)
        self._library, self._worker = profile.library, worker
        self.door = EditorDoor(ui, profile, worker, self)
        self._paths: list[Path] = []
        self._read: dict[Path, Blueprint] = {}
        self._ground: IslandBackdrop | None = None
        self._shown: Blueprint | None = None

    def rows(self) -> Sequence[Row]:
        new = Row(
            "New level", self._new, style=Style.MAIN, help="From nothing, a seed, the Voyage or a heightmap."
        )
        note = f"Add a level that a friend sent as text. Level files go in {folders.levels()}"
        paste = Row(
            "Paste",
            lambda: self._add(self.ui.clipboard.get_clipboard_text()),
            icon="icon_copy",
            help=note,
            beside=True,
        )
        return LazyRows([new, paste, *(partial(self._row, path) for path in self._paths), self.back_row()])

    def on_show(self) -> None:
        """What has just been drawn may still be on its way to the disk."""
        self._library.flush()
        self._paths, self._read = own_levels(), {}
        self.menu.refresh()

    def on_focused(self) -> None:
        self.on_show()

    def on_paste(self, text: str) -> None:
        self._add(text) if is_level(text) else super().on_paste(text)

    def on_drop(self, path: Path) -> None:
        self._keep(read_level(path, may_be_unfinished=True)) if is_level_file(path) else self.door.open(path)

    def draw_heading(self, canvas: Canvas, room: Rect) -> Rect:
        room = super().draw_heading(canvas, room)
        for tip in () if self._paths else TIPS:
            rect, room = room.split_top(80)
            draw_tip(canvas, rect, tip, tip.text)
        return room.split_top(0 if self._paths else 16)[1]

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        place = self.menu.focus - FIRST_LEVEL_ROW
        level = self._read.get(self._paths[place]) if 0 <= place < len(self._paths) else None
        if level and level is not self._shown:
            self._ground, self._shown = self._ground or IslandBackdrop(self.ui), level
            self._ground.show_island(run_of(completed(level)))
        self._ground.draw(canvas, view) if self._ground else super().draw_view(canvas, view)

    def _row(self, path: Path) -> Row:
        try:
            level = self._read[path] = self._read.get(path) or read_level(path, may_be_unfinished=True)
        except InputError as error:
            cause = str(error).removeprefix(f"{path}: ")
            offer = partial(self._offer, path, path.name, cause, [])
            return Row(path.name, offer, "has a mistake", icon="icon_warning", help=cause)
        state = "can be won" if level.solution else "unfinished" if level.lacking else "not yet proven"
        rows = [
            Row("Edit", partial(self.door.open, path), icon="icon_editor"),
            Row("Copy as text", partial(self._copy, level), icon="icon_copy"),
        ]
        play = [] if level.lacking else [Row("Play", self.ui.going(OpenText(str(path))))]
        offer = partial(self._offer, path, level.name, level.story, [*play, *rows])
        icon = "icon_won" if level.solution else "icon_editor"
        return Row(level.name, offer, f"{level.width} × {level.height} · {state}", icon=icon, help=str(path))

    def _offer(self, path: Path, title: str, text: str, rows: list[Row]) -> None:
        delete = Row("Delete", partial(self._delete, path), icon="icon_delete")
        back = Row("Back", self.ui.going(ReturnTo(self)), cap="Esc")
        self.ui.go(Push(Dialog(self.ui, title, text, [*rows, delete, back], "icon_editor")))

    def _new(self) -> None:
        self.ui.go(Push(NewLevel(self.ui, self._worker, self.door)))

    def _add(self, text: str) -> None:
        self._keep(level_from(sheet_of(text), may_be_unfinished=True))

    def _keep(self, level: Blueprint) -> None:
        LevelFile(self._library).save(level.name, text_of(level))
        self.on_show()
        self.menu.focus = FIRST_LEVEL_ROW

    def _copy(self, level: Blueprint) -> None:
        copy_level(self.ui, level)
        self.ui.go(ReturnTo(self))

    def _delete(self, path: Path) -> None:
        try:
            self.ui.toasts.add(f"Moved to {throw_away(path)}")
        except OSError as error:
            raise InputError(f"{path} could not be deleted: {error.strerror or error}") from None
        self.ui.go(ReturnTo(self))


def edit(ui: Ui, profile: Profile, worker: Worker, mode: Mode, path: Path) -> None:
    ui.go(Push(shelf := Shelf(ui, profile, worker, mode)))
    shelf.door.open(path)
