"""From a level's text to its blueprint. Each mistake is named by its line. See docs/levels.md."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from components.core.start import PLAYER
from components.island.ground import FOOT
from game.engine.loadout import ModCode
from game.island.difficulty import DIFFICULTIES
from game.island.game import ISLAND
from game.island.levels import blueprint as limits
from game.island.levels.blueprint import (
    Blueprint,
    every_rule,
    level_features,
    settings_with,
    thing_owners,
)
from game.island.levels.runs import read_actions
from game.island.wild.kinds import KINDS
from game.storage.level_formats import GAME, is_for
from game.storage.level_mods import MODS, mods_of, rules_of, things_of
from game.storage.level_text import TEXTS, Block, Line, Sheet, checked_text, read_sheet
from game.storage.level_things import read_settings, read_things
from systems.core.declarations import MAX_SETTING_TEXT
from systems.core.errors import InputError, check_choice
from systems.core.geometry import GRIDS
from systems.island.tide_table import read_turns

SEA = "."
GAMES = ("island", "forbidden island", "")
CHOICES: dict[str, Collection[str]] = {"grid": GRIDS, "scenery": KINDS, "difficulty": DIFFICULTIES}
FIELDS = (*TEXTS, *CHOICES, "tide", "features", "needs", MODS)
BLOCKS = ("things", "ground", "solution", "rescue")
_HEIGHT = re.compile(r"\d{1,9}(\.\d*)?|\.\d+", re.ASCII)


def read_level(path: Path, trusted: Sequence[ModCode] = ()) -> Blueprint:
    return read_sheet(path, level_from, trusted)


def level_from(sheet: Sheet, *, may_be_unfinished: bool = False) -> Blueprint:
    """An unfinished one may lack its player, its pieces or its helicopter."""
    if not is_for(sheet, GAMES):
        line = sheet.fields[GAME]
        raise line.mistake(f"this level is not an island: its game is {line.text[:40]!r}")
    if GAME not in sheet.fields and "tiles" in sheet.blocks:
        raise sheet.blocks["tiles"].heading.mistake(
            'an island has no [tiles]; a board needs the field "game: flood it"'
        )
    for name, block in sheet.blocks.items():
        with block.heading.blamed():
            check_choice("a block", name, BLOCKS)
    if "ground" not in sheet.blocks:
        raise sheet.first.mistake("this level has no [ground]")
    rows = _ground(sheet.blocks["ground"])
    things = sheet.blocks.get("things", Block(sheet.first, [], []))
    mods = mods_of(sheet, ISLAND)
    kinds = thing_owners() | things_of(mods, ISLAND)
    level = Blueprint(
        width=len(rows[0]),
        height=len(rows),
        ground=np.array(rows, np.int32).ravel(),
        things=read_things(things, kinds, (len(rows[0]), len(rows)), limits.MOST_OF),
        settings=read_settings(sheet, settings_with(mods)),
        mods=mods,
        comments=tuple(sheet.comments),
        **{"name": "Untitled", **_fields(sheet, kinds)},
    )
    if level.lacking and not may_be_unfinished:
        raise things.heading.mistake(f"this level has no {level.lacking} among its [things]")
    runs: dict[str, Any] = {it: tuple(action for action, _ in run_in(sheet, it, level)) for it in BLOCKS[2:]}
    return replace(level, **runs)


def run_in(sheet: Sheet, block: str, level: Blueprint) -> list[tuple[tuple[int, int, str], Line]]:
    if block not in sheet.blocks:
        return []
    rulebooks = [*every_rule(), *([rules_of(level.mods, ISLAND)] if level.mods else [])]
    own = [name for rules in rulebooks for name in rules.actions if name != "landslide"]
    known = dict.fromkeys([*level.geometry.directions, "up", "down", *own])
    return read_actions(sheet.blocks[block].lines, max(len(level.cells_of(PLAYER)), 1), known)


def _fields(sheet: Sheet, kinds: Collection[str]) -> dict[str, Any]:
    values = {}
    for name, line in sheet.fields.items():
        with line.blamed():
            if "." not in name and name not in (GAME, MODS) and (line.text or name == "features"):
                values[name] = _field(check_choice("a field", name, FIELDS), line.text, kinds)
    return values


def _field(name: str, text: str, kinds: Collection[str]) -> object:
    if name in TEXTS:
        return checked_text(name, text)
    if name in CHOICES:
        return check_choice(name, text.lower(), CHOICES[name])
    words = re.sub(r"\s*:\s*", ":", text.lower()).replace(",", " ").replace(";", " ").split()
    if name == "tide":
        if len(tide := " ".join(words)) > MAX_SETTING_TEXT:
            raise InputError(f"the tide is longer than {MAX_SETTING_TEXT} characters")
        read_turns(tide)
        return tide
    if name == "needs":
        return tuple(check_choice("a thing", word, kinds) for word in words)
    return tuple(level_features()[check_choice("a feature", word, level_features())] for word in words)


def _ground(block: Block) -> list[list[int]]:
    sides = f"{limits.SHORTEST_SIDE} to {limits.LONGEST_SIDE}"
    # Where an empty cell is sea, so is an empty row.
    has_empty_cells = any("" in _cells_in(line.text) for line in block.lines)
    lines = sorted([*block.lines, *block.gaps]) if has_empty_cells else block.lines
    if not limits.SHORTEST_SIDE <= len(lines) <= limits.LONGEST_SIDE:
        raise block.heading.mistake(f"the ground has {len(lines)} rows, and must have {sides}")
    rows = [_cells_in(line.text) for line in lines]
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for line, row in zip(lines, rows, strict=True):
        if len(row) != width:
            raise line.mistake(f"this row has {len(row)} cells, and most have {width}")
        if not limits.SHORTEST_SIDE <= width <= limits.LONGEST_SIDE:
            raise line.mistake(f"this row has {width} cells, and must have {sides}")
    return [[_height(cell, line) for cell in row] for line, row in zip(lines, rows, strict=True)]


def _cells_in(row: str) -> list[str]:
    """A comma is a decimal mark, unless a space follows it or nothing else parts the cells."""
    mark = ";" if ";" in row else "\t" if "\t" in row and " " not in row else None
    if not mark and (", " in row or " " not in row):
        mark = ","
    return [cell.strip().replace(",", ".") for cell in row.split(mark)]


def _height(cell: str, line: Line) -> int:
    if cell in (SEA, ""):
        return 0
    if not _HEIGHT.fullmatch(cell) or float(cell) > limits.HIGHEST_FEET:
        raise line.mistake(
            f"a cell is {SEA!r} for sea, or 0 to {limits.HIGHEST_FEET} feet; not {cell[:20]!r}"
        )
    return round(float(cell) * FOOT)
