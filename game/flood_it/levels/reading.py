"""From a level's text to a board's blueprint. Each mistake is named by its line. See docs/ladder.md."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from components.core.start import PLAYER, Thing
from game.flood_it.board_files import FEWEST_COLOURS, MAX_COLOURS, MAX_SIDE
from game.flood_it.curve import DIFFICULTIES
from game.flood_it.game import FLOOD_IT
from game.flood_it.levels.blueprint import MOST_MOVES, Blueprint
from game.flood_it.levels.flaws import flaws_in
from game.flood_it.levels.spelling import Cell, read_cell, read_colour, unparted, words_in
from game.storage.level_formats import is_for
from game.storage.level_mods import MODS, mods_of, settings_of, things_of
from game.storage.level_text import TEXTS, Block, Line, Sheet, checked_text, read_sheet
from game.storage.level_things import read_settings, read_things
from systems.core.errors import InputError, check_choice, check_range
from systems.core.geometry import GRIDS

GAME = "flood it"
CHOICES: dict[str, Collection[str]] = {"grid": GRIDS, "difficulty": DIFFICULTIES}
FIELDS = ("game", *TEXTS, *CHOICES, "colours", MODS)
BLOCKS = ("tiles", "things", "solution")


def read_level(path: Path) -> Blueprint:
    return read_sheet(path, level_from)


def level_from(sheet: Sheet, *, may_be_unfinished: bool = False) -> Blueprint:
    """An unfinished one may have tiles that the water cannot reach, or none to flood."""
    if not is_for(sheet, [GAME]):
        line = sheet.fields.get("game", sheet.first)
        raise line.mistake(f'this level is not a board: a board has the line "game: {GAME}"')
    fields = _fields(sheet)
    for name, block in sheet.blocks.items():
        with block.heading.blamed():
            check_choice("a block", name, BLOCKS)
    if "tiles" not in sheet.blocks:
        raise sheet.first.mistake("this board has no [tiles]")
    rows = rows_in(sheet.blocks["tiles"])
    cells = [cell for _, row in rows for cell in row]
    colours = fields.setdefault("colours", max(FEWEST_COLOURS, *(cell.colour + 1 for cell in cells)))
    for line, row in rows:
        if (highest := max(cell.colour for cell in row) + 1) > colours:
            raise line.mistake(f"this row has colour {highest}, and the board has {colours} colours")
    level = Blueprint(
        width=len(rows[0][1]),
        height=len(rows),
        tiles=bytes(cell.colour for cell in cells),
        things=_things(rows),
        solution=tuple(colour for colour, _ in moves_in(sheet, colours)),
        comments=tuple(sheet.comments),
        **{"name": "Untitled", **fields},
    )
    level = _with_mods(level, sheet)
    if not may_be_unfinished and (flaw := next((it for it in flaws_in(level) if it.bars_play), None)):
        raise rows[flaw.cells[0] // level.width][0].mistake(flaw.text)
    return level


def moves_in(sheet: Sheet, colours: int) -> list[tuple[int, Line]]:
    moves: list[tuple[int, Line]] = []
    for line in sheet.blocks["solution"].lines if "solution" in sheet.blocks else ():
        with line.blamed():
            words = re.findall(r"[^\s,;]+", line.text)
            if len(moves) + len(words) > MOST_MOVES:
                raise InputError(f"a solution has at most {MOST_MOVES:,} moves")
            moves += [(read_colour(word, colours), line) for word in words]
    return moves


def rows_in(block: Block) -> list[tuple[Line, list[Cell]]]:
    if not 1 <= len(block.lines) <= MAX_SIDE:
        raise block.heading.mistake(f"the board has {len(block.lines)} rows, and must have 1 to {MAX_SIDE}")
    rows = [words_in(line.text) for line in block.lines]
    # One word a row is a single column only if it could be: "10" is a colour, and "12" is two tiles.
    if all(len(row) == 1 for row in rows) and any(len(unparted(it.replace("10", "1"))) > 1 for (it,) in rows):
        rows = [unparted(word) for (word,) in rows]
    if any("" in row for row in rows):
        rows = _without_padding(rows)
    width, cells = Counter(map(len, rows)).most_common(1)[0][0], []
    for line, row in zip(block.lines, rows, strict=True):
        if len(row) != width:
            raise line.mistake(f"this row has {len(row)} cells, and most have {width}")
        if not 1 <= width <= MAX_SIDE:
            raise line.mistake(f"this row has {width} cells, and must have 1 to {MAX_SIDE}")
        with line.blamed():
            cells.append((line, [read_cell(word) for word in row]))
    return cells


def _with_mods(level: Blueprint, sheet: Sheet) -> Blueprint:
    mods, block = mods_of(sheet, FLOOD_IT), sheet.blocks.get("things", Block(sheet.first, [], []))
    if block.lines and not mods:
        raise block.heading.mistake("a board's [things] are those of its mods, and it names none")
    settings = settings_of(mods, FLOOD_IT)
    things = read_things(block, things_of(mods, FLOOD_IT), (level.width, level.height), {})
    return replace(level, mods=mods, mod_things=things, settings=read_settings(sheet, settings))


def _without_padding(rows: list[list[str]]) -> list[list[str]]:
    """A spreadsheet pads each row to the widest in the file, which may be the solution."""
    width = max((place + 1 for row in rows for place, word in enumerate(row) if word), default=0)
    return [row[:width] for row in rows]


def _fields(sheet: Sheet) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for spelling, line in ((key, line) for key, line in sheet.fields.items() if "." not in key):
        with line.blamed():
            name = check_choice("a field", spelling.replace("colors", "colours"), FIELDS)
            text = line.text.rstrip(",;\t ")
            if text and name in TEXTS:
                values[name] = checked_text(name, text)
            elif text and name in CHOICES:
                values[name] = check_choice(name, text.lower(), CHOICES[name])
            elif text and name == "colours":
                count: Any = int(text) if re.fullmatch("[0-9]{1,9}", text) else text[:20]
                values[name] = check_range(name, count, FEWEST_COLOURS, MAX_COLOURS)
    return values


def _things(rows: list[tuple[Line, list[Cell]]]) -> tuple[Thing, ...]:
    """With no spring marked, it is the first plain tile."""
    kinds = [cell.kind for _, row in rows for cell in row]
    springs = [line for line, row in rows for cell in row if cell.kind == PLAYER]
    if len(springs) > 1:
        raise springs[1].mistake(f"a board has one spring, and there is one on line {springs[0].number}")
    if not springs and "" in kinds:
        kinds[kinds.index("")] = PLAYER
    return tuple(Thing(kind, cell) for cell, kind in enumerate(kinds) if kind)
