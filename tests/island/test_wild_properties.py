"""The wild rules against plain ones, and the planner against the rules, on random small levels."""

import random

import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

from game.api import (
    FOOT,
    Blocked,
    Change,
    Floundering,
    Ground,
    Link,
    Player,
    Position,
    Sailing,
    StepCost,
    SwimGear,
    Swimming,
    Tool,
    Unsafe,
    Vessel,
    Walker,
    reshape,
)
from game.island.planner.forecast import forecast_of
from game.island.planner.outlook import NO_CLIFFS, Outlook, Pacing
from game.island.planner.rehearsal import wins
from game.island.planner.routes import advise
from systems.island.ways import end_of_step
from tests.plain_wild import STEPS, PlainWild
from tests.shoals import PACE, add_random_ways, cells_with, held, random_level, wild_island
from tests.support import way_to

ONCE_LOST = (100, 224, 267, 355, 379, 403, 584, 629, 698, 768, 807, 1344)
"""Levels on which the planner and the rules have disagreed."""


def state_of(island):
    world, tool, suit = island.world, held(island, Tool), held(island, SwimGear)
    tools = world.query(Tool, Position)
    return {
        "status": island.status,
        "here": island.players[0],
        "level": island.water_level,
        "heights": world.single(Ground).heights.tolist(),
        "wet": {(x, y) for y, x in np.argwhere(island.flooded).tolist()},
        "pieces": set(island.pieces),
        "rafts": {world.geometry.xy(cell) for cell in cells_with(island, Vessel)},
        "suits": {world.geometry.xy(cell) for cell in cells_with(island, SwimGear)},
        "tools": {world.geometry.xy(at.cell): (it.kind, it.uses) for _, it, at in tools if it is not tool},
        "tool": tool and (tool.kind, tool.uses),
        "has_suit": bool(suit and not suit.is_open),
        "air": suit.frames if suit and suit.is_open else 0,
        "sailing": bool(held(island, Sailing)),
        "struggle": 91 - it.frames_left if (it := held(island, Floundering)) else 0,
    }


def compare_rules(seed):
    level, dice = random_level(seed), random.Random(seed)
    island, plain, seen = wild_island(**level), PlainWild(**level), set()
    while plain.status == "playing" and island.frame < 500:
        action = dice.choice([*STEPS[plain.grid]] * 2 + ["build", "build", "swim"])
        island.send(0, action)
        for frame in range(dice.randint(PACE, PACE + 4)):
            if plain.status == "playing":
                island.advance()
                plain.frame(None if frame else action)
        real = state_of(island)
        expected = {name: getattr(plain, name) for name in real} | {"heights": [*plain.heights.values()]}
        if plain.status != "playing":
            real, expected = ({name: it[name] for name in ("status", "here")} for it in (real, expected))
        assert real == expected, (seed, island.frame)
        seen |= {name for name in ("tool", "air", "sailing", "struggle") if getattr(plain, name)}
    return seen | {plain.status}


def test_the_rules_agree_with_plain_ones():
    seen = set().union(*map(compare_rules, range(40)))
    assert seen >= {"tool", "air", "sailing", "struggle", "won", "lost"}


@given(st.integers(0, 10_000))
@example(26)
def test_the_planners_water_rule_is_the_real_one(seed):
    island, dice = wild_island(**random_level(seed)), random.Random(seed)
    world, cells = island.world, range(island.world.geometry.cells)
    outlook = Outlook.of(forecast_of(island._run), Pacing(world.geometry, 1, PACE, NO_CLIFFS))
    last = outlook.spell(outlook.spell_count - 1).frame
    turns = [outlook.spell(place).frame for place in range(1, outlook.spell_count)]
    # A change in the very frame of a turn of the tide is the hard case.
    frames = {dice.choice(turns), dice.randint(1, last)}
    for frame in range(1, last + 1):
        if frame in frames:
            changed = dice.sample(cells, dice.randint(1, 4))
            change = Change(changed, [dice.choice([0, 1, dice.randint(1, 9) * FOOT]) for _ in changed])
            reshape(world, change.cells, change.heights)
            outlook = outlook.after(change, frame)
        island.advance()
        if frame in frames or frame in turns:
            spell, ground = outlook.spell(outlook.place_of(frame)), world.single(Ground)
            assert (spell.flooded == ground.flooded).all(), (seed, frame)
            assert (spell.heights == ground.heights).all(), (seed, frame)


def begun(seed, **options):
    """Every other level has links and costs, and every third has been played for a moment."""
    island, dice = wild_island(**random_level(seed, **options)), random.Random(seed)
    if seed % 2:
        add_random_ways(island.world, seed)
    for _ in range(0 if seed % 3 else dice.randint(1, 8)):
        island.send(0, dice.choice([*island.world.geometry.directions] * 2 + ["swim", "build"]))
        island.advance(dice.randint(1, 14))
    return island


