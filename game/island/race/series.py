"""The best of three islands, and the tally of an evening. Neither has a window."""

from dataclasses import dataclass, field, replace

from game.engine.mode import Recipe
from game.engine.seeds import seed_name, seed_number

ISLANDS_TO_WIN, MOST_ISLANDS = 2, 5
"""A drawn island counts for nobody, and another is played; but not for ever."""


@dataclass
class Series:
    recipe: Recipe
    """Of the first island. The others follow from its seed."""
    winners: list[int | None] = field(default_factory=list)
    """Of each island so far; None for a draw."""

    @property
    def number(self) -> int:
        """Of the island to play next, from 1."""
        return len(self.winners) + 1

    @property
    def next_recipe(self) -> Recipe:
        return self.recipe if not self.winners else self._derived(f"island {self.number}")

    @property
    def wins(self) -> tuple[int, int]:
        return self.winners.count(0), self.winners.count(1)

    @property
    def is_over(self) -> bool:
        return max(self.wins) >= ISLANDS_TO_WIN or len(self.winners) >= MOST_ISLANDS

    @property
    def winner(self) -> int | None:
        """None until it is over, and for a draw."""
        first, second = self.wins
        return int(second > first) if self.is_over and first != second else None

    def record(self, winner: int | None) -> None:
        """How the island of `next_recipe` has ended."""
        if self.is_over:
            raise ValueError("this match is over: begin its rematch")
        self.winners.append(winner)

    def rematch(self) -> "Series":
        """On new islands."""
        return Series(self._derived("rematch"))

    def _derived(self, name: str) -> Recipe:
        """By the seed's number, since a share code keeps only that."""
        seed = seed_name(seed_number(f"{seed_number(self.recipe.seed)} {name}"))
        return replace(self.recipe, seed=seed, attempt=None)


@dataclass
class Tally:
    """Of every match that two players have begun in a sitting."""

    matches: list[Series] = field(default_factory=list)

    @property
    def wins(self) -> tuple[int, int]:
        winners = [match.winner for match in self.matches]
        return winners.count(0), winners.count(1)

    def begin(self, series: Series) -> None:
        self.matches.append(series)
