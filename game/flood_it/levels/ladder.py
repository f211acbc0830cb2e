"""The Ladder: the bundled boards in their order, and the stars that a run of one earns."""

from game.engine.match import Match
from game.flood_it.levels.mode import BoardLevel
from game.flood_it.levels.pearls import pearl_in
from game.storage.chart_mode import ChartMode
from game.storage.standings import Standing, standing_after


class Ladder(ChartMode, BoardLevel):
    id = "ladder"
    title = "The Ladder"
    about = "Forty-eight Flood It puzzles, each with an idea of its own and a proven par."
    screens = "game.flood_it.views.levels.screens:SCREENS"
    on_title = "card"
    stars = ("flood", "par", "pearl")
    are_pars_proven = True
    """By tests/flood_it/test_ladder.py."""


def earned_in(match: Match) -> Standing | None:
    pearl = pearl_in(match.run.start)
    return standing_after(match, Ladder.stars, bool(pearl and pearl.is_taken_in(match.run)))
