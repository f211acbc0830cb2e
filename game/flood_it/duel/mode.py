"""A duel: two players flood one board from opposite corners, in turn."""

from dataclasses import replace
from types import MappingProxyType

import numpy as np

from components.core.start import PLAYER, Options, Thing
from components.core.teams import Outcome
from components.core.world import Player
from components.flood_it.duel import NOBODY, Waters
from components.flood_it.painting import Tiles
from game.engine.contest import Opponent, Verdict, judged
from game.engine.mode import Flag, Made, Medal, Mode, Recipe
from game.engine.options import layout_words
from game.engine.progress import Progress, unwatched
from game.engine.run import Run
from game.engine.seeds import seed_number
from game.flood_it.duel.computer import SKILLS, check_level
from game.flood_it.duel.generation import fair_tiles
from game.flood_it.duel.standing import NAMES, tiles_held
from game.flood_it.game import FLOOD_IT
from game.flood_it.options import OPTIONS as CLASSIC_OPTIONS
from game.flood_it.options import board_flags, board_sides
from systems.core.errors import InputError, check_choice
from systems.core.geometry import GRIDS, shared_geometry
from systems.core.teams import winner_of
from systems.core.world import World
from systems.flood_it.duel import FEATURE, SEATS, may_pour
from systems.flood_it.painting import COLOUR_ACTIONS, colour_count

SIDE = replace(CLASSIC_OPTIONS["width"], low=5, high=30, stops=(6, 8, 10, 12, 14, 16, 18, 20, 24, 30))
FEWEST_COLOURS = 4
"""Two are always barred, so with any fewer there would be no choice."""
OPTIONS = {
    "width": SIDE,
    "height": replace(SIDE, label="Height"),
    "colours": replace(
        CLASSIC_OPTIONS["colours"], low=FEWEST_COLOURS, stops=range(FEWEST_COLOURS, len(COLOUR_ACTIONS) + 1)
    ),
    "grid": CLASSIC_OPTIONS["grid"],
}


class DuelMode(Mode):
    id = "duel"
    title = "Duel"
    about = "Flood from opposite corners, in turn. Take more tiles than a friend or the computer."
    game = FLOOD_IT
    own_options = MappingProxyType(OPTIONS)
    own_features = (FEATURE.id,)
    score_unit = "move"
    screens = "game.flood_it.views.duel.screens:SCREENS"
    has_par = False
    takes_mods = False
    remembers_help = False
    making = "Finding a fair board"
    noun = "duel"

    def make(self, recipe: Recipe, progress: Progress = unwatched) -> Made:
        options, rules = check_corners(recipe.options), recipe.loadout.rulebook()
        size = options["width"], options["height"]
        geometry = shared_geometry(GRIDS[options["grid"]], *size)
        tiles = fair_tiles(geometry, options["colours"], seed_number(recipe.seed), progress)
        springs = Thing(PLAYER, 0), Thing(PLAYER, geometry.cells - 1)
        return Made(Run(rules, recipe.start(rules, options["grid"], size, tiles.astype(np.uint8), springs)))

    def medal_limits(self, par: int) -> dict[Medal, int]:
        return {}

    def takes(self, world: World, player: int, action: str) -> bool:
        check_choice("action", action, COLOUR_ACTIONS[: colour_count(world.start)])
        return may_pour(world, player, int(action))

    def is_finished_with(self, world: World) -> bool:
        return world.status != "playing"

    def is_whole(self, world: World) -> bool:
        start, waters = world.start, world.find(world.board, Waters)
        if not waters or start.mods or FEATURE.id not in start.features or not super().is_whole(world):
            return False
        tiles, owners, players = world.single(Tiles), waters.owners, world.query(Player)
        return (
            [it.index for _, it in players] == list(SEATS)
            and all(world.has(world.team_of(player), Outcome) for player, _ in players)
            and np.array_equal(np.isin(owners, SEATS), tiles.region)
            and np.array_equal(owners == NOBODY, ~tiles.region)
            and owners[start.cells_of(PLAYER)].tolist() == list(SEATS)
            and np.isin(tiles.colours, range(colour_count(start))).all().item()
            and FEWEST_COLOURS <= colour_count(start) <= len(COLOUR_ACTIONS)
        )

    def verdict(self, run: Run, computer: Opponent | None = None) -> Verdict:
        return judged(winner_of(run.world), NAMES, tiles_held(run.world), computer)

    def flags(self) -> list[Flag]:
        about = f"Play the computer, at one of {', '.join(SKILLS)}. Without it, two people play."
        size, *others = board_flags(super().flags(), SIDE)
        size = replace(size, help=f"{size.help} Hexagons need an even height.")
        return [size, *others, Flag("computer", None, about, "LEVEL")]

    def from_flags(self, recipe: Recipe, flags: Options) -> Recipe:
        recipe, level = (
            super().from_flags(recipe, flags | board_sides(flags["size"], SIDE)),
            flags["computer"],
        )
        check_corners(recipe.options)
        return replace(recipe, computer="" if level is None else check_level(level.lower()))

    def summary(self, options: Options) -> list[str]:
        size = f"{options['width']} × {options['height']}"
        return [self.title, size, f"{options['colours']} colours", *layout_words(options["grid"])]


def has_unlike_corners(options: Options) -> bool:
    return bool(options["grid"] == "hex" and options["height"] % 2)


def check_corners(options: Options) -> Options:
    if has_unlike_corners(options):
        raise InputError(
            f"a duel on hexagons needs an even height, so that its corners are alike; not {options['height']}"
        )
    return options
