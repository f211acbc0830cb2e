"""Classic Flood It: make the board one colour, in as few moves as you can."""

import datetime
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from components.core.start import Options, Start
from game.engine.mode import DailyGame, Flag, Made, Medal, Mode, Recipe
from game.engine.options import layout_words
from game.engine.progress import Progress, unwatched
from game.engine.run import Run, Stamped
from game.engine.scrutiny import TrialGame
from game.flood_it import curve
from game.flood_it.board_files import located, read_boards
from game.flood_it.board_rows import SIZE_PREFIX
from game.flood_it.daily import daily_board
from game.flood_it.game import FLOOD_IT
from game.flood_it.generation import SEARCHING_GENERATOR, deal, find_par, generator_under
from game.flood_it.lesson import BOARD_LESSON
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.levels.playing import start_under
from game.flood_it.levels.reading import read_level
from game.flood_it.options import OPTIONS, board_flags, board_sides
from game.flood_it.par_notes import par_note
from game.flood_it.scrutiny import BOARD_SCRUTINY, BOARD_TRIALS, board_script
from game.flood_it.version_1 import BOARD_VERSION_1
from game.storage.level_text import is_level_file
from systems.core.errors import InputError
from systems.core.rulebook import Rulebook


class ClassicBoard(Mode):
    id = "flood_it"
    title = "Flood It"
    about = "Turn the board one colour in as few moves as you can."
    game = FLOOD_IT
    own_options = OPTIONS
    score_unit = "move"
    screens = "game.flood_it.views.screens:SCREENS"
    noun = "board"
    generator = SEARCHING_GENERATOR
    lesson = BOARD_LESSON
    is_a_base = True
    scrutiny = BOARD_SCRUTINY
    version_1 = BOARD_VERSION_1

    def make(self, recipe: Recipe, progress: Progress = unwatched) -> Made:
        run = self.laid_out(recipe)
        run.set_par(find_par(run, progress, _solution_in(recipe)))
        return Made(run)

    def make_at_once(self, recipe: Recipe) -> Run | None:
        """Not a level with a solution, which the search for par must be told of."""
        return None if _solution_in(recipe) else self.laid_out(recipe)

    def laid_out(self, recipe: Recipe) -> Run:
        """With no par."""
        rules = recipe.loadout.rulebook()
        if rules.grid:  # or a mod's own grid would be recorded and shared as hexagons
            recipe = replace(recipe, options=recipe.options | {"grid": OPTIONS["grid"].default})
        recipe = replace(recipe, generator=recipe.generator or generator_under(rules))
        is_a_level = isinstance(recipe.imported, Blueprint)
        return Run(rules, start_under(recipe, rules) if is_a_level else deal(recipe, rules))

    def remake(self, recipe: Recipe, start: Start, progress: Progress) -> Start:
        rules = recipe.loadout.rulebook()
        if start.origin.generator > 1:  # the first has other limits, which a game keeps
            start = replace(start, origin=replace(start.origin, generator=generator_under(rules)))
        run = Run(rules, recipe.applied_to(start, rules))
        return replace(run.start, par=find_par(run, progress))

    def par_note(self, run: Run) -> str:
        return par_note(run)

    def medal_limits(self, par: int) -> dict[Medal, int]:
        return curve.medal_limits(par)

    def medal_limits_under(self, generator: int, par: int) -> dict[Medal, int]:
        return curve.medal_limits(par, generator)

    def daily(self, day: datetime.date) -> DailyGame:
        return daily_board(self, day)

    def summary(self, options: Options) -> list[str]:
        size = f"{options['width']} × {options['height']}"
        words = [size, f"{options['colours']} colours", options["difficulty"].title()]
        words += layout_words(options["grid"])
        return words + ([] if options["start"] == "corner" else [options["start"].title()])

    def flags(self) -> list[Flag]:
        return [
            *board_flags(super().flags(), self.options["width"]),
            Flag("board", None, "Play this board or level; of several, the first.", "FILE|ID|NAME"),
        ]

    def from_flags(self, recipe: Recipe, flags: Options) -> Recipe:
        recipe = super().from_flags(recipe, flags | board_sides(flags["size"]))
        return recipe if flags["board"] is None else with_board(recipe, flags["board"])

    def from_text(self, text: str) -> Recipe | None:
        return with_board(Recipe(self), text) if SIZE_PREFIX.match(text.strip()) else None

    def from_file(self, recipe: Recipe, path: Path) -> Recipe | None:
        try:
            # The board is played as it is written, whatever ideas the menu has on.
            return with_board(
                replace(recipe, options={"difficulty": recipe.options["difficulty"]}), str(path)
            )
        except InputError:
            return None

    def trials(self, mod: str, rules: Rulebook) -> Iterable[TrialGame]:
        return BOARD_TRIALS

    def trial_script(self, made: Made) -> tuple[list[Stamped], int]:
        return board_script(made)


def _solution_in(recipe: Recipe) -> tuple[int, ...]:
    return recipe.imported.solution if isinstance(recipe.imported, Blueprint) else ()


def with_board(recipe: Recipe, source: str) -> Recipe:
    """A level, a bundled board, or the first board of a file or game ID, in place of a random one."""
    source = located(source)
    if is_level_file(Path(source)):
        level = read_level(Path(source))
        own = {**level.options, "grid": level.grid, "start": OPTIONS["start"].default}
        return replace(recipe, options=recipe.options | own, imported=level)
    board = read_boards(source)[0]
    measures = {"width": board.width, "height": board.height, "colours": board.colours}
    return replace(recipe, options=recipe.options | measures, imported=board.tiles)
