"""Tools that change the ground."""

from dataclasses import dataclass

from components.core.arrays import Bools, Ints

TOOL_REACH = 4


@dataclass
class Tool:
    """On a thing that lies on the island, or on the player who holds it."""

    SAVED_AS = "Tool"

    kind: str
    uses: int
    action: str = "build"


@dataclass
class Aim:
    """The way that a player last stepped, or tried to."""

    SAVED_AS = "Aim"

    direction: str = "right"


@dataclass(frozen=True)
class Bedrock:
    """On a cell: no hand tool changes it."""

    SAVED_AS = "Bedrock"


@dataclass(frozen=True, eq=False)
class Worksite:
    """All that a tool's effect may depend on, so that the planner can try it on ground yet to come."""

    heights: Ints
    flooded: Bools
    level: int  # feet
    cell: int
    ahead: list[int]  # up to TOOL_REACH cells in a straight line


@dataclass(frozen=True)
class Change:
    cells: list[int]
    heights: list[int]


@dataclass(frozen=True)
class ToolTaken:
    player: int
    kind: str


@dataclass(frozen=True, eq=False)
class ToolUsed:
    player: int
    kind: str
    cells: list[int]
