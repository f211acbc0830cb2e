"""What each of two players is good for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Role:
    """On a player. One who has none can use any gear."""

    SAVED_AS = "Role"

    name: str
    uses_tools: bool
    wears_suits: bool
