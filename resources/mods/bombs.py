# /// mod
# version = "1.0"
# games = ["flood_it"]
# [settings]
# rarity = { default = 45, label = "Tiles for each bomb", low = 15, high = 200, step = 5 }
# ///
"""Paint bombs. Flood one, and it splashes its colour over every tile within two steps, and any bomb there."""

from dataclasses import dataclass

import numpy as np

from game.api import Absorbed, Brush, Burst, Look, Mod, Tiles, World, recolour

REACH = 2
BOMB = [
    "..........y.y.",
    ".......ooooFy.",
    "......oowwoy.y",
    "...oooowooo...",
    "..owwwkkwwo...",
    ".owwkkkkkkwo..",
    "owwkkkkkkkkwo.",
    "owkkhhkkkkkwo.",
    "owkkhkkkkkkwo.",
    "owkkkkkkkkkwo.",
    "owkkkkkkkkkwo.",
    ".owkkkkkkkwo..",
    "..owwkkkwwo...",
    "...oowwwoo....",
]
PALETTE = {"k": "#1b2033", "h": "#aab4d4", "w": "white", "o": "#1b203355", "y": "#ffd23f", "F": "#ff6b35"}


@dataclass
class Bomb:
    pass


@dataclass
class Exploded:
    cell: int


def place(world: World, cell: int) -> None:
    world.add(world.cell_entity(cell), Bomb())
    world.add(world.cell_entity(cell), Look("bomb"))


def scatter(world: World) -> None:
    """On plain, dry tiles, each out of the others' way. A tile with a mark has a second component."""
    free = ~world.single(Tiles).region
    free &= [len(world.components(world.cell_entity(cell))) == 1 for cell in range(len(free))]
    for _ in range(0 if world.is_drawn else max(int(free.sum()) // world.setting("rarity"), 1)):
        if free.any():
            place(world, cell := world.random.cell(np.flatnonzero(free)))
            free[world.geometry.within([cell], REACH - 1)] = False


def light_fuses(world: World, event: Absorbed | Exploded) -> None:
    """A blast may flood another bomb, so this is called again after each."""
    tiles, geometry = world.single(Tiles), world.geometry
    for tile, _ in world.query(Bomb):
        if tiles.region[cell := world.cell_of(tile)]:
            world.remove(tile, Bomb)
            world.remove(tile, Look)
            blast = [it for it in geometry.block(cell, REACH) if geometry.distance(cell, it) <= REACH + 1]
            recolour(world, blast, tiles.colours[cell])
            world.emit(Burst(cell, "fire"))
            world.emit(Exploded(cell))


def show_reach(world: World, brush: Brush) -> None:
    bombs = [world.cell_of(tile) for tile, _ in world.query(Bomb)]
    brush.sprite("ring", bombs, size=2 * REACH + 1, opacity=0.5)


def setup(mod: Mod) -> None:
    mod.add_component(Bomb)
    mod.add_thing("bomb", place)
    mod.on_start(scatter)
    mod.on(Absorbed, light_fuses)
    mod.on(Exploded, light_fuses)
    mod.add_sprite("bomb", rows=BOMB, palette=PALETTE)
    mod.add_sound(Exploded, "eruption")
    mod.add_layer("blasts", show_reach, kind="overlay")
