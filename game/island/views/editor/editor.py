"""The editor: it turns keys, buttons and the pointer into uses of a tool."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial

from components.core.start import PLAYER
from game.engine.worker import Worker
from game.island.editing.brushes import BRUSHES
from game.island.editing.edits import completed
from game.island.editing.hand import Hand
from game.island.editing.verdicts import trial_of
from game.island.editing.workshop import Workshop
from game.island.levels.blueprint import Blueprint
from game.island.views.editor import tide_strip
from game.island.views.editor.details import Details
from game.island.views.editor.map_view import MapView
from game.island.views.editor.toolbox import Toolbox
from game.island.views.editor.trial import Trial
from game.island.views.levels.sharing import copy_level
from game.modding.profile import Profile
from game.storage.own_levels import LevelFile
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.menu import Row, Style
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.requests import Push
from game.ui.screen import Screen
from game.ui.services import Ui
from systems.core.errors import InputError
from systems.core.world import FRAMES_PER_SECOND

ARROWS = {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, -1), "DOWN": (0, 1)}
STRIP_EVERY, AT_LEISURE = 2, 6
"""Frames between two layings out of the strip and the sidebar: more while the author is on the map."""


class Editor(Screen):
    COVERS_WINDOW = TAKES_RIGHT_BUTTON = True
    REPEATED_KEYS = (*ARROWS, "COMMA", "PERIOD", "PAGEUP", "PAGEDOWN")

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, level: Blueprint, file: LevelFile) -> None:
        super().__init__(ui)
        self._profile, self._worker = profile, worker
        self.workshop = Workshop(completed(level), file, worker)
        self.hand = Hand(self.workshop)
        self.map, self.tide = MapView(ui, self.workshop, self.hand), tide_strip.TideStrip(ui, self.workshop)
        self.toolbox = Toolbox(ui, self.workshop, self.hand)
        self.cell: int | None = None
        """Under the pointer, or where the arrow keys have put the cursor."""
        self._pointer = ui.pointer

    @property
    def pace(self) -> Pace:
        return Pace.FULL if self.hand.using else Pace.CALM

    def message_area(self, canvas: Canvas) -> Rect:
        return self._split(canvas)[0]

    def on_show(self) -> None:
        self.on_pointer_up()

    def on_interrupted(self) -> None:
        self.on_pointer_up()

    def on_close(self) -> None:
        self.workshop.close()

    def on_pointer_up(self) -> None:
        self.tide.let_go()
        self.hand.lift()

    def on_key(self, key: str) -> None:
        if key in ARROWS:
            self._move_cursor(*ARROWS[key])
        elif command := self._commands().get(key):
            with self._refusals_shown():
                command()
        else:
            super().on_key(key)

    def on_key_up(self, key: str) -> None:
        if key in ("SPACE", "DELETE", "BACKSPACE"):
            self.hand.lift()

    def on_button(self, pad: int, button: str) -> None:
        keys = {
            "A": "SPACE",
            "RIGHTSHOULDER": "TAB",
            "START": "ENTER",
            "LEFTSTICK": "COMMA",
            "RIGHTSTICK": "PERIOD",
        }
        own: dict[str, Callable[[], object]] = {
            "LEFTSHOULDER": partial(self.hand.take_next, -1),
            "X": partial(self._step, -1),
            "Y": partial(self._step, 1),
            "BACK": self._show_details,
        }
        if button in keys:
            self.on_key(keys[button])
        else:
            own.get(button, partial(super().on_button, pad, button))()

    def on_button_up(self, pad: int, button: str) -> None:
        self.on_key_up("SPACE" if button == "A" else "")

    def on_shortcut(self, key: str, is_shifted: bool) -> None:
        letter = next((it for it in "ZYS" if self.ui.layout.place_of(it) == key), "")
        if letter == "S":
            self.workshop.save(even_if_unchanged=True)
        elif letter:
            self._step(1 if is_shifted or letter == "Y" else -1)

    def on_scroll(self, notches: int) -> None:
        self.hand.resize(notches) if self.cell is not None else self.tide.scrub(-notches)

    def on_copy(self) -> None:
        copy_level(self.ui, self.workshop.level)

    def update(self, seconds: float) -> None:
        if self.ui.pointer != self._pointer:
            self._point()
        self.hand.update(seconds)
        self.workshop.update(seconds)
        self.map.stage.effects.update(seconds, 1)

    def draw(self, canvas: Canvas) -> None:
        area, strip, side = self._split(canvas)
        if self.cell is not None and self.cell >= self.workshop.level.geometry.cells:
            self.cell = None
        self.map.draw(
            canvas, area, self.tide.second * FRAMES_PER_SECOND, self.cell if self.is_on_top else None
        )
        canvas.hotspot(area, self._press_at_pointer, drags=True)
        canvas.keep(
            "tide strip",
            strip,
            partial(self.tide.draw, canvas, strip),
            every=STRIP_EVERY if self.cell is None else AT_LEISURE,
        )
        canvas.keep(
            "toolbox",
            side,
            partial(self.toolbox.draw, canvas, side, self._buttons()),
            every=STRIP_EVERY + 1 if self.cell is None else AT_LEISURE + 1,
        )

    def _split(self, canvas: Canvas) -> tuple[Rect, Rect, Rect]:
        room, side = widgets.beside_sidebar(canvas)
        height = tide_strip.SHORT_HEIGHT if room.height < theme.SHORT else tide_strip.HEIGHT
        return *room.split_top(room.height - height), side

    def _commands(self) -> dict[str, Callable[[], object]]:
        words: dict[str, Callable[[], object]] = {
            "P": self._play_from_here,
            "D": self._show_details,
            "H": self._toggle_proof,
            "Z": partial(self._step, -1),
            "Y": partial(self._step, 1),
        }
        return {
            **{str(number): partial(setattr, self.hand, "tool", it) for number, it in enumerate(BRUSHES, 1)},
            "TAB": partial(self.hand.take_next, 1),
            "MINUS": partial(self.hand.resize, -1),
            "EQUAL": partial(self.hand.resize, 1),
            "COMMA": partial(self.tide.scrub, -1),
            "PERIOD": partial(self.tide.scrub, 1),
            "PAGEUP": partial(self.tide.nudge, 1),
            "PAGEDOWN": partial(self.tide.nudge, -1),
            "SPACE": self._press,
            **dict.fromkeys(("DELETE", "BACKSPACE"), partial(self._press, is_opposite=True)),
            "ENTER": self._play,
            **{self.ui.layout.place_of(letter): command for letter, command in words.items()},
        }

    def _buttons(self) -> list[list[Row]]:
        def button(label: str, letter: str, icon: str) -> Row:
            place = self.ui.layout.place_of(letter)
            return Row(label, partial(self.on_key, place), cap=self.ui.layout.cap(place), icon=icon)

        return [
            [button("Undo", "Z", "icon_undo"), button("Redo", "Y", "icon_redo")],
            [button("Details", "D", ""), button("Route", "H", "")],
            [button("From here", "P", ""), Row("Copy", self.on_copy, icon="icon_copy")],
            [
                Row("Back", self.leave, cap="Esc"),
                Row("Play", partial(self.on_key, "ENTER"), style=Style.MAIN),
            ],
        ]

    @contextlib.contextmanager
    def _refusals_shown(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.ui.audio.play("refuse")
            self.ui.toasts.add(str(error), urgent=True)

    def _point(self) -> None:
        self._pointer = self.ui.pointer
        is_on_map = self._split(self.ui.canvas)[0].contains(*self._pointer)
        self._go_to(self.map.cell_at(*self._pointer) if is_on_map else None)

    def _move_cursor(self, across: int, down: int) -> None:
        level = self.workshop.level
        x, y = level.geometry.xy(level.cells_of(PLAYER)[0] if self.cell is None else self.cell)
        self._go_to(
            level.geometry.cell(
                min(max(x + across, 0), level.width - 1), min(max(y + down, 0), level.height - 1)
            )
        )

    def _go_to(self, cell: int | None) -> None:
        self.cell = cell
        if cell is not None and self.hand.using:
            # What is dragged simply passes over a cell that it cannot have.
            with contextlib.suppress(InputError):
                self.hand.move_to(cell)

    def _press_at_pointer(self) -> None:
        self._point()
        if not self.hand.using:
            with self._refusals_shown():
                self._press(is_opposite=self.ui.is_right_button)

    def _press(self, *, is_opposite: bool = False) -> None:
        if self.cell is not None:
            self.hand.press(self.cell, is_opposite=is_opposite)
            self.ui.audio.play("ui_move")

    def _step(self, way: int) -> None:
        self.hand.lift()
        history = self.workshop.history
        self.ui.audio.play("undo" if (history.can_redo if way > 0 else history.can_undo) else "refuse")
        self.workshop.step(way)

    def _show_details(self) -> None:
        self.ui.go(Push(Details(self.ui, self.workshop)))

    def _toggle_proof(self) -> None:
        self.workshop.shows_proof = not self.workshop.shows_proof

    def _play(self) -> None:
        self._try(None, 0)

    def _play_from_here(self) -> None:
        self._try(self.cell, self.tide.second * FRAMES_PER_SECOND)

    def _try(self, cell: int | None, frame: int) -> None:
        """Only a run from the level's own start can be its proof."""
        level = self.workshop.level
        if not level.pieces:
            raise InputError("Place a piece first")
        self.hand.lift()
        on_win = self.workshop.take_win if cell is None and not frame else None
        self.ui.go(
            Push(Trial(self.ui, self._profile, self._worker, partial(trial_of, level, cell, frame), on_win))
        )
