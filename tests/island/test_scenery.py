"""What is shown of the ground, as far as it can be told with no window."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.island.ground import FOOT, Ground
from game.engine.playback import TAIL_FRAMES
from game.island.scenery.layout import centre_of
from game.island.scenery.relief import Relief
from game.island.scenery.surge import PEAK_GOES, Surge
from game.island.scenery.terrain import Terrain
from game.island.scenery.tiles import FINE_SHARE, Tiles
from game.island.scenery.waterline import CREEP_SECONDS, LONGEST_WAVE, Waterline
from game.island.views.farewell import OVER
from game.ui.quality import QualityJudge
from game.ui.rect import Rect
from systems.core.geometry import GRIDS
from systems.island.ground import ground_from
from tests.support import made_run, plateau

FEET = st.lists(st.sampled_from([0, 1, 2, 5, 9, 20, 300]), min_size=42, max_size=42)


@given(FEET, FEET, st.sampled_from(["square", "hex"]), st.sampled_from([0, 4]))
def test_no_cell_is_hidden_and_each_is_found_where_it_is_shown_however_the_ground_is_reshaped(
    first, later, grid, climb
):
    geometry = GRIDS[grid](6, 7)
    relief = Relief(geometry, np.array(first) * FOOT, climb)
    before = relief.lifts
    relief.follow(ground_from(np.array(later) * FOOT))
    for cell in range(geometry.cells):
        x, y = centre_of(geometry, cell)
        assert relief.lift_at((x, y)) == pytest.approx(relief.lifts[cell], abs=1e-5)
        assert relief.cell_shown_at((x, y - relief.lift_at((x, y)))) == geometry.xy(cell)
        assert relief.lifts[cell] == before[cell] or relief.changed.contains(x, y)


def valley(grid):
    """Its rim is breached in the middle of the west side, by the second foot."""
    feet = plateau(9)
    feet[3:14, 3:14], feet[8, 1:3] = 0.2, 1.5
    return made_run(feet, players=[(1, 1)], pieces=[(15, 1)], helicopter=(15, 15), grid=grid)


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_valley_is_seen_to_fill_from_its_breach_and_ends_as_the_rules_have_it(grid):
    run = valley(grid)
    geometry, waterline = run.world.geometry, Waterline(Terrain.of(run))
    every, floor = np.arange(geometry.cells), np.array([geometry.cell(x, 8) for x in range(1, 14)])
    while not run.world.single(Ground).flooded[floor].all():
        run.advance(1)
    shown = []
    for now in np.arange(0, LONGEST_WAVE + CREEP_SECONDS + 0.1, 1 / 60):
        waterline.follow(Terrain.of(run), now, at_once=False)
        shown.append(waterline.wetness(floor))
    arrivals = (np.array(shown) < 0.5).sum(axis=0)
    assert (np.diff(arrivals) > 0).all() and arrivals[0] < 15 and np.diff(shown, axis=0).max() < 0.06
    assert (waterline.wetness(every) == run.world.single(Ground).flooded).all() and not waterline.is_moving


def test_asked_to_the_water_is_shown_at_once_even_in_the_middle_of_a_wave():
    run = valley("square")
    waterline, every = Waterline(Terrain.of(run)), np.arange(run.world.geometry.cells)
    run.advance(400)
    flooded = run.world.single(Ground).flooded
    waterline.follow(Terrain.of(run), 0, at_once=False)
    assert (waterline.wetness(every) != flooded).sum() > 100
    waterline.follow(Terrain.of(run), 0.1, at_once=True)
    assert (waterline.wetness(every) == flooded).all() and waterline.level == 2


@given(st.lists(st.tuples(st.floats(-9, 9), st.floats(-9, 9), st.booleans()), max_size=12))
def test_tiles_always_cover_a_moving_view_and_all_come_right_once_it_rests(moves):
    tiles, seen, picture, ground = Tiles(9, 8, 1.0), Rect(0, 0, 6, 5), {}, 0

    def frame():
        work = tiles.work_for(seen, is_sparing=True)
        assert sum(map(len, work.fine)) <= FINE_SHARE
        for runs, look in ((work.fine, ground), (work.sketched, "sketch")):
            for run in runs:
                x, y = tiles.slot_of(run[0])
                picture.update({(x + step, y): (tile, look) for step, tile in enumerate(run)})
        xs, ys = (
            np.linspace(seen.x, seen.right, 20)[1:-1] // 1,
            np.linspace(seen.y, seen.bottom, 20)[1:-1] // 1,
        )
        wanted = {(int(x), int(y)) for x in xs for y in ys}
        assert all(picture[tiles.slot_of(tile)][0] == tile for tile in wanted)
        return {picture[tiles.slot_of(tile)][1] for tile in wanted}

    for across, down, slides in moves:
        seen, ground = seen._replace(x=seen.x + across, y=seen.y + down), ground + slides
        if slides:
            tiles.spoil()
        frame()
    assert [frame() for _ in range(9 * 8)][-1] == {ground} and not tiles.is_behind


@pytest.mark.parametrize("peak", [3, 200])
def test_after_a_win_the_peak_is_seen_to_go_last_and_the_world_is_left_alone(peak):
    feet = plateau(1)
    feet[4:13, 4:13], feet[8, 8] = peak // 2, peak
    run = made_run(feet)
    digest, terrain = run.digest(), replace(Terrain.of(run), doomed=None)
    surge = Surge(terrain, Rect(0, 0, 17, 17))
    dry = [int((~surge.terrain_at(it).ground.flooded).sum()) for it in (0, PEAK_GOES - 0.01, PEAK_GOES, 0)]
    assert dry == [225, 1, 0, 225] and run.digest() == digest


def test_quality_drops_for_a_machine_that_stays_slow_but_not_for_stalls_or_a_few_late_frames():
    judge = QualityJudge(is_software=False)
    for seconds in [1 / 60, 1 / 60, 1 / 30, 2.0] * 200:
        judge.watch(seconds)
    assert not judge.is_slow and QualityJudge(is_software=True).is_slow
    for seconds in [1 / 30] * 70 + [1 / 60] * 500:
        judge.watch(seconds)
    assert judge.is_slow


def test_quality_drops_for_a_machine_on_which_every_frame_stalls():
    judge = QualityJudge(is_software=False)
    for _ in range(70):
        judge.watch(0.5)
    assert judge.is_slow


def test_a_replay_lasts_to_the_end_of_the_take_off():
    assert TAIL_FRAMES >= OVER * 60
