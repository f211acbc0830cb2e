"""The ways into one game's editor, which is all that the shelf of levels knows of that game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, Generic, Literal, TypeAlias

from game.engine.worker import Worker
from game.modding.profile import Profile
from game.screens.editor.new_level import Beginning
from game.storage.level_formats import L
from game.storage.own_levels import LevelFile
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.requests import Push, ReturnTo
from game.ui.screen import Screen
from game.ui.services import Ui

State: TypeAlias = Literal["can be won", "not yet proven", "unfinished"]


class Door(ABC, Generic[L]):
    """The editor opens straight over `home`, which is where leaving it leads."""

    NOUN: ClassVar[str]
    ICON: ClassVar[str]

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, home: Screen) -> None:
        self.ui, self.profile, self.worker, self._home = ui, profile, worker, home

    def begin(self, level: L, file: LevelFile | None = None) -> None:
        editor = self.editor(level, file or LevelFile(self.profile.library))
        self.ui.go(ReturnTo(self._home))
        self.ui.go(Push(editor))

    @abstractmethod
    def editor(self, level: L, file: LevelFile) -> Screen: ...

    @abstractmethod
    def blank(self) -> L: ...

    @abstractmethod
    def begin_with(self, path: Path) -> None:
        """A file that is not a level."""

    @abstractmethod
    def beginning(self, changed: Callable[[], object]) -> Beginning:
        """Its part of the page for a new level."""

    @abstractmethod
    def state_of(self, level: L) -> State: ...

    @abstractmethod
    def draw(self, canvas: Canvas, view: Rect, level: L) -> None:
        """A view of a level, beside the shelf."""
