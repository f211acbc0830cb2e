"""Makes a board that is fair to both seats.

Its two halves are alike, and on such a board whoever moves first wins nine times in ten. So the second gets
a head start; and of several such boards, the one is kept on which trial games come out most even.
A change here, or to `Board.lead`, changes what a seed makes.
"""

from collections.abc import Callable

import numpy as np

from components.core.arrays import Ints
from game.engine.progress import Progress, unwatched
from game.flood_it.duel.position import BarePosition, Board, Position
from systems.core.geometry import Geometry
from systems.core.random import Random

HEAD_STARTS = (1, 2)
"""The tiles that the second player has, beyond the corner's."""
ROUNDS = ((12, 1), (6, 2), (3, 5), (2, 6))
"""How many boards are left in each round, and how many more games are tried on each."""
PLAIN_STEPS = 2
"""So near a corner, no tile has either water's colour. Then neither player's first move is barred."""
FORESIGHT = 0.85
"""The share of a careful player's moves that play for ground. The rest take the most tiles."""
EARLY = 3
"""To save time, a trial is not judged while less than one tile in so many is flooded."""
GREED = 0.6
"""The share of a careless player's moves that take the most tiles. The rest take any."""


def _careful(board: Board, moves: list[Position], random: Random) -> Position:
    return min(moves, key=board.lead) if random.chance(FORESIGHT) else max(moves, key=Position.mover_tiles)


def _careless(board: Board, moves: list[Position], random: Random) -> Position:
    if random.chance(GREED):
        return max(moves, key=Position.mover_tiles)
    return random.choice([it for it in moves if not it.idle_moves] or moves)


_Player = Callable[[Board, list[Position], Random], Position]
PLAYERS: tuple[tuple[_Player, int], ...] = ((_careful, -11), (_careless, 2))
"""Each kind plays itself, and has a margin to aim for, in thousandths of the board. The first move is worth
more to a better player, and real ones may be better than these."""


class _Candidate:
    def __init__(self, geometry: Geometry, tiles: Ints, colours: int) -> None:
        self.tiles, self._board = tiles, Board(geometry, tiles, colours)
        self._opening = self._board.position(
            BarePosition(1, 1 << len(tiles) - 1, int(tiles[0]), int(tiles[-1]))
        )
        self._misses = [0] * len(PLAYERS)

    def bias(self) -> int:
        return sum(miss**2 for miss in self._misses)

    def try_out(self, random: Random) -> None:
        for kind, (choose, aim) in enumerate(PLAYERS):
            self._misses[kind] += 1000 * self._first_players_margin(choose, random) - aim * self._board.cells

    def _first_players_margin(self, choose: _Player, random: Random) -> int:
        board, position, side = self._board, self._opening, 1
        while True:
            position, side = choose(board, list(board.moves(position).values()), random), -side
            is_early = (position.own | position.other).bit_count() < board.cells // EARLY
            if (position.idle_moves or not is_early) and (margin := board.margin(position)) is not None:
                return margin * side


def fair_tiles(geometry: Geometry, colours: int, seed: int, progress: Progress = unwatched) -> Ints:
    """The springs are the first cell and the last. A half turn must take the grid to itself."""
    dealing, trials = Random(seed, "duel tiles"), Random(seed, "duel trials")
    deals = (_dealt(geometry, colours, HEAD_STARTS[it % 2], dealing) for it in range(ROUNDS[0][0]))
    candidates = [_Candidate(geometry, tiles, colours) for tiles in deals]
    for number, (left, games) in enumerate(ROUNDS):
        del candidates[left:]
        for candidate in candidates * games:
            candidate.try_out(trials)
        candidates.sort(key=_Candidate.bias)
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
