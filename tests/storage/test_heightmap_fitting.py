"""A heightmap of any size becomes an island in proportion on the board."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from components.core.arrays import Floats
from game.island.heightmaps.fitting import HEX_ROW_PITCH, LOWEST_LAND, fit_heightmap
from systems.core.errors import InputError

MAPS = arrays(float, array_shapes(min_dims=2, max_dims=2, max_side=90), elements=st.floats(0, 1e308))


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(MAPS.filter(np.any), st.integers(16, 40), st.booleans())
def test_any_land_fits_inside_a_ring_of_sea(values: Floats, size: int, hexagons: bool) -> None:
    board = fit_heightmap(values, size, hexagons)
    assert board.shape == (size + 1, size + 1)
    assert board.max() == size // 2
    assert not board[[0, -1]].any() and not board[:, [0, -1]].any()
    assert ((board == 0) | (board >= LOWEST_LAND)).all()


@pytest.mark.parametrize("hexagons", [False, True])
@pytest.mark.parametrize("height", [10, 400])
def test_land_is_cropped_centred_and_kept_in_proportion(height: int, hexagons: bool) -> None:
    values = np.pad(np.ones((height, 2 * height)), ((3, 50), (70, 0)))
    board = fit_heightmap(values, 64, hexagons)
    ys, xs = np.nonzero(board)
    assert (xs.min(), xs.max()) == (1, 63)
    assert (np.ptp(ys) + 1) * (HEX_ROW_PITCH if hexagons else 1) == pytest.approx(63 / 2, abs=1.1)
    assert ys.mean() == pytest.approx(32, abs=0.1)
    assert board[ys, xs] == pytest.approx(32)  # a cliff stays a cliff


def test_a_map_that_already_fits_is_only_rescaled() -> None:
    values = np.arange(15 * 15.0).reshape(15, 15) % 9
    assert fit_heightmap(values, 16, hexagons=False)[1:-1, 1:-1] == pytest.approx(values)


def test_odd_rows_of_hexagons_sample_half_a_cell_to_the_right() -> None:
    slope = fit_heightmap(np.tile(np.arange(1.0, 201), (200, 1)), 32, hexagons=True)
    assert slope[15, 16] == pytest.approx((slope[16, 16] + slope[16, 17]) / 2, abs=0.01)


def test_open_sea_is_refused() -> None:
    with pytest.raises(InputError, match="no land"):
        fit_heightmap(np.zeros((3, 3)), 16, hexagons=False)
