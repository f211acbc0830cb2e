"""A race: two players on an island that is fair to both."""

from dataclasses import replace
from types import MappingProxyType

from components.core.start import Options, Start
from game.engine.contest import Opponent, Verdict, judged
from game.engine.mode import Flag, Made, Medal, Mode, Recipe
from game.engine.options import layout_words
from game.engine.progress import Progress, unwatched
from game.engine.run import Run
from game.island.classic import OPTIONS as CLASSIC_OPTIONS
from game.island.crew import title_of
from game.island.difficulty import TOP_PACE
from game.island.game import ISLAND, MAKING
from game.island.race.generation import TIDE_TABLE, race_start
from game.island.race.standing import delivered
from game.island.race.styles import STYLES
from systems.core.errors import check_choice
from systems.core.teams import winner_of

WILD_RULES = (
    "tide_table",
    "crossings",
    "cliffs",
    "hand_tools",
    "kit",
    "spade",
    "suit",
    "sunken_pieces",
    "floundering",
)


class RaceMode(Mode):
    id = "race"
    title = "Race"
    about = "One helicopter, two pilots. Carry three pieces to it before a friend or the computer does."
    game = ISLAND
    own_options = MappingProxyType({"grid": CLASSIC_OPTIONS["grid"]})
    own_features = (
        *(f"wild:{it}" for it in WILD_RULES),
        "race:rivals",
        "race:carrying",
        "race:washing_ashore",
    )
    presets = MappingProxyType({"movement": {"frames_per_step": TOP_PACE}, "wild:suit": {"seconds": 3}})
    score_unit = "tenth"
    screens = "game.island.views.race.screens:SCREENS"
    has_par = False
    countdown = 3
    remembers_help = False
    making = MAKING
    noun = "race"

    def make(self, recipe: Recipe, progress: Progress = unwatched) -> Made:
        rules = recipe.loadout.rulebook()
        return Made(Run(rules, race_start(recipe, rules)))

    def remake(self, recipe: Recipe, start: Start, progress: Progress) -> Start:
        level = super().remake(recipe, start, progress)
        return replace(level, settings=level.settings | {TIDE_TABLE: start.settings[TIDE_TABLE]})

    def medal_limits(self, par: int) -> dict[Medal, int]:
        return {}

    def verdict(self, run: Run, computer: Opponent | None = None) -> Verdict:
        names = [title_of(run.world, player) for player in range(run.start.players)]
        you = f"You ({names[1 - computer.player]})" if computer else ""
        return judged(winner_of(run.world), names, delivered(run.world), computer, you)

    def flags(self) -> list[Flag]:
        about = f"Race the computer, at one of {', '.join(STYLES)}."
        return [*super().flags(), Flag("computer", None, about, "LEVEL")]

    def from_flags(self, recipe: Recipe, flags: Options) -> Recipe:
        level = flags.get("computer")
        level = "" if level is None else check_choice("the computer's level", level.lower(), STYLES)
        return replace(super().from_flags(recipe, flags), computer=level)

    def summary(self, options: Options) -> list[str]:
        return [self.title, *layout_words(options["grid"])]
