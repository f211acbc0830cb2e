"""The Ladder's boards: what is claimed of each, their stars, and playing them from a script."""

import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from components.flood_it.terrain import GAP, METALS, ROCK, WILD
from game.api import FloodIt, Level, boards, levels, load
from game.engine.match import Match
from game.flood_it.hints import board_of
from game.flood_it.levels.flaws import flaws_in
from game.flood_it.levels.ladder import Ladder, earned_in
from game.flood_it.levels.pearls import pearls
from game.flood_it.levels.playing import run_of
from game.flood_it.levels.writing import text_of
from game.flood_it.solver import solve
from game.modes import MODES
from game.storage.library import Library
from game.storage.opening import opened
from game.storage.standings import Standing, Standings
from systems.core.errors import InputError
from tests.flood_it.plain_flood import Plain

LADDER = Ladder()
NAMES = LADDER.chart.levels
SAMPLES = Path(__file__).parents[1] / "samples"
recipe_at = cache(LADDER.recipe_at)


def plain(level):
    keys, locks = (
        frozenset((cell, metal) for metal in METALS for cell in level.cells_of(f"{metal}_{it}"))
        for it in ("key", "lock")
    )
    solid, wild = frozenset(level.cells_of(GAP) + level.cells_of(ROCK)), frozenset(level.cells_of(WILD))
    return Plain(
        level.width, level.height, tuple(level.tiles), level.grid, level.spring, solid, wild, keys, locks
    )


def greed_can_win(board, moves):
    """Down every tie for the biggest capture."""
    boards_now = {board}
    for _ in range(moves):
        following = {}
        for it in boards_now:
            after = {frozenset(then.region()): then for then in (it.after([c]) for c in set(it.colours))}
            following |= {wet: then for wet, then in after.items() if len(wet) == max(map(len, after))}
        boards_now = following.values()
    return any(it.won for it in boards_now)


def played(name, colours):
    match = Match.begin(recipe_at(name))
    assert all(match.send(0, str(colour)) for colour in colours)
    return match


def pearl_line(name):
    return [int(word) - 1 for word in pearls()[name].line.split()]


def best(level):
    return solve(*board_of(run_of(level)), "prove")


def test_the_ladder_is_whole_and_starts_small():
    files = {path.stem for path in LADDER.chart.files[0].parent.glob("*.level")}
    assert len(NAMES) == 48 and set(NAMES) == files == set(pearls())
    assert boards() == NAMES and set(NAMES).isdisjoint(levels())
    assert recipe_at(NAMES[0]).imported.geometry.cells == 25


@pytest.mark.parametrize("name", NAMES)
def test_a_board_has_a_proven_par_that_greed_misses_and_a_pearl_that_can_be_had(name):
    level = recipe_at(name).imported
    par, proof, board = len(level.solution), best(level), plain(level)
    assert not list(flaws_in(level)) and level.story
    assert (len(proof.moves), proof.proven) == (par, True)
    assert board.after(level.solution).won and "par" in earned_in(played(name, level.solution)).stars
    assert NAMES.index(name) < 5 or not greed_can_win(board, par)

    pearl, line = pearls()[name], pearl_line(name)
    assert pearl.y * level.width + pearl.x in board.after(line[: pearl.by]).region()
    assert "pearl" in earned_in(played(name, line)).stars


def test_greed_makes_par_on_the_first_board():
    level = recipe_at(NAMES[0]).imported
    assert greed_can_win(plain(level), len(level.solution))


def test_locks_lengthen_par_and_wild_tiles_shorten_it_wherever_they_are():
    with_locks = with_wilds = 0
    for level in (recipe_at(name).imported for name in NAMES):
        unlocked = tuple(thing for thing in level.things if not thing.kind.endswith("lock"))
        if unlocked != level.things:
            with_locks += 1
            assert len(best(replace(level, things=unlocked)).moves) < len(level.solution), level.name
        if level.cells_of(WILD):
            with_wilds += 1
            stony = replace(
                level, things=tuple(replace(it, kind=ROCK) if it.kind == WILD else it for it in level.things)
            )
            assert list(flaws_in(stony)) or len(best(stony).moves) > len(level.solution), level.name
    assert min(with_locks, with_wilds) >= 12


def test_par_needs_a_run_with_no_help_and_the_pearl_needs_to_be_in_time():
    solution = recipe_at("the-feast").imported.solution
    assert earned_in(played("the-feast", solution)) == Standing(("flood", "par"), 7)
    assert earned_in(played("the-feast", pearl_line("the-feast"))) == Standing(("flood", "pearl"), 8)
    assert earned_in(played("the-feast", pearl_line("the-feast")[:-1])) is None
    match = played("the-feast", solution[:2])
    match.undo()
    for colour in solution[1:]:
        match.send(0, str(colour))
    assert earned_in(match) == Standing(("flood",), None)


def test_a_copy_of_a_board_is_only_a_level_whose_par_is_not_yet_proven():
    text = text_of(recipe_at("kraken").imported)
    recipe = opened(text, MODES, [])
    assert recipe.mode.id == "board_level" and not recipe.make().run.start.par.proven
    assert recipe_at("kraken").make().run.start.par.proven


def test_a_script_plays_a_board_by_name_or_file_at_any_difficulty(tmp_path):
    puzzle = FloodIt(board="Queen Bee", difficulty="hard")
    assert puzzle.proven and puzzle.limit == puzzle.par == len(puzzle.solution)
    assert all(puzzle.flood(colour) for colour in puzzle.solution) and puzzle.status == "won"
    puzzle.save(tmp_path / "won.json")
    assert load(tmp_path / "won.json").digest() == puzzle.digest()
    assert FloodIt(board=LADDER.chart.path_of("queen-bee")).par == puzzle.par
    assert FloodIt(board="far-corner", mods=["diagonals"]).par < FloodIt(board="far-corner").par


def test_each_game_refuses_the_others_levels_in_words():
    with pytest.raises(InputError, match="this level is not a board"):
        FloodIt(board=levels()[0])
    with pytest.raises(InputError, match="island"):
        Level(NAMES[0])


def test_a_stored_board_and_stored_progress_open(home):
    puzzle = load(SAMPLES / "levels-board-1" / "gate.level")
    assert (puzzle.tiles.shape, puzzle.par, puzzle.limit) == ((3, 4), 5, 5)
    shutil.copytree(SAMPLES / "home-ladder-1", home, dirs_exist_ok=True, copy_function=shutil.copyfile)
    standings = Standings(Library(MODES), LADDER.chart)
    assert standings.of("first-drop") == Standing(("flood", "par", "pearl"), 4)
    assert (standings.stars, standings.furthest) == (3, "four-buttons")
