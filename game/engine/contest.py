"""How a game between rivals is told."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Opponent:
    """The computer, playing against a person."""

    player: int
    level: str


@dataclass(frozen=True)
class Verdict:
    """Of a game that its players play against each other."""

    winner: int | None  # none for a draw
    words: str
    computer: Opponent | None = None
