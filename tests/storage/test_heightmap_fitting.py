"""A heightmap of any size becomes an island in proportion on the board."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from components.core.arrays import Floats
from game.api import Island
from game.island.heightmaps import bare
from game.island.heightmaps.fitting import LOWEST_LAND, Board, fit_heightmap
from game.modes import MODES
from game.storage.opening import is_importable
from systems.core.errors import InputError
from systems.core.geometry import HEX_ROW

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
    assert (np.ptp(ys) + 1) * (HEX_ROW if hexagons else 1) == pytest.approx(63 / 2, abs=1.1)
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


@pytest.mark.parametrize("hexagons", [False, True])
@pytest.mark.parametrize(("rows", "columns"), [(20, 80), (80, 20)])
def test_an_oblong_board_is_filled_one_way_and_keeps_the_proportions(
    rows: int, columns: int, hexagons: bool
) -> None:
    board = fit_heightmap(np.ones((rows, columns)), *Board((44, 32), hexagons, peak=12))
    ys, xs = np.nonzero(board)
    wide, tall = np.ptp(xs) + 1, np.ptp(ys) + 1
    assert board.shape == (32, 44) and board.max() == 12
    assert wide == 42 if columns > rows else tall == 30
    assert wide / (tall * (HEX_ROW if hexagons else 1)) == pytest.approx(columns / rows, rel=0.2)
    assert (xs.mean(), ys.mean()) == pytest.approx((21.5, 15.5), abs=0.3)


def two_islands(tmp_path: Path, summit: int, columns_offshore: int) -> Path:
    """A plateau at 9, and east of it a higher island."""
    values = np.full((20, 20 + columns_offshore), 9)
    values[:, 18:] = 0
    values[-columns_offshore:, 20:] = summit
    np.savetxt(path := tmp_path / "islet.csv", values, "%d", ",")
    return path


@pytest.mark.parametrize(
    ("summit", "size", "grid"), [(10, 24, "square"), (10, 96, "hex"), (9000, 32, "square")]
)
def test_a_summit_on_an_islet_leaves_the_game_on_the_mainland(
    tmp_path: Path, summit: int, size: int, grid: str
) -> None:
    run = Island(size=size, seed="a", grid=grid, heightmap=two_islands(tmp_path, summit, 1))
    assert run.helicopter.x < 0.85 * size and run.plan()
    assert run.heights[run.helicopter.y, run.helicopter.x] >= size / 4


def test_a_summit_on_an_island_of_some_size_keeps_the_helicopter(tmp_path: Path) -> None:
    run = Island(size=32, seed="a", heightmap=two_islands(tmp_path, 10, 10))
    assert run.heights[run.helicopter.y, run.helicopter.x] == 16 and run.helicopter.x > 20


@pytest.mark.parametrize("suffix", [*bare.SUFFIXES, ".ppm", ".tar"])
def test_a_file_of_any_format_that_is_read_is_offered_for_import(suffix, tmp_path):
    (file := tmp_path / f"map{suffix}").touch()
    assert is_importable(file, MODES)
