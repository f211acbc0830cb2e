"""How sharks are shown: their lanes, their jaws, and the ground that is safe for now."""

import numpy as np

from components.island.ground import FOOT, Ground
from components.island.sharks import Patrol
from components.island.tide_table import TideTable
from components.island.water_rise import Tide
from systems.core.brushes import Brush
from systems.core.patches import patches_of
from systems.core.seconds import seconds_in
from systems.core.world import World
from systems.island.shark_beats import OUT_OF_REACH, cell_after, cells_beside, within_reach
from systems.island.tide_table import next_rise_to

LARGEST_REFUGE, WARNING_SECONDS = 4, 5
TILE = 1.25  # cells
DEEP, BLOOD, SAFE, FAILING = (8, 22, 54), (236, 40, 44), (190, 255, 190), (255, 206, 70)


def show_lanes(world: World, brush: Brush) -> None:
    """All that a shark can get at is shaded, with teeth where that is land. What it has now is red."""
    flooded, patrols = world.single(Ground).flooded, [patrol for _, patrol in world.query(Patrol)]
    tile = "tile_hex" if len(world.geometry.directions) == 6 else "tile_square"
    lanes = {
        it for patrol in patrols for cell in patrol.beat if flooded[cell] for it in cells_beside(world, cell)
    }
    reach = within_reach(world, sorted(lanes))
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
    strokes = [(cell_after(world, it, 0), cell_after(world, it, 1)) for it in patrols]
    jaws = {cell for it in patrols for cell in it.jaws}
    coming = {cell for _, onward in strokes if flooded[onward] for cell in cells_beside(world, onward)} - jaws
    brush.sprite("disc", [cell for it in patrols for cell in it.beat], 0.16, tint=DEEP, opacity=0.6)
    brush.sprite(tile, sorted(jaws), TILE, tint=BLOOD, opacity=0.66)
    reddening = 0.16 + 0.4 * (world.frame % frames) / frames
    brush.sprite(tile, within_reach(world, sorted(coming)), TILE, tint=BLOOD, opacity=reddening)
    if hidden := [here for here, _ in strokes if not flooded[here]]:
        brush.sprite("shark", hidden, 1.2, tint=DEEP, opacity=0.4)
    xs, ys = (it.reshape(-1, 2) for it in brush.places([(a, b) for a, b in strokes if flooded[a] and a != b]))
    across, down = xs[:, 1] - xs[:, 0], ys[:, 1] - ys[:, 0]
    angles = np.rint(np.degrees(np.arctan2(down, across)) / 30) * 30 % 360
    for angle in set(angles.tolist()):
        ahead = ((xs[:, 0] + 1.15 * across)[angles == angle], (ys[:, 0] + 1.15 * down)[angles == angle])
        brush.scatter("arrow", *ahead, 0.6 * brush.cell_width, angle=angle)


def _refuges(world: World, high: set[int], shore: set[int]) -> list[list[int]]:
    """Small patches of high ground in a lane, with ground that sharks reach on opposite sides."""
    found, half = [], len(world.geometry.directions) // 2
    for patch in patches_of(world.geometry, high):
        sides = [not shore.isdisjoint(it.tolist()) for it in world.geometry.neighbours[patch].T]
        if len(patch) <= LARGEST_REFUGE and any(sides[it] and sides[it + half] for it in range(half)):
            found.append(patch)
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
        if (frame := next_rise_to(table.turns, level, world.frame)) is not None:
            return seconds_in(frame - world.frame)
    return None
