"""The game's flood and the solver on boards with every kind of tile, against the plain game."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.flood_it.solver import review, solve, unreachable_cells
from systems.core.errors import InputError
from systems.flood_it.floods import GameFlood
from tests.flood_it.plain_flood import SEEDS, Plain, boards, quick, terrain_boards, with_terrain


def gold(*cells: int) -> frozenset[tuple[int, str]]:
    return frozenset((cell, "gold") for cell in cells)


@quick
@given(terrain_boards(side=6, colours=4), st.lists(st.integers(0, 3), max_size=6))
def test_the_games_flood_agrees_with_the_plain_game(board: Plain, moves: list[int]) -> None:
    tiles, terrain = board.arrays
    flood = GameFlood(tiles, board.geometry, terrain)
    for colour in [*moves, *range(4), *range(4), *range(4)]:
        before, board = board.region(), board.after([colour])
        assert flood.region() == sorted(before)
        assert sorted(flood.flood(colour)) == sorted(board.region() - before)
        assert flood.fully_flooded == board.won


@quick
@given(terrain_boards(side=5, colours=4), st.lists(st.integers(0, 3), max_size=2))
def test_proven_agrees_with_brute_force(board: Plain, opening: list[int]) -> None:
    board = board.after(opening)
    fewest = board.fewest_moves()
    for solution in (solve(*board.arrays, "par"), solve(*board.arrays, "prove")):
        assert board.after(solution.moves).won
        assert (len(solution.moves), solution.proven) == (fewest, True)


@pytest.mark.parametrize(
    ("board", "moves"),
    [
        (Plain(4, 1, (0, 1, 2, 1), wild=frozenset({2})), (1,)),
        (Plain(3, 1, (1, 0, 1), spring=1, keys=gold(0), locks=gold(2)), (1,)),
        (Plain(4, 1, (2, 1, 0, 1), spring=2, keys=gold(0), locks=gold(3)), (1, 2, 1)),
        (Plain(4, 1, (1, 0, 2, 2), spring=1, keys=gold(0), locks=gold(2)), (1, 2)),
        (Plain(5, 1, (1, 2, 0, 0, 0), spring=2, keys=gold(0, 1), locks=gold(3)), (2, 1, 0)),
    ],
    ids=["through a wild tile", "key and lock at once", "back for the lock", "on past a lock", "two keys"],
)
def test_each_rule_on_one_row(board: Plain, moves: tuple[int, ...]) -> None:
    assert solve(*board.arrays, "hint").moves == moves


@quick
@given(boards(side=5, colours=2), SEEDS)
def test_the_tiles_out_of_reach_are_listed(board: Plain, seed: int) -> None:
    board = with_terrain(board, seed)
    assert unreachable_cells(board.arrays[1]) == board.out_of_reach()


@pytest.mark.parametrize(
    "board",
    [
        Plain(4, 1, (0, 1, 2, 3), solid=frozenset({1})),
        Plain(4, 1, (0, 1, 2, 3), solid=frozenset({1}), wild=frozenset({2, 3})),
        Plain(4, 1, (0, 1, 2, 3), keys=gold(3), locks=gold(2)),
        Plain(4, 1, (0, 1, 2, 3), keys=gold(2), locks=gold(2)),
    ],
)
def test_a_board_that_cannot_be_flooded_is_refused(board: Plain) -> None:
    with pytest.raises(InputError, match="never reach 2 tiles"):
        solve(*board.arrays, "hint")
    with pytest.raises(InputError, match="never reach 2 tiles"):
        review(*board.arrays, [1])
