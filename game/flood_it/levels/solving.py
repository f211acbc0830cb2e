"""A board's level among the other boards that the solver's commands read."""

from game.flood_it.board_files import MAX_COLOURS, Board, parse_boards
from game.flood_it.hints import board_of
from game.flood_it.levels.playing import run_of
from game.flood_it.levels.reading import GAME, level_from
from game.storage.level_formats import is_for
from game.storage.level_text import is_level, sheet_of
from systems.core.errors import InputError

SPELLING = tuple(str(colour + 1) for colour in range(MAX_COLOURS))


def boards_or_level(text: str) -> list[Board]:
    if not is_level(text):
        return parse_boards(text)
    if not is_for(sheet := sheet_of(text), [GAME]):
        raise InputError(f'this level is not a Flood It board, which has the line "game: {GAME}"')
    level = level_from(sheet)
    tiles, terrain = board_of(run_of(level))
    return [Board(level.width, level.height, tiles.tobytes(), SPELLING, terrain=terrain)]
