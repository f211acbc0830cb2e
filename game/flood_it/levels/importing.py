"""From a plain board, as other programs write them, to a blueprint."""

import os
from pathlib import Path

from game.engine.mode import Recipe
from game.flood_it.classic import ClassicBoard, with_board
from game.flood_it.levels.blueprint import Blueprint, blueprint_of


def imported(source: str) -> Blueprint:
    """The first board of a file, or of a game ID from Tatham's Flood."""
    start = ClassicBoard().make_at_once(with_board(Recipe(ClassicBoard()), source)).start
    return blueprint_of(start, Path(source).stem if os.path.exists(source) else "Untitled")
