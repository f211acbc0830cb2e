"""Boards with ideas, as the generator makes them and as a mod does."""

import hashlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.api import FloodIt, Gap, InputError, Key, Lock, Rock, Unlocked, Wild, load
from game.flood_it.game import FLOOD_IT
from game.flood_it.ideas import STARTS

IDEAS = ("outline", "rocks", "wild_tiles", "locks")
FOR_BOARDS = '# /// mod\n# games = ["flood_it"]\n# ///\nfrom game.api import *\n'


def flooded(puzzle):
    return "".join("~" if it else "." for it in puzzle.world.rows.current.region)


def modded(write_mod, board, source):
    return FloodIt(board=board, difficulty="zen", mods=[write_mod("marks", FOR_BOARDS + source)])


def marking(*marks):
    lines = "".join(f"    world.add(world.cell_entity({cell}), {mark})\n" for cell, mark in marks)
    return f"def mark(world):\n{lines}def setup(mod):\n    mod.on_start(mark)\n"


@settings(max_examples=120)
@given(
    st.tuples(st.integers(1, 9), st.integers(1, 9)),
    st.integers(2, 4),
    st.integers(0, 10**6),
    st.sampled_from(["square", "hex"]),
    st.sampled_from(STARTS),
    st.sets(st.sampled_from(IDEAS)) | st.just(IDEAS),
)
def test_every_generated_board_is_won_by_its_hints_in_a_proven_par(size, colours, seed, grid, start, ideas):
    puzzle = FloodIt(size, colours, seed, "hard", grid=grid, start=start, ideas=ideas)
    cells = [thing.cell for thing in puzzle.world.start.things]
    assert len(cells) == len(set(cells))
    while not puzzle.fully_flooded:
        assert puzzle.flood(puzzle.suggest())
    assert (puzzle.status, puzzle.moves, puzzle.proven) == ("won", puzzle.par, True)


@pytest.mark.parametrize(
    ("grid", "start", "pinned"), [("square", "corner", "7cb234ec79db"), ("hex", "anywhere", "1ea3a5d441fb")]
)
def test_seeds_keep_their_ideas_and_a_code_or_a_save_brings_them_back(grid, start, pinned, tmp_path):
    puzzles = [FloodIt((24, 20), 2, seed, grid=grid, start=start, ideas=IDEAS) for seed in range(20)]
    things = [[(it.kind, it.cell) for it in puzzle.world.start.things] for puzzle in puzzles]
    assert hashlib.sha256(repr(things).encode()).hexdigest()[:12] == pinned
    puzzle = puzzles[0]
    assert all(puzzle.world.query(kind) for kind in (Gap, Rock, Wild, Key, Lock))
    assert load(puzzle.code).digest() == puzzle.digest()
    puzzle.flood(puzzle.suggest())
    puzzle.save(tmp_path / "save.json")
    again = load(tmp_path / "save.json")
    for it in (puzzle, again):
        it.flood(it.suggest())
    assert again.digest() == puzzle.digest()


def test_help_on_a_plain_board_is_not_held_against_the_same_tiles_with_an_idea():
    variants = [{}, {"grid": "hex"}, {"start": "centre"}, {"ideas": "rocks"}]
    assert len({FLOOD_IT.puzzle(FloodIt(6, seed="a", **it).world.start) for it in variants}) == 4


def test_an_unknown_idea_is_refused_with_those_that_there_are():
    with pytest.raises(InputError, match="wild_tiles"):
        FloodIt(ideas=["portals"])


@pytest.mark.parametrize(
    ("board", "marks", "at_first", "par"),
    [
        ("3x2:012000", [(1, "Rock()"), (2, "Gap()")], "~..~~~", 0),
        ("5x1:01201", [(1, "Wild()"), (3, "Wild()")], "~~...", 2),
        ("5x1:21012", [(2, "Spring()")], "..~..", 2),
        ("5x1:10012", [(2, "Spring()"), (1, "Lock('jade')"), (4, "Key('jade')")], "..~..", 4),
    ],
)
def test_a_mods_marks_hold_from_the_start_and_get_a_proven_par(write_mod, board, marks, at_first, par):
    puzzle = modded(write_mod, board, marking(*marks))
    assert (flooded(puzzle), puzzle.par, puzzle.proven) == (at_first, par, True)
    while not puzzle.fully_flooded:
        puzzle.flood(puzzle.suggest())
    assert (puzzle.status, puzzle.moves) == ("won", par)


