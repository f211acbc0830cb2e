"""Sharks, lava and faults on small levels, and the planner among them."""

import random

import numpy as np
import pytest

from components.core.start import Thing
from components.island.hazards import Deadly
from components.island.sharks import Bitten, Patrol
from components.island.volcano import Erupted, Vent
from game.api import FOOT, Ground, Island, Look, Quaked, Rumbled, Unsafe, load
from game.engine.match import Match
from game.island.levels.blueprint import Blueprint
from game.island.levels.mode import LevelMode
from game.island.levels.playing import run_of
from game.island.planner.forecast import NEVER, forecast_of, latest_at
from game.island.planner.rehearsal import wins
from game.island.planner.routes import advise
from game.modding.display import decoration_of, strokes_of
from systems.core.brushes import Sight, Text

CALM = "0:1 12:1 13:30"
THINGS = {
    "P": "player",
    "H": "helicopter",
    "*": "piece",
    "K": "kit",
    "S": "shark",
    "V": "vent",
    "F": "fault",
}
GRIDS = pytest.mark.parametrize("grid", ["square", "hex"])
ROAD = """
    9  0  0S 0  0  0  0  9
    9P 3  3  4  3  3  7* 9H
    9  0  0  0  0  0  0  9
"""
SLOPE = """
    9  9  9  9  9  0  0  0  9
    9V 8  7  6  5  0  0  0  9
    9  9  9P 9  9  0  0  0  9*H
"""


def level_of(feet, things, grid, tide, settings):
    ground = np.rint(np.array(feet) * FOOT).astype(np.int32)
    return Blueprint(
        name="Test",
        width=ground.shape[1],
        height=ground.shape[0],
        ground=ground.ravel(),
        things=tuple(Thing(*it) for it in things),
        grid=grid,
        tide=tide,
        settings={f"peril:{name}": its for name, its in settings.items()},
    )


def drawn(picture, grid="square", tide=CALM, **settings):
    """Each word is a cell's height in feet, and a letter for each thing on it."""
    rows = [line.split() for line in picture.strip().splitlines()]
    feet = [[float(word.rstrip("".join(THINGS))) for word in row] for row in rows]
    words = [word for row in rows for word in row]
    things = [(THINGS[it], cell) for cell, word in enumerate(words) for it in word if it in THINGS]
    return level_of(feet, things, grid, tide, settings)


def begun(*arguments, **options):
    return run_of(drawn(*arguments, **options))


def play(run, frame, actions=""):
    """Each action has the time of one step. Returns the events up to the frame."""
    events = []
    for action in actions.split():
        run.send(0, action)
        events += [it for _ in range(10) for it in run.step()]
    return events + [it for _ in range(frame - run.frame) for it in run.step()]


def count(events, kind):
    return sum(isinstance(it, kind) for it in events)


def deadly(run):
    cells = [sorted(run.world.cell_of(it) for it, _ in run.world.query(kind)) for kind in (Deadly, Unsafe)]
    assert cells[0] == cells[1], "the planner must keep off just what kills"
    return cells[0]


def deadly_at(run, frame):
    play(run, frame)
    return deadly(run)


def first(run, kind):
    return run.world.query(kind)[0][1]


def feet_of(run, cells):
    return (run.world.single(Ground).heights[list(cells)] / FOOT).tolist()


def shark_after(run, frame):
    play(run, frame)
    return run.world.cell_of(run.world.query(Patrol)[0][0])


def words_on(run):
    geometry = run.world.geometry
    sight = Sight(900, 900, 30, lambda cells: (geometry.xs[cells] * 30.0, geometry.ys[cells] * 30.0))
    strokes = [it for kind in ("overlay", "weather") for it in strokes_of(run.world, kind, sight)]
    return [it.text for it in strokes if isinstance(it, Text)]


@GRIDS
def test_a_shark_swims_to_each_end_of_its_beat_and_turns(grid):
    run = begun(ROAD, grid, sharks={"range": 2})
    assert [shark_after(run, 20 * it) for it in range(8)] == [2, 3, 4, 3, 2, 1, 2, 3]


@GRIDS
def test_it_reaches_what_is_less_than_3_feet_above_the_water(grid):
    assert deadly(begun(ROAD, grid)) == [1, 2, 3, 9, 10]


def test_a_bite_loses_the_run_and_is_heard_once():
    run = begun(ROAD)
    assert count(play(run, 200, "right"), Bitten) == 1 and "shark" in run.outcome.reason
    assert run.rules.sounds[Bitten].sound == "bite"


def test_a_refuge_is_safe_for_as_long_as_it_says():
    run = begun(ROAD, tide="0:1 7:2 12:2 13:30")
    assert words_on(run) == ["safe for 7 s"]
    play(run, 60)
    play(run, 7 * 60 - 1, "right right right")
    assert run.status == "playing"
    play(run, 10 * 60)
    assert "shark" in run.outcome.reason


