"""Changes to a board. Each gives a new blueprint, or the very same one if nothing would change."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from operator import attrgetter

import numpy as np

from components.core.start import PLAYER, Thing
from game.flood_it.board_files import MAX_SIDE
from game.flood_it.levels.blueprint import COLOURLESS, Blueprint
from game.flood_it.levels.spelling import Cell
from game.storage.level_things import MOST_THINGS
from systems.core.errors import InputError
from systems.core.random import Random


def kind_at(level: Blueprint, cell: int) -> str:
    """Of the thing on a cell, if any."""
    found = level.things[_place_of(level.things, cell)]
    return found[0].kind if found else ""


def painted(level: Blueprint, colours: Mapping[int, int], *, covers: bool) -> Blueprint:
    """Keys, locks and the spring stay. If it `covers`, rocks, gaps and wild tiles become plain ones."""
    kinds = {cell: kind_at(level, cell) for cell in colours}
    uncovered = dict.fromkeys(COLOURLESS if covers else (), "")
    return _with(level, {cell: Cell(colours[cell], uncovered.get(it, it)) for cell, it in kinds.items()})


def marked(level: Blueprint, cells: Iterable[int], kind: str, colour: int) -> Blueprint:
    """In place of whatever was there; with no `kind`, it erases. A cell that had no colour gets this one."""
    changes = {
        cell: Cell(colour if was in COLOURLESS else level.tiles[cell], kind)
        for cell in cells
        if (was := kind_at(level, cell)) != PLAYER
    }
    if not changes:
        raise InputError("The spring is there, and can only be moved")
    return _with(level, changes)


def with_mod_things(level: Blueprint, cells: Iterable[int], kind: str) -> Blueprint:
    """In place of any mod's thing there; with no `kind`, it erases."""
    cells = list(cells)
    kept = (it for it in level.mod_things if it.cell not in cells or it.kind == kind)
    things = tuple(dict.fromkeys([*kept, *(Thing(kind, cell) for cell in cells if kind)]))
    if len(things) > MOST_THINGS:
        raise InputError(f"A board has at most {MOST_THINGS} things of its mods")
    return level if things == level.mod_things else replace(level, mod_things=things)


def with_spring(level: Blueprint, cell: int, colour: int) -> Blueprint:
    if cell == level.spring:
        return level
    others = tuple(thing for thing in level.things if thing.kind != PLAYER)
    return marked(replace(level, things=others), [cell], PLAYER, colour)


def completed(level: Blueprint) -> Blueprint:
    """With a spring, on the first plain tile if it has one; and as its file would give it back."""
    level = _with(level, {it.cell: Cell(0, it.kind) for it in level.things if it.kind in COLOURLESS})
    if level.spring is not None:
        return level
    return with_spring(level, next((it for it in range(len(level.tiles)) if not kind_at(level, it)), 0), 0)


def patch_at(level: Blueprint, cell: int) -> list[int]:
    """All that joins a cell and is like it: of its colour, or else as much a rock, a gap or wild."""
    blank = {it.cell: it.kind for it in level.things if it.kind in COLOURLESS}
    alike, around = blank.get(cell, level.tiles[cell]), level.geometry.neighbours.tolist()
    patch, seen = [cell], {cell}
    for reached in patch:
        for other in around[reached]:
            if other not in seen and blank.get(other, level.tiles[other]) == alike:
                seen.add(other)
                patch.append(other)
    return patch


def shuffled(level: Blueprint, cells: Iterable[int], random: Random, *, covers: bool = False) -> Blueprint:
    cells = list(cells)
    colours = random.integers(0, level.colours - 1, len(cells)).tolist()
    return painted(level, dict(zip(cells, colours, strict=True)), covers=covers)


def resized(level: Blueprint, width: int, height: int) -> Blueprint:
    """At the right and the foot. New tiles have colours that it already has, at random."""
    if (width, height) == (level.width, level.height):
        return level
    kinds = {thing.cell: thing.kind for thing in level.things}
    own = np.array(sorted({it for cell, it in enumerate(level.tiles) if kinds.get(cell) not in COLOURLESS}))
    # Drawn for a square of one size, so that they stay put while a side is slid to and fro.
    picks = Random(0, "new tiles").integers(0, len(own) - 1, MAX_SIDE**2).reshape(MAX_SIDE, MAX_SIDE)
    tiles = own[picks[:height, :width]].astype(np.uint8)
    kept = np.frombuffer(level.tiles, np.uint8).reshape(level.height, level.width)[:height, :width]
    tiles[: kept.shape[0], : kept.shape[1]] = kept

    def moved(things: Iterable[Thing]) -> tuple[Thing, ...]:
        places = ((it.kind, *level.geometry.xy(it.cell)) for it in things)
        return tuple(Thing(kind, y * width + x) for kind, x, y in places if x < width and y < height)

    sized = replace(level, width=width, height=height, tiles=tiles.tobytes())
    return completed(replace(sized, things=moved(level.things), mod_things=moved(level.mod_things)))


def with_colours(level: Blueprint, count: int) -> Blueprint:
    """Colours beyond the count wrap round, and a solution that pours one is dropped."""
    if count == level.colours:
        return level
    solution = level.solution if max(level.solution, default=0) < count else ()
    return replace(level, colours=count, tiles=bytes(it % count for it in level.tiles), solution=solution)


def _with(level: Blueprint, changes: Mapping[int, Cell]) -> Blueprint:
    """It gains whatever colours it needs. A file keeps no colour beneath a rock, a gap or a wild tile."""
    tiles, things, count = bytearray(level.tiles), list(level.things), level.colours
    for cell, (colour, kind) in changes.items():
        tiles[cell] = 0 if kind in COLOURLESS else colour
        count = max(count, tiles[cell] + 1)
        things[_place_of(things, cell)] = [Thing(kind, cell)] if kind else []
    # The steps of its history share what has not changed.
    if tuple(things) != level.things:
        level = replace(level, things=tuple(things))
    return level if tiles == level.tiles else replace(level, tiles=bytes(tiles), colours=count)


def _place_of(things: Sequence[Thing], cell: int) -> slice:
    """Things are kept in the order of their cells. The slice holds one, or none."""
    first = bisect_left(things, cell, key=attrgetter("cell"))
    return slice(first, first + (first < len(things) and things[first].cell == cell))
