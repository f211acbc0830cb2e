"""The player's own levels, of every game, each beside a view of it."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.engine.mode import Mode
from game.engine.worker import Worker
from game.modding.parcels import parcel_at
from game.modding.profile import Profile
from game.screens.editor.door import Door
from game.screens.editor.new_level import NewLevel
from game.screens.help import draw_tip
from game.screens.level_sharing import copy_level
from game.screens.registry import screens_of
from game.screens.requests import Edit
from game.storage import folders
from game.storage.level_formats import Found, any_level, imported_level, level_formats, read_any_level
from game.storage.level_mods import packs_around, with_needs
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
    Tip("icon_tool_raise", "Draw an island, or paint a board", "Start from nothing, a seed, or one of ours."),
    Tip("icon_won", "Know that it can be won", "The computer tries it as you work, and finds its par."),
    Tip("icon_copy", "Send it to a friend", "As a file, or as text to paste. It is saved as you go."),
)


class Shelf(Page):
    TITLE = "Your levels"
    ICON = "icon_editor"
    WIDTH = 520

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, mode: Mode) -> None:
        """It is the same shelf whichever game's `mode` leads to it."""
        super().__init__(ui)
        self._library, self._modes, self._trusted = profile.library, profile.modes, profile.trusted_mods()
        makers = {it.mode: screens_of(self._modes[it.mode]).door for it in level_formats(self._modes)}
        self._doors = {name: make(ui, profile, worker, self) for name, make in makers.items() if make}
        self._paths: list[Path] = []
        self._read: dict[Path, Found] = {}
        self._shown: Found | None = None

    def edit(self, request: Edit) -> None:
        """A level's own game edits it. Any other goes to the game that was asked for."""
        door, path = self._doors[request.mode.id], request.path
        if path and is_level_file(path) and os.path.exists(path):
            self._open(path)
        elif not path or not os.path.exists(path):
            pack = packs_around(path.parent if path else None, self._trusted)
            mods = with_needs(pack, self._trusted, request.mode.game)
            door.begin(replace(request.level or door.blank(), mods=mods), LevelFile(self._library, path))
        else:
            door.begin_with(path)

    def rows(self) -> Sequence[Row]:
        new = Row("New level", self._new, style=Style.MAIN, help="An island, or a board for Flood It.")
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
        if is_level(text) or self._pasted_import(text):
            self._add(text)
        else:
            super().on_paste(text)

    def on_drop(self, path: Path) -> None:
        if is_level_file(path):
            self._keep(read_any_level(path, self._modes, self._trusted))
        elif parcel_at(path):
            super().on_drop(path)
        elif found := imported_level(str(path), self._modes):
            self._door_of(found).begin(found.level)
        else:
            next(iter(self._doors.values())).begin_with(path)

    def draw_heading(self, canvas: Canvas, room: Rect) -> Rect:
        room = super().draw_heading(canvas, room)
        for tip in () if self._paths else TIPS:
            rect, room = room.split_top(80)
            draw_tip(canvas, rect, tip, tip.text)
        return room.split_top(0 if self._paths else 16)[1]

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        if 0 <= (place := self.menu.focus - FIRST_LEVEL_ROW) < len(self._paths):
            self._shown = self._read.get(self._paths[place], self._shown)
        if self._shown:
            self._door_of(self._shown).draw(canvas, view, self._shown.level)
        else:
            super().draw_view(canvas, view)

    def _door_of(self, found: Found) -> Door[Any]:
        return self._doors[found.format.mode]

    def _open(self, path: Path) -> None:
        file = LevelFile.unless_bundled(self._library, path)
        found = read_any_level(path, self._modes, self._trusted)
        self._door_of(found).begin(found.level, file)

    def _row(self, path: Path) -> Row:
        try:
            found = self._read[path] = self._read.get(path) or read_any_level(
                path, self._modes, self._trusted
            )
        except InputError as error:
            cause = str(error).removeprefix(f"{path}: ")
            offer = partial(self._offer, path, path.name, cause, [])
            return Row(path.name, offer, "has a mistake", icon="icon_warning", help=cause)
        level, door = found.level, self._door_of(found)
        rows = [
            Row("Edit", partial(self._open, path), icon="icon_editor"),
            Row("Copy as text", partial(self._copy, found), icon="icon_copy"),
        ]
        state = door.state_of(level)
        play = [] if state == "unfinished" else [Row("Play", self.ui.going(OpenText(str(path))))]
        offer = partial(self._offer, path, level.name, level.story, [*play, *rows])
        icon = "icon_won" if state == "can be won" else "icon_editor"
        about = f"{door.NOUN.capitalize()} · {level.width} × {level.height} · {state}"
        return Row(level.name, offer, about, icon=icon, help=str(path))

    def _offer(self, path: Path, title: str, text: str, rows: list[Row]) -> None:
        delete = Row("Delete", partial(self._delete, path), icon="icon_delete")
        back = Row("Back", self.ui.going(ReturnTo(self)), cap="Esc")
        self.ui.go(Push(Dialog(self.ui, title, text, [*rows, delete, back], "icon_editor")))

    def _new(self) -> None:
        games = {door.NOUN: (door.ICON, door.beginning) for door in self._doors.values()}
        self.ui.go(Push(NewLevel(self.ui, games, self._open)))

    def _pasted_import(self, text: str) -> Found | None:
        """Pasted text is never taken for a file's name."""
        is_known = any(mode.from_text(text) for mode in self._modes.values() if mode.is_set_up)
        return imported_level(text.strip(), self._modes) if is_known else None

    def _add(self, text: str) -> None:
        self._keep(self._pasted_import(text) or any_level(sheet_of(text, self._trusted), self._modes))

    def _keep(self, found: Found) -> None:
        LevelFile(self._library).save(found.level.name, found.text)
        self.on_show()
        self.menu.focus = FIRST_LEVEL_ROW

    def _copy(self, found: Found) -> None:
        copy_level(self.ui, found.text)
        self.ui.go(ReturnTo(self))

    def _delete(self, path: Path) -> None:
        try:
            self.ui.toasts.add(f"Moved to {throw_away(path)}")
        except OSError as error:
            raise InputError(f"{path} could not be deleted: {error.strerror or error}") from None
        self.ui.go(ReturnTo(self))