def test_a_refuge_counts_down_past_the_end_of_the_tides_table():
    assert words_on(begun(ROAD, tide="0:1 5:1")) == ["safe for 7 s"]


@GRIDS
@pytest.mark.parametrize("delay", range(0, 20, 3))
def test_nobody_slips_past_a_shark_on_a_low_road(grid, delay):
    run = begun(ROAD.replace("4", "3"), grid, sharks={"frames": 10})
    play(run, 40 + delay)
    assert count(play(run, 0, "right " * 7), Bitten)


def test_it_passes_under_a_bridge_unseen_and_keeps_its_time():
    picture = "9 9 5P 9 9 9\n 9 9 5K 9 9 9\n 0 0 0 0 0S 0\n 9 9 5*H 9 9 9"
    run, twin = begun(picture), begun(picture)
    play(run, 20, "down build")
    assert feet_of(run, [14]) == [5]
    for frame in range(40, 240, 20):
        cell = shark_after(run, frame)
        assert cell == shark_after(twin, frame) and 14 not in deadly(run)
        assert run.world.has(run.world.query(Patrol)[0][0], Look) == (cell != 14) == bool(deadly(run))


def test_one_put_on_dry_land_comes_with_the_sea_and_goes_with_it():
    run = begun("0 2 2S 2 9 9P 9*H", tide="0:1 1:3 2:3 3:1 9:1 10:30")
    assert first(run, Patrol).beat == [0, 1, 2, 3] and not deadly(run)
    assert deadly_at(run, 100)
    play(run, 4 * 60)
    assert bool(deadly(run)) == (shark_after(run, 0) == 0)


def test_one_in_a_pool_of_one_cell_stays_there():
    run = begun("3 0S 3 9P 9*H")
    assert shark_after(run, 100) == 1 and deadly(run) == [0, 1, 2] and not words_on(run)


@GRIDS
def test_lava_runs_down_its_channel_and_cools_from_the_top(grid):
    run = begun(SLOPE, grid, volcano={"seconds": 3, "growth": 0, "length": 3})
    assert not count(play(run, 179), Erupted) and not deadly(run)
    flows = [deadly_at(run, frame) for frame in range(180, 260, 10)]
    assert flows == [[9], [9, 10], [9, 10, 11], [10, 11, 12], [11, 12, 13], [12, 13], [13], []]


def test_lava_kills_without_a_bite():
    run = begun(SLOPE.replace("0", "0S", 1), volcano={"seconds": 3})
    assert not count(play(run, 240, "up"), Bitten)
    assert "lava" in run.outcome.reason and run.outcome.frame == 200


@GRIDS
def test_each_eruption_builds_further_until_the_time_that_it_shows(grid):
    run = begun(SLOPE, grid, volcano={"seconds": 3, "growth": 2, "length": 5})
    assert words_on(run) == ["land in 8 s"]
    play(run, 359)
    assert feet_of(run, range(13, 17)) == [5, 4, 4, 0]
    play(run, 479)
    assert feet_of(run, [16]) == [0] and words_on(run) == ["land in 1 s"]
    play(run, 480)
    assert feet_of(run, [16]) == [4] and not run.world.single(Ground).flooded[16] and not words_on(run)


def test_a_channel_is_kept_above_a_rising_sea_but_not_for_ever():
    run = begun(SLOPE, tide="0:1 3:5 8:5 20:12", volcano={"seconds": 3, "growth": 0})
    play(run, 359)
    assert feet_of(run, range(9, 14)) == [9, 8, 8, 8, 8]
    assert forecast_of(run).end < NEVER


@pytest.mark.parametrize(
    ("picture", "channel"),
    [
        ("9 5V 9 9P 9*H", [1]),
        ("0 5V 9 9P 9*H", [1, 0]),
        ("9V 5 5 5 6 9P 9*H", [0, 1, 2, 3]),
        ("5V 5 5\n 5 5 5\n 5P 5 5*H", [0, 1, 2]),
    ],
)
def test_a_channel_ends_in_a_hollow_or_the_sea_and_never_wanders(picture, channel):
    run = begun(picture, volcano={"seconds": 3})
    assert first(run, Vent).channel == channel
    assert count(play(run, 180), Erupted) == 1 and deadly(run) == channel[:1]
    play(run, 359)
    assert not deadly(run) and not words_on(run)


def test_a_vent_under_water_is_out():
    run = begun("0 0V 0 9P 9*H", volcano={"seconds": 3})
    assert not count(play(run, 400), Erupted) and not deadly(run) and not words_on(run)


