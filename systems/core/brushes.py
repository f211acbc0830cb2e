"""What layers paint with. A brush needs no window: it checks what is asked for, bounds it, and keeps it."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from components.core.arrays import Bools, Floats, Ints
from components.core.world import Colour
from systems.core.brush_arguments import GivenColour, cells_of, colour_of, finite, sprite_name, table_of
from systems.core.declarations import Cue
from systems.core.errors import check_range
from systems.core.random import Random

Places: TypeAlias = Callable[[Ints], tuple[Floats, Floats]]
CellsAt: TypeAlias = Callable[[Floats, Floats], Ints]
"""The cell that is seen at each place, or -1."""

WHITE: Colour = (255, 255, 255)
MOST_SPRITES, MOST_TEXTS, MOST_LETTERS = 1000, 100, 24
"""For each layer, in each frame. What is out of sight does not count, and the rest is left out."""
MOST_SHADINGS, MOST_POOLS = 4, 200
FAINTEST = 0.02  # a weaker pool would take time to draw, and not be seen
WIDEST_SPRITE, WIDEST_LINE, FARTHEST = 256, 32, 1e5  # interface units
WIDEST_PLANT, MOST_PLANTINGS = 3, 64
MARK = "disc"
_LARGEST = np.array([[np.inf], [np.inf], [WIDEST_SPRITE], [1]])  # x, y, width and opacity


class Sight(NamedTuple):
    """How a board is being looked at. Lengths are in interface units, from the view's top-left corner."""

    width: float
    height: float
    cell_width: float
    places: Places
    time: float = 0
    still: bool = False
    sparing: bool = False
    cells_at: CellsAt = lambda xs, _: np.full(len(xs), -1)


class Sprites(NamedTuple):
    name: str
    xs: Floats
    ys: Floats
    widths: Floats
    opacities: Floats
    tint: Colour
    angle: float


class Text(NamedTuple):
    text: str
    x: float
    y: float
    colour: Colour
    cell: int


class Line(NamedTuple):
    points: Floats  # [axis, point]
    drawn: Bools  # for each stretch between two
    width: float
    colour: Colour
    opacity: float


class Shading(NamedTuple):
    colour: Colour
    opacities: Floats  # by cell; or with no dimensions, for the whole view


Stroke: TypeAlias = Sprites | Text | Line | Shading | Cue


class Pool(NamedTuple):
    """Of light, in the dark."""

    cell: int
    reach: float  # cells
    strength: float
    colour: Colour
    entity: int | None = None  # whose figure it follows


class Planting(NamedTuple):
    sprite: str
    cells: Ints
    sizes: Floats


