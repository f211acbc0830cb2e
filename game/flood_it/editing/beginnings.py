"""What a new board starts from: nothing, or a seed."""

from components.core.start import PLAYER, Options, Thing
from game.engine.mode import Recipe
from game.flood_it.classic import ClassicBoard
from game.flood_it.editing.edits import completed
from game.flood_it.levels.blueprint import Blueprint, blueprint_of


def from_nothing(width: int = 10, height: int = 10, grid: str = "square", colours: int = 6) -> Blueprint:
    """All of one colour, with the spring in its corner."""
    tiles, things = bytes(width * height), (Thing(PLAYER, 0),)
    return Blueprint(
        name="Untitled", width=width, height=height, tiles=tiles, things=things, grid=grid, colours=colours
    )


def from_seed(options: Options, seed: str) -> Blueprint:
    """The very board that Flood It deals for these."""
    start = ClassicBoard().laid_out(Recipe(ClassicBoard(), options, seed)).start
    return completed(blueprint_of(start, f"Board {start.origin.seed}"))
