"""A race with no window."""

from collections.abc import Iterable, Mapping

from game.engine.match import Match
from game.island.race.mode import RaceMode
from game.island.race.rival import Rival
from game.island.race.standing import delivered
from game.island.scripting import Island
from game.modding.scripting import FilePath, ModSettings, check_computers, recipe_for
from systems.core.errors import InputError
from systems.core.teams import winner_of
from systems.core.world import FRAMES_PER_SECOND

LONGEST_PLAN = 180 * FRAMES_PER_SECOND
"""A mod may hold the sea back for good."""


class Race(Island):
    _MODE = RaceMode()

    def __init__(
        self,
        seed: str | int | None = None,
        grid: str = "square",
        computers: Mapping[int, str] | None = None,
        mods: Iterable[FilePath] = (),
        *,
        mod_settings: ModSettings | None = None,
    ) -> None:
        self._match = Match.begin(recipe_for(self._MODE, {"grid": grid}, seed, mods, mod_settings))
        self.seat(computers or {})

    def seat(self, computers: Mapping[int, str]) -> None:
        """From now on the computer plays these players, each at its level, and no others."""
        levels = check_computers(computers).items()
        self._match.seat([Rival(self._match, player, level) for player, level in levels])

    def send(self, player: int, action: str) -> None:
        if any(computer.player == player for computer in self._match.computers):
            raise InputError(f"player {player} is the computer's, and takes no actions from a script")
        super().send(player, action)

    def plan(self, player: int = 0) -> list[tuple[int, int, str]] | None:
        """How the hard computer would win from here in that seat, if its rival stood still."""
        trial, sent = Match.resume(self._match.position()), len(self._run.played)
        trial.run.forget_future()
        trial.seat([Rival(trial, player, "hard")])
        last = self.frame + LONGEST_PLAN
        while trial.run.status == "playing" and trial.run.frame < last:
            trial.advance()
        return trial.run.actions[sent:] if winner_of(trial.run.world) == player else None

    @property
    def delivered(self) -> list[int]:
        return delivered(self.world)
