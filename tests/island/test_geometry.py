import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import Cell
from game.island.scenery.layout import cells_at, centres_of
from systems.core.bitboard import to_bits, to_mask
from systems.core.geometry import GRIDS
from tests import plain_island
from tests.support import made_run

grids = st.sampled_from(sorted(GRIDS))


@given(grids, st.integers(1, 12))
def test_neighbours_are_the_plain_ones_and_mutual(grid, side):
    board = GRIDS[grid](side, side)
    for cell in range(board.cells):
        assert sorted(board.xy(cell).neighbours(board)) == sorted(
            plain_island.neighbours(*board.xy(cell), side, grid)
        )
        assert all(cell in board.around(other) for other in board.around(cell))


@given(grids, st.integers(2, 12), st.data())
def test_distance_is_the_length_of_the_shortest_walk(grid, side, data):
    board = GRIDS[grid](side, side)
    origin = data.draw(st.integers(0, board.cells - 1))
    for steps in range(side):
        assert (
            board.within([origin], steps).tolist()
            == np.flatnonzero(board.distances(origin) <= steps).tolist()
        )
    assert [board.distance(origin, cell) for cell in range(board.cells)] == board.distances(origin).tolist()


@given(grids, st.sets(st.integers(0, 62)))
def test_a_bitboard_step_equals_the_table(grid, cells):
    board = GRIDS[grid](9, 7)
    grown = to_mask(board.spread(to_bits(np.isin(np.arange(63), list(cells)))), 63)
    assert np.flatnonzero(grown).tolist() == board.within(cells, 1).tolist()


@pytest.mark.parametrize("grid", GRIDS)
def test_the_point_at_a_cells_centre_is_in_that_cell(grid):
    board = GRIDS[grid](9, 9)
    xs, ys = centres_of(board, np.arange(81))
    columns, rows = cells_at(board, xs + 0.3, ys - 0.3)
    assert (rows * 9 + columns).tolist() == list(range(81))


def test_a_cell_is_an_entity_that_reads_the_ground_and_is_its_own_neighbour_past_the_edge():
    run = made_run()
    corner, inland = (run.world.get(run.world.cell_entity(cell), Cell) for cell in (0, 18))
    assert corner.neighbours == [0, 0, 1, 17]
    assert (corner.ocean, corner.flooded, corner.height) == (True, True, 0)
    assert (inland.position, inland.height, inland.flooded) == ((1, 1), 8, False)
    run.advance(9 * 180)
    assert inland.flooded and not inland.ocean
