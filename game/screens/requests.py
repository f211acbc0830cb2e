"""The places that a screen may ask to go to, beyond those of game/ui. The router follows these."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from game.engine.contest import Opponent
from game.engine.keys.keymap import Keymap
from game.engine.lesson import Lesson
from game.engine.match import Match
from game.engine.mode import Mode, Recipe
from game.engine.saved_run import SavedRun
from game.ui.requests import Request
from systems.core.declarations import Tip


@dataclass(frozen=True)
class ShowPage(Request):
    page: Literal["daily", "code", "records", "mods", "settings", "keys"]


@dataclass(frozen=True)
class ShowDay(Request):
    """Of the Daily's calendar, straight over the title."""

    day: datetime.date


@dataclass(frozen=True)
class ShowHelp(Request):
    mode: Mode | None = None
    keymap: Keymap | None = None  # of the game being played
    tips: tuple[Tip, ...] = ()  # of its mods


@dataclass(frozen=True)
class SetUp(Request):
    """A mode's own page."""

    mode: Mode
    is_fresh: bool = False  # straight over the title, leaving the game in play
    players: int | None = None  # for a page that is either for one or for two


@dataclass(frozen=True)
class Edit(Request):
    """A file that is not there yet begins as `level`, or blank, and so does a level with no path."""

    mode: Mode
    path: Path | None = None
    level: Any = None


@dataclass(frozen=True)
class NewGame(Request):
    """With the mods that the player has switched on."""

    recipe: Recipe
    teach_first: bool = False  # if the player is new to the mode


@dataclass(frozen=True)
class Open(Request):
    """Exactly this. One of the player's own saves goes on in its own file, if `path` says which it is."""

    what: Recipe | SavedRun
    path: str = ""
    tell: Callable[[list[str]], None] | None = None
    """Whoever typed a share code at a command line hears there too, if it makes something else."""


@dataclass(frozen=True)
class Teach(Request):
    mode: Mode


@dataclass(frozen=True)
class LeaveLesson(Request):
    mode: Mode


@dataclass(frozen=True)
class Play(Request):
    match: Match
    rival: SavedRun | None = None
    lesson: Lesson | None = None


@dataclass(frozen=True)
class Watch(Request):
    saved: SavedRun
    opponent: Opponent | None = None


@dataclass(frozen=True)
class Continue(Request):
    path: Path


class BringBack(Request):
    """The last run."""
