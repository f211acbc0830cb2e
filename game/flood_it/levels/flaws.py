"""What is wrong with a board, whatever is poured on it."""

from collections.abc import Iterator
from typing import NamedTuple

from components.flood_it.terrain import METALS
from game.flood_it.generation import searches_for_par
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.levels.playing import run_of
from game.flood_it.solver import out_of_reach, unreachable_cells
from systems.flood_it.judging import is_flooded
from systems.flood_it.terrain import Terrain, terrain_of


class Flaw(NamedTuple):
    cells: list[int]
    text: str  # a sentence, with no capital or full stop
    bars_play: bool = True
    is_only_unpainted: bool = False  # as every new board is


def flaws_in(level: Blueprint) -> Iterator[Flaw]:
    if level.spring is None:
        yield Flaw([0], "the board has no spring for the water to start from")
        return
    run = run_of(level)
    world = run.world
    # A mod's rule may open a way that is shut at the start.
    if not searches_for_par(run) and (unreachable := _unreachable(level, terrain_of(world))):
        yield unreachable
    elif is_flooded(world):
        yield Flaw(
            [level.spring],
            "the board is flooded before any move: it needs a second colour",
            is_only_unpainted=True,
        )
    for metal in METALS:
        keys, locks = level.cells_of(f"{metal}_key"), level.cells_of(f"{metal}_lock")
        if locks and not keys:
            yield Flaw(locks, f"a {metal} lock has no key, so it holds nothing back", bars_play=False)
        if keys and not locks:
            yield Flaw(keys, f"a {metal} key has no lock to open", bars_play=False)


def _unreachable(level: Blueprint, terrain: Terrain) -> Flaw | None:
    dry = unreachable_cells(terrain)
    for metal in METALS:
        keys, locks = (
            [it for it in level.cells_of(f"{metal}_key") if it in dry],
            level.cells_of(f"{metal}_lock"),
        )
        if keys and locks:
            return Flaw(keys, f"the water cannot get to a {metal} key, so its locks never open")
    return Flaw(dry, out_of_reach(dry)) if dry else None
