"""A shark swims up and down a straight beat, and bites whatever is beside it, in the water or just above.

It takes no notice of the players, so the forecast knows where it will be. Nor does anything hold it up:
it passes under a dry cell of its beat, harmless, so a bridge never spoils a plan.
"""

import math
from functools import lru_cache
from itertools import pairwise

import numpy as np

from components.core.world import Look, Position
from components.island.ground import FOOT, Ground
from components.island.hazards import Deadly, Perished
from components.island.sharks import Bitten, Patrol
from components.island.tide_table import TideTable
from components.island.water_rise import Tide
from systems.core.brushes import Brush
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.geometry import Geometry
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.hazards import move_hazard

OUT_OF_REACH = 3
"""Feet above the water. What the builder's kit builds is higher."""
BITE, FIN = Deadly("A shark got there first."), Look("shark")
LARGEST_REFUGE, WARNING_SECONDS = 4, 5
TILE = 1.25  # cells
DEEP, BLOOD, SAFE, FAILING = (8, 22, 54), (236, 40, 44), (190, 255, 190), (255, 206, 70)


class Patrolling(System):
    def process(self, world: World) -> None:
        if world.every(world.setting("frames")):
            _swim(world)


def _swim(world: World) -> None:
    sharks, flooded = world.query(Patrol, Position), world.single(Ground).flooded
    before = {cell for _, patrol, _ in sharks for cell in patrol.jaws}
    for shark, patrol, place in sharks:
        place.cell = _cell_after(world, patrol, 0)
        is_up = bool(flooded[place.cell])
        patrol.jaws = _within_reach(world, _beside(world, place.cell)) if is_up else []
        if is_up and not world.has(shark, Look):
            world.add(shark, FIN)
        elif not is_up and world.has(shark, Look):
            world.remove(shark, Look)
    move_hazard(world, BITE, before, {cell for _, patrol, _ in sharks for cell in patrol.jaws})