class Brush:
    """For an overlay, or for weather."""

    def __init__(self, _sight: Sight, _cells: int, _strokes: list[Stroke], _mod: str = "") -> None:
        self.width, self.height, self.cell_width = _sight.width, _sight.height, _sight.cell_width
        self.time, self.still, self.sparing = _sight.time, _sight.still, _sight.sparing
        self._places, self._cells, self._strokes = _sight.places, _cells, _strokes
        self._cells_at, self._mod = _sight.cells_at, _mod
        self._middle = np.array([[self.width / 2], [self.height / 2]])
        self._sprites_left, self._texts_left = MOST_SPRITES, MOST_TEXTS

    def places(self, cells: ArrayLike) -> tuple[Floats, Floats]:
        """Where these cells' centres are in the view."""
        return self._places(cells_of(cells, self._cells))

    def cells_at(self, xs: ArrayLike, ys: ArrayLike) -> Ints:
        """The cell that is seen at each of these places in the view; -1 beyond the board."""
        across, down = table_of(np.size(xs), xs=xs, ys=ys)
        return self._cells_at(across, down)

    def shade(self, colour: GivenColour, opacity: ArrayLike) -> None:
        """A wash of colour: over the whole view, or with an opacity for every cell of the board."""
        if sum(isinstance(it, Shading) for it in self._strokes) == MOST_SHADINGS:
            raise ValueError(f"a layer can shade {MOST_SHADINGS} times; pass an opacity for every cell")
        is_by_cell = np.ndim(opacity) > 0
        (opacities,) = table_of(self._cells if is_by_cell else 1, opacity=opacity).clip(0, 1)
        if opacities.any():
            self._strokes.append(Shading(colour_of(colour), opacities if is_by_cell else opacities.squeeze()))

    def sound(self, name: str) -> None:
        """It is heard once, and not again until a second has gone by with no call for it."""
        self._strokes.append(Cue(self._mod, str(name), ()))

    def sprite(
        self,
        name: str,
        cells: ArrayLike,
        size: ArrayLike = 1,
        *,
        tint: GivenColour = WHITE,
        opacity: ArrayLike = 1,
    ) -> None:
        """On each of the cells, `size` cells wide."""
        self.scatter(
            name, *self.places(cells), np.multiply(size, self.cell_width), tint=tint, opacity=opacity
        )

    def mark(self, cells: ArrayLike, colour: GivenColour, *, opacity: ArrayLike = 0.6) -> None:
        """A spot of colour on each of the cells."""
        self.sprite(MARK, cells, 0.7, tint=colour, opacity=opacity)

    def text(self, text: str, cell: int, colour: GivenColour = WHITE) -> None:
        paint, (xs, ys) = colour_of(colour), self.places(check_range("a cell", cell, 0, self._cells - 1))
        if self._texts_left and 0 <= xs[0] <= self.width and 0 <= ys[0] <= self.height:
            self._texts_left -= 1
            self._strokes.append(Text(str(text)[:MOST_LETTERS], float(xs[0]), float(ys[0]), paint, int(cell)))

    def line(
        self,
        xs: ArrayLike,
        ys: ArrayLike,
        colour: GivenColour = WHITE,
        *,
        width: float = 3,
        opacity: float = 1,
    ) -> None:
        """Through these places in the view, in order. Each stretch counts as a sprite."""
        points, paint = table_of(np.size(xs), xs=xs, ys=ys).clip(-FARTHEST, FARTHEST), colour_of(colour)
        width, opacity = min(finite("width", width), WIDEST_LINE), min(finite("opacity", opacity), 1)
        starts, ends, reach = (
            points[:, :-1] - self._middle,
            points[:, 1:] - self._middle,
            self._middle + width,
        )
        drawn = ((np.minimum(starts, ends) < reach) & (np.maximum(starts, ends) > -reach)).all(axis=0)
        drawn &= drawn.cumsum() <= self._sprites_left
        if width > 0 and opacity > 0 and drawn.any():
            self._sprites_left -= int(drawn.sum())
            self._strokes.append(Line(points, drawn, width, paint, opacity))

    def scatter(
        self,
        name: str,
        xs: ArrayLike,
        ys: ArrayLike,
        width: ArrayLike,
        *,
        tint: GivenColour = WHITE,
        opacity: ArrayLike = 1,
        angle: float = 0,
    ) -> None:
        """Anywhere in the view, by their centres. `angle` is in degrees, clockwise."""
        rows = table_of(np.size(xs), xs=xs, ys=ys, width=width, opacity=opacity)
        np.minimum(rows, _LARGEST, out=rows)
        beyond = np.abs(rows[:2] - self._middle) - self._middle
        is_shown = (beyond.max(axis=0, initial=0) < rows[2]) & (rows[3] > 0)
        shown = rows.compress(is_shown, axis=1)[:, : self._sprites_left]
        self._sprites_left -= shown.shape[1]
        across, down, widths, opacities = shown
        self._strokes.append(
            Sprites(
                sprite_name(name), across, down, widths, opacities, colour_of(tint), finite("angle", angle)
            )
        )


