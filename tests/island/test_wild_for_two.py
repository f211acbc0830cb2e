"""Generated wild islands for two, through `game.api` and the commands."""

from functools import cache

import pytest

from game.api import Heavy, Role, WildIsland, load
from game.bench.crews import carried_by, examined
from game.engine.mode import Recipe
from game.island.planner.forecast import forecast_of
from game.island.wild.generation import DRAFTS, drafts
from game.island.wild.kinds import KINDS
from game.island.wild.mode import WildMode
from tests.shoals import drawn
from tests.support import follow


@cache
def code_of_one():
    return WildIsland("causeways", "kept", players=2, difficulty="relaxed").code


@pytest.mark.parametrize(
    ("kind", "grid", "difficulty"), [("causeways", "hex", "relaxed"), ("sandbars", "square", "hard")]
)
def test_it_is_won_at_both_speeds_and_only_by_both(kind, grid, difficulty):
    options = {"kind": kind, "grid": grid, "difficulty": difficulty, "players": 2}
    found = examined(Recipe(WildMode(), options, "test"))
    assert found.is_won and found.needs_both and all(0.3 <= it <= 0.7 for it in found.divers_shares)


def test_the_measure_of_needing_both_can_tell_when_one_would_do():
    def workers(picture):
        run = drawn(picture, players=2)._run
        return [worker for worker in (0, 1) if carried_by(run, forecast_of(run), worker)]

    assert workers("5* 5P 5P 5 6H") == [0, 1]
    assert workers("5* 5 0 5 5K 5P 5P 6H") == [1]
    assert workers("5* 5 0= 0= 5 5W 5P 5P 6H") == []


def test_the_plan_has_both_use_gear_and_the_run_is_kept_whole(tmp_path):
    run = load(code_of_one())
    assert isinstance(run, WildIsland) and len(run.world.query(Heavy)) == 1
    assert [role.name for _, role in run.world.query(Role)] == ["diver", "engineer"]
    plan = run.world.start.par.run
    assert {(0, "swim"), (1, "build")} <= {(player, action) for _, player, action in plan}
    early = [it for it in plan if it[0] < plan[-1][0] // 2]
    follow(run, early).save(tmp_path / "half.json")
    again = load(tmp_path / "half.json")
    assert again.digest() == run.digest() and again.code == code_of_one()
    assert follow(run, plan[len(early) :]).status == "won" and run.score == run.par
    assert follow(again, again.plan()).status == "won" and again.score < run.par


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_every_draft_starts_the_two_apart_with_work_for_each(kind, grid):
    recipe = Recipe(WildMode(), {"kind": kind, "grid": grid, "players": 2}, "drafts")
    _, draft = next(drafts(recipe, range(DRAFTS)))
    diver, engineer = (thing.cell for thing in draft.things if thing.kind == "player")
    kinds = {thing.kind for thing in draft.things}
    assert draft.geometry.distance(diver, engineer) > 5
    assert {"suit", "winch", "span", "engine"} <= kinds and kinds & {"kit", "spade"}
