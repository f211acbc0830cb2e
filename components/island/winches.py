"""Winches, and the bridges that they hold down."""

from dataclasses import dataclass


@dataclass
class Span:
    """One cell of a drawbridge."""

    SAVED_AS = "Span"


@dataclass
class Winch:
    """While a player stands on it, each cell of `span` has a `Deck` at `height`."""

    SAVED_AS = "Winch"

    span: list[int]
    height: int  # sixtieths of a foot
    is_held: bool = False


@dataclass(frozen=True)
class WinchHeld:
    player: int
    cell: int


@dataclass(frozen=True)
class WinchLetGo:
    cell: int
