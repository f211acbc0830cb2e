"""Generated wild islands, through `game.api` and the commands."""

from dataclasses import replace
from functools import cache

import pytest

from game.api import Crossing, InputError, Position, Rescued, TideTable, WildIsland, load
from game.bench.wild import examined
from game.engine.mode import Recipe
from game.island.planner.directions import route_to
from game.island.planner.forecast import forecast_of
from game.island.planner.routes import advise
from game.island.planner.with_gear import EFFORT_TO_FIND, venture_from
from game.island.wild.generation import DRAFTS, drafts
from game.island.wild.kinds import KINDS
from game.island.wild.mode import WildMode
from game.modding.discovery import resolve
from game.modding.profile import Profile
from game.modes import MODES
from game.storage.codes import read_code, share_code
from game.storage.library import Library
from tests.shoals import do, drawn
from tests.support import follow, made_island


@cache
def code_of_one():
    return WildIsland("polder", "kept", difficulty="relaxed").code


@pytest.mark.parametrize(
    ("kind", "grid", "difficulty"),
    [
        ("causeways", "square", "normal"),
        ("polder", "hex", "normal"),
        ("mesa", "square", "hard"),
        ("sandbars", "hex", "relaxed"),
    ],
)
def test_each_kind_is_won_at_both_speeds_but_not_by_walking(kind, grid, difficulty):
    found = examined(Recipe(WildMode(), {"kind": kind, "grid": grid, "difficulty": difficulty}, "test"))
    assert found.is_won and not found.walker_wins and found.land_gone > 0.4
    assert found.soonest_wins[0] == (difficulty == "relaxed")


def test_the_plan_uses_gear_and_meets_par_and_the_run_is_kept_whole(tmp_path):
    run = load(code_of_one())
    assert (
        isinstance(run, WildIsland) and run.heights.shape == (33, 46) and run.flooded.sum() > run.ocean.sum()
    )
    plan = run.plan()
    assert {"build", "swim"} & {action for _, _, action in plan}
    follow(run, plan[: len(plan) // 2]).save(tmp_path / "half.json")
    again = load(tmp_path / "half.json")
    assert isinstance(again, WildIsland) and again.digest() == run.digest() and again.code == code_of_one()
    assert follow(run, plan[len(plan) // 2 :]).status == "won" and run.steps == run.par
    assert follow(again, again.plan()).status == "won"


def test_standing_still_loses_when_the_water_comes():
    run = load(code_of_one())
    run.advance(round(run.seconds_left * 60) + 90)
    assert run.status == "lost" and run.flooded.all()


def test_the_castaway_is_off_the_route_and_can_be_brought_along():
    run = load(code_of_one())
    start = run.world.start
    (castaway,), order = start.cells_of("castaway"), start.par.solution
    assert not follow(load(code_of_one()), start.par.run).world.query(Rescued)
    best = venture_from(run.world, forecast_of(run._run), 10, [*order, castaway]).run(EFFORT_TO_FIND)
    assert follow(run, route_to(best).actions).status == "won"
    assert run.world.query(Rescued) and run.steps > run.par


@pytest.mark.parametrize("kind", KINDS)
def test_islands_of_one_kind_differ(kind):
    recipes = (Recipe(WildMode(), {"kind": kind, "difficulty": "relaxed"}, f"alike {n}") for n in range(10))
    firsts = [next(drafts(recipe, range(DRAFTS)))[1] for recipe in recipes]
    away = [it.geometry.distance(it.things[0].cell, it.geometry.centre) for it in firsts]
    assert max(away) > 15 and len({it.things[0].cell for it in firsts}) >= 9
    assert len({frozenset(thing.kind for thing in it.things) for it in firsts}) > 1


def test_a_mod_plays_on_a_wild_island_and_keeps_its_tide_when_reloaded():
    run = WildIsland("causeways", "modded", difficulty="relaxed", mods=["atoll"])
    start, recipe = run.world.start, Recipe(WildMode(), run.world.start.origin.options, "modded")
    remade = WildMode().remake(recipe, start, lambda share: None)
    assert start.mods and not remade.mods and remade.par.score == run.par
    assert remade.settings["wild:tide_table"] == start.settings["wild:tide_table"]
    assert run.world.query(Crossing, Position)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"kind": "swamp"}, "causeways, polder, mesa, sandbars"),
        ({"players": 3}, "players"),
        ({"grid": "x"}, "hex"),
    ],
)
def test_a_wrong_option_is_named(options, words, floodline):
    with pytest.raises(InputError, match=words):
        WildIsland(**options)
    status, _, errors = floodline("wild", *(f"--{name}={value}" for name, value in options.items()))
    assert status == 2 and words in errors


def test_a_code_for_a_draft_that_cannot_be_made_is_refused():
    start = load(code_of_one()).world.start
    code = share_code(WildMode(), replace(start, origin=replace(start.origin, attempt=10**9)))
    with pytest.raises(InputError, match="attempt"):
        read_code(code, MODES)[0].make()


def test_a_seed_whose_first_problems_never_fit_still_makes_an_island():
    run = WildIsland("sandbars", "r 0")
    assert follow(run, run.plan()).status == "won"


def test_par_is_never_more_steps_than_the_opening_hint():
    run = WildIsland("polder", "r 3", grid="hex")
    assert run.par <= advise(run._run, at=[15]).route.steps and follow(run, run.plan()).steps == run.par


def test_what_is_part_of_the_island_cannot_be_tuned():
    with pytest.raises(InputError, match="'wild:suit' is part of a wild island"):
        WildIsland(mod_settings={"wild:suit": {"seconds": 30}})


@pytest.mark.parametrize("turns", [[], [(50, 3), (50, 9)], None])
def test_a_save_with_a_damaged_tide_is_refused(turns, tmp_path):
    run = drawn("3P 9H")
    ((entity, table),) = run.world.query(TideTable)
    run.world.despawn(entity) if turns is None else setattr(table, "turns", turns)
    run.save(tmp_path / "run.json")
    with pytest.raises(InputError, match="damaged"):
        load(tmp_path / "run.json")


@pytest.mark.parametrize("rule", ["tide_table", "kit", "suit", "cliffs"])
def test_a_rule_stays_on_when_the_mod_that_asked_for_it_is_dropped(rule, write_mod, tmp_path):
    mod = write_mod("asks", "def setup(mod): pass", f'dependencies = ["wild:{rule}"]')
    run = made_island(extras=["scuba", "engineer"], mods=[mod])
    run.advance(5)
    run._match.drop_mod("asks")
    run.save(tmp_path / "run.json")
    again = load(tmp_path / "run.json")
    for game in (run, again):
        do(game, "swim build right")
    assert f"wild:{rule}" in again.world.start.features and again.digest() == run.digest() and run.steps == 1


def test_a_mod_that_needs_scuba_sits_out_a_wild_island(write_mod):
    mods = resolve([write_mod("fins", "def setup(mod): pass", 'dependencies = ["scuba"]'), "atoll"])
    profile = Profile(Library(MODES), mods)
    assert [mod.name for mod in profile.modded(Recipe(WildMode())).mods] == ["atoll"]
    assert "fins is left out" in profile.library.warnings[0]
    assert len(profile.modded(Recipe(MODES["island"])).mods) == 2
