"""How a game between rivals is told."""

from collections.abc import Iterable, Sequence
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


def judged(
    winner: int | None,
    names: Sequence[str],
    scores: Iterable[int],
    computer: Opponent | None,
    you: str = "You",
) -> Verdict:
    """Such as "Orange won 3–2", or "You beat the hard computer 3–2"."""
    if computer:
        how = "drew with" if winner is None else "lost to" if winner == computer.player else "beat"
        words = f"{you} {how} the {computer.level} computer"
    else:
        words = "Drawn" if winner is None else f"{names[winner]} won"
    return Verdict(winner, f"{words} {'–'.join(map(str, sorted(scores, reverse=True)))}", computer)
