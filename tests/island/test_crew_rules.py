"""The rules for two: against plain ones on random levels, and at their edges."""

import random

import pytest

from game.api import (
    FOOT,
    Aboard,
    Floundering,
    Ground,
    Heavy,
    InputError,
    Island,
    PulledOut,
    Refused,
    Sailing,
    SwimGear,
    Tool,
    Vessel,
    WildIsland,
    Winch,
    load,
)
from game.storage.records import record_of
from systems.island.ways import deck_at
from tests.plain_crew import FLOUNDERING_FRAMES, PlainCrew
from tests.plain_wild import STEPS
from tests.shoals import PACE, cells_with, do, drawn, held, random_level, wild_island
from tests.support import follow

DIVER, ENGINEER = 0, 1
WON_BY_CHANCE = (373, 422)


@pytest.fixture(params=["square", "hex"])
def grid(request):
    return request.param


def crew(picture, *arguments, **options):
    return drawn(picture, *arguments, players=2, **options)


def places(island):
    return [player.x for player in island.players]


def crew_level(seed):
    """Crowded with winches and spans, so that players who wander at random meet them."""
    level, dice = random_level(seed, players=2), random.Random(f"crew {seed}")
    cells = range(len(level["feet"]) * len(level["feet"][0]))
    things = [it for it in level["things"] if it[0] != "piece" or seed % 3]
    for kind, count in (("span", len(cells) // 3), ("winch", len(cells) // 4), ("engine", 1)):
        things += [(kind, cell) for cell in dice.sample(cells, count)]
    return level | {"things": things}


def real_state(island):
    world, xy, tool = island.world, island.world.geometry.xy, held(island, Tool, ENGINEER)
    decks = {xy(cell): deck_at(world, cell) for cell in range(world.geometry.cells)}
    struggles, suit = (held(island, Floundering, it) for it in (0, 1)), held(island, SwimGear, DIVER)
    assert not held(island, Tool, DIVER) and not held(island, SwimGear, ENGINEER)
    return {
        "players": island.players,
        "heights": world.single(Ground).heights.tolist(),
        "left": set(island.pieces),
        "engines": {xy(cell) for cell in cells_with(island, Heavy)},
        "rafts": {xy(cell) for cell in cells_with(island, Vessel)},
        "decks": {cell: deck.height for cell, deck in decks.items() if deck},
        "tool": tool and (tool.kind, tool.uses),
        "air": suit.frames if suit and suit.is_open else 0,
        "struggles": [FLOUNDERING_FRAMES + 1 - it.frames_left if it else 0 for it in struggles],
    }


def plain_state(plain):
    return {
        "players": [it.here for it in plain.pilots],
        "heights": [*plain.heights.values()],
        "left": plain.pieces | plain.engines,
        "engines": plain.engines,
        "rafts": plain.rafts,
        "decks": {cell: top for cell, top in plain.decks.items() if plain.has_deck(cell)},
        "tool": plain.tool,
        "air": plain.air,
        "struggles": [it.struggle for it in plain.pilots],
    }


def compare_rules(seed):
    level, dice = crew_level(seed), random.Random(seed)
    island, plain, seen, player = wild_island(**level, players=2), PlainCrew(**level), set(), DIVER
    while plain.status == "playing" and island.frame < 700:
        player, action = 1 - player, dice.choice([*STEPS[plain.grid]] * 3 + ["build", "swim"])
        island.send(player, action)
        for frame in range(dice.randint(PACE // 2, PACE)):
            if plain.status == "playing":
                island.advance()
                plain.frame(player, None if frame else action)
        assert (island.status, island._run.outcome.reason) == (plain.status, plain.reason), seed
        if plain.status == "playing":
            assert real_state(island) == plain_state(plain), (seed, island.frame)
        met = {
            "on a deck": any(plain.has_deck(it.here) and it.here in plain.wet for it in plain.pilots),
            "drowned deck": not all(map(plain.has_deck, plain.decks)),
            "lift": not plain.engines,
            "pull": plain.pulls,
            plain.reason or plain.status: True,
        }
        seen |= {name for name, is_met in met.items() if is_met}
    return seen


def test_the_rules_agree_with_plain_ones():
    seen = set().union(*map(compare_rules, [*range(24), *WON_BY_CHANCE]))
    assert seen >= {"on a deck", "drowned deck", "lift", "pull", "won", "The sea took the engineer."}


def test_each_holds_the_bridge_for_the_other_and_they_leave_together(grid):
    island = crew("5PW 5P 0= 0= 5W 5E 5H", grid)
    island.advance()
    do(island, "right right right", ENGINEER)
    do(island, "right right right right right", DIVER)
    assert places(island) == [5, 4] and not island.pieces
    do(island, "right", DIVER)
    assert island.status == "playing" and not held(island, Aboard, DIVER)
    do(island, "right right", ENGINEER)
    assert (island.status, island.steps, island.score) == ("won", 11, island._run.outcome.frame // 6)


def test_letting_go_drops_whoever_is_on_the_bridge_for_five_seconds(grid, tmp_path):
    island = crew("5 5PW 5P 0= 0= 0= 5* 5H", grid)
    island.advance()
    do(island, "right right", ENGINEER)
    island.send(DIVER, "left")
    island.advance(300)
    island.save(tmp_path / "run.json")
    saved = load(tmp_path / "run.json")
    assert held(island, Floundering, ENGINEER).frames_left == 1
    island.advance()
    assert island._run.outcome.reason == "The sea took the engineer."
    do(saved, "right", DIVER)
    assert saved.status == "playing" and not held(saved, Floundering, ENGINEER)


def test_a_partner_pulls_one_up_a_cliff_that_cannot_be_climbed(grid):
    island = crew("0 1P 12 12P 12* 12H", grid, "0:1 1:2 20:2 21:30")
    island.advance(70)
    do(island, "right", DIVER)
    assert places(island) == [1, 3] and held(island, Floundering, DIVER)
    island.send(ENGINEER, "left")
    island.advance()
    assert len(island.world.events(PulledOut)) == 1
    assert places(island) == [2, 2] and not held(island, Floundering, DIVER)


def test_a_deck_over_a_dry_hollow_is_not_drowned_by_the_sea_outside(grid):
    island = crew("0 9 6PW 6P 1= 6* 6H 9", grid, "0:8 20:8 21:30")
    island.advance()
    assert deck_at(island.world, 4).height == 6 * FOOT
    assert do(island, "right right", ENGINEER).pieces == []


def test_a_sailor_steps_onto_a_deck_and_leaves_the_raft(grid):
    island = do(crew("3P 0R 0= 3* 3H 3PW", grid), "right right", DIVER)
    assert (places(island)[0], cells_with(island, Vessel), held(island, Sailing)) == (2, [1], None)


def test_neither_can_use_the_others_gear_and_each_is_told_why(grid):
    island = do(do(crew("5P 5K 5* 5H 5U 5P", grid), "right", DIVER), "left", ENGINEER)
    assert (cells_with(island, Tool), cells_with(island, SwimGear)) == ([1], [4])
    island.send(DIVER, "build")
    island.send(ENGINEER, "swim")
    island.advance()
    reasons = [it.reason for it in island.world.events(Refused)]
    assert reasons == ["Only the engineer uses tools", "Only the diver swims"]


@pytest.mark.parametrize(
    ("kind", "options"),
    [(Island, {"size": 16}), (Island, {"size": 16, "players": 2}), (WildIsland, {"difficulty": "relaxed"})],
)
def test_par_and_the_record_are_times_where_a_mod_asks_for_the_rules_for_two(kind, options, write_mod):
    mod = write_mod("asks", "def setup(mod): pass", 'dependencies = ["duo:winches"]')
    run = kind(seed=1, mods=[mod], **options)
    record = record_of(follow(run, run.world.start.par.run or run.plan())._match)
    assert record.is_timed and record.score == record.par != run.steps


@pytest.mark.parametrize(("field", "value"), [("span", [99]), ("span", [-1]), ("height", 10**12)])
def test_a_save_with_a_damaged_winch_is_refused(field, value, tmp_path):
    run = drawn("5* 0= 5W 5P 5P 6H", players=2)
    setattr(run.world.single(Winch), field, value)
    run.save(tmp_path / "run.json")
    with pytest.raises(InputError, match="damaged"):
        load(tmp_path / "run.json")
