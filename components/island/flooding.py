"""The water's spreading."""

from dataclasses import dataclass

from components.core.arrays import Ints


@dataclass(frozen=True, eq=False)
class Flooded:
    cells: Ints
