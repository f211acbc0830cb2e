"""What any game's editor does with keys, buttons and the pointer: it turns them into uses of a tool."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from game.engine.hand import Hand
from game.screens.editor.toolbox import ToolboxFrame
from game.screens.level_sharing import copy_level
from game.storage.workbench import Workbench
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.menu import Row, Style
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.requests import Push
from game.ui.screen import Screen
from game.ui.services import Ui
from systems.core.errors import InputError

ARROWS = {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, -1), "DOWN": (0, 1)}
PAD_KEYS = {
    "A": "SPACE",
    "RIGHTSHOULDER": "TAB",
    "START": "ENTER",
    "LEFTSTICK": "COMMA",
    "RIGHTSTICK": "PERIOD",
}
TOOLBOX_EVERY, AT_LEISURE = 3, 7
"""Frames between two layings out of the sidebar: more while the author is on the map."""

Commands: TypeAlias = dict[str, Callable[[], object]]
W = TypeVar("W", bound=Workbench[Any, Any])
H = TypeVar("H", bound=Hand)


class EditorScreen(Screen, Generic[W, H]):
    COVERS_WINDOW = TAKES_RIGHT_BUTTON = True
    REPEATED_KEYS: ClassVar[tuple[str, ...]] = (*ARROWS, "COMMA", "PERIOD")
    PROOF: ClassVar[str]
    """What its button calls the winning run."""

    def __init__(self, ui: Ui, workshop: W, hand: H, toolbox: ToolboxFrame) -> None:
        super().__init__(ui)
        self.workshop, self.hand, self.toolbox = workshop, hand, toolbox
        self.cell: int | None = None
        """Under the pointer, or where the arrow keys have put the cursor."""
        self._pointer = ui.pointer

    @property
    def home_cell(self) -> int:
        """From which the arrow keys set out."""
        raise NotImplementedError

    def cell_at(self, x: float, y: float) -> int | None:
        raise NotImplementedError

    def draw_level(self, canvas: Canvas, area: Rect, cell: int | None) -> None:
        raise NotImplementedError

    def details(self) -> Screen:
        raise NotImplementedError

    def play(self) -> None:
        raise NotImplementedError

    def own_keys(self) -> Commands:
        raise NotImplementedError

    def own_command(self) -> tuple[str, str, Callable[[], object]]:
        """The label and letter of its own button, and what that does."""
        raise NotImplementedError

    @property
    def pace(self) -> Pace:
        return Pace.FULL if self.hand.using else Pace.CALM

    def message_area(self, canvas: Canvas) -> Rect:
        """The map's."""
        return widgets.beside_sidebar(canvas)[0]

    def on_show(self) -> None:
        self.on_pointer_up()

    def on_interrupted(self) -> None:
        self.on_pointer_up()

    def on_close(self) -> None:
        self.workshop.close()

    def on_pointer_up(self) -> None:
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
        own: Commands = {
            "LEFTSHOULDER": partial(self.hand.take_next, -1),
            "X": partial(self._step, -1),
            "Y": partial(self._step, 1),
            "BACK": self._show_details,
        }
        if button in PAD_KEYS:
            self.on_key(PAD_KEYS[button])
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

    def on_copy(self) -> None:
        copy_level(self.ui, self.workshop.text)

    def update(self, seconds: float) -> None:
        if self.ui.pointer != self._pointer:
            self._point()
        self.hand.update(seconds)
        self.workshop.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        area, side, level = self.message_area(canvas), widgets.beside_sidebar(canvas)[1], self.workshop.level
        if self.cell is not None and self.cell >= level.width * level.height:
            self.cell = None
        self.draw_level(canvas, area, self.cell if self.is_on_top else None)
        canvas.hotspot(area, self._press_at_pointer, drags=True)
        canvas.keep(
            "toolbox",
            side,
            partial(self.toolbox.draw, canvas, side, self._buttons()),
            every=TOOLBOX_EVERY if self.cell is None else AT_LEISURE,
        )

    def _commands(self) -> Commands:
        _, own_letter, own_command = self.own_command()
        words: Commands = {
            own_letter: own_command,
            "D": self._show_details,
            "H": self._toggle_proof,
            "Z": partial(self._step, -1),
            "Y": partial(self._step, 1),
        }
        return {
            **self.own_keys(),
            "TAB": partial(self.hand.take_next, 1),
            "MINUS": partial(self.hand.resize, -1),
            "EQUAL": partial(self.hand.resize, 1),
            "SPACE": self._press,
            **dict.fromkeys(("DELETE", "BACKSPACE"), partial(self._press, is_opposite=True)),
            "ENTER": self.play,
            **{self.ui.layout.place_of(letter): command for letter, command in words.items()},
        }

    def _buttons(self) -> list[list[Row]]:
        def button(label: str, letter: str, icon: str = "") -> Row:
            place = self.ui.layout.place_of(letter)
            return Row(label, partial(self.on_key, place), cap=self.ui.layout.cap(place), icon=icon)

        return [
            [button("Undo", "Z", "icon_undo"), button("Redo", "Y", "icon_redo")],
            [button("Details", "D"), button(self.PROOF, "H")],
            [button(*self.own_command()[:2]), Row("Copy", self.on_copy, icon="icon_copy")],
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
        is_on_map = self.message_area(self.ui.canvas).contains(*self._pointer)
        self._go_to(self.cell_at(*self._pointer) if is_on_map else None)

    def _move_cursor(self, across: int, down: int) -> None:
        width, height = self.workshop.level.width, self.workshop.level.height
        y, x = divmod(self.home_cell if self.cell is None else self.cell, width)
        self._go_to(min(max(y + down, 0), height - 1) * width + min(max(x + across, 0), width - 1))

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
        self.ui.go(Push(self.details()))

    def _toggle_proof(self) -> None:
        self.workshop.shows_proof = not self.workshop.shows_proof
