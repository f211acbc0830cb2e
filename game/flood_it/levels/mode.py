"""Playing a board that is a level: the Ladder's, or anyone's own."""

from dataclasses import replace
from types import MappingProxyType
from typing import Any, ClassVar

from components.core.start import Par
from game.engine.mode import Made, Medal, Prominence, Recipe
from game.engine.progress import Progress, unwatched
from game.engine.run import Run, Stamped
from game.flood_it import curve
from game.flood_it.game import FLOOD_IT
from game.flood_it.generation import find_par, par_by
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.levels.checking import findings, solved, summary
from game.flood_it.levels.flaws import flaws_in
from game.flood_it.levels.importing import imported
from game.flood_it.levels.playing import run_of
from game.flood_it.levels.reading import GAME, level_from
from game.flood_it.levels.writing import text_of
from game.flood_it.options import OPTIONS as CLASSIC_OPTIONS
from game.flood_it.par_notes import par_note
from game.flood_it.scrutiny import board_script
from game.storage.drawn_mode import WORDS
from game.storage.level_formats import LevelFormat
from game.storage.pack_mode import PackBase
from systems.core.errors import InputError

UNPROVEN = "Par is the best that is known. `floodline level check` looks for a proof."
OPTIONS = {
    **{name: CLASSIC_OPTIONS[name] for name in ("width", "height", "colours", "difficulty")},
    **WORDS,
}


class BoardLevel(PackBase):
    id = "board_level"
    title = "Flood It level"
    about = "A board that someone has painted."
    game = FLOOD_IT
    own_options = MappingProxyType(OPTIONS)
    score_unit = "move"
    screens = "game.flood_it.views.editor.screens:SCREENS"
    on_title: Prominence = "none"
    noun = "board"
    are_pars_proven: ClassVar[bool] = False
    """No file can say so. Anyone's own par is put to the solver while the board is played."""
    stars: tuple[str, ...] = ("flood", "par")
    pack_screens = "game.flood_it.views.levels.screens:SCREENS"
    pack_picture = "picture_ladder"
    level_format: LevelFormat[Any] = LevelFormat(
        games=(GAME,),
        mode=id,
        level_from=level_from,
        text_of=text_of,
        summary=summary,
        findings=findings,
        solved=solved,
        imported=imported,
    )

    def make(self, recipe: Recipe, progress: Progress = unwatched) -> Made:
        run = self.make_at_once(recipe)
        run.set_par(run.start.par or find_par(run, progress))
        return Made(run)

    def make_at_once(self, recipe: Recipe) -> Run:
        """Par is the moves of its solution. If that does not win, the solver is yet to be asked."""
        level = self.level_in(recipe, Blueprint)
        if flaw := next((it for it in flaws_in(level) if it.bars_play), None):
            raise InputError(f"this board cannot be played: {flaw.text}")
        run = run_of(level, recipe.options["place"])
        return Run(run.rules, replace(run.start, par=par_by(run, level.solution, self.are_pars_proven)))

    def par_again(self, run: Run, old: Par | None, progress: Progress) -> Par | None:
        return par_by(run, old.solution if old else ()) or find_par(run, progress)

    def par_note(self, run: Run) -> str:
        par = run.start.par
        return UNPROVEN if par and not par.proven else par_note(run)

    def trial_script(self, made: Made) -> tuple[list[Stamped], int]:
        return board_script(made)

    def medal_limits(self, par: int) -> dict[Medal, int]:
        return curve.medal_limits(par)
