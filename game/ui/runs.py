"""Rows of numbers for a shader, in runs that each take one call to draw."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from struct import Struct
from typing import ClassVar, Generic, TypeVar

Kind = TypeVar("Kind")


@dataclass
class Runs(Generic[Kind]):
    ROW: ClassVar[Struct]
    runs: list[tuple[Kind, bytearray]] = field(default_factory=list)

    def run_of(self, kind: Kind) -> bytearray:
        """The run to add the next row to."""
        if not self.runs or self.runs[-1][0] != kind:
            self.runs.append((kind, bytearray()))
        return self.runs[-1][1]

    def rows(self) -> Iterator[tuple[Kind, tuple[float, ...]]]:
        return ((kind, row) for kind, run in self.runs for row in self.ROW.iter_unpack(run))
