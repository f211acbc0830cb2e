import itertools
from collections import deque

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import Island
from game.bench.islands import measure
from game.engine.progress import unwatched
from game.island.jobs import last_winnable_frame
from game.island.planner.routes import advise
from tests import plain_island
from tests.support import follow, made_island, made_match, made_run, plateau


@pytest.mark.parametrize("size", [16, 33])
def test_every_kind_of_island_is_won_at_top_speed_and_at_the_promised_one(size):
    tallies = measure(size, 36, "test", False, unwatched)
    assert [tally.won for tally in tallies.values()] == [1] * 36


@pytest.mark.parametrize(
    ("difficulty", "pieces"), [("relaxed", (4, 6)), ("normal", (5, 8)), ("hard", (7, 10))]
)
def test_the_plan_takes_par_steps_and_two_players_split_more_pieces(difficulty, pieces):
    for players in (1, 2):
        run = Island(seed="par", players=players, difficulty=difficulty)
        plan, digest = run.plan(), run.digest()
        assert len(run.pieces) == pieces[players - 1]
        assert run.plan() == plan and run.digest() == digest
        assert min(sum(who == player for _, who, _ in plan) for player in range(players)) > run.par / 5
        assert follow(run, plan).status == "won" and run.steps == run.par


@given(
    st.lists(
        st.tuples(st.sampled_from(["left", "right", "up", "down", "build"]), st.integers(0, 9)), max_size=12
    )
)
def test_a_plan_from_the_middle_of_a_run_allows_for_steps_already_sent(inputs):
    run = Island("mountain", 20, "middle", difficulty="relaxed")
    for action, wait in inputs:
        run.send(0, action)
        run.advance(wait)
    plan = run.plan()
    assert follow(run, plan).status == "won"


def fewest_steps(heights, start, pieces, helicopter, frames_a_foot):
    """Every walk, tried in order of length."""
    ocean = plain_island.cells_of(heights <= 0)
    water = [plain_island.flood(heights.tolist(), ocean, level, "square") for level in range(12)]

    def wet(cell, frame):
        return cell in water[min(frame // frames_a_foot, 11)]

    queue, seen = deque([(start, frozenset(pieces), 0)]), set()
    while queue:
        here, left, steps = queue.popleft()
        frame = 1 + 7 * steps
        for there in plain_island.neighbours(*here, 17, "square"):
            if not wet(there, frame) and (state := (there, left - {there})) not in seen:
                if state == (helicopter, frozenset()):
                    return steps + 1
                seen.add(state)
                if not wet(there, frame + 6):
                    queue.append((*state, steps + 1))
    return None


def test_routes_are_shortest_and_no_way_out_is_said_only_when_there_is_none():
    outcomes = []
    for seed in range(40):
        random = np.random.default_rng(seed)
        heights = plateau(1) * random.integers(1, 9, (17, 17))
        heights[8, 8] = 10
        start, *pieces = (
            divmod(int(cell), 15)[::-1]
            for cell in random.choice([*range(100), *range(125, 225)], 4, replace=False)
        )
        start, pieces = (start[0] + 1, start[1] + 1), [(x + 1, y + 1) for x, y in pieces]
        best = fewest_steps(heights, start, pieces, (8, 8), 40)
        advice = advise(made_run(heights, [start], pieces, water_rise={"frames_per_tick": 4}))
        assert (len(advice.route.actions) if advice.route else None) == best
        assert not (advice.hopeless and best)
        outcomes.append("route" if best else "hopeless" if advice.hopeless else "unsure")
    assert outcomes.count("route") >= 8 and outcomes.count("hopeless") >= 8


@pytest.mark.parametrize(("extras", "hopeless"), [((), True), (("scuba",), False), (("engineer",), False)])
def test_nothing_is_hopeless_while_scuba_or_building_is_left(extras, hopeless):
    advice = advise(made_run(pieces=[(0, 0)], extras=extras))
    assert (advice.route, advice.hopeless) == (None, hopeless)


def test_a_route_may_wait_for_land_to_appear():
    heights = plateau(3)
    heights[:, 6] = 0
    heights[8, 11] = 400
    run = made_island(heights, players=[(5, 8)], pieces=[], helicopter=(7, 8))
    assert run.plan() is None
    run.landslide()
    plan = run.plan()
    assert plan[0][0] > 7 and follow(run, plan).status == "won"


def test_many_targets_are_still_planned():
    run = made_island(pieces=list(itertools.product((2, 6, 10, 14), repeat=2)))
    assert follow(run, run.plan()).status == "won"


def test_rewinding_finds_a_late_moment_from_which_the_island_can_be_won():
    match = made_match()
    (run := match.run).play_out(5000)
    frame = last_winnable_frame(match.saved(), None, unwatched)
    run.seek(frame)
    assert advise(run, at=[10]).route
    run.seek(frame + 31)
    assert not advise(run, at=[10]).route
