"""Where one may step, and how fast. Movement and the planner both obey these."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Link:
    """A step onto cell `a` ends on cell `b`. It leads one way."""

    SAVED_AS = "Link"

    a: int
    b: int


@dataclass(frozen=True)
class StepCost:
    """On a cell: a step onto it takes this long."""

    SAVED_AS = "StepCost"

    frames: int


@dataclass(frozen=True)
class Blocked:
    """On a cell: nobody can step onto it."""

    SAVED_AS = "Blocked"


@dataclass(frozen=True)
class Unsafe:
    """On a cell: a player can step onto it, but a planned route keeps off."""

    SAVED_AS = "Unsafe"


@dataclass(frozen=True)
class Climber:
    """On a player: the highest step up that they can take."""

    SAVED_AS = "Climber"

    feet: int


@dataclass
class Vessel:
    """It floats, can be stepped onto, and goes over the water with whoever is on it."""

    SAVED_AS = "Vessel"


@dataclass(frozen=True)
class Deck:
    """On a cell: something to stand on above its ground, until the water covers that too."""

    SAVED_AS = "Deck"

    height: int  # sixtieths of a foot