def _cell_after(world: World, patrol: Patrol, strokes: int) -> int:
    last = len(patrol.beat) - 1
    along: int = (patrol.first + world.frame // world.setting("frames") + strokes) % max(2 * last, 1)
    return patrol.beat[min(along, 2 * last - along)]


def _beside(world: World, cell: int) -> list[int]:
    """With the corners, on squares: jaws only one cell long on a road could be stepped through."""
    return _patch(world.geometry, cell)


@lru_cache(maxsize=4096)
def _patch(geometry: Geometry, cell: int) -> list[int]:
    return [int(it) for it in geometry.block(cell, 1)]


def _within_reach(world: World, cells: list[int]) -> list[int]:
    heights, reach = world.single(Ground).heights, (world.single(Tide).level + OUT_OF_REACH) * FOOT
    return [it for it in cells if heights.item(it) < reach]


def _lay_beats(world: World) -> None:
    """Each takes the longest straight stretch of water through its cell."""
    directions = world.geometry.directions
    half = len(directions) // 2
    for _, patrol, place in world.query(Patrol, Position):
        rays = [_water_ahead(world, place.cell, direction) for direction in directions]
        back, on = max(zip(rays[:half], rays[half:], strict=True), key=lambda it: len(it[0]) + len(it[1]))
        patrol.beat, patrol.first = [*reversed(back), place.cell, *on], len(back)
    _swim(world)


def _water_ahead(world: World, cell: int, direction: str) -> list[int]:
    """For a shark put on dry land, that is the water that there will be once the sea has come for it."""
    ground, ray = world.single(Ground), [cell]
    while len(ray) <= world.setting("range"):
        onward = world.geometry.step(ray[-1], direction)
        floods_with_it = not ground.flooded[cell] and ground.heights[onward] <= ground.heights[cell]
        if onward == ray[-1] or not (ground.flooded[onward] or floods_with_it):
            break
        ray.append(onward)
    return ray[1:]


def _snap(world: World, event: Perished) -> None:
    if event.hazard == BITE:
        world.emit(Bitten(event.player))


def _show_lanes(world: World, brush: Brush) -> None:
    """All that a shark can get at is shaded, with teeth where that is land. What it has now is red."""
    flooded, patrols = world.single(Ground).flooded, [patrol for _, patrol in world.query(Patrol)]
    tile = "tile_hex" if len(world.geometry.directions) == 6 else "tile_square"
    lanes = {it for patrol in patrols for cell in patrol.beat if flooded[cell] for it in _beside(world, cell)}
    reach = _within_reach(world, sorted(lanes))
    shore = [cell for cell in reach if not flooded[cell]]
    brush.sprite(tile, [cell for cell in reach if flooded[cell]], TILE, tint=DEEP, opacity=0.26)
    brush.sprite(tile, shore, TILE, tint=BLOOD, opacity=0.2)
    _show_next_foot(world, brush, sorted(lanes.difference(reach)), tile)
    _show_sharks(world, brush, patrols, tile)
    brush.sprite("teeth", shore, 0.64, opacity=0.9)
    for refuge in _refuges(world, lanes.difference(reach), set(shore)):
        _show_refuge(world, brush, refuge)


def _show_next_foot(world: World, brush: Brush, safe: list[int], tile: str) -> None:
    """Ground that one more foot brings within reach has faint teeth, and turns yellow when that is near."""
    heights, level = world.single(Ground).heights, world.single(Tide).level + 1
    cells = [it for it in safe if heights.item(it) < (level + OUT_OF_REACH) * FOOT]
    seconds = _seconds_until(world, level)
    if seconds is not None and seconds <= WARNING_SECONDS:
        brush.sprite(tile, cells, TILE, tint=FAILING, opacity=0.55)
    brush.sprite("teeth", cells, 0.5, opacity=0.35)


def _show_sharks(world: World, brush: Brush, patrols: list[Patrol], tile: str) -> None:
    flooded, frames = world.single(Ground).flooded, world.setting("frames")
    strokes = [(_cell_after(world, it, 0), _cell_after(world, it, 1)) for it in patrols]
    jaws = {cell for it in patrols for cell in it.jaws}
    coming = {cell for _, onward in strokes if flooded[onward] for cell in _beside(world, onward)} - jaws
    brush.sprite("disc", [cell for it in patrols for cell in it.beat], 0.16, tint=DEEP, opacity=0.6)
    brush.sprite(tile, sorted(jaws), TILE, tint=BLOOD, opacity=0.66)
    reddening = 0.16 + 0.4 * (world.frame % frames) / frames
    brush.sprite(tile, _within_reach(world, sorted(coming)), TILE, tint=BLOOD, opacity=reddening)
    if hidden := [here for here, _ in strokes if not flooded[here]]:
        brush.sprite(FIN.sprite, hidden, 1.2, tint=DEEP, opacity=0.4)
    xs, ys = (it.reshape(-1, 2) for it in brush.places([(a, b) for a, b in strokes if flooded[a] and a != b]))
    across, down = xs[:, 1] - xs[:, 0], ys[:, 1] - ys[:, 0]
    angles = np.rint(np.degrees(np.arctan2(down, across)) / 30) * 30 % 360
    for angle in set(angles.tolist()):
        ahead = ((xs[:, 0] + 1.15 * across)[angles == angle], (ys[:, 0] + 1.15 * down)[angles == angle])
        brush.scatter("arrow", *ahead, 0.6 * brush.cell_width, angle=angle)


def _refuges(world: World, high: set[int], shore: set[int]) -> list[list[int]]:
    """Small patches of high ground in a lane, with ground that sharks reach on opposite sides."""
    found, half = [], len(world.geometry.directions) // 2
    while high:
        patch = [high.pop()]
        for cell in patch:
            joined = high.intersection(world.geometry.around(cell))
            high -= joined
            patch += joined
        sides = [not shore.isdisjoint(it.tolist()) for it in world.geometry.neighbours[patch].T]
        if len(patch) <= LARGEST_REFUGE and any(sides[it] and sides[it + half] for it in range(half)):
            found.append(sorted(patch))
    return found


def _show_refuge(world: World, brush: Brush, refuge: list[int]) -> None:
    level = int(world.single(Ground).heights[refuge].min()) // FOOT - OUT_OF_REACH + 1
    seconds = _seconds_until(world, level)
    paint = FAILING if seconds is not None and seconds <= WARNING_SECONDS else SAFE
    brush.sprite("disc", refuge, 0.8, tint=DEEP, opacity=0.45)
    brush.sprite("tick", refuge, 0.52, tint=paint)
    if seconds is not None:
        middle = refuge[len(refuge) // 2]
        brush.text(f"safe for {seconds} s", world.geometry.around(middle)[-1], paint)


def _seconds_until(world: World, level: int) -> int | None:
    """Until the tide next rises to a level; None if its table does not say."""
    for _, table in world.query(TideTable):
        for (since, low), (until, high) in pairwise(table.turns):
            if low < level <= high:
                frame = since + math.ceil((level - low) * (until - since) / (high - low))
                if frame >= world.frame:
                    return math.ceil((frame - world.frame) / FRAMES_PER_SECOND)
    return None


def setup(mod: Mod) -> None:
    mod.add_component(Patrol)
    mod.add_thing("shark", lambda world, cell: world.spawn(Patrol(), Position(cell), FIN))
    mod.on_start(_lay_beats)
    mod.on(Perished, _snap)
    mod.add_system(Patrolling, name="peril:patrolling", phase="water")
    mod.add_setting("range", 4, label="Shark's range", low=0, high=40)
    mod.add_setting("frames", 20, label="Shark's frames a cell", low=8, high=120)
    mod.add_layer("shark_beats", _show_lanes, kind="overlay")
    mod.add_sound(Bitten, "bite")


FEATURE = Feature(
    "peril:sharks",
    setup,
    order=310,
    on_request=True,
    needs=("peril:hazards",),
    tip=Tip(
        "shark",
        "Sharks",
        "Each keeps to its beat, and bites all round it. Ground 3 feet above the water is safe.",
    ),
)
