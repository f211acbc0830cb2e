"""The helicopter, and who is in it."""

from dataclasses import dataclass, field

HELICOPTER = "helicopter"


@dataclass
class Helicopter:
    SAVED_AS = "Helicopter"

    fitted: list[str] = field(default_factory=list)  # the sprites of the pieces found so far


@dataclass
class Aboard:
    """Waiting in the helicopter."""

    SAVED_AS = "Aboard"


@dataclass(frozen=True)
class Boarded:
    player: int
