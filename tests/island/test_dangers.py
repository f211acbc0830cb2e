"""What the player is told of the coming water, and how a click is walked."""

from itertools import combinations
from unittest.mock import Mock

import pytest

from components.island.ground import FOOT, Ground
from components.island.hand_tools import Aim
from game.island.almanac import Almanac
from game.island.controls import Controls, Walk
from game.island.dangers import dangers
from game.island.planner.forecast import forecast_of
from game.island.scenery.chart import chart
from game.island.scenery.terrain import peak_of
from game.island.survey import survey_of
from game.ui.placer import Placer
from game.ui.rect import Rect
from systems.island.movement import player_cells
from tests.cove import cove
from tests.support import made_match, made_run, plateau


def almanac_of(run):
    almanac = Almanac(forecast_of(run))
    almanac.survey = survey_of(run, almanac.forecast)
    return almanac


def labels_at(run, almanac, seconds):
    return {it.title: it.label for it in dangers(run.world, almanac, seconds * 60)}


def place_of(match):
    return match.run.world.geometry.xy(player_cells(match.run.world)[0])


def test_what_shimmers_is_what_floods_next_and_the_future_is_as_it_was_shown():
    run = cove().run
    almanac, ground, seen = almanac_of(run), run.world.single(Ground), 0
    for frame in range(0, 2500, 97):
        run.advance(frame - run.frame)
        assert (almanac.flooded_at(frame) == ground.flooded).all()
        shimmering = almanac.doomed(frame) & ~ground.flooded
        assert (shimmering == almanac.flooded_at(almanac.warned_until(frame)) & ~ground.flooded).all()
        seen += shimmering.sum()
    assert seen > 100 and (almanac.flooded_at(0) == ~almanac.forecast.dry).all()


def test_dangers_are_named_and_timed_through_an_ebb():
    run = cove().run
    almanac = almanac_of(run)
    assert list(labels_at(run, almanac, 0).items())[:3] == [
        ("West bar", "opens in 16 s, gone in 23 s"),
        ("Rockfall", "falls in 20 s"),
        ("North road", "closes in 32 s"),
    ]
    assert labels_at(run, almanac, 0)["Valley and propeller"] == "valley fills in 38 s"
    assert labels_at(run, almanac, 17)["West bar"] == "closes in 6 s"
    late = labels_at(run, almanac, 35)
    assert late["Gear"] == "sunk" and not {"West bar", "North road", "Rockfall"} & late.keys()


def test_a_piece_that_an_ebb_will_bare_again_says_so_in_words():
    run = cove(piece=[(8, 21)]).run
    almanac = almanac_of(run)
    assert labels_at(run, almanac, 0)["Gear"] == "floods in 8 s, dries 5 s later"
    assert labels_at(run, almanac, 10)["Gear"] == "dries in 3 s"


def test_a_neck_that_cuts_a_piece_off_long_before_it_sinks_is_found():
    heights = plateau(12)
    heights[:, 10:13], heights[5, 10:13] = 0, 2
    run = made_run(heights, pieces=[(14, 12), (3, 3)])
    first = dangers(run.world, almanac_of(run), 0)[0]
    assert (first.title, first.label) == ("North-east crossing", "crossing closes in 9 s")
    assert run.world.geometry.xy(first.cell) == (11, 5)


def test_an_oblong_island_is_charted_whole_and_its_peak_need_not_be_the_helicopters():
    run = cove(helicopter=[(5, 8)]).run
    width, height = chart(run).size
    assert width / height == pytest.approx(48 / 36, abs=0.01) and peak_of(run.start) == 19 * FOOT


def test_labels_that_crowd_one_spot_cover_nothing_and_keep_their_places():
    placer, bounds, figure = Placer(), Rect(0, 0, 600, 400), Rect(4, 180, 40, 40)

    def place(keys):
        placer.begin(bounds)
        placer.reserve(figure)
        return [placer.beside(key, (90, 20), figure, bounds, lambda _: 0) for key in keys]

    rects = place(range(6))
    assert not any(one.overlaps(other) for one, other in combinations([figure, *rects], 2))
    assert all(rect == rect.moved_inside(bounds) for rect in rects)
    assert place(range(1, 6)) == rects[1:]
    assert placer.aside("too large", (590, 390), bounds, lambda _: 0) is None


def clicked(match, x, y, frames, on_cut_off=lambda: None):
    walk = Walk(on_cut_off=on_cut_off)
    match.sources.append(walk)
    walk.begin(match, match.run.world.geometry.cell(x, y))
    match.pass_time(frames / 60)
    assert walk.goal is None
    return place_of(match)


def test_a_click_walks_round_water_at_top_speed_or_as_near_as_it_can():
    heights = plateau()
    heights[1:7, 6] = 0
    match = made_match(heights)
    assert clicked(match, 8, 4, 7 * 10) == (8, 4) and match.run.score == 10
    assert clicked(match, 16, 4, 7 * 9) == (15, 4) and match.run.score == 17


@pytest.mark.parametrize(("x", "is_said"), [(10, False), (12, False), (14, True)])
def test_a_walk_says_when_it_has_stopped_short_of_dry_land(x, is_said):
    heights, on_cut_off = plateau(), Mock()
    heights[:, 12] = 0
    clicked(made_match(heights, pieces=[(2, 2)]), x, 4, 7 * 16, on_cut_off)
    assert on_cut_off.call_count == is_said


def test_a_long_search_for_the_way_is_spread_over_frames(monkeypatch):
    monkeypatch.setattr("game.island.controls.SEARCHED_A_FRAME", 2 * 17 * 17)
    heights = plateau()
    heights[:, 12] = 0
    match = made_match(heights, pieces=[(2, 2)])
    assert clicked(match, 14, 4, 7 * 16) == (11, 4) and match.run.score == 7
    assert match.run.actions[0][0] > 7


def test_a_click_on_a_cliff_beside_the_player_only_aims_at_it():
    match = cove(player=[(34, 9)])
    assert clicked(match, 34, 8, 30) == (34, 9) and match.run.world.single(Aim).direction == "up"
    assert clicked(match, 34, 7, 100) == (34, 7)


def test_a_held_key_keeps_up_with_a_slower_top_speed():
    match, controls = cove(player=[(3, 7)]), Controls(1)
    match.sources.append(controls)
    controls.press(match, 0, "RIGHT", "right")
    match.advance(2 + 10 * 8)
    assert place_of(match) == (12, 7)
