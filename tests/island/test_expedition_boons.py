"""Each boon turns a small island that cannot be won into one that the planner wins in the real systems."""

from dataclasses import replace

import pytest

from game.api import Climber, Helicopter, Link, Notice, Rockfall, SwimGear, Tool, Vessel, WildIsland
from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.run import Run
from game.island.expedition.generation import leg_start
from game.island.expedition.legs import BOONS, Baggage
from game.island.expedition.mode import ExpeditionMode
from game.island.planner.crew import search_for_two
from game.island.planner.forecast import forecast_of
from game.island.planner.routes import advise
from tests.shoals import cells_with, do, drawn, held
from tests.support import follow

STRAIT = "5P 5 0 0 0 5* 5H"
TWO_STRAITS = "5P 5K 0 0 0 5* 0 0 0 5* 5H"
RACE = f"6P{' 3' * 12} 6* 6H 0", {"tide": "0:2 2:4 20:4 21:30"}
"""At top speed, the road is left one frame too late."""
TRIALS = {
    "rope": ("5P 5 11* 11H 0", {}),
    "wetsuit": (STRAIT, {}),
    "lungs": (f"5P 5U{' 0' * 10} 5* 5H", {"suit": {"seconds": 1}}),
    "toolbelt": (TWO_STRAITS, {}),
    "carpenter": (STRAIT, {}),
    "dinghy": (STRAIT, {}),
    "moon": RACE,
    "boots": RACE,
    "head_start": (f"6P{' 3' * 24} 6* 6H 0", {"tide": "0:2 2:4 20:4 21:30"}),
    "beachcomber": ("5P 5 5H 0 0*", {}),
    "spare_part": ("5P 5* 5H 0 0 5*", {}),
    "zip_line": (f"5P 5 5 5{' 0' * 6} 5* 5H", {}),
}

FOR_TWO = {
    "wetsuit": ("5H 5P 0 0 0 5*", {}),
    "lungs": (f"5H 5P 5U{' 0' * 4} 5*", {"suit": {"seconds": 1}}),
    "spare_part": ("5P 5* 5E 5H 0 0 5*", {}),
}
"""Where the diver cannot take the engineer along."""


def with_boons(bare, **options):
    recipe = Recipe(ExpeditionMode(), options | {"players": bare.players}, "test")
    rules = recipe.loadout.rulebook()
    return WildIsland._around(Match(recipe.mode, Run(rules, leg_start(rules, recipe, bare))))


def level(picture, **settings):
    """Along a shore, so that the sea reaches every cell."""
    return drawn(f"{picture}\n{'0 ' * len(picture.split())}", **settings).world.start


def is_won(island):
    route = advise(island._run, rehearse=False).route
    return bool(route) and follow(island, route.actions).status == "won"


@pytest.mark.parametrize("boon", TRIALS)
def test_a_boon_makes_the_difference(boon):
    picture, settings = TRIALS[boon]
    bare = level(picture, **settings)
    assert not is_won(with_boons(bare))
    assert is_won(with_boons(bare, **{boon: 1}))


@pytest.mark.parametrize("boon", TRIALS)
def test_a_boon_makes_the_difference_to_two(boon):
    picture, settings = (TRIALS | FOR_TWO)[boon]
    bare = level(picture.replace("P", "PP"), players=2, **settings)
    assert not is_won(with_boons(bare))
    assert is_won(with_boons(bare, **{boon: 1}))


@pytest.mark.parametrize(
    ("picture", "extra", "is_needed"),
    [
        (STRAIT, {"dinghy": 1}, True),
        (TWO_STRAITS, {"toolbelt": 1}, True),
        ("5P 5K 5 5 0 0 0 5* 5H", {"dinghy": 1, "uses": 3}, False),
    ],
)
def test_a_sparing_search_for_two_keeps_to_the_levels_own_gear(picture, extra, is_needed):
    run = with_boons(level(picture.replace("P", "PP"), players=2), **extra)._run
    search = search_for_two(run.world, forecast_of(run), 10)
    assert (search.run(5000, is_sparing=True) is None) == is_needed and search.run(5000)


def test_of_two_each_carries_only_their_own_gear_and_the_engine_is_never_spared():
    bare = level("5PP 5* 5H 5 5 5E", players=2)
    island = with_boons(bare, uses=1, suit=True, carpenter=1, wetsuit=1, dinghy=1, spare_part=1)
    assert [held(island, Tool, player) for player in (0, 1)] == [None, Tool("kit", 2)]
    assert held(island, SwimGear, 0) and not held(island, SwimGear, 1)
    assert Baggage.left_in(island.world) == Baggage("kit", 2, True)
    assert len(cells_with(island, Vessel)) == 2 and (5, 0) in island.pieces


@pytest.mark.parametrize("players", [1, 2])
def test_sandbags_keep_a_marked_road_open(players):
    bare = level(RACE[0].replace("P", "P" * players), players=players, **RACE[1])
    bare = replace(bare, things=(*bare.things, replace(bare.things[0], kind="road", cell=12)))
    assert not is_won(with_boons(bare)) and is_won(with_boons(bare, sandbags=1))


def test_the_zip_lines_post_is_near_a_landing_on_a_peak():
    island = with_boons(level(f"9P 7 5 3{' 0' * 3} 9 0 0 5* 5H"), zip_line=1)
    assert cells_with(island, Link) == [3] and is_won(island)


def test_no_boon_goes_untried():
    assert {*TRIALS, "sandbags"} == set(BOONS)


def test_ranks_add_up():
    bare = level("5P 5U 5K 5* 5H")
    island = do(with_boons(bare, lungs=3, toolbelt=2), "right right")
    assert (held(island, SwimGear).frames, held(island, Tool).uses) == ((5 + 6) * 60, 3)


def test_a_faster_tide_closes_the_road_sooner_and_brings_the_rockfall_forward():
    bare = level(f"6P{' 3' * 9} 6* 6H 6F", tide="0:2 2:4 20:4 21:30")
    hurried = with_boons(bare, tide=200)
    assert [fall.frame for _, fall in hurried.world.query(Rockfall)] == [10 * 60]
    assert is_won(with_boons(bare)) and not is_won(hurried)


@pytest.mark.parametrize("baggage", [{"uses": 1}, {"suit": True}])
def test_gear_that_is_brought_along_is_used_by_the_planner_and_then_is_gone(baggage):
    island = with_boons(level(STRAIT), **baggage)
    assert Baggage.left_in(island.world) == Baggage(**baggage)
    assert is_won(island) and Baggage.left_in(island.world) == Baggage()


def test_the_carpenter_adds_to_a_kit_and_puts_a_spade_down():
    assert held(with_boons(level(STRAIT), carpenter=1, uses=2), Tool) == Tool("kit", 3)
    island = with_boons(level(STRAIT), carpenter=1, tool="spade", uses=1)
    assert held(island, Tool) == Tool("kit", 1) and cells_with(island, Tool) == [0]


def test_a_spare_part_is_fitted_but_is_never_the_only_piece():
    assert len(with_boons(level("5P 5* 5H 5*"), spare_part=1).world.single(Helicopter).fitted) == 1
    assert with_boons(level("5P 5* 5H"), spare_part=1).pieces == [(1, 0)]


def test_a_cliff_that_is_too_high_for_the_hook_says_what_the_hook_can_climb():
    island = with_boons(level("5P 12* 12H"), rope=1)
    island.send(0, "right")
    island.advance(1)
    assert held(island, Climber).feet == 6
    assert island.world.events(Notice) == [Notice("This cliff is 7 ft. You can climb 6.")]
