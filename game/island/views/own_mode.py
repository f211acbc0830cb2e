"""Playing an island in a mode that a mod has made: against a best score, or against each other."""

from collections.abc import Callable

from components.core.teams import Outcome
from game.island.crew import figure_of, title_of
from game.island.views.countdown import CountedPlay
from game.island.views.keys import SpareKeys
from game.screens.ending import Figure, Report
from game.ui import theme
from game.ui.menu import Row
from game.ui.widgets import Shortcut
from systems.core.teams import scores_of, winner_of


class OwnModePlay(CountedPlay):
    """A contest has a countdown, and no ghost or rewind."""

    @property
    def _is_contest(self) -> bool:
        return self.match.mode.is_contest

    @property
    def can_look_ahead(self) -> bool:
        return self.is_studying if self._is_contest else super().can_look_ahead

    def next_rows(self) -> list[Row]:
        fresh = Row(f"New {self.match.mode.noun}", self.another)
        if self._is_contest:
            return [fresh, Row("Rematch", self.retry, "The same island", icon="icon_retry")]
        return [self.retry_row(), fresh] if self.match.mode.is_endless else super().next_rows()

    def verdict(self) -> tuple[str, str]:
        run, winner = self.run, winner_of(self.run.world)
        if self._is_contest:
            reasons = (it.reason for _, it in run.world.query(Outcome) if it.status == "lost")
            return "A draw" if winner is None else f"{title_of(run.world, winner)} wins!", next(reasons, "")
        if self.match.mode.has_par:
            return super().verdict()
        return ("You won!", "") if run.status == "won" else ("Game over", run.outcome.reason)

    def reporter(self) -> Callable[[], Report]:
        usual, world = super().reporter(), self.run.world
        if not self._is_contest:
            return usual
        winner, figure = winner_of(world), self.match.mode.scoring(self.run.start).figure
        badge = "" if winner is None else figure_of(world, winner, "cheer")
        scores = [
            Figure(title_of(world, it), figure(score), theme.PLAYERS[it])
            for it, score in scores_of(world).items()
        ]
        return lambda: usual()._replace(badge=badge, figures=scores[::-1] if len(scores) == 2 else ())

    def shortcuts(self, spare: SpareKeys) -> list[Shortcut]:
        return [
            it for it in super().shortcuts(spare) if not (self._is_contest and it.action == self.offer_rewind)
        ]

    def offer_rewind(self) -> None:
        if self._is_contest:
            self.ui.toasts.add("A contest cannot be rewound")
        else:
            super().offer_rewind()
