"""Who plays together, and how it has gone for them."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Status: TypeAlias = Literal["playing", "won", "lost"]


@dataclass
class Outcome:
    """An entity that has one is a team."""

    SAVED_AS = "Outcome"

    status: Status = "playing"
    frame: int = 0
    reason: str = ""


@dataclass
class Member:
    """Puts a player or an objective in a team. Otherwise a player is in the first, an objective in all."""

    SAVED_AS = "Member"

    team: int


@dataclass
class Absent:
    """On a player who is out of the game for now: their actions do nothing."""

    SAVED_AS = "Absent"


@dataclass(frozen=True)
class Won:
    pass


@dataclass(frozen=True)
class Lost:
    reason: str
