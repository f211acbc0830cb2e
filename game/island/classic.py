"""The Classic island: collect every piece and reach the peak, in as few steps as you can."""

import datetime
import sys
from collections.abc import Iterator
from dataclasses import replace
from os import PathLike
from pathlib import Path

from components.core.start import Options, Par, Start
from game.engine.mode import DailyGame, Flag, Made, Medal, Mode, Recipe
from game.engine.options import layout_words
from game.engine.progress import Progress, unwatched
from game.engine.run import Run, Stamped
from game.engine.scrutiny import TrialGame
from game.engine.seeds import daily_seed
from game.island.difficulty import DIFFICULTIES
from game.island.game import ISLAND, MAKING
from game.island.generation import make_island
from game.island.heightmaps import bare, open_heightmap
from game.island.heightmaps.cells import guess_value
from game.island.heightmaps.fitting import Board
from game.island.heightmaps.heightmap import Heightmap
from game.island.heightmaps.raster import ENCODINGS
from game.island.planner.routes import advise, score_by
from game.island.scrutiny import ISLAND_SCRUTINY, island_script
from game.island.version_1 import ISLAND_VERSION_1
from systems.core.declarations import Option
from systems.core.errors import InputError
from systems.core.geometry import GRIDS
from systems.core.rulebook import Rulebook
from systems.island.contest import FEATURE as CONTEST

OPTIONS = {
    "shape": Option("terrain", "Shape", help="Mountain, random, terrain, or a mod's shape."),
    "size": Option(
        64,
        "Size",
        16,
        512,
        help="From 16 to 512; the island is one cell wider. Type a number, or press ← →.",
        stops=(16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512),
    ),
    "difficulty": Option(
        "normal",
        "Difficulty",
        choices=tuple(DIFFICULTIES),
        help="The harder, the faster the tide, the more pieces, and the less time to spare.",
    ),
    "players": Option(
        1,
        "Players",
        1,
        2,
        help="Two share the keyboard, or use controllers. Split up: both must reach the helicopter.",
        words=("One", "Two"),
    ),
    "grid": Option(
        "square",
        "Grid",
        choices=tuple(GRIDS),
        help="On hexagons, a ring of six letter keys moves in the six directions. The arrows work too.",
    ),
}


class ClassicIsland(Mode):
    id = "island"
    title = "Forbidden Island"
    about = "Mend the helicopter before the sea takes the island. For one player or two."
    game = ISLAND
    own_options = OPTIONS
    headline = ("shape", "difficulty")
    score_unit = "step"
    screens = "game.island.views.screens:SCREENS"
    making = MAKING
    noun = "island"
    file_suffixes = (
        ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".pgm", ".ppm", ".tif", ".tiff",
        ".csv", ".tsv", ".asc", ".grd", ".xyz", *bare.SUFFIXES, ".zip", ".gz", ".tar", ".tgz",
    )  # fmt: skip
    is_a_base = True
    scrutiny = ISLAND_SCRUTINY
    contest_features = (CONTEST.id,)
    version_1 = ISLAND_VERSION_1

    def make(self, recipe: Recipe, progress: Progress = unwatched) -> Made:
        return make_island(_fitted(recipe), progress)

    def remake(self, recipe: Recipe, start: Start, progress: Progress) -> Start:
        rules = recipe.loadout.rulebook()
        if rules.shapes.get(recipe.options["shape"], ("", None))[0] in rules.versions:
            return self.make(recipe, progress).run.start
        run = Run(rules, recipe.applied_to(start, rules))
        route = advise(run, None, progress).route
        return replace(run.start, par=Par(score_by(run, route)) if route else None)

    def medal_limits(self, par: int) -> dict[Medal, int]:
        return {"gold": par + max(par // 20, 2), "silver": par + max(par // 4, 6)}

    def daily(self, day: datetime.date) -> DailyGame:
        return DailyGame(
            "Classic island", "No twist: you against the tide.", Recipe(self, seed=daily_seed(day))
        )

    def choices_under(self, rules: Rulebook) -> dict[str, list[str]]:
        return {"shape": list(rules.shapes)}

    def summary(self, options: Options) -> list[str]:
        words = [f"{options['shape'].title()} {options['size']}", options["difficulty"].title()]
        return words + layout_words(options["grid"], options["players"])

    def flags(self) -> list[Flag]:
        return [
            *super().flags(),
            Flag("heightmap", None, "A picture, a GeoTIFF, a grid of numbers, or an archive of one.", "FILE"),
            Flag("sea_level", None, "In the heightmap's own units; worked out if left out.", "HEIGHT"),
            Flag("encoding", None, f"Of the heightmap, if it is misjudged: {', '.join(ENCODINGS)}.", "NAME"),
        ]

    def from_flags(self, recipe: Recipe, flags: Options) -> Recipe:
        recipe = super().from_flags(recipe, flags)
        level, encoding = flags.get("sea_level"), flags.get("encoding")
        if level is not None and (level := guess_value(level)) is None:
            raise InputError(f"the sea level must be a number, not {flags['sea_level']!r}")
        recipe, heightmap = with_heightmap(
            recipe, flags["heightmap"] or None, level, encoding and encoding.lower()
        )
        if heightmap and heightmap.assumptions:
            print(f"floodline: {heightmap.report('--sea-level', '--encoding')}", file=sys.stderr)
        return recipe

    def trials(self, mod: str, rules: Rulebook) -> Iterator[TrialGame]:
        own = [name for name, (owner, _) in rules.shapes.items() if owner == mod]
        for number, shape in enumerate(["terrain", "mountain", "random", *own, *own]):
            grid, players = ("square", 1) if number % 2 == 0 else ("hex", 2)
            yield TrialGame({"shape": shape, "size": 40, "players": players, "grid": grid}, f"check {number}")

    def trial_script(self, made: Made) -> tuple[list[Stamped], int]:
        return island_script(made)


def board_of(recipe: Recipe) -> Board:
    return Board(recipe.options["size"], recipe.options["grid"] == "hex")


def with_heightmap(
    recipe: Recipe,
    path: str | PathLike[str] | None,
    sea_level: float | None = None,
    encoding: str | None = None,
) -> tuple[Recipe, Heightmap | None]:
    """The recipe with a file's heights for its ground, and how they were read."""
    if path is None:
        if sea_level is not None or encoding is not None:
            raise InputError("a sea level or an encoding needs a heightmap to apply to")
        return recipe, None
    heightmap = open_heightmap(Path(path), sea_level=sea_level, encoding=encoding)
    return replace(recipe, imported=heightmap.fitted(board_of(recipe))), heightmap


def _fitted(recipe: Recipe) -> Recipe:
    """With heights in place of a heightmap's path."""
    return with_heightmap(recipe, recipe.imported)[0] if isinstance(recipe.imported, Path) else recipe
