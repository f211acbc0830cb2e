"""Looks ahead in a duel. Its effort is a count, so every machine plays alike."""

from game.flood_it.duel.position import Board, Position
from systems.flood_it.duel import IDLE_LIMIT

WON, ENDLESS = 1 << 16, 1 << 30
"""A tile of margin in a duel that has ended, which outweighs any lead; and more than any value."""
DEEPEST = 10
LINES, TURNS = 3, 7
"""How many lines are followed against a player who grabs, and for how many turns each."""


class _SpentError(Exception):
    pass


class Search:
    """Alpha-beta, a move deeper each time, until it has weighed `effort` positions."""

    def __init__(self, board: Board, effort: int) -> None:
        self._board, self._effort = board, effort
        self._best: dict[Position, int] = {}

    def sound_moves(self, moves: dict[int, Position], slack: int) -> dict[int, int]:
        """Those within `slack` of the best, against the best replies, each with its value."""
        values = {colour: -self._board.lead(after) for colour, after in moves.items()}
        try:
            for depth in range(1, DEEPEST):
                deeper, low = {}, -ENDLESS
                for colour in sorted(moves, key=lambda it: -values[it]):
                    deeper[colour] = -self._value(moves[colour], depth, -ENDLESS, -low)
                    low = max(low, deeper[colour] - slack - 1)
                values = deeper
        except _SpentError:
            pass
        least = max(values.values()) - slack
        return {colour: values[colour] for colour in moves if values[colour] >= least}

    def _value(self, position: Position, depth: int, low: int, high: int) -> int:
        if depth == 0 or position.idle_moves >= IDLE_LIMIT:
            return self._lead(position)
        moves, known = self._board.moves(position), self._best.get(position)
        for colour in sorted(moves, key=lambda it: (it != known, -moves[it].mover_tiles())):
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
        return self._board.lead(position)


def lead_over_grabber(board: Board, after: Position) -> int:
    """How far ahead the player who has just moved could get, if the other always took the most tiles."""
    lines = [after]
    for _ in range(TURNS):
        answered = (max(board.moves(it).values(), key=Position.mover_tiles) for it in lines)
        onward = dict.fromkeys(it for position in answered for it in board.moves(position).values())
        lines = sorted(onward, key=board.lead)[:LINES]
    return -board.lead(lines[0])
