"""From a board's blueprint to a level's text."""

import math
import textwrap

from game.flood_it.levels.blueprint import MOST_MOVES, Blueprint
from game.flood_it.levels.reading import GAME
from game.flood_it.levels.spelling import Cell, spelled
from game.storage.level_mods import MODS, mods_field
from game.storage.level_text import LINE_LENGTH, laid_out
from game.storage.level_things import settings_spelled, things_spelled


def text_of(level: Blueprint) -> str:
    fields = {
        "game": GAME,
        "name": level.name,
        "story": level.story,
        "tip": level.tip,
        "grid": level.grid,
        "colours": str(level.colours),
        "difficulty": level.difficulty,
        MODS: mods_field(level.mods),
        **settings_spelled(level.settings),
    }
    solution = level.solution if len(level.solution) <= MOST_MOVES else ()  # or it could not be read again
    moves = " ".join(str(colour + 1) for colour in solution)
    rest = {
        "things": things_spelled(level.mod_things, level.width),
        "solution": textwrap.wrap(moves, LINE_LENGTH),
    }
    blocks = {"tiles": _rows(level)} | {name: lines for name, lines in rest.items() if lines}
    return laid_out(level.comments, {name: text for name, text in fields.items() if text}, blocks)


def _rows(level: Blueprint) -> list[str]:
    """In columns, so that the board can be seen; on hexagons, with odd rows half a cell to the right."""
    kinds = {thing.cell: thing.kind for thing in level.things}
    cells = [(colour, kinds.get(cell, "")) for cell, colour in enumerate(level.tiles)]
    spellings = {it: spelled(Cell(*it)) for it in set(cells)}
    words = [spellings[it] for it in cells]
    pitch = max(map(len, words)) + 1
    shift = 0
    if level.grid == "hex":
        shift = math.ceil(pitch / 2)
        pitch = 2 * shift
    rows = (words[first : first + level.width] for first in range(0, len(words), level.width))
    return [" " * (y % 2 * shift) + "".join(word.ljust(pitch) for word in row) for y, row in enumerate(rows)]
