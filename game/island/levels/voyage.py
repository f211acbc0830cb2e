"""The Voyages: the bundled levels in their order, and the stars that a run of one earns."""

from game.engine.match import Match
from game.engine.mode import Prominence
from game.island.levels.blueprint import level_features
from game.island.levels.mode import LevelMode
from game.island.levels.playing import has_everyone
from game.storage.chart_mode import ChartMode
from game.storage.standings import Standing, standing_after
from systems.island.castaways import CASTAWAY

PERILS = tuple(feature for feature in level_features().values() if feature.startswith("peril:"))
"""Each level switches on what it needs. The mode names these so that How to play tells of them."""


class Voyage(ChartMode, LevelMode):
    id = "voyage"
    title = "The Voyage"
    about = "Thirty islands lie between you and home. The first ones teach the game."
    screens = "game.island.views.levels.screens:SCREENS"
    own_features = PERILS
    on_title: Prominence = "main"


class VoyageForTwo(Voyage):
    id = "voyage_for_two"
    own_features = LevelMode.own_features
    title = "Voyage for Two"
    about = "Fourteen islands that neither of you can leave alone. Bring a friend, or the computer."
    screens = "game.island.views.levels.screens:SCREENS_FOR_TWO"
    on_title = "card"


def earned_in(match: Match) -> Standing | None:
    has_saved_any = bool(match.run.start.cells_of(CASTAWAY)) and has_everyone(match.run)
    return standing_after(match, Voyage.stars, has_saved_any)
