"""Real play for the benchmarks to measure, with the computer at the keys."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from game.engine.match import Match
from game.screens.requests import Play
from game.ui.window import Window

S = TypeVar("S")
Checks: TypeAlias = Mapping[int, tuple[str, Callable[[], object]]]
"""What must be so before each of these timed frames, or the scene is not what its name says."""

WARM_UP_FRAMES = 45


@dataclass(frozen=True)
class Playing:
    before_frame: Callable[[int], object]
    cells_in_view: Callable[[], list[tuple[float, float, float]]]
    """The centre and width of each, in interface units."""


@dataclass(frozen=True)
class Scene:
    name: str
    begin: Callable[[Window], Playing]


def show(window: Window, match: Match, kind: type[S]) -> S:
    window.app.go(Play(match))
    assert isinstance(window.app.top, kind)
    return window.app.top


def check(checks: Checks, frame: int) -> None:
    if frame in checks and not checks[frame][1]():
        raise RuntimeError(f"by frame {frame} it is not so that {checks[frame][0]}")
