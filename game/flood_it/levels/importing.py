"""From a plain board, as other programs write them, to a blueprint."""

import os
from pathlib import Path

from components.core.start import PLAYER, Thing
from game.flood_it.board_files import read_boards
from game.flood_it.levels.blueprint import Blueprint
from game.storage.level_text import LONGEST_NAME


def imported(source: str) -> Blueprint:
    """The first board of a file, or of a game ID from Tatham's Flood."""
    board = read_boards(source)[0]
    return Blueprint(
        name=Path(source).stem[:LONGEST_NAME] if os.path.exists(source) else "Untitled",
        width=board.width,
        height=board.height,
        tiles=board.tiles,
        things=(Thing(PLAYER, 0),),
        colours=board.colours,
    )
