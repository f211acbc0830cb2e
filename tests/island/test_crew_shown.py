"""What a crew is told: of bridges and the water, of its time, and of what each did."""

from dataclasses import replace

import numpy as np
import pytest

from components.core.start import Par
from game.api import Floundering, Player
from game.engine.progress import unwatched
from game.island.almanac import Almanac
from game.island.bridges import bridges_of
from game.island.controls import Walk
from game.island.dangers import dangers
from game.island.deeds import Deeds
from game.island.jobs import ghost_of, last_winnable_frame
from game.island.planner.forecast import forecast_of
from game.island.scenery.decking import decking_of
from game.island.threats import threats
from game.storage.records import bests, record_of
from tests.shoals import do, drawn, held
from tests.support import way_to


@pytest.fixture(params=["square", "hex"])
def grid(request):
    return request.param


def crew(picture, *arguments):
    island = drawn(picture, *arguments, players=2)
    island.advance()
    return island


@pytest.mark.parametrize(
    ("picture", "bridge", "winch"),
    [
        ("0 5PW 9 6P 0= 6 9E 9H", "bridge lost in 4 s", "jams in 4 s"),
        ("9PW 9 6P 0= 6 9E 9H", "bridge lost in 5 s", "jams in 8 s"),
        ("0 5PW 9 6P 0= 6 9EW 9H", "bridge lost in 5 s", "jams in 8 s"),
    ],
    ids=["its winch goes first", "its deck goes first", "the winch that is held goes first"],
)
def test_whoever_is_on_a_deck_is_warned_of_just_the_frame_in_which_they_fall(grid, picture, bridge, winch):
    island = do(crew(picture, grid, "0:2 10:12"), "right", 1)
    almanac, engineer, due = Almanac(forecast_of(island._run)), island.world.query(Player)[1][0], []
    labels = {it.sprite: it.label for it in dangers(island.world, almanac, island.frame)}
    assert (labels["span"], labels["winch"]) == (bridge, winch) and "engine" in labels
    while not held(island, Floundering, 1):
        due += [island.frame + it.frames for it in threats(island.world, almanac) if it.player == engineer]
        island.advance()
    assert set(due) == {island.frame} and 60 <= len(due) <= 120


def test_only_one_who_has_a_partner_on_their_feet_calls_for_help(grid):
    island = crew("0 1P 3 3P 9* 9H", grid, "0:1 1:2 2:2 3:4 20:4 21:30")
    island.advance(90)
    assert [it.can_be_pulled for it in threats(island.world, None)] == [True]
    island.advance(120)
    assert [it.can_be_pulled for it in threats(island.world, None)] == [False, False]


def test_a_click_crosses_a_bridge_that_is_down_and_the_diver_walks_over_tools(grid):
    island = crew("9P 9K 9 1= 0= 9* 9H 9PW", grid)
    diver = island.world.query(Player)[0][0]
    assert way_to(island.world, diver, 5) == ["right"] * 5


def test_a_deck_runs_straight_from_bank_to_bank_even_down_a_zigzag_of_hexagons(grid):
    island = crew("5P 5PW 5*\n0 5 0\n0 0= 0\n0 0= 0\n0 0= 0\n0 0= 0\n5 5H 5", grid)
    (bridge,) = bridges_of(island.world)
    decking = decking_of(island.world.geometry, island.world.start, bridge)
    assert sorted(decking.rests) == [4, 19] and np.ptp(decking.line[0]) < 1e-6 and not decking.wings


def test_the_result_counts_what_each_did_and_follows_one_who_is_pulled_out(grid):
    island = do(crew("5PW 5UK 5PE 0= 5 0 5* 5H", grid), "right", 1)
    do(island, "right right", 0)  # which lets go of the winch, and comes to the bank
    do(island, "left build left", 1)
    do(island, "right right swim right right", 0)
    track = ghost_of(island._match.saved(1), unwatched)
    assert track.cells[1] == [2, 3, 2, 1, 0]
    assert track.deeds == [
        Deeds(pieces=2, steps=6, swims=1, winch_frames=11, pulls=1),
        Deeds(pieces=1, steps=3, builds=1, winch_frames=60),
    ]


def test_a_time_is_written_as_one_and_is_never_a_best_beside_steps(grid):
    island = do(do(crew("5P 5P 5E 5H", grid), "right right"), "right right", 1)
    do(island, "right")
    island._run.set_par(Par(island.score + 3))
    timed = record_of(island._match)
    assert timed.medal == "gold" and timed.scoring(island._match.mode).amount(timed.score) == "0.7 s"
    counted = replace(timed, is_timed=False, score=1)
    assert bests([timed, counted]) == [counted, timed]
    assert counted.scoring(island._match.mode).amount(counted.score) == "1 step"


def test_a_click_beyond_a_raised_bridge_waits_at_it_and_then_crosses(grid):
    island = drawn("5P 5W 5 5P 5 0= 0= 5 5* 6H", grid, players=2)
    island._match.sources.append(walk := Walk(1))
    walk.begin(island._match, 8)
    island.advance(120)
    assert island.players[1].x == 4
    do(island, "right", 0).advance(60)
    assert island.players[1].x == 8


def test_a_click_does_not_count_on_a_bridge_that_the_walker_is_holding(grid):
    island = drawn("5P 5 5PW 5 0= 0= 5 5* 6H", grid, players=2)
    island.advance(1)
    island._match.sources.append(walk := Walk(1))
    walk.begin(island._match, 7)
    island.advance(120)
    assert (island.players[1].x, island.steps) == (3, 1)


def test_the_last_winnable_moment_is_before_a_fall():
    island = drawn("5 9W 9P 9P 0= 0= 0= 9 9W 9* 9H", players=2)
    do(do(island, "left", 0), "right right", 1).advance(120)
    fell = island.frame
    do(island, "right", 0).advance(320)
    back = last_winnable_frame(island._match.saved(), None, lambda share: None)
    assert island.status == "lost" and fell - 30 <= back <= fell
