"""The Expedition as a mode. A run of it is one leg, whose options say all that was brought to it."""

import numpy as np

from components.core.start import Options, Start
from game.engine.mode import Made, Medal, Mode, Recipe
from game.engine.options import layout_words
from game.engine.progress import Progress, unwatched
from game.island.expedition.generation import make_leg
from game.island.expedition.legs import BOONS, Leg
from game.island.wild.mode import WildMode, for_players
from game.storage.codes import share_code
from systems.core.declarations import Option
from systems.island import baggage, surge

WILD = WildMode()
LAST_ISLAND = 9999
OPTIONS = {
    **WILD.own_options,
    "number": Option(1, "Island", 1, LAST_ISLAND),
    "rough": Option(False, "Rough"),
    "speed": Option(100, "Speed", 1, 100),
}
"""The kind, difficulty, speed and tide follow from the rest, and are filled in as the island is made."""


class ExpeditionMode(Mode):
    id = "expedition"
    title = "Expedition"
    about = "Wild islands one after another, each harder, until you drown. Pick your way and your boons."
    game = WILD.game
    own_options = OPTIONS
    own_features = (
        *WILD.own_features,
        surge.FEATURE.id,
        baggage.FEATURE.id,
        *(boon.id for boon in BOONS.values()),
    )
    screens = "game.island.views.expedition.screens:SCREENS"
    is_set_up = False
    on_title = "card"
    presets, score_unit, making, noun = WILD.presets, WILD.score_unit, WILD.making, WILD.noun

    def make(self, recipe: Recipe, progress: Progress = unwatched) -> Made:
        return make_leg(recipe, progress)

    def features_for(self, options: Options) -> tuple[str, ...]:
        return for_players(self.own_features, options["players"])

    def medal_limits(self, par: int) -> dict[Medal, int]:
        return WILD.medal_limits(par)

    def summary(self, options: Options) -> list[str]:
        tide = [f"tide +{options['tide'] - surge.USUAL}%"] if options["tide"] > surge.USUAL else []
        return [*WILD.summary(options | {"players": 1}), *tide]  # there is no room for their number

    def heading(self, start: Start) -> tuple[str, str]:
        options = start.origin.options
        return f"Island {options['number']}", " · ".join(self.summary(options))

    def describe(self, start: Start) -> str:
        options = start.origin.options
        unusual = layout_words(start.grid, start.players)
        return " · ".join([self.title, f"Island {options['number']}", *unusual])


def recipe_of(leg: Leg) -> Recipe:
    return Recipe(ExpeditionMode(), leg.options, leg.seed)


def expedition_code(leg: Leg) -> str:
    """It opens the first island of the expedition that this leg is part of."""
    recipe = recipe_of(leg.first)
    unmade = recipe.start(recipe.loadout.rulebook(), leg.grid, (0, 0), np.zeros(0, np.int32), ())
    return share_code(recipe.mode, unmade) or ""