def test_a_cell_kills_until_the_last_of_two_flows_has_left_it():
    run = begun("9V 8 7 8 8.5 8.75 9V 12 12P*H", volcano={"seconds": 3, "length": 4})
    hot = [frame for frame in range(180, 300, 10) if 2 in deadly_at(run, frame)]
    assert hot == list(range(200, 260, 10))
    endless = begun(SLOPE, volcano={"seconds": 3, "growth": 0, "length": 20})
    assert all(9 in deadly_at(endless, frame) for frame in range(180, 600, 10))


def test_a_shark_that_leaves_a_cell_does_not_cool_its_lava():
    run = begun(SLOPE.replace("0", "0S", 1), volcano={"seconds": 3}, sharks={"frames": 10})
    for frame in range(180, 400, 10):
        play(run, frame)
        assert deadly(run) == sorted({*first(run, Vent).hot, *first(run, Patrol).jaws})


@GRIDS
def test_a_flow_and_a_beat_survive_saving_and_rewinding(grid, tmp_path):
    level = drawn(SLOPE.replace("0", "0S", 1) + "9 9 9 9 9 9 9 9 9", grid, volcano={"seconds": 3})
    island = Island._around(match := Match.begin(LevelMode().recipe(level)))
    island.advance(255)
    middle = island.digest()
    island.save(tmp_path / "run.json")
    twin = load(tmp_path / "run.json")
    assert first(match.run, Vent).hot and twin.digest() == middle
    for it in (island, twin):
        it.advance(200)
    match.go_back_to(255)
    assert island.digest() == middle
    island.advance(200)
    assert island.digest() == twin.digest()


@pytest.mark.parametrize(("picture", "feet", "after"), [("0F 0F", 5, [5, 5]), ("5F 2F", -4, [1, 0])])
def test_a_fault_rumbles_and_then_moves_all_its_cells_once(picture, feet, after):
    run = begun(f"0 {picture} 5P 5*H", tide="0:2 9:2 10:30", upheavals={"second": 3, "feet": feet})
    before, events = feet_of(run, [1, 2]), play(run, 179)
    assert (count(events, Rumbled), count(events, Quaked), feet_of(run, [1, 2])) == (1, 0, before)
    assert count(play(run, 400), Quaked) == 1 and feet_of(run, [1, 2]) == after
    assert run.world.single(Ground).flooded[1:3].tolist() == [feet < 0] * 2


@pytest.mark.parametrize(
    ("picture", "settings"),
    [
        (ROAD, {}),
        ("9P 9V 7 5 0 0 0 7* 9H", {}),
        ("5P 0F 0F 5* 5H", {"upheavals": {"second": 2, "feet": 4}}),
    ],
    ids=["sharks", "lava", "fault"],
)
def test_the_planner_waits_for_its_moment(picture, settings):
    run = begun(picture, **settings, volcano={"seconds": 3})
    route = advise(run, rehearse=False).route
    assert route and route.end > 10 * route.steps + 10 and wins(run, route)


def random_level(seed):
    dice = random.Random(seed)
    width, height = dice.randint(5, 9), dice.randint(3, 5)
    feet = [[dice.choice((0, 0, 3, 3, 4, 4, 5, 6)) for _ in range(width)] for _ in range(height)]
    cells = dice.sample(range(width * height), 10)
    kinds = ["player", "helicopter", "piece", "piece", "vent", "shark", "shark"]
    kinds += dice.sample(["vent", "shark", "fault", "suit", "raft", "kit"], dice.randint(0, 2))
    for kind, cell in zip(kinds, cells, strict=False):
        feet[cell // width][cell % width] = {"shark": 0, "raft": 0, "vent": 7}.get(kind, 6)
    settings = {
        "sharks": {"frames": dice.randint(8, 30), "range": dice.randint(0, 5)},
        "volcano": {"seconds": 3, "growth": dice.randint(0, 3), "length": dice.randint(2, 14)},
        "upheavals": {"second": dice.randint(1, 5), "feet": dice.choice((-3, 2))},
    }
    tide = f"0:1 {dice.randint(2, 6)}:{dice.randint(0, 3)} 8:2 9:10"
    return level_of(feet, zip(kinds, cells, strict=False), dice.choice(("square", "hex")), tide, settings)


def test_the_forecast_is_true_and_every_planned_route_wins():
    routes = 0
    for seed in range(40):
        run = run_of(random_level(seed))
        forecast = forecast_of(run)
        run.advance(seed * 7)  # so that many set out with a flow on its way
        assert list(latest_at(forecast.ways, run.frame).shut) == deadly(run), seed
        words_on(run)  # none of the layers may fail
        decoration_of(run.world)
        for pace in (10, 17) if run.status == "playing" else ():
            if route := advise(run, forecast, at=[pace], rehearse=False, any_will_do=True).route:
                routes += 1
                assert wins(run, route), (seed, pace)
    assert routes >= 30
