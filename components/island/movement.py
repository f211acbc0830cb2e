"""Walking and swimming."""

from dataclasses import dataclass, field


@dataclass
class Walker:
    SAVED_AS = "Walker"

    ready_at: int = 0  # the first frame of the next step
    queue: list[str] = field(default_factory=list)
    facing: str = "right"


@dataclass
class Swimming:
    """Whoever has this can enter water and does not drown."""

    SAVED_AS = "Swimming"


@dataclass(frozen=True)
class Stepped:
    player: int
    origin: int
    cell: int
    direction: str = field(default="", compare=False)


@dataclass(frozen=True)
class Bumped:
    player: int
    direction: str = field(default="", compare=False)
