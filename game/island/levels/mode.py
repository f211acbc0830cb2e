"""Playing levels: the Voyage's, and anyone's own."""

from collections.abc import Collection
from types import MappingProxyType
from typing import Any

from components.core.start import Par
from game.engine.mode import Made, Medal, Prominence, Recipe
from game.engine.progress import Progress, stage, unwatched
from game.engine.run import Run, Stamped
from game.island.classic import OPTIONS as CLASSIC_OPTIONS
from game.island.game import ISLAND, MAKING
from game.island.levels.blueprint import Blueprint
from game.island.levels.checking import findings, solved, summary
from game.island.levels.playing import run_of
from game.island.levels.reading import GAMES, level_from
from game.island.levels.solving import par_from
from game.island.levels.writing import text_of
from game.island.planner.forecast import forecast_of
from game.island.wild.mode import OPTIONS as WILD_OPTIONS
from game.island.wild.mode import WildMode
from game.storage.drawn_mode import WORDS
from game.storage.level_formats import LevelFormat
from game.storage.pack_mode import PackBase
from systems.core.world import FRAMES_PER_SECOND
from systems.island.castaways import CASTAWAY
from systems.island.tide_table import FEATURE as TIDE_TABLE

OPTIONS = {
    "kind": WILD_OPTIONS["kind"],
    "difficulty": CLASSIC_OPTIONS["difficulty"],
    **WORDS,
}


class LevelMode(PackBase):
    id = "level"
    title = "Editor"
    about = "Draw islands and boards of your own, and keep those that friends send."
    game = ISLAND
    own_options = MappingProxyType(OPTIONS)
    own_features: tuple[str, ...] = (TIDE_TABLE.id,)
    score_unit = "step"
    screens = "game.island.views.editor.screens:SCREENS"
    on_title: Prominence = "button"
    making = MAKING
    noun = "island"
    stars = ("escape", "par", CASTAWAY)
    pack_screens = "game.island.views.levels.screens:SCREENS"
    pack_picture = "icon_voyage"
    level_format: LevelFormat[Any] = LevelFormat(
        games=GAMES,
        mode=id,
        level_from=level_from,
        text_of=text_of,
        summary=summary,
        findings=findings,
        solved=solved,
    )

    def make(self, recipe: Recipe, progress: Progress = unwatched) -> Made:
        level = self.level_in(recipe, Blueprint)
        run = run_of(level, recipe.options["place"])
        run.set_par(par_from(run, level.solution, stage(progress, 0, 0.9)))
        return Made(run, forecast_of(run, stage(progress, 0.9, 0.1)))

    def stars_with(self, kinds: Collection[str]) -> tuple[str, ...]:
        return self.stars if CASTAWAY in kinds else self.stars[:2]

    def par_again(self, run: Run, old: Par | None, progress: Progress) -> Par | None:
        return par_from(run, old.run if old else (), progress)

    def trial_script(self, made: Made) -> tuple[list[Stamped], int]:
        """Its solution, and a little longer."""
        script = made.run.start.par.run if made.run.start.par else []
        return script, (script[-1][0] if script else 0) + FRAMES_PER_SECOND

    def medal_limits(self, par: int) -> dict[Medal, int]:
        return WildMode().medal_limits(par)
