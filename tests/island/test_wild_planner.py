from dataclasses import replace

import pytest

from components.core.start import Par
from game.api import Link, Player, Position, Target, Tool
from game.island.planner.rehearsal import wins
from game.island.planner.routes import advise
from tests.shoals import PACE, do, drawn, held
from tests.support import follow, made_island, way_to


@pytest.fixture(params=["square", "hex"])
def grid(request):
    return request.param


def route_of(island):
    route = advise(island._run, at=[PACE], rehearse=False).route
    assert not route or wins(island._run, route)
    return route


@pytest.mark.parametrize(
    ("picture", "tide", "cues"),
    [
        ("3K 3P 3 0 0 0 3* 3H", "0:2 9:2", [("kit", 2, 3)]),
        ("3K 3P 3 10* 10H", "0:2 9:2", [("kit", 2, 3)]),
        ("5P 5S 1R 7 7 0 0 0 5H", "0:3 9:3", [("spade", 2, 3)]),
        ("3U 3P 3 0 1* 0 3H", "0:2 9:2", [("suit", 2, 3)]),
        ("3P 0R 0 0 0 0 0 3* 3H", "0:2 9:2", []),
        ("5P 2 5H \n 0 0 0", "0:4 2:4 3:2 4:2 5:9", [("wait", 0, None)]),
        ("5P 0R 0 9H", "0:2 3:5 9:5", [("wait", 2, None)]),
    ],
    ids=["bridge", "step", "breach", "dive", "sail", "sandbar", "lift"],
)
def test_a_route_shows_where_to_use_what_and_where_to_wait(grid, picture, tide, cues):
    route = route_of(drawn(picture, grid, tide))
    assert [(cue.sprite, cue.cell, cue.toward) for cue in route.cues] == cues


def test_a_route_dams_a_valley_that_would_flood_too_soon(grid):
    route = route_of(drawn(f"0 4 4K 4P {'1 ' * 12} 1* 5 9H", grid, "0:2 1:4 2:5 9:5"))
    assert [(cue.sprite, cue.cell) for cue in route.cues] == [("kit", 1)]


@pytest.mark.parametrize(
    "picture",
    ["3K 3P 0 0 0 0 0 3H", "3K 3P 12H", "3P 0R 0* 3H", "3P 0R* 3H", "3U 3P 0R* 3H", "3PU 0 3H", "3P 3S 0 3H"],
)
def test_there_is_no_route_that_the_gear_does_not_allow(grid, picture):
    """Too wide, too high, under a raft, a suit that cannot be stepped onto, and the wrong tool."""
    route = route_of(drawn(picture, grid, "0:2 3:2 4:20"))
    assert route is None


def test_a_route_does_not_enter_a_link_through_the_water():
    island = drawn("3 0 3P 3 \n 0 0 0 0 \n 3H 0 0 0")
    for mouth in (1, 3):
        island.world.spawn(Link(mouth, 8))
    player = island.world.query(Player)[0][0]
    assert (
        [action for _, _, action in route_of(island).actions] == way_to(island.world, player, 8) == ["right"]
    )


def test_the_air_is_gone_before_a_tool_is_aimed_by_bumping_into_the_sea(grid):
    assert route_of(drawn("5P 5K 5U 5 5 5 0 5 0 0 0 0 5H", grid, "0:3 9:3", suit={"seconds": 1}))


def test_a_tool_is_not_aimed_by_stepping_back_onto_the_one_that_was_dropped(grid):
    island = do(drawn("2P 2K 1RS 4 4 0 0 0 0 0 0 5H", grid, "0:3 9:3"), "right right")
    route = advise(island._run, at=[PACE], rehearse=False).route
    assert not route or wins(island._run, route)


def test_a_piece_that_appears_underfoot_is_picked_up_before_leaving():
    island = made_island()
    island.world.spawn(Target(), Position(island.world.geometry.cell(*island.players[0])))
    assert follow(island, island.plan()).status == "won"


def test_a_click_goes_round_a_tool_that_would_be_swapped_for_the_one_in_hand():
    island = do(drawn("3P 3K 3S 3 \n 3 3 3 3 \n 0 0 0 3H"), "right")
    player = island.world.query(Player)[0][0]
    assert way_to(island.world, player, 2) == ["right"]
    do(island, " ".join(way_to(island.world, player, 3)))
    assert island.players == [(3, 0)] and held(island, Tool).kind == "kit"


@pytest.fixture
def known(monkeypatch):
    """A level that carries a winning run, and a search that has no effort to spend."""
    island = drawn("3K 3P 0 0 3* 3H")
    actions = island.plan()
    island._run.set_par(Par(6, run=actions))
    monkeypatch.setattr("game.island.planner.with_gear.EFFORT_TO_FIND", 0)
    return island, actions


def test_the_levels_known_run_is_used_for_as_long_as_it_is_kept_to(known):
    island, actions = known
    (cue,) = advise(island._run).route.cues
    assert island.plan() == actions and (cue.sprite, cue.cell, cue.toward) == ("kit", 1, 2)
    assert follow(island, actions[:2]).plan() == actions[2:]
    island.advance(2 * PACE)
    assert island.plan() is None


def test_a_known_run_that_does_not_win_is_not_offered(known):
    island, actions = known
    island._run.set_par(replace(island._run.start.par, run=actions[:-1]))
    assert island.plan() is None


def test_it_waits_afloat_when_landing_at_once_would_strand_the_raft(grid):
    island = drawn("9H 0 0PR 3 7*", grid, tide="0:2 1:6 20:6 21:12")
    assert follow(island, island.plan()).status == "won"
