"""How a screen answers: where to go next. Those that need the player's games are in game/screens."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.engine.helper_process import Task


class Request:
    """A screen never touches the stack itself."""


@dataclass(frozen=True)
class Push(Request):
    screen: Any


@dataclass(frozen=True)
class Close(Request):
    """With all that is over it. With no screen, the top one."""

    screen: Any = None


@dataclass(frozen=True)
class ReturnTo(Request):
    screen: Any


class MainMenu(Request):
    pass


@dataclass(frozen=True)
class Quit(Request):
    at_any_cost: bool = False


@dataclass(frozen=True)
class Wait(Request):
    """For the worker, with its progress showing."""

    title: str
    task: Task[Any]
    done: Callable[[Any], object]
    given_up: Callable[[], object] | None = None


@dataclass(frozen=True)
class OpenText(Request):
    """A share code, a file's path, or whatever else was typed or pasted."""

    text: str


@dataclass(frozen=True)
class OpenFile(Request):
    path: Path
