"""What a game's worlds stand on, before any feature has added to them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from components.core.arrays import Bools
from components.core.start import Start
from components.core.world import SharedRows


@dataclass(frozen=True)
class Foundation:
    id: str
    """Also the name of the package in `systems` that holds the game's features."""
    rows: type
    """The component that holds an array row for each cell."""
    handle: Callable[[int, SharedRows[Any]], object]
    """Makes a cell's own component."""
    board: Callable[[Start], Sequence[object]]
    """The components of the whole board, `rows` first."""
    turn_based: bool = False
    """Whether a frame is one action, rather than a sixtieth of a second."""
    takes_any_grid: bool = False
    moves: tuple[str, ...] = ()
    """The game's own actions, other than its grid's directions."""
    settle: Callable[[Any], None] | None = None
    """Given a world, after it is laid out or restored, and after every frame's last system."""
    water_at_start: Callable[[Any], tuple[Bools, int]] | None = None
    """Given a world, the cells that began flooded and the water's level then. Without it nothing grows."""
