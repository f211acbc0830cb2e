"""Every island of the Voyage for Two needs both, and needs them to agree on when."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from components.core.start import Thing
from game.api import Level, levels
from game.engine.match import Match
from game.island.editing.water import water_at
from game.island.levels.flaws import flaws_in
from game.island.levels.playing import attempt, run_of
from game.island.levels.reading import read_level
from game.island.levels.solving import can_be_won
from game.island.partner import Partner
from game.island.planner.forecast import forecast_of
from game.island.planner.routes import advise, paces
from game.modes import MODES
from game.storage.charts import slug

VOYAGE = MODES["voyage_for_two"]
NAMES = VOYAGE.chart.levels
GEAR = {"kit", "spade", "suit", "raft"}
UNUSABLE = ({"kit", "spade"}, {"suit"})
"""By the diver, and by the engineer."""
SECOND = 60

every_island = pytest.mark.parametrize("name", NAMES)


@cache
def island(name):
    level = read_level(VOYAGE.chart.path_of(name))
    return level, attempt(run_of(level), level.solution)


def steps_of(level, actions, player):
    """Their frames."""
    return [frame for frame, who, it in actions if who == player and it in level.geometry.directions]


def wins(level, actions):
    return attempt(run_of(level), sorted(actions, key=lambda it: it[0])).wins


def late(actions, players, frames):
    return [(frame + frames * (who in players), who, it) for frame, who, it in actions]


def test_they_are_listed_after_the_voyage_for_one():
    assert levels() == [*MODES["voyage"].chart.levels, *NAMES] and len(set(NAMES)) == 14
    assert Level("after-you").name == "After You"


@every_island
def test_it_is_won_by_its_stored_runs_at_the_pace_that_it_promises(name):
    level, solution = island(name)
    rescue, pace = attempt(run_of(level), level.rescue), paces(run_of(level).start)[1]
    assert slug(level.name) == name and level.story and level.comments and level.has_roles
    assert len(level.cells_of("castaway")) == 1 and not list(flaws_in(level))
    assert solution.wins and not solution.has_everyone and rescue.wins and rescue.has_everyone
    assert rescue.score >= solution.score + 10, "the castaway costs less than a second"
    for run in (solution, rescue):
        for player in (0, 1):
            frames = steps_of(level, run.actions, player)
            assert min(later - earlier for earlier, later in pairwise(frames)) >= pace


@every_island
def test_the_planner_wins_it_unaided_and_in_the_order_of_its_solution(name):
    level, solution = island(name)
    run = run_of(level)
    forecast, pace = forecast_of(run), paces(run.start)[1]
    for par in (None, solution.par):
        run.set_par(par)
        assert advise(run, forecast, at=[pace], any_will_do=True, rehearse=True).route


@every_island
def test_it_keeps_both_busy_and_the_sea_is_not_far_behind(name):
    level, solution = island(name)
    assert 0.4 <= (len(solution.paths[0]) - 1) / solution.steps <= 0.6
    for player in (0, 1):
        frames = [0, *steps_of(level, solution.actions, player), solution.frame]
        assert max(later - earlier for earlier, later in pairwise(frames)) <= 6.5 * SECOND
    assert water_at(level, 2 * solution.frame)[0][level.cells_of("helicopter")[0]]


@every_island
def test_it_is_lost_by_standing_still(name):
    run = run_of(island(name)[0])
    run.play_out(60 * SECOND)
    assert run.status == "lost"


@every_island
def test_neither_could_finish_alone_with_the_other_already_aboard(name):
    """At top speed, with their own gear and any raft, and as if one could lift the engine."""
    level, _ = island(name)
    for player in (0, 1):
        idler = Thing("player", level.cells_of("player")[1 - player])
        own = [
            it for it in level.things if it != idler and it.kind not in {"winch", "span", *UNUSABLE[player]}
        ]
        things = tuple(Thing("piece", it.cell) if it.kind == "engine" else it for it in own)
        features = tuple(it for it in level.features if not it.startswith("duo:"))
        assert not can_be_won(replace(level, things=things, features=features, solution=(), rescue=()))


@every_island
def test_it_has_a_moment_that_they_must_agree_on(name):
    """The tide forgives both for setting out late. It is the partner who does not forgive one."""
    level, solution = island(name)
    assert any(
        wins(level, late(solution.actions, (0, 1), frames))
        and not all(wins(level, late(solution.actions, [player], frames)) for player in (0, 1))
        for frames in (SECOND, SECOND // 2, SECOND // 4)
    )


@every_island
def test_it_cannot_be_won_without_what_it_is_about(name):
    level, _ = island(name)
    has_gear = any(thing.kind in GEAR for thing in level.things)
    assert bool(level.needs) == has_gear or name == NAMES[-1], "the last has so much that the search is slow"
    assert [kind for kind in level.needs if can_be_won(level.without(kind))] == []


def test_the_computer_does_not_dam_the_gap_in_a_slow_divers_face():
    level, solution = island("borrowed-time")
    gap, match = level.cells_of("gap")[0], Match.begin(VOYAGE.recipe_at("borrowed-time"))
    match.seat([Partner(match, 1)])
    for frame, _, action in (it for it in solution.actions if it[1] == 0):
        match.send(0, action, frame + SECOND)
    match.start_clock()
    match.advance(9 * SECOND)
    played = attempt(match.run, match.run.played)
    assert gap in played.paths[0] and "build" in [action for _, _, action in played.actions]


def test_two_computers_win_where_one_must_hold_back():
    match = Match.begin(VOYAGE.recipe_at("say-when"))
    match.seat([Partner(match, 0), Partner(match, 1)])
    match.start_clock()
    while match.run.status == "playing":
        match.advance()
    assert match.run.status == "won"
