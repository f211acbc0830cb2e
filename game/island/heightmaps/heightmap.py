"""A file's heights under one encoding and one sea level, and what was assumed in choosing those."""

import math
from dataclasses import dataclass, replace
from numbers import Real

import numpy as np

from components.core.arrays import Floats
from game.island.heightmaps.fitting import Board, fit_heightmap, with_square_cells
from game.island.heightmaps.raster import (
    BEYOND_ANY_HEIGHT,
    BRIGHTNESS,
    ENCODINGS,
    NUMBERS,
    PAINTED,
    Raster,
    precision_for,
)
from game.island.heightmaps.sea import Sea, fill_voids, guess_sea, without_noise
from systems.core.errors import InputError


@dataclass(frozen=True, eq=False)
class Heightmap:
    name: str
    values: Floats
    """As [y, x], in the file's own units, with NaN where there are none."""
    aspect: float
    sea: Sea
    encoding: str
    is_encoding_guessed: bool
    remarks: tuple[str, ...]

    @classmethod
    def of(cls, name: str, raster: Raster, encoding: str | None = None) -> "Heightmap":
        chosen, remarks = encoding or raster.likely[0], raster.remarks
        if chosen not in raster.decoders:
            others = "as it says how it is encoded" if NUMBERS in raster.decoders else ""
            raise InputError(
                f"{name} cannot be read as {chosen}, {others or 'only as ' + ', '.join(raster.decoders)}"
            )
        values = raster.decoders[chosen]()
        if raster.has_voids and (voids := fill_voids(values)):
            remarks += (f"Missing heights ({voids:,}) are filled in from the ground beside them.",)
        if raster.is_lossy and chosen == BRIGHTNESS:
            values, sea = without_noise(values)
        else:
            sea = (
                Sea(0)
                if chosen == PAINTED
                else guess_sea(values, is_measured=not raster.is_guess and chosen != BRIGHTNESS)
            )
        return cls(name, values, raster.aspect, sea, chosen, raster.is_guess and not encoding, remarks)

    @property
    def is_in_doubt(self) -> bool:
        return self.is_encoding_guessed or bool(self.sea.doubt)

    @property
    def assumptions(self) -> list[str]:
        """In sentences. There are none if the file, or whoever opened it, settled everything."""
        said = [f"Read as {ENCODINGS[self.encoding].about}."] if self.is_encoding_guessed else []
        if self.is_in_doubt:
            said += [f"Sea level {in_figures(self.sea.level)}{self.sea.doubt and ', ' + self.sea.doubt}."]
        said += self.remarks
        if self.aspect != 1:
            said += [f"Its cells are {self.aspect:.3g} times as wide as they are tall."]
        return said

    def report(self, sea_option: str, encoding_option: str) -> str:
        """The assumptions in one line, with the options that overrule them."""
        options = f"{sea_option} or {encoding_option}" if self.is_encoding_guessed else sea_option
        advice = [f"If that is wrong, give {options}."] if self.is_in_doubt else []
        return " ".join([f"{self.name}:", *self.assumptions, *advice])

    def with_sea_at(self, level: float) -> "Heightmap":
        if isinstance(level, bool) or not isinstance(level, Real) or not abs(level) < BEYOND_ANY_HEIGHT:
            raise InputError(f"the sea level must be a number, not {level!r}")
        return replace(self, sea=Sea(float(level)))

    def above_sea(self) -> Floats:
        """Heights over the sea, which is 0, in square cells. There is some land."""
        level = self.sea.level
        if not (self.values > level).any():
            top = np.fmax.reduce(self.values, axis=None)
            cause = "every height is missing"
            if not math.isnan(top):
                cause = f"its highest point is {in_figures(top)}, and the sea level {in_figures(level)}"
            raise InputError(f"{self.name} has no land: {cause}")
        ground = self.values.astype(precision_for(self.values.size) if level else self.values.dtype)
        ground -= level
        ground[~(self.values > level)] = 0
        return with_square_cells(ground, self.aspect)

    def fitted(self, board: Board) -> Floats:
        """In feet, as [y, x]."""
        return fit_heightmap(self.above_sea(), *board)


def in_figures(level: float) -> str:
    return str(level).removesuffix(".0")
