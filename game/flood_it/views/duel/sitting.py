"""What one duel hands on to the next, until the game is closed."""

from dataclasses import dataclass, field

NO_WINS = (0, 0)


@dataclass
class Sitting:
    wins: tuple[int, ...] = NO_WINS
    """For a rematch or a new board to take up, by the seats that the players will have in it."""
    explained: set[str] = field(default_factory=set)

    def take_wins(self) -> tuple[int, ...]:
        wins, self.wins = self.wins, NO_WINS
        return wins
