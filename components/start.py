"""The start of a run: all that is needed to play it again, with no generator."""

from dataclasses import dataclass, field
from typing import TypeAlias

from components.arrays import Bytes, Ints

Value: TypeAlias = bool | int | float | str
Settings: TypeAlias = dict[str, dict[str, Value]]
"""By mod, then by name. The built-in rules keep their numbers here too."""


@dataclass(frozen=True)
class IslandOptions:
    shape: str = "terrain"
    size: int = 64
    seed: str = ""
    players: int = 1
    grid: str = "square"
    difficulty: str = "normal"
    extras: tuple[str, ...] = ("scuba", "engineer", "earthquakes")
    quake_reach: str | None = None  # None: the difficulty's own


@dataclass(frozen=True)
class BoardOptions:
    width: int = 14
    height: int = 14
    colours: int = 6
    seed: str = ""  # empty for a board from elsewhere
    difficulty: str = "normal"


@dataclass(frozen=True, eq=False, kw_only=True)
class Start:
    seed: int
    generator: int
    settings: Settings
    mods: dict[str, str] = field(default_factory=dict)  # name to version, in load order
    par: int | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class IslandStart(Start):
    options: IslandOptions
    attempt: int
    heights: Ints
    helicopter: int
    players: list[int]
    pieces: list[int]


@dataclass(frozen=True, eq=False, kw_only=True)
class BoardStart(Start):
    options: BoardOptions
    tiles: Bytes
    solution: list[int] = field(default_factory=list)
    proven: bool = False
    limit: int | None = None
