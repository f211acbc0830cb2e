import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from game.api import FloodIt, InputError, Tile


def region(tiles, structure=None):
    labels, _ = ndimage.label(tiles == tiles[0, 0], structure)
    return labels == labels[0, 0]


@given(
    st.integers(1, 7),
    st.integers(1, 7),
    st.integers(2, 5),
    st.lists(st.integers(0, 4), max_size=15),
    st.booleans(),
)
def test_whole_games_follow_the_plain_rules(width, height, colours, picks, diagonal):
    puzzle = FloodIt((width, height), colours, "plain", "zen", mods=["diagonals"] * diagonal)
    tiles, moves, structure = puzzle.tiles.copy(), 0, np.ones((3, 3)) if diagonal else None
    for colour in (pick % colours for pick in picks):
        counts = bool(colour != tiles[0, 0] and not region(tiles, structure).all())
        assert puzzle.flood(colour) == counts
        if counts:
            tiles[region(tiles, structure)], moves = colour, moves + 1
        assert (puzzle.tiles == tiles).all() and puzzle.moves == moves
        assert [tile.flooded for _, tile in puzzle.world.query(Tile)] == region(
            tiles, structure
        ).ravel().tolist()
        assert puzzle.fully_flooded == region(tiles, structure).all() == (puzzle.status == "won")


@pytest.mark.parametrize(("size", "colours"), [(1, 2), ("9x1", 3), (14, 6), ((30, 12), 8)])
def test_following_the_hints_takes_exactly_par(size, colours):
    puzzle = FloodIt(size, colours, "hints", "hard")
    while not puzzle.fully_flooded:
        assert puzzle.flood(puzzle.suggest())
    assert (puzzle.moves, puzzle.status, puzzle.suggest()) == (puzzle.par, "won", None)


def test_hints_after_a_slip_still_finish_and_change_nothing():
    puzzle = FloodIt(seed="slip", difficulty="zen")
    puzzle.flood(next(colour for colour in range(6) if colour not in (puzzle.suggest(), puzzle.tiles[0, 0])))
    digest = puzzle.digest()
    puzzle.suggest()
    assert puzzle.digest() == digest
    while not puzzle.fully_flooded:
        assert puzzle.flood(puzzle.suggest())
    assert puzzle.moves <= puzzle.par + 1


def test_the_loss_comes_with_the_last_move_and_can_be_undone_or_played_past():
    puzzle = FloodIt(board="3x1:012", difficulty="hard")
    puzzle.flood(2)
    assert puzzle.status == "playing"
    puzzle.flood(1)
    assert puzzle.status == "lost"
    assert puzzle.undo() and puzzle.status == "playing" and puzzle.redo()
    puzzle.flood(2)
    assert (puzzle.fully_flooded, puzzle.status) == (True, "lost")


def test_undo_and_redo_are_unlimited_and_a_new_move_ends_the_redo():
    puzzle, digests = FloodIt((60, 3), 10, "undo", "zen"), []
    for move in range(60):
        digests.append(puzzle.digest())
        puzzle.flood((puzzle.tiles[0, 0] + 1 + move % 3) % 10)
    for digest in reversed(digests):
        assert puzzle.undo() and puzzle.digest() == digest
    assert not puzzle.undo()
    for digest in digests[1:20]:
        assert puzzle.redo() and puzzle.digest() == digest
    puzzle.flood((puzzle.tiles[0, 0] + 7) % 10)
    assert not puzzle.redo()


def test_a_board_of_one_colour_is_won_from_the_start():
    puzzle = FloodIt(board="2x2:3333")
    assert (puzzle.status, puzzle.par, puzzle.flood(1)) == ("won", 0, False)


@pytest.mark.parametrize(
    "options", [{"size": 0}, {"size": 101}, {"size": "3x"}, {"colors": 1}, {"colors": 11}, {"size": None}]
)
def test_bad_options_are_refused_with_the_range(options):
    with pytest.raises(InputError, match=r"from \d+ to \d+"):
        FloodIt(**options)
