"""Stand-ins for a person who is one of a crew."""

from collections.abc import Iterator

from components.island.movement import Swimming
from game.engine.match import Match
from game.engine.progress import unwatched
from game.engine.run import Run
from game.island.controls import ready_walker
from game.island.jobs import advice_on
from game.island.partner.following import Following
from game.island.planner.forecast import forecast_of
from game.island.planner.routes import paces
from systems.core.random import Random
from systems.core.world import FRAMES_PER_SECOND
from systems.island.movement import destination, player_cells, player_entity

SLOWER = 1.25
HINT_FRAMES = 3 * FRAMES_PER_SECOND
"""How often it looks at the hint, unless it has lost its way."""
STRAY_CHANCE, STRAY_STEPS = 0.025, (1, 3)
"""At each step; and how many it then takes in a wrong direction."""


class HintFollower:
    """It takes a quarter longer over each step than the difficulty promises, and strays now and then."""

    def __init__(self, match: Match, player: int, seed: int) -> None:
        self._match, self._player, self._random = match, player, Random(seed, "strays")
        self._gap, self._forecast = round(paces(match.run.start)[1] * SLOWER), match.foresight
        self._part: Following | None = None
        self._astray: list[str] = []
        self._next_hint = self._next_step = 0
        self.strays = 0

    def actions(self, run: Run) -> Iterator[tuple[int, str]]:
        if run.frame < self._next_step or (entity := ready_walker(run, self._player)) is None:
            return
        if self._astray:
            self._next_step, self._next_hint, self._part = run.frame + self._gap, 0, None
            if destination(run.world, entity, way := self._astray.pop()) is not None:
                yield self._player, way
            return
        if run.frame >= self._next_hint:
            self._look_at_the_hint(run)
        if self._part and (action := self._part.action(run)):
            self._next_step = self._part.next_step
            self._maybe_stray(run, action)
            yield self._player, action

    def _look_at_the_hint(self, run: Run) -> None:
        if not self._forecast.holds_for(run.world):
            self._forecast = forecast_of(run)
        route = advice_on(self._match.position(), self._forecast, True, unwatched).route
        self._next_hint = run.frame + HINT_FRAMES
        if route and (part := Following(route, self._player, self._gap)).join_at(
            player_cells(run.world)[self._player]
        ):
            self._part = part

    def _maybe_stray(self, run: Run, action: str) -> None:
        """Not while swimming, when nobody dawdles."""
        is_swimming = run.world.has(player_entity(run.world, self._player), Swimming)
        if action not in run.rules.actions and not is_swimming and self._random.chance(STRAY_CHANCE):
            way = self._random.choice(list(run.world.geometry.directions))
            self._astray, self.strays = [way] * self._random.integer(*STRAY_STEPS), self.strays + 1