class LightBrush:
    """For light. Tints multiply, pools add up, and the last sun and the last dark count."""

    def __init__(self, _time: float, _still: bool, _cells: int, _cell_of: Callable[[int], int]) -> None:
        self.time, self.still = _time, _still
        self._cells, self._cell_of = _cells, _cell_of
        self._dark: tuple[Colour, float] | None = None
        self._pools: list[Pool] = []
        self._tint, self._grey = (1.0, 1.0, 1.0), 0.0
        self._sun: tuple[float, float] | None = None

    def tint(self, red: float, green: float, blue: float, *, grey: float = 0) -> None:
        """Multiply the ground's colour: 1 leaves it as it is. `grey` drains that share of it first."""
        self._grey += finite("grey", grey) * (1 - self._grey)
        was = self._tint
        self._tint = (
            was[0] * finite("red", red),
            was[1] * finite("green", green),
            was[2] * finite("blue", blue),
        )

    def sun(self, bearing: float, height: float) -> None:
        """Where it shines from, in degrees: clockwise from north, and above the horizon."""
        self._sun = finite("bearing", bearing), finite("height", height)

    def darken(self, colour: GivenColour, opacity: float = 0.8) -> None:
        """Cover the view, but for pools of light. Of what stands in the dark, only players show."""
        self._dark = colour_of(colour), min(max(finite("opacity", opacity), 0), 1)

    def glow(
        self, cells: ArrayLike, reach: ArrayLike, colour: GivenColour = WHITE, *, strength: ArrayLike = 1
    ) -> None:
        """A pool of light on each of the cells, which fades out `reach` cells away."""
        self._add_pools(cells, reach, colour, strength, None)

    def lantern(self, entity: int, reach: float, colour: GivenColour = WHITE, *, strength: float = 1) -> None:
        """A pool of light that glides along with an entity's figure."""
        self._add_pools(self._cell_of(entity), reach, colour, strength, entity)

    def _add_pools(
        self, cells: ArrayLike, reach: ArrayLike, colour: GivenColour, strength: ArrayLike, on: int | None
    ) -> None:
        chosen, paint = cells_of(cells, self._cells), colour_of(colour)
        reaches, strengths = table_of(len(chosen), reach=reach, strength=strength)
        for at in np.flatnonzero((reaches > 0) & (strengths > FAINTEST))[: MOST_POOLS - len(self._pools)]:
            self._pools.append(Pool(chosen.item(at), reaches.item(at), min(strengths.item(at), 1), paint, on))


class DecorBrush:
    """For decoration. It holds the ground as it began, so that a continued run looks as it did."""

    def __init__(self, _heights: Ints, _flooded: Bools, _level: int, _random: Random) -> None:
        self.heights, self.flooded, self.level, self.random = (
            _heights.copy(),
            _flooded.copy(),
            _level,
            _random,
        )
        self._cells = len(_heights)
        self._plantings: list[Planting] = []
        self._materials: dict[str, Colour] = {}

    def plant(self, name: str, cells: ArrayLike, size: ArrayLike = 1) -> None:
        """On each of the cells, `size` cells wide, in place of whatever grows there."""
        if len(self._plantings) == MOST_PLANTINGS:
            raise ValueError(f"a layer can plant {MOST_PLANTINGS} times; pass many cells at once")
        chosen = cells_of(cells, self._cells)
        (sizes,) = table_of(len(chosen), size=size)
        if not ((sizes > 0) & (sizes <= WIDEST_PLANT)).all():
            raise ValueError(f"a plant's size must be above 0, and at most {WIDEST_PLANT} cells")
        self._plantings.append(Planting(sprite_name(name), chosen, sizes))

    def materials(self, *, sand: GivenColour | None = None, rock: GivenColour | None = None) -> None:
        """The colours of beaches and of cliffs."""
        given = {"sand": sand, "rock": rock}
        self._materials |= {name: colour_of(colour) for name, colour in given.items() if colour is not None}