def check_route(seed, **options):
    run = begun(seed, **options)._run
    route = advise(run, at=[PACE if seed % 5 else 13], rehearse=False).route
    if not route:
        return set()
    assert wins(run, route), seed
    unsafe = {entity - 1 for entity, _ in run.world.query(Unsafe)}
    assert not any(unsafe & {*path[1:]} for path in route.paths), seed
    return {"won", *(cue.sprite for cue in route.cues)}


def test_every_route_wins_with_no_rehearsal():
    seen = set().union(*map(check_route, [*range(60), *ONCE_LOST]))
    assert seen >= {"won", "wait", "suit", "kit"}


def test_every_route_for_two_wins_with_no_rehearsal():
    assert sum(bool(check_route(seed, players=2)) for seed in range(30)) >= 5


def soonest_on_foot(level, world):
    """The step of take-off, by every walk through time. A cell is safe if it is dry until the next step."""
    plain, xy = PlainWild(**level), world.geometry.xy
    links = {xy(link.a): xy(link.b) for _, link in reversed(world.query(Link))}
    shut = {xy(entity - 1) for kind in (Blocked, Unsafe) for entity, _ in world.query(kind)}
    delays = {xy(entity - 1): (cost.frames - 1) // PACE for entity, cost in world.query(StepCost)}
    states, step = {(plain.here, frozenset(plain.pieces), 0)}, 0
    while states:
        step, safe, surface = step + 1, plain.heights.keys() - shut, None
        for _ in range(PACE):
            if plain.level != (level := next(plain.levels)):
                plain.level = level
                plain.flood()
            safe, surface = safe - plain.wet, surface or {cell: plain.surface(cell) for cell in plain.heights}
        onward = {(here, left, max(delay - 1, 0)) for here, left, delay in states if here in safe}
        for here, left in ((here, left) for here, left, delay in states if not delay):
            for there in (plain.beside(here, direction) for direction in STEPS[plain.grid]):
                end = links.get(there, there)
                if there in safe and end in safe and surface[there] - surface[here] <= 4 * FOOT:
                    onward.add((end, left, delays.get(end, 0)))
        states = {(here, left - {here}, delay) for here, left, delay in onward}
        if (plain.pad, frozenset(), 0) in states:
            return step
    return None


def compare_on_foot(seed):
    level = random_level(seed, gear=())
    level["things"] = [it for it in level["things"] if it != ("piece", dict(level["things"])["player"])]
    island = wild_island(**level)
    if seed % 2:
        add_random_ways(island.world, seed)
    best, advice = soonest_on_foot(level, island.world), advise(island._run, at=[PACE], rehearse=False)
    assert (len(advice.route.paths[0]) - 1 if advice.route else None) == best, seed
    assert not best or (wins(island._run, advice.route) and not advice.hopeless), seed
    return bool(best)


def test_on_foot_there_is_a_route_exactly_when_a_plain_search_finds_one_and_it_is_as_quick():
    assert 10 <= sum(map(compare_on_foot, range(50))) <= 40


def fewest_steps_to(world, player):
    """For each cell that can be reached as things are, by asking the movement system's own rule."""
    flooded, shut = world.single(Ground).flooded, {entity - 1 for entity, _ in world.query(Unsafe)}
    found = {world.cell_of(player): 0}
    for here in (queue := list(found)):
        for direction in world.geometry.directions:
            end = end_of_step(world, player, here, direction)
            is_safe = end is not None and not {end, world.geometry.step(here, direction)} & shut
            if is_safe and end not in found and (world.has(player, Swimming) or not flooded[end]):
                found[end] = found[here] + 1
                queue.append(end)
    return found


def check_click(seed):
    """In still water. A raft, if there is one, can only make the way shorter, or open one."""
    dice = random.Random(seed)
    level, feet = random_level(seed, gear=("raft",) if seed % 3 else ()), dice.randint(0, 5)
    island = wild_island(**level | {"tide": f"0:{feet} 600:{feet}"})
    world, player = island.world, island.world.query(Player)[0][0]
    if seed % 2:
        add_random_ways(world, seed)
    if seed % 15 == 0:
        world.add(player, Swimming())
    goal, on_foot = dice.randrange(world.geometry.cells), fewest_steps_to(world, player)
    way = way_to(world, player, goal)
    for direction in way:
        island.send(0, direction)
        island.advance()
        island.advance(max(world.get(player, Walker).ready_at - island.frame, 0))
    if island.status == "won":
        return None
    away = world.geometry.distances(goal)
    assert island.steps == len(way) <= on_foot.get(goal, len(way)), seed
    assert away[world.cell_of(player)] <= away[list(on_foot)].min(), seed
    return world.cell_of(player) == goal, goal in on_foot


def test_a_click_leads_there_by_a_shortest_way_or_else_as_near_as_can_be():
    assert set(map(check_click, range(100))) >= {(True, True), (True, False), (False, False)}
