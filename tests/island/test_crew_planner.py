"""The planner for two, judged by the real rules."""

import random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.api import Floundering
from game.island.planner.chores import unpacked
from game.island.planner.crew import order_of, route_for_two
from game.island.planner.forecast import forecast_of
from game.island.planner.rehearsal import wins
from game.island.planner.routes import advise
from tests.shoals import PACE, do, drawn, random_level, wild_island
from tests.support import follow

DIVER, ENGINEER = 0, 1
SLOW = "0:2 40:2 41:30"


@pytest.fixture(params=["square", "hex"])
def grid(request):
    return request.param


def first_route(island):
    """With no rehearsal to correct it."""
    return advise(island._run, at=[PACE], rehearse=False, second_look=False).route


def cues_of(route):
    return [(cue.player, cue.action or cue.sprite) for cue in route.cues if cue.sprite != "wait"]


@pytest.mark.parametrize(
    ("picture", "cues"),
    [
        ("5P 5P 5U 5 0= 0= 5 5W 5* 6H", [(DIVER, "swim"), (DIVER, "winch")]),
        ("5* 5 0= 0= 5 5W 5P 5P 6H", [(ENGINEER, "winch"), (ENGINEER, "winch")]),
        ("5P 5P 5K 5 0 0 5 5* 6H", [(ENGINEER, "build")]),
        ("5E 5 5 5P 5 5 5 5P 5* 6H", [(DIVER, "engine"), (ENGINEER, "engine")]),
        ("5P 5 5 5P 0R 0 0 0 0 5* 6H", [(DIVER, "raft"), (ENGINEER, "raft")]),
    ],
    ids=["ferry", "there and back", "a bridge for both", "a lift", "one raft"],
)
def test_each_is_given_their_part(picture, cues, grid):
    island = drawn(picture, grid, players=2)
    route = first_route(island)
    assert sorted(cues_of(route)) == sorted(cues) and wins(island._run, route)


def test_each_holds_the_bridge_for_the_other(grid):
    island = drawn("5P 5P 5W 5 0= 0= 0= 5 5W 5* 6H", grid, players=2)
    assert sorted(cues_of(first_route(island))) == [(DIVER, "winch"), (ENGINEER, "winch")]
    assert follow(island, island.plan()).status == "won"


@pytest.mark.parametrize(
    "picture",
    ["5P 5P 5W 5 0= 0= 5 5* 6H", "5P 5P 5U 5 0 0 5 5* 6H", "5P 5K 5 0 0 5P 5U 5 0 0 0 0 0 5* 6H"],
    ids=["nobody is left to hold it", "one suit for two", "neither can use the other's gear"],
)
def test_no_route_is_promised_where_one_would_be_left_behind(picture):
    advice = advise(drawn(picture, players=2)._run, rehearse=False, second_look=False)
    assert advice.route is None and not advice.hopeless


def test_pieces_on_either_side_are_shared_out():
    island = drawn("5* 5 5 5 5 5P 6H 5P 5 5 5 5 5*", players=2)
    route = first_route(island)
    assert (route.steps_of(DIVER), route.steps_of(ENGINEER)) == (11, 11)
    assert unpacked(order_of(island.world, route), island.world.geometry) == ([0], [12])


def test_an_agreed_division_gives_way_only_to_a_much_quicker_one():
    def takers(picture):
        island = drawn(picture, tide=SLOW, players=2)
        last = island.world.geometry.cells - 1
        route = route_for_two(island.world, forecast_of(island._run), PACE, [last, last + 1])
        return unpacked(order_of(island.world, route), island.world.geometry) == ([last], [0])

    assert takers("5* 5 5 5P 6H 5P 5 5 5*")
    assert not takers(f"5* 5P {'5 ' * 8} 6H {'5 ' * 8} 5P 5*")


def test_the_holder_stays_while_the_other_is_half_way_over():
    island = drawn("5W 5P 5P 0= 0= 0= 5 5W 5* 6H", players=2)
    do(do(island, "left", DIVER), "right right", ENGINEER)
    assert follow(island, island.plan()).status == "won"


def test_one_who_was_dropped_gets_the_bridge_back():
    island = drawn("5 9W 9P 9P 0= 0= 0= 9 9W 9* 9H", players=2)
    do(do(do(island, "left", DIVER), "right right", ENGINEER), "right", DIVER)
    assert island.world.query(Floundering)
    assert follow(island, island.plan()).status == "won"


def test_a_floundering_partner_is_fetched_before_any_piece():
    island = drawn("9* 9P 9 9 9H 9 1P 0", tide="0:1 1:2 30:2 31:30", players=2)
    island.advance(70)
    assert island.world.query(Floundering) and follow(island, island.plan()).status == "won"


def test_a_swim_keeps_air_in_hand_where_it_can():
    rows = ["5P 5U 0 0 0 0 0 0 0 0 0 0 5* 6H", "5 5 5 5 0 0 0 0 0 0 5 5 5 5P"]
    island = drawn("\n".join(rows), players=2, suit={"seconds": 2})
    cells = island.world.geometry.cells
    route = route_for_two(island.world, forecast_of(island._run), PACE, [1, 12])
    assert sum(island.flooded.flat[cell % cells] for cell in route.paths[DIVER]) <= 8


def level_for_two(seed):
    level, dice = random_level(seed, players=2), random.Random(f"c{seed}")
    feet, taken = [it for row in level["feet"] for it in row], {cell for _, cell in level["things"]}
    free = [cell for cell in range(len(feet)) if cell not in taken]
    dice.shuffle(free)
    low, high = [it for it in free if feet[it] < 3], [it for it in free if feet[it] >= 5]
    things = [("span", low[0]), ("winch", high.pop())] if low and high else []
    things += [("engine", high.pop())] if high and seed % 2 else []
    return level | {"things": [*level["things"], *things]}


@settings(max_examples=8)
@given(st.integers(0, 10_000))
@example(49)  # one takes the raft that the other was counting on
@example(112)  # one treads on a winch, and so walls the other in
def test_a_hint_wins(seed):
    island = wild_island(**level_for_two(seed), players=2)
    route = advise(island._run, at=[PACE], rehearse=False).route
    assert route is None or wins(island._run, route)
