"""The tool that the author of a level holds. Each game says what pressing it on a cell does."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from systems.core.geometry import Geometry, HexGeometry


class Hand(ABC):
    def __init__(self, tools: Sequence[str], size: int, largest: int) -> None:
        self.tools, self.tool, self.size, self.largest = tools, tools[0], size, largest
        self.using = ""
        """The tool that is pressed down, if any is."""

    def take(self, tool: str) -> None:
        self.tool = tool

    def take_next(self, way: int) -> None:
        self.tool = self.tools[(self.tools.index(self.tool) + way) % len(self.tools)]

    def resize(self, by: int) -> None:
        self.size = min(max(self.size + by, 1), self.largest)

    def update(self, seconds: float) -> None:
        """For a tool that goes on working while it is held still."""
        return

    @abstractmethod
    def press(self, cell: int, *, is_opposite: bool = False) -> None: ...

    @abstractmethod
    def move_to(self, cell: int) -> None:
        """While it is pressed down."""

    @abstractmethod
    def lift(self) -> None: ...


def way_between(geometry: Geometry, here: int, there: int) -> Iterator[int]:
    """Cells that touch, from the one after `here` up to `there`."""
    while here != there:
        yield (here := min(geometry.around(here), key=lambda it: _apart(geometry, it, there)))


def _apart(geometry: Geometry, cell: int, other: int) -> int:
    """The square of the straight line between their centres, in half cells."""
    (x, y), (to_x, to_y) = geometry.xy(cell), geometry.xy(other)
    if isinstance(geometry, HexGeometry):
        return (2 * (x - to_x) + y % 2 - to_y % 2) ** 2 + 3 * (y - to_y) ** 2
    return 4 * ((x - to_x) ** 2 + (y - to_y) ** 2)
