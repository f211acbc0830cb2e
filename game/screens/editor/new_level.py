"""Choosing which game a new level is for, and what it starts from."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from game.modding.parcels import parcel_at
from game.storage.level_text import is_level_file
from game.ui.canvas import Canvas
from game.ui.menu import Row, Style
from game.ui.menus import Page
from game.ui.rect import Rect
from game.ui.rows import choice_row
from game.ui.services import Ui
from systems.core.errors import InputError


class Beginning(ABC):
    """One game's choices. `changed` is called when its rows may be different."""

    ORIGINS: ClassVar[Mapping[str, tuple[str, str]]]
    """What a level can start from, each with an icon and a line."""

    def __init__(self, changed: Callable[[], object], **chosen: str) -> None:
        self.changed, self.chosen = changed, {"from": next(iter(self.ORIGINS)), "path": "", **chosen}

    @abstractmethod
    def rows(self) -> list[Row]:
        """Those that go with the origin that is chosen."""

    @abstractmethod
    def choose(self, **changes: str) -> None: ...

    @abstractmethod
    def begin(self) -> None: ...

    @abstractmethod
    def begin_with(self, path: Path) -> None:
        """A file that is not a level."""

    @abstractmethod
    def draw(self, canvas: Canvas, view: Rect) -> None: ...

    def close(self) -> None:
        """What is being made for it is no longer wanted."""
        return

    def origin_row(self) -> Row:
        row = self.choice("From", list(self.ORIGINS))
        row.choices = [it._replace(icon=self.ORIGINS[it.word.lower()][0]) for it in row.choices]
        row.help = self.ORIGINS[self.chosen["from"]][1]
        return row

    def choice(self, label: str, choices: Sequence[str]) -> Row:
        name = label.lower()
        return choice_row(label, choices, self.chosen[name], lambda word: self.choose(**{name: word}))

    def file_row(self, placeholder: str) -> Row:
        path = self.chosen["path"]
        return Row("File", self.begin, path, typed=lambda it: self.choose(path=it), placeholder=placeholder)

    def typed_file(self, noun: str) -> Path:
        if not (text := self.chosen["path"].strip(' "')):
            raise InputError(f"drop a {noun} on the window, or type its path")
        if not (path := Path(text).expanduser()).is_file():
            raise InputError(f"{text}: no such file")
        return path


Starter = Callable[[Callable[[], object]], Beginning]


class NewLevel(Page):
    TITLE = "New level"
    ICON = "icon_editor"
    WIDTH = 520

    def __init__(
        self, ui: Ui, games: Mapping[str, tuple[str, Starter]], open_level: Callable[[Path], object]
    ) -> None:
        """`games` has each one's icon and choices, by what its levels are called."""
        super().__init__(ui)
        self._games, self._open_level, self._noun = games, open_level, next(iter(games))
        self._beginnings = {noun: start(self.menu.refresh) for noun, (_, start) in games.items()}

    @property
    def beginning(self) -> Beginning:
        return self._beginnings[self._noun]

    def rows(self) -> Sequence[Row]:
        game = choice_row("Make", list(self._games), self._noun, self._make, "Which game it is for.")
        game.choices = [it._replace(icon=self._games[it.word.lower()][0]) for it in game.choices]
        origin = self.beginning.origin_row()
        begin = Row("Begin", self.beginning.begin, help=origin.help, style=Style.MAIN, beside=True)
        return [game, origin, *self.beginning.rows(), self.back_row(), begin]

    def on_show(self) -> None:
        self.beginning.choose()
        self.menu.refresh()

    def on_close(self) -> None:
        self.beginning.close()

    def on_drop(self, path: Path) -> None:
        if is_level_file(path):
            self._open_level(path)
        elif parcel_at(path):
            super().on_drop(path)
        else:
            self.beginning.begin_with(path)

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        self.beginning.draw(canvas, view)

    def _make(self, noun: str) -> None:
        self.beginning.close()
        self._noun = noun
        self.beginning.choose()
