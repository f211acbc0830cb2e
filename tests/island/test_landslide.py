import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from game.api import FOOT, Ground, start_slide
from systems.core.geometry import GRIDS
from systems.island import shedding
from tests import plain_island
from tests.support import made_island

grounds = arrays(np.int64, (17, 17), elements=st.integers(0, 30), fill=st.integers(0, 9))
grids = st.sampled_from(["square", "hex"])


def sixtieths(run):
    return run.world.single(Ground).heights.reshape(17, 17).copy()


@given(grounds, grids)
def test_each_round_is_the_plain_rule(heights, grid):
    run, expected = made_island(heights, grid=grid), (heights * FOOT).tolist()
    run.landslide()
    for _ in range(4):
        run.advance(1)
        expected = plain_island.slide_round(expected, grid, 4 * FOOT)
        assert sixtieths(run).tolist() == expected


@given(grounds, grids, st.sampled_from([0, 3, 600]), st.none() | st.integers(0, 288), st.integers(0, 5))
def test_a_slide_ends_stable_keeps_its_land_moves_none_uphill_and_obeys_the_water(
    heights, grid, bound, centre, level
):
    run = made_island(heights, grid=grid, landslide={"max_rounds": bound}, water_rise={"frames_per_tick": 2})
    run.advance(20 * level)
    board = run.world.geometry
    reach = np.arange(289) if centre is None else board.within([centre], 4)
    start_slide(run.world, reach)
    total = sixtieths(run).sum()
    for _ in range(2000):
        before, water = sixtieths(run).ravel(), plain_island.cells_of(run.flooded)
        run.advance(1)
        after = sixtieths(run).ravel()
        assert after.sum() == total
        # Land arrives only from a higher neighbour, and leaves only cells within reach.
        assert (before[board.neighbours].max(axis=1) > before)[after > before].all()
        assert np.isin(np.flatnonzero(after < before), reach).all()
        feet, ocean, tide = run.heights.tolist(), run.ocean, run.water_level
        stays = {(x, y) for x, y in water if ocean[y, x] or feet[y][x] < tide}
        if run.frame % 7 == 0 or not run.sliding:
            assert plain_island.cells_of(run.flooded) == plain_island.flood(feet, stays, tide, grid)
        if not run.sliding:
            break
    assert not run.sliding
    assert (after[reach, None] - after[board.neighbours[reach]]).max() <= 4 * FOOT
    assert (run.ocean == ((heights == 0) & (run.heights == 0))).all()


@given(
    grounds,
    grids,
    st.sampled_from([7, FOOT, 2000]),
    st.just(range(289)) | st.sets(st.integers(0, 288), min_size=1),
    st.booleans(),
)
def test_a_large_slide_is_worked_out_as_a_small_one_is(heights, grid, scale, suspects, evenly):
    case = GRIDS[grid](17, 17), (heights.ravel() * scale).astype(np.int32), np.array(sorted(suspects)), evenly
    assert np.array_equal(shedding._by_rows(*case), shedding._cell_by_cell(*case))


def test_a_slide_into_the_sea_makes_new_land():
    heights = np.zeros((17, 17))
    heights[4, 4] = 8
    run = made_island(heights)
    run.landslide()
    assert run.sliding
    run.advance(5)
    assert not run.sliding
    assert run.heights[4, 3:6].tolist() == [1, 4, 1] and not run.flooded[4, 3:6].any()
