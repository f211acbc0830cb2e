"""Wild islands: the sea closes the ways, and only an idea and the right tool get you off."""

import datetime
from dataclasses import replace
from types import MappingProxyType

from components.core.start import Options, Start
from game.engine.mode import DailyGame, Made, Medal, Mode, Recipe
from game.engine.options import layout_words
from game.engine.progress import Progress, unwatched
from game.engine.run import Run, Stamped
from game.engine.scrutiny import TrialGame
from game.island.classic import OPTIONS as CLASSIC_OPTIONS
from game.island.difficulty import TOP_PACE
from game.island.game import ISLAND, MAKING
from game.island.scrutiny import ISLAND_SCRUTINY, island_script
from game.island.wild.daily import daily_island, is_daily, twist_tuned
from game.island.wild.generation import LEVELS_OWN, make_wild_island, with_par
from game.island.wild.kinds import KINDS
from systems.core.declarations import Option
from systems.core.rulebook import Rulebook
from systems.island.contest import FEATURE as CONTEST
from systems.island.roles import FOR_TWO

OPTIONS = {
    "kind": Option("causeways", "Kind", choices=tuple(KINDS), help="Each kind sets its own sort of problem."),
    "difficulty": replace(
        CLASSIC_OPTIONS["difficulty"],
        help="The harder, the more pieces and problems, and the less time to spare.",
    ),
    "players": replace(
        CLASSIC_OPTIONS["players"], help="Two are a diver and an engineer, who need each other."
    ),
    "grid": CLASSIC_OPTIONS["grid"],
}


class WildMode(Mode):
    id = "wild"
    title = "Wild island"
    about = (
        "The sea closes the roads behind you. Read the map, pick your tools, and leave at the last moment."
    )
    game = ISLAND
    own_options = OPTIONS
    own_features = tuple(
        feature.id for feature in ISLAND.features if feature.id.startswith(("wild:", FOR_TWO))
    )
    presets = MappingProxyType({"movement": {"frames_per_step": TOP_PACE}})
    headline = ("kind", "difficulty")
    score_unit = "step"
    screens = "game.island.views.screens:WILD_SCREENS"
    is_a_base = True
    scrutiny = ISLAND_SCRUTINY
    contest_features = (CONTEST.id,)
    making = MAKING
    noun = "island"

    def make(self, recipe: Recipe, progress: Progress = unwatched) -> Made:
        return make_wild_island(recipe, progress, is_promised=is_daily(recipe))

    def features_for(self, options: Options) -> tuple[str, ...]:
        return for_players(self.own_features, options["players"])

    def remake(self, recipe: Recipe, start: Start, progress: Progress) -> Start:
        rules = recipe.loadout.rulebook()
        level = recipe.applied_to(start, rules)
        level = replace(level, settings=level.settings | {it: start.settings[it] for it in LEVELS_OWN})
        return with_par(Run(rules, level), start.par.solution if start.par else [], progress).run.start

    def medal_limits(self, par: int) -> dict[Medal, int]:
        return {"gold": par + par // 12, "silver": par + par // 4}

    def daily(self, day: datetime.date) -> DailyGame:
        return daily_island(self, day)

    def trials(self, mod: str, rules: Rulebook) -> list[TrialGame]:
        return [TrialGame(it, "check", is_required=False) for it in ({}, {"players": 2, "grid": "hex"})]

    def trial_script(self, made: Made) -> tuple[list[Stamped], int]:
        return island_script(made)

    def describe(self, start: Start) -> str:
        """A twist's name reads better than its settings."""
        if not (twist := twist_tuned(start.origin.tuning)):
            return super().describe(start)
        untuned = replace(start, origin=replace(start.origin, tuning={}))
        return f"{super().describe(untuned)} · {twist.title}"

    def summary(self, options: Options) -> list[str]:
        unusual = layout_words(options["grid"], options["players"])
        return [options["kind"].title(), options["difficulty"].title(), *unusual]


def for_players(features: tuple[str, ...], players: int) -> tuple[str, ...]:
    return tuple(it for it in features if players == 2 or not it.startswith(FOR_TWO))
