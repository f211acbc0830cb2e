"""Every bundled level is what it claims to be."""

from functools import cache

import pytest

from game.bench.wild_bots import OnePieceAtATime, nearest
from game.engine.match import Match
from game.island.levels.mode import LevelMode
from game.island.levels.playing import attempt, run_of
from game.island.levels.reading import read_level
from game.island.levels.solving import can_be_won, solution_of
from game.island.planner.forecast import forecast_of
from game.island.planner.routes import paces
from game.storage.charts import charts, slug

VOYAGE = charts()["voyage"]
GEAR = {"kit", "spade", "suit", "raft"}
LONGEST = 180 * 60


def bot_wins(level):
    """It makes for the nearest piece at top speed, foresees the tide, and fetches gear when it is blocked."""
    match = Match(LevelMode(), run_of(level))
    bot = OnePieceAtATime(forecast_of(match.run), nearest, paces(match.run.start)[0], uses_gear=True)
    match.sources.append(bot)
    while match.run.status == "playing" and not bot.has_given_up:
        match.advance()
    return match.run.status == "won"


@pytest.fixture(params=VOYAGE.levels)
def name(request):
    return request.param


@pytest.fixture
def level(name):
    return read_level(VOYAGE.path_of(name))


@cache
def stored_runs(name):
    level = read_level(VOYAGE.path_of(name))
    return attempt(run_of(level), level.solution), attempt(run_of(level), level.rescue)


def test_it_is_won_by_its_stored_runs(name, level):
    solution, rescue = stored_runs(name)
    assert (
        slug(level.name) == name and level.story and level.comments and len(level.cells_of("castaway")) == 1
    )
    assert solution.wins and rescue.wins and rescue.has_everyone
    assert not solution.has_everyone and rescue.steps >= solution.steps + 4, "the castaway costs no detour"


def test_it_is_won_by_the_planner_at_the_pace_that_it_promises(name, level):
    win, pace = solution_of(level), paces(run_of(level).start)[1]
    solution, rescue = stored_runs(name)
    assert win and win.steps >= solution.steps, "its par can be lowered"
    for run in (win, solution, rescue):
        assert run.actions[-1][0] - run.actions[0][0] >= (run.steps - 1) * pace


def test_it_is_lost_by_standing_still(level):
    run = run_of(level)
    run.play_out(LONGEST)
    assert run.status == "lost"


def test_from_the_fourth_on_the_nearest_piece_is_a_trap(name, level):
    if (number := VOYAGE.levels.index(name) + 1) == 1:
        assert bot_wins(level), "so the bot is no fool"
    elif number >= 4:
        assert not bot_wins(level)


def test_it_cannot_be_won_without_what_it_is_about(level):
    assert bool(GEAR & set(level.needs)) == any(thing.kind in GEAR for thing in level.things)
    assert [kind for kind in level.needs if can_be_won(level.without(kind))] == []