def test_a_lock_of_the_poured_colour_goes_with_its_last_key_and_undo_shuts_it(write_mod):
    marks = (1, "Spring()"), (0, "Lock()"), (2, "Key()"), (3, "Key()")
    puzzle = modded(write_mod, "4x1:2012", marking(*marks))
    puzzle.flood(1)
    assert (flooded(puzzle), puzzle.world.events(Unlocked)) == (".~~.", [])
    puzzle.flood(2)
    assert (flooded(puzzle), puzzle.world.events(Unlocked)) == ("~~~~", [Unlocked("gold", [0])])
    assert puzzle.undo() and flooded(puzzle) == ".~~."


def test_a_board_with_a_tile_out_of_reach_has_no_par_and_no_hint(write_mod):
    puzzle = modded(write_mod, "4x1:0121", marking((2, "Rock()")))
    assert (puzzle.par, puzzle.limit) == (None, None)
    with pytest.raises(InputError, match="never reach"):
        puzzle.suggest()


@pytest.mark.parametrize("undoes", [False, True])
def test_a_mark_that_a_mod_removes_in_play_takes_effect_in_that_move(write_mod, undoes):
    source = marking((2, "Rock()")) + (
        "    mod.on(Absorbed, lambda world, it: world.remove(world.cell_entity(2), Rock))\n"
    )
    puzzle = modded(write_mod, "4x1:0111", source)
    if undoes:
        assert puzzle.flood(1) and puzzle.undo()
    puzzle.flood(1)
    assert (flooded(puzzle), puzzle.status) == ("~~~~", "won")


def in_a_system(line, setup="mod.add_system(Marking)"):
    system = f"class Marking(System):\n    def process(self, world):\n        {line}\n"
    return f"{system}def setup(mod):\n    {setup}\n"


@pytest.mark.parametrize(("cell", "after", "status"), [(1, "~..", "playing"), (2, "~~.", "won")])
def test_a_mark_from_a_system_that_runs_after_judging_counts_in_that_move(write_mod, cell, after, status):
    puzzle = modded(write_mod, "3x1:012", in_a_system(f"world.add(world.cell_entity({cell}), Rock())"))
    puzzle.flood(1)
    assert (flooded(puzzle), puzzle.status, puzzle.fully_flooded) == (after, status, status == "won")


def test_a_mark_from_a_mods_action_counts_in_a_game_that_was_just_loaded(write_mod, tmp_path):
    source = in_a_system(
        "world.actions('zap') and world.add(world.cell_entity(2), Wild())",
        "mod.add_action('zap', key='Z'); mod.add_system(Marking, before='painting')",
    )
    puzzle = modded(write_mod, "5x1:01010", source)
    puzzle.flood(1)
    puzzle.save(tmp_path / "save.json")
    for it in (puzzle, load(tmp_path / "save.json")):
        it.send("zap")
        assert flooded(it) == "~~~~."


def test_a_mark_moves_with_its_entity_and_does_nothing_on_one_that_is_nowhere(write_mod):
    source = in_a_system(
        "world.single(Position).cell = 2",
        "mod.on_start(lambda world: [world.spawn(Wild(), Position(4)), world.spawn(Key(), Lock(), Rock())]);"
        " mod.add_system(Marking)",
    )
    puzzle = modded(write_mod, "5x1:01010", source)
    puzzle.flood(1)
    assert flooded(puzzle) == "~~~~."


def test_a_mods_grid_is_not_shared_as_hexagons():
    on_hexagons, on_squares = (FloodIt(5, seed="a", grid=it, mods=["diagonals"]) for it in ("hex", "square"))
    assert on_hexagons.code == on_squares.code
