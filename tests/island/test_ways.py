"""Links, step costs, and blocked and unsafe cells; and mods that use the wild rules."""

import pytest

from game.api import Blocked, Climber, Island, Link, ModError, Player, StepCost, Tool, Unsafe
from tests.shoals import do, drawn, held
from tests.support import follow, made_island, plateau

SIDE = 17
DOOR, FAR_DOOR = 4 * SIDE + 6, 14 * SIDE + 6
WAYS = {
    "link": f"world.spawn(Link({DOOR - 1}, {DOOR + 1}))",
    "slow": f"world.add(world.cell_entity({DOOR}), StepCost(frames=21))",
    "very slow": f"world.add(world.cell_entity({DOOR}), StepCost(frames=300))",
    "blocked": f"world.add(world.cell_entity({DOOR}), Blocked())",
    "unsafe": f"world.add(world.cell_entity({DOOR}), Unsafe())",
}


@pytest.fixture(params=["square", "hex"])
def grid(request):
    return request.param


def halves(players=1, **options):
    """A Classic island cut in two by a channel, with a door across it near the players, and one far off."""
    heights = plateau()
    heights[:, 6] = 0
    heights.flat[[DOOR, FAR_DOOR]] = 8
    return made_island(heights, [(4, 4), (3, 4)][:players], [(9, 4)], (10, 4), **options)


def with_way(island, way):
    names = {"Link": Link, "StepCost": StepCost, "Blocked": Blocked, "Unsafe": Unsafe}
    eval(WAYS[way], {"world": island.world, **names})
    return island


@pytest.mark.parametrize(
    ("way", "xs"),
    [
        ("link", [7, 8, 9, 10, 10]),
        ("slow", [5, 6, 6, 6, 7]),
        ("blocked", [5, 5, 5, 5, 5]),
        ("unsafe", [5, 6, 7, 8, 9]),
    ],
)
def test_movement_obeys_the_ways(grid, way, xs):
    island, reached = with_way(halves(grid=grid), way), []
    for _ in xs:
        island.send(0, "right")
        island.advance(7)
        reached.append(island.players[0].x)
    assert reached == xs


@pytest.mark.parametrize("by_mod", [False, True], ids=["world", "mod"])
@pytest.mark.parametrize(("players", "grid"), [(1, "square"), (1, "hex"), (2, "square"), (2, "hex")])
@pytest.mark.parametrize(
    ("way", "door"),
    [("link", None), ("slow", DOOR), ("very slow", FAR_DOOR), ("blocked", FAR_DOOR), ("unsafe", FAR_DOOR)],
)
def test_a_plan_obeys_the_ways(write_mod, way, door, players, grid, by_mod):
    mods = [write_mod("ways", f"def setup(mod): mod.on_start(lambda world: {WAYS[way]})")] if by_mod else []
    island = halves(players, grid=grid, mods=mods, water_rise={"frames_per_tick": 6})
    if not by_mod:
        assert island.plan(), "so that there is a forecast to go out of date"
        with_way(island, way)
    trodden = set()
    for frame, player, action in island.plan():
        island.advance(frame - island.frame)
        trodden |= {y * SIDE + x for x, y in island.players}
        island.send(player, action)
    island.advance()
    assert island.status == "won" and trodden & {DOOR, FAR_DOOR} == {door} - {None}


def test_a_link_leads_one_way_and_not_into_the_sea(grid):
    island = drawn("3 3P 3 0 3 3 3H", grid)
    for link in (Link(0, 3), Link(2, 4)):
        island.world.spawn(link)
    assert [do(island, move).players[0].x for move in ("left", "right", "right", "left")] == [1, 4, 5, 4]


def test_a_plan_allows_for_ways_that_a_mod_changes_later(write_mod):
    body = f"""
    class Gate(System):
        def process(self, world):
            for door in map(world.cell_entity, ({DOOR}, {FAR_DOOR})):
                if world.frame == 1: world.add(door, Blocked())
                if world.frame == 200: world.remove(door, Blocked)
    def setup(mod): mod.add_system(Gate, before="flooding")
    """
    island = halves(mods=[write_mod("gate", body)])
    assert follow(island, island.plan()).status == "won" and 200 < island.frame < 240


def test_a_plan_allows_for_a_limit_on_climbing_that_comes_after_a_forecast():
    heights = plateau()
    heights[:, 6:], heights[10, 5] = 13, 10
    island = made_island(heights)
    direct = island.plan()
    island.world.add(island.world.query(Player)[0][0], Climber(4))
    assert island.plan() != direct and follow(island, island.plan()).status == "won"


def test_a_mod_switches_on_a_wild_rule_in_classic(write_mod):
    heights = plateau()
    heights[:, 6:], heights[10, 5] = 13, 10
    plain = made_island(heights)
    steep = made_island(
        heights, mods=[write_mod("steep", "def setup(mod): pass", 'dependencies = ["wild:cliffs"]')]
    )
    assert held(steep, Climber) and not held(plain, Climber)
    assert [do(it, "right right").players[0].x for it in (plain, steep)] == [6, 5]
    assert follow(steep, steep.plan()).status == "won"


def test_a_wild_tool_takes_the_engineers_key_in_classic(write_mod):
    mod = write_mod("handy", "def setup(mod): pass", 'dependencies = ["wild:kit", "wild:suit"]')
    island = Island(size=16, seed="a", mods=[mod])
    assert {island.world.rules.actions[it].mod for it in ("build", "swim")} == {
        "wild:hand_tools",
        "wild:suit",
    }
    assert follow(island, island.plan()).status == "won"


PLANK = """
def plank(site):
    return {answer}
def setup(mod):
    mod.add_tool("plank", plank)
    mod.on_start(lambda world: world.spawn(Tool("plank", 1), Position(0), Look("gem")))
"""


def test_a_mods_own_tool_is_planned_with(grid, write_mod):
    answer = "Change(site.ahead[:1], [site.heights[site.cell]]) if site.ahead else None"
    island = drawn("3 3P 3 0 3* 3H", grid, mods=[write_mod("planks", PLANK.format(answer=answer))])
    assert follow(island, island.plan()).status == "won" and not held(island, Tool)


@pytest.mark.parametrize("answer", ["Change([99], [1])", "Change([-1], [1])", "Change([1, 2], [1] * 3)", "7"])
def test_a_tools_senseless_answer_is_blamed_on_its_mod(write_mod, answer):
    island = drawn("3 3P 0 3H", mods=[write_mod("planks", PLANK.format(answer=answer))])
    with pytest.raises(ModError, match="planks"):
        do(island, "left build")


@pytest.mark.parametrize("key", ["SPACE", "Y"])
def test_an_older_mod_keeps_its_name_its_classes_and_its_key(write_mod, key):
    body = f"""
    @dataclass
    class Sailing: pass
    class Floating(System):
        def process(self, world):
            for player in world.actions("paddle"): world.add(player, Sailing())
    def setup(mod):
        mod.add_component(Sailing)
        mod.add_system(Floating, before="drowning")
        mod.add_action("paddle", key="{key}")
        mod.add_sprite("raft", rows=["x"], palette={{"x": "#884400"}})
    """
    mod = write_mod("rafts", body)
    for island in (Island(size=16, seed="a", mods=[mod]), drawn("0 3P 3H", mods=[mod])):
        assert held(do(island, "paddle"), island.module("rafts").Sailing) and not island.world.rules.warnings
