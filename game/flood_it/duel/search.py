"""Looks ahead in a duel. Its effort is a count, so every machine plays alike."""

from game.flood_it.duel.position import Board, Position
from systems.flood_it.duel import IDLE_LIMIT

WON, ENDLESS = 1 << 16, 1 << 30
"""A tile of margin in a duel that has ended, which outweighs any lead; and more than any value."""
DEEPEST = 12


class _SpentError(Exception):
    pass


class Search:
    """Alpha-beta, a move deeper each time, until it has weighed `effort` positions."""

    def __init__(self, board: Board, effort: int) -> None:
        self._board, self._effort = board, effort
        self._leads: dict[tuple[int, int], int] = {}
        self._best: dict[Position, int] = {}

    def best_of(self, moves: dict[int, Position]) -> int:
        """Of equals, the first."""
        order = list(moves)
        try:
            for depth in range(DEEPEST):
                most = -ENDLESS
                for colour in order.copy():
                    if (value := -self._value(moves[colour], depth, -ENDLESS, -most)) > most:
                        most = value
                        order.insert(0, order.pop(order.index(colour)))
        except _SpentError:
            pass  # the last depth's best was tried first, so whatever has passed it since is better
        return order[0]

    def _value(self, position: Position, depth: int, low: int, high: int) -> int:
        if depth == 0 or position.idle_moves >= IDLE_LIMIT:
            return self._lead(position)
        moves, known = self._board.moves(position), self._best.get(position)
        for colour in sorted(moves, key=lambda it: (it != known, -moves[it].other.bit_count())):
            if (value := -self._value(moves[colour], depth - 1, -high, -low)) > low:
                low, self._best[position] = value, colour
                if low >= high:
                    break
        return low

    def _lead(self, position: Position) -> int:
        self._effort -= 1
        if self._effort < 0:
            raise _SpentError
        if position.idle_moves >= IDLE_LIMIT:
            return WON * (self._board.margin(position) or 0)
        if (waters := (position.own, position.other)) not in self._leads:
            self._leads[waters] = self._board.lead(position)
        return self._leads[waters]
