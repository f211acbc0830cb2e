"""The tool that the author of a level holds. Each game says what pressing it on a cell does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence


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
