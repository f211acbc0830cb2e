"""Makes a board that is fair to both seats.

Its two halves are alike, and on such a board whoever moves first wins nine times in ten. So the second gets
a head start; and of several such boards, the one is kept on which trial games come out most even.
A change here, or to `Board.lead`, changes what a seed makes.
"""

from dataclasses import dataclass, field

import numpy as np

from components.core.arrays import Ints
from game.engine.progress import Progress, unwatched
from game.flood_it.duel.position import Board, Position
from systems.core.geometry import Geometry
from systems.core.random import Random

HEAD_STARTS = (1, 2)
"""The tiles that the second player has, beyond the corner's."""
ROUNDS = ((12, 1), (6, 2), (3, 5), (2, 6))
"""How many boards are left in each round, and how many more games are tried on each."""
PLAIN_STEPS = 2
"""So near a corner, no tile has either water's colour. Then neither player's first move is barred."""
FORESIGHT = 0.6
"""The share of a trial game's moves that play for ground. The rest take the most tiles."""


@dataclass(eq=False)
class _Candidate:
    tiles: Ints
    board: Board
    margins: list[int] = field(default_factory=list)

    def try_out(self, random: Random) -> None:
        board, tiles, side = self.board, self.tiles, 1
        springs = board.whole_patches(1), board.whole_patches(1 << len(tiles) - 1)
        position = Position(*springs, int(tiles[0]), int(tiles[-1]))
        while (margin := board.margin(position)) is None:
            moves = board.moves(position).values()
            if random.chance(FORESIGHT):
                position = min(moves, key=board.lead)
            else:
                position = max(moves, key=lambda it: it.other.bit_count())
            side = -side
        self.margins.append(margin * side)


def fair_tiles(geometry: Geometry, colours: int, seed: int, progress: Progress = unwatched) -> Ints:
    """The springs are the first cell and the last. A half turn must take the grid to itself."""
    dealing, trials = Random(seed, "duel tiles"), Random(seed, "duel trials")
    deals = (_dealt(geometry, colours, HEAD_STARTS[it % 2], dealing) for it in range(ROUNDS[0][0]))
    candidates = [_Candidate(tiles, Board.of(geometry, tiles, colours)) for tiles in deals]
    for number, (left, games) in enumerate(ROUNDS):
        del candidates[left:]
        for candidate in candidates * games:
            candidate.try_out(trials)
        candidates.sort(key=lambda it: abs(sum(it.margins)))
        progress((number + 1) / len(ROUNDS))
    return candidates[0].tiles


def _dealt(geometry: Geometry, colours: int, head_start: int, random: Random) -> Ints:
    tiles, half = random.integers(0, colours - 1, geometry.cells), geometry.cells // 2
    first, second, *others = np.argsort(random.fractions(colours), kind="stable").tolist()
    for cell in geometry.within([0], PLAIN_STEPS).tolist():
        tiles[cell] = random.choice(others)
    beside = geometry.around(0)
    tiles[beside] = others[: len(beside)]
    tiles[-half:] = tiles[:half][::-1]
    tiles[0] = first
    tiles[[-1 - cell for cell in (0, *beside[:head_start])]] = second
    return tiles
