"""The state of an island."""

from dataclasses import dataclass, field

from components.arrays import Bools, Ints

FOOT = 60
"""Heights are whole sixtieths of a foot, so that a landslide's 4 feet divide among up to six cells."""


@dataclass(eq=False)
class Ground:
    """One row for each cell. Change heights with `reshape`, which keeps the water rule true."""

    heights: Ints
    flooded: Bools
    ocean: Bools
    moved: list[Ints] = field(default_factory=list)  # reshaped since the water rule last ran
    water_mark: int = 0  # the level at which it last ran
    revision: int = 0  # a checksum of every reshaping, to tell when a forecast is out of date


@dataclass(slots=True, eq=False)
class Cell:
    """A handle on one row of the ground."""

    index: int
    _ground: Ground = field(repr=False)
    _table: Ints = field(repr=False)
    _width: int = field(repr=False)

    @property
    def height(self) -> float:
        """In feet."""
        return int(self._ground.heights[self.index]) / FOOT

    @property
    def flooded(self) -> bool:
        return bool(self._ground.flooded[self.index])

    @property
    def ocean(self) -> bool:
        return bool(self._ground.ocean[self.index])

    @property
    def position(self) -> tuple[int, int]:
        return self.index % self._width, self.index // self._width

    @property
    def neighbours(self) -> list[int]:
        return list(self._table[self.index].tolist())


@dataclass
class Tide:
    frames_per_tick: int
    level: int = 0  # feet


@dataclass
class Walker:
    ready_at: int = 0  # the first frame of the next step
    queue: list[str] = field(default_factory=list)
    facing: str = "right"


@dataclass
class Swimming:
    """Whoever has this can enter water and does not drown."""


@dataclass
class Aboard:
    """Waiting in the helicopter."""


@dataclass
class Target:
    """Picked up by walking over it. The helicopter cannot leave while a required one is left."""

    kind: str = "piece"
    required: bool = True


@dataclass
class Helicopter:
    fitted: list[str] = field(default_factory=list)  # the sprites of the pieces found so far


@dataclass(eq=False)
class Slide:
    """A landslide in progress."""

    reach: Bools
    loose: Ints  # the cells that may be steep
    rounds: int = 0
