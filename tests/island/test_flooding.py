import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import ndimage

from game.api import FOOT, Island, reshape
from tests import plain_island
from tests.support import made_island, plateau

FRAMES_A_FOOT = 180


@pytest.mark.parametrize("size", [16, 21, 32])
@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("shape", ["mountain", "random", "terrain"])
def test_flooding_equals_a_plain_flood_fill_at_every_level(shape, grid, size):
    run = Island(shape, size, "fill", grid=grid, extras=())
    heights, ocean = run.heights.tolist(), plain_island.cells_of(run.ocean)
    for level in range(size // 2 + 2):
        assert run.water_level == level
        assert plain_island.cells_of(run.flooded) == plain_island.flood(heights, ocean, level, grid)
        run.advance(FRAMES_A_FOOT)
    assert run.flooded.all()


@given(arrays(np.int64, (17, 17), elements=st.integers(-1, 6), fill=st.integers(3, 6)))
def test_flooding_equals_scipys_on_any_ground_with_lakes_and_hollows(heights):
    run = made_island(heights, water_rise={"frames_per_tick": 1})
    for level in range(8):
        assert (
            run.flooded == ndimage.binary_propagation(heights <= 0, mask=(heights <= 0) | (heights < level))
        ).all()
        run.advance(10)


def test_a_hollow_stays_dry_until_the_water_reaches_it_but_a_lake_spreads():
    heights = plateau(5)
    heights[4, 10], heights[10, 4], heights[10, 5] = 1, 0, 1
    run = made_island(heights)
    run.advance(5 * FRAMES_A_FOOT)
    assert run.flooded[10, 5] and not run.flooded[4, 10] and not run.flooded[1, 1]
    run.advance(FRAMES_A_FOOT)
    assert run.flooded.all()


def test_raised_ground_is_dry_again_and_water_that_is_walled_off_stays():
    heights = plateau(9)
    heights[5, 1:4] = 1
    run = made_island(heights)
    run.advance(2 * FRAMES_A_FOOT)
    reshape(run.world, run.world.geometry.cell(1, 5), 2 * FOOT)
    run.advance(1)
    assert run.flooded[5, 1:4].tolist() == [False, True, True]


@pytest.mark.parametrize(("difficulty", "frames"), [("relaxed", 300), ("normal", 180), ("hard", 140)])
def test_the_water_rises_a_foot_every_ten_ticks(difficulty, frames):
    run = Island("mountain", 16, "tide", difficulty=difficulty)
    run.advance(frames - 1)
    assert run.water_level == 0
    run.advance(1)
    assert run.water_level == 1


@pytest.mark.parametrize("shape", ["mountain", "random", "terrain"])
@pytest.mark.parametrize("difficulty", ["normal", "hard"])
def test_the_countdown_is_right_to_the_frame_with_quakes_and_the_sea_rises_after_the_end(shape, difficulty):
    run = Island(shape, 24, "clock", difficulty=difficulty)
    run.advance(round(run.seconds_left * 60) - 1)
    assert not run.flooded.all()
    run.advance(1)
    assert run.flooded.all() and run.seconds_left == 0 and run.status == "lost"
    level = run.water_level
    run.advance(FRAMES_A_FOOT)
    assert run.water_level > level
