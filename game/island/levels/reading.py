"""From a level's text to its blueprint. Each mistake is named by its line. See docs/levels.md."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from components.core.start import PLAYER, Settings, Thing, Value
from components.island.ground import FOOT
from game.island.difficulty import DIFFICULTIES
from game.island.levels import blueprint as limits
from game.island.levels.blueprint import (
    Blueprint,
    every_rule,
    level_features,
    level_settings,
    short_name,
    thing_owners,
)
from game.island.wild.kinds import KINDS
from game.storage.level_formats import GAME, is_for
from game.storage.level_runs import read_actions
from game.storage.level_text import TEXTS, Block, Line, Sheet, checked_text, read_sheet
from systems.core.declarations import MAX_SETTING_TEXT
from systems.core.errors import InputError, check_choice
from systems.core.geometry import GRIDS
from systems.island.tide_table import read_turns

SEA = "."
GAMES = ("island", "forbidden island", "")
CHOICES: dict[str, Collection[str]] = {"grid": GRIDS, "scenery": KINDS, "difficulty": DIFFICULTIES}
FIELDS = (*TEXTS, *CHOICES, "tide", "features", "needs")
BLOCKS = ("things", "ground", "solution", "rescue")
_HEIGHT = re.compile(r"\d{1,9}(\.\d*)?|\.\d+", re.ASCII)
_THING = re.compile(r"([a-z_]+)[\s,;:]+\(?(\d{1,9})[\s,;]+(\d{1,9})\)?[\s,;]*", re.ASCII)


def read_level(path: Path, *, may_be_unfinished: bool = False) -> Blueprint:
    return read_sheet(path, lambda sheet: level_from(sheet, may_be_unfinished=may_be_unfinished))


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
    level = Blueprint(
        width=len(rows[0]),
        height=len(rows),
        ground=np.array(rows, np.int32).ravel(),
        things=_things(things, len(rows[0]), len(rows)),
        settings=_settings(sheet),
        comments=tuple(sheet.comments),
        **{"name": "Untitled", **_fields(sheet)},
    )
    if level.lacking and not may_be_unfinished:
        raise things.heading.mistake(f"this level has no {level.lacking} among its [things]")
    runs: dict[str, Any] = {it: tuple(action for action, _ in run_in(sheet, it, level)) for it in BLOCKS[2:]}
    return replace(level, **runs)


def run_in(sheet: Sheet, block: str, level: Blueprint) -> list[tuple[tuple[int, int, str], Line]]:
    if block not in sheet.blocks:
        return []
    own = [name for rules in every_rule() for name in rules.actions if name != "landslide"]
    known = dict.fromkeys([*level.geometry.directions, "up", "down", *own])
    return read_actions(sheet.blocks[block].lines, max(len(level.cells_of(PLAYER)), 1), known)


def _fields(sheet: Sheet) -> dict[str, Any]:
    values = {}
    for name, line in sheet.fields.items():
        with line.blamed():
            if "." not in name and name != GAME and (line.text or name == "features"):
                values[name] = _field(check_choice("a field", name, FIELDS), line.text)
    return values


def _field(name: str, text: str) -> object:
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
        return tuple(check_choice("a thing", word, thing_owners()) for word in words)
    return tuple(level_features()[check_choice("a feature", word, level_features())] for word in words)


def _settings(sheet: Sheet) -> Settings:
    declared = {f"{short_name(feature)}.{name}": (feature, name) for feature, name in level_settings()}
    settings: Settings = {}
    for key, line in ((key, line) for key, line in sheet.fields.items() if "." in key):
        with line.blamed():
            feature, name = declared[check_choice("a setting", key, declared)]
            value = level_settings()[feature, name].checked(key, _value(line.text))
            settings.setdefault(feature, {})[name] = value
    return settings


def _value(text: str) -> Value:
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,9}", text) else text.lower()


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


def _things(block: Block, width: int, height: int) -> tuple[Thing, ...]:
    placed: dict[Thing, Line] = {}
    counts = Counter[str]()
    for line in block.lines:
        if not (found := _THING.fullmatch(line.text.strip().lower())):
            raise line.mistake(
                f'expected a thing, its column and its row, as in "piece 4 7"; not {line.text[:40]!r}'
            )
        kind, x, y = found[1], int(found[2]), int(found[3])
        with line.blamed():
            check_choice("a thing", kind, thing_owners())
        if x >= width or y >= height:
            raise line.mistake(f"this {kind} is off the ground, whose last cell is {width - 1} {height - 1}")
        if (thing := Thing(kind, y * width + x)) in placed:
            raise line.mistake(f"this {kind} is also on line {placed[thing].number}")
        placed[thing] = line
        counts[kind] += 1
        if counts[kind] > limits.MOST_OF.get(kind, limits.MOST_THINGS):
            raise line.mistake(f"this is one {kind} too many: the limit is {counts[kind] - 1}")
        if len(placed) > limits.MOST_THINGS:
            raise line.mistake(f"a level has at most {limits.MOST_THINGS} things")
    return tuple(placed)
