"""The start of a run: a level, whether it was generated or imported. Playing it needs no generator."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

from components.core.arrays import Ints

Value: TypeAlias = bool | int | float | str
Settings: TypeAlias = dict[str, dict[str, Value]]
"""By feature or mod, then by name."""
Options: TypeAlias = dict[str, Any]
"""What a player chooses for a new game, by name. The mode declares and checks them."""

RULES_VERSION = 2
"""Raise this whenever the same start and actions could give another game.

Under version 1, nothing stacks and no win is checked against its objectives.
"""
PLAYER = "player"


@dataclass(frozen=True)
class Thing:
    kind: str
    cell: int


@dataclass(frozen=True)
class Origin:
    """How a level was made: what its share code says, and which records it is compared with."""

    seed: str
    options: Options
    tuning: Settings = field(default_factory=dict)  # those that the options alone would not have given
    generator: int = 1
    attempt: int = 0
    imported: bool = False


@dataclass(frozen=True)
class Par:
    score: int
    solution: list[int] = field(default_factory=list)
    proven: bool = False
    limit: int | None = None  # the score at which the game is lost
    run: list[tuple[int, int, str]] = field(default_factory=list)  # stamped actions that are known to win


@dataclass(frozen=True, eq=False, kw_only=True)
class Start:
    grid: str
    width: int
    height: int
    ground: Ints  # by cell: heights, or colours
    things: tuple[Thing, ...]
    features: tuple[str, ...]  # the optional ones that are on
    mods: dict[str, str]  # name to version, in load order
    settings: Settings
    seed: int
    origin: Origin
    par: Par | None = None
    rules: int = RULES_VERSION

    @cached_property
    def players(self) -> int:
        return len(self.cells_of(PLAYER))

    def cells_of(self, kind: str) -> list[int]:
        return [thing.cell for thing in self.things if thing.kind == kind]
