"""Checks the options of a new game, and fills in those left open."""

from dataclasses import replace

from components.start import BoardOptions, IslandOptions
from game.difficulty import ISLAND_DIFFICULTIES, SPARE_MOVES
from game.generation.seeds import seed_text
from systems.core.errors import check_choice, check_range
from systems.core.geometry import GRIDS
from systems.island.setup import EXTRAS

ISLAND_SIZES = (16, 512)
BOARD_SIDES = (1, 100)
COLOUR_COUNTS = (2, 10)
QUAKE_REACHES = ("local", "island")
OWN_SHAPE = "heightmap"
"""The shape of an island that came from a file."""


def checked_island(options: IslandOptions) -> IslandOptions:
    """All but the shape, which depends on the mods."""
    difficulty = ISLAND_DIFFICULTIES[check_choice("difficulty", options.difficulty, ISLAND_DIFFICULTIES)]
    extras = {check_choice("an extra", extra, EXTRAS) for extra in options.extras}
    return replace(
        options,
        size=check_range("size", options.size, *ISLAND_SIZES),
        players=check_range("players", options.players, 1, 2),
        grid=check_choice("grid", options.grid, GRIDS),
        extras=tuple(extra for extra in EXTRAS if extra in extras),
        quake_reach=check_choice("quake reach", options.quake_reach or difficulty.quake_reach, QUAKE_REACHES),
        seed=seed_text(options.seed),
    )


def checked_board(options: BoardOptions) -> BoardOptions:
    return replace(
        options,
        width=check_range("a board's width", options.width, *BOARD_SIDES),
        height=check_range("a board's height", options.height, *BOARD_SIDES),
        colours=check_range("colors", options.colours, *COLOUR_COUNTS),
        difficulty=check_choice("difficulty", options.difficulty, SPARE_MOVES),
    )
