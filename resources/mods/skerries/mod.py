"""A whale swims round the buoys that follow it in a level's file. Its back is ground, and floats."""

from dataclasses import dataclass, field

import numpy as np

from game import api
from game.api import FOOT, Brush, Burst, Ground, Look, Mod, Position, System, Tide, World


@dataclass
class Whale:
    stops: list[int]
    lane: list[int] = field(default_factory=list)  # every cell of one lap, from the one under its head
    rested: int = 0


@dataclass
class Seabed:
    heights: dict[int, int]  # of the cells that the whales now cover


def put_buoy(world: World, cell: int) -> None:
    world.spawn(Position(cell), Look("buoy", 0.8))
    for _, whale in world.query(Whale)[-1:]:
        whale.stops.append(cell)


def launch(world: World) -> None:
    world.spawn(Seabed({}))
    for _, whale in world.query(Whale):
        lane = whale.stops[:1]
        for goal in [*whale.stops[1:], whale.stops[0]]:
            while lane[-1] != goal:
                lane.append(min(world.geometry.around(lane[-1]), key=world.geometry.distances(goal).item))
        whale.lane = lane[:-1] or lane * 2
    surface(world)


def spines(world: World) -> list[list[int]]:
    """Each whale's head, middle and tail. They all dive when the helicopter is lost."""
    are_up = not world.single(Ground).flooded[api.helicopter_cell(world)]
    return [[it.lane[0], it.lane[-1], it.lane[-2]] for _, it in world.query(Whale) if are_up]


def surface(world: World) -> None:
    heights, bed = world.single(Ground).heights, world.single(Seabed)
    backs = {int(it) for spine in spines(world) for cell in spine for it in world.geometry.block(cell, 1)}
    wanted, afloat = bed.heights, (world.single(Tide).level + 2) * FOOT
    bed.heights = {cell: wanted.get(cell, heights.item(cell)) for cell in sorted(backs)}
    wanted |= {cell: max(height, afloat) for cell, height in bed.heights.items()}
    if moved := [cell for cell in sorted(wanted) if wanted[cell] != heights[cell]]:
        api.reshape(world, moved, [wanted[cell] for cell in moved])


class Swim(System):
    def process(self, world: World) -> None:
        if world.every(world.setting("frames")):
            for _, whale in world.query(Whale):
                if whale.lane[0] in whale.stops and whale.rested < world.setting("rest"):
                    whale.rested += 1
                    world.emit(Burst(whale.lane[0], "splash"))
                else:
                    whale.lane, whale.rested = [*whale.lane[1:], whale.lane[0]], 0
            surface(world)


def paint(world: World, brush: Brush) -> None:
    brush.sprite("disc", [cell for _, whale in world.query(Whale) for cell in whale.lane], 0.22, opacity=0.4)
    for xs, ys in map(brush.places, spines(world)):
        for sprite, end, back, front in (("whale_tail", 2, 2, 1), ("whale_head", 0, 1, 0)):
            angle = np.degrees(np.arctan2(ys[front] - ys[back], xs[front] - xs[back]))
            brush.scatter(sprite, xs[end], ys[end], 7 * brush.cell_width, angle=float(angle))


def setup(mod: Mod) -> None:
    mod.add_component(Whale, Seabed)
    for sprite in ("whale", "whale_head", "whale_tail", "buoy"):
        mod.add_sprite(sprite, f"{sprite}.png")
    mod.add_thing("whale", lambda world, cell: world.spawn(Whale([cell])))
    mod.add_thing("buoy", put_buoy)
    mod.on_start(launch)
    mod.add_system(Swim, before="flooding")  # so that hints, par and the countdown foresee the whales
    mod.add_layer("whales", paint, kind="overlay")
    mod.add_tip("Whales", "A back is dry land, but it carries nobody. Walk along as it swims.", "whale")
