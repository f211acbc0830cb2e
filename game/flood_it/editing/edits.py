"""Changes to a board. Each gives a new blueprint, or the very same one if nothing would change."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np

from components.core.start import PLAYER, Thing
from game.flood_it.board_files import MAX_SIDE
from game.flood_it.levels.blueprint import COLOURLESS, Blueprint
from systems.core.errors import InputError
from systems.core.random import Random


def kinds_in(level: Blueprint) -> dict[int, str]:
    """By cell, of the things on it."""
    return {thing.cell: thing.kind for thing in level.things}


def painted(level: Blueprint, colours: Mapping[int, int], *, covers: bool) -> Blueprint:
    """Keys, locks and the spring stay. If it `covers`, rocks, gaps and wild tiles become plain ones."""
    kinds, tiles = kinds_in(level), bytearray(level.tiles)
    for cell, colour in colours.items():
        tiles[cell] = colour
        if covers and kinds.get(cell) in COLOURLESS:
            del kinds[cell]
    return _with(level, tiles, kinds)


def marked(level: Blueprint, cells: Iterable[int], kind: str, colour: int) -> Blueprint:
    """In place of whatever was there; with no `kind`, it erases. A cell that had no colour gets this one."""
    kinds, tiles = kinds_in(level), bytearray(level.tiles)
    if not (free := [cell for cell in cells if kinds.get(cell) != PLAYER]):
        raise InputError("The spring is there, and can only be moved")
    for cell in free:
        if kinds.get(cell) in COLOURLESS:
            tiles[cell] = colour
        kinds[cell] = kind
    return _with(level, tiles, kinds)


def with_spring(level: Blueprint, cell: int, colour: int) -> Blueprint:
    if cell == level.spring:
        return level
    others = tuple(thing for thing in level.things if thing.kind != PLAYER)
    return marked(replace(level, things=others), [cell], PLAYER, colour)


def completed(level: Blueprint) -> Blueprint:
    """With a spring, on the first plain tile if it has one; and as its file would give it back."""
    kinds = kinds_in(level)
    if level.spring is None:
        return with_spring(level, next((it for it in range(len(level.tiles)) if it not in kinds), 0), 0)
    return _with(level, bytearray(level.tiles), kinds)


def patch_at(level: Blueprint, cell: int) -> list[int]:
    """All that joins a cell and is like it: of its colour, or else as much a rock, a gap or wild."""
    blank = {at: kind for at, kind in kinds_in(level).items() if kind in COLOURLESS}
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
    kinds = kinds_in(level)
    own = np.array(sorted({it for cell, it in enumerate(level.tiles) if kinds.get(cell) not in COLOURLESS}))
    # Drawn for a square of one size, so that they stay put while a side is slid to and fro.
    picks = Random(0, "new tiles").integers(0, len(own) - 1, MAX_SIDE**2).reshape(MAX_SIDE, MAX_SIDE)
    tiles = own[picks[:height, :width]].astype(np.uint8)
    kept = np.frombuffer(level.tiles, np.uint8).reshape(level.height, level.width)[:height, :width]
    tiles[: kept.shape[0], : kept.shape[1]] = kept
    places = ((kind, *level.geometry.xy(cell)) for cell, kind in kinds.items())
    things = tuple(Thing(kind, y * width + x) for kind, x, y in places if x < width and y < height)
    return completed(replace(level, width=width, height=height, tiles=tiles.tobytes(), things=things))


def with_colours(level: Blueprint, count: int) -> Blueprint:
    """Colours beyond the count wrap round, and a solution that pours one is dropped."""
    if count == level.colours:
        return level
    solution = level.solution if max(level.solution, default=0) < count else ()
    return replace(level, colours=count, tiles=bytes(it % count for it in level.tiles), solution=solution)


def _with(level: Blueprint, tiles: bytearray, kinds: Mapping[int, str]) -> Blueprint:
    """It gains whatever colours it needs. A file keeps no colour beneath a rock, a gap or a wild tile."""
    things = tuple(Thing(kinds[cell], cell) for cell in sorted(kinds) if kinds[cell])
    for thing in things:
        if thing.kind in COLOURLESS:
            tiles[thing.cell] = 0
    if things == level.things:
        things = level.things  # which the steps of its history then share
    if things is level.things and tiles == level.tiles:
        return level
    return replace(level, tiles=bytes(tiles), things=things, colours=max(level.colours, max(tiles) + 1))
