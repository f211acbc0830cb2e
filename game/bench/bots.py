"""Players that need no person, as input sources."""

from collections.abc import Callable, Iterator

from components.island.ground import Ground
from game.engine.inputs import InputSource
from game.engine.match import Match
from game.engine.run import Run
from systems.core.bitboard import bits_of, to_bits
from systems.core.geometry import Geometry
from systems.island.movement import player_cells
from systems.island.pickup import pieces_left
from systems.island.rescue import helicopter_cell


class NearestPiece:
    """It walks round water, but knows nothing of the tide, and gives up when a piece is under it."""

    def __init__(self, pace: int) -> None:
        self._pace = pace
        self.has_given_up = False

    def actions(self, run: Run) -> Iterator[tuple[int, str]]:
        if run.frame % self._pace:
            return
        flooded = run.world.single(Ground).flooded
        goals = pieces_left(run.world) or [helicopter_cell(run.world)]
        self.has_given_up = bool(flooded[goals].any())
        dry = to_bits(~flooded)
        for player, cell in enumerate(player_cells(run.world)):
            if (direction := _toward(run.world.geometry, dry, cell, goals)) is not None:
                yield player, direction


def play_with(match: Match, source: InputSource, until: Callable[[], bool]) -> bool:
    """Whether it wins."""
    match.sources.append(source)
    while match.run.status == "playing" and not until():
        match.advance()
    return match.run.status == "won"


def _toward(geometry: Geometry, dry: int, cell: int, goals: list[int]) -> str | None:
    reach, beside = bits_of(goals), geometry.around(cell)
    while cell not in goals:
        if (onward := next((other for other in beside if reach >> other & 1), None)) is not None:
            return geometry.direction(cell, onward)
        if reach == (reach := geometry.spread(reach) & dry):
            break
    return None
