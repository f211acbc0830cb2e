# /// mod
# version = "1.0"
# games = ["flood_it"]
# [settings]
# rarity = { default = 45, label = "Tiles for each bomb", low = 15, high = 200, step = 5 }
# ///
"""Paint bombs: flood one, and it splashes your colour over the tiles around it."""

from dataclasses import dataclass

import numpy as np

from game.api import Absorbed, Brush, Burst, Gap, Look, Mod, Rock, Tile, Tiles, World, recolour


@dataclass
class Bomb:
    blast: list[int]


@dataclass
class Exploded:
    cell: int


def place(world: World, cell: int) -> None:
    """The blast is a round patch, two tiles deep, on any grid."""
    near = [int(it) for it in world.geometry.block(cell, 2) if world.geometry.distance(cell, it) <= 3]
    solid = {world.cell_of(entity) for kind in (Rock, Gap) for entity, _ in world.query(kind)}
    world.add(world.cell_entity(cell), Bomb([it for it in near if it not in solid]))
    world.add(world.cell_entity(cell), Look("bomb", size=1.35))


def scatter(world: World) -> None:
    """On bare tiles, away from the water. A level's author places their own."""
    free = np.array([len(world.components(tile)) == 1 for tile, _ in world.query(Tile)])
    free[world.geometry.within(np.flatnonzero(world.single(Tiles).region), 2)] = False
    for _ in range(0 if world.is_drawn else max(free.sum() // world.setting("rarity"), 1)):
        if free.any():
            place(world, cell := world.random.cell(np.flatnonzero(free)))
            free[world.geometry.block(cell, 1)] = False


def set_off(world: World, event: Absorbed | Exploded) -> None:
    """A blast may flood another bomb, so this is called after each of those too."""
    tiles = world.single(Tiles)
    for tile, bomb in world.query(Bomb):
        if tiles.region[cell := world.cell_of(tile)]:
            world.remove(tile, Bomb)
            world.remove(tile, Look)
            recolour(world, bomb.blast, tiles.colours[cell])
            world.emit(Burst(cell, "fire"))
            world.emit(Exploded(cell))


def show_blasts(world: World, brush: Brush) -> None:
    """Rings the dry tiles in each blast, and repeats the symbol that a bomb hides."""
    tiles, bombs = world.single(Tiles), world.query(Bomb)
    in_reach = {cell for _, bomb in bombs for cell in bomb.blast if not tiles.region[cell]}
    cells = np.array([world.cell_of(tile) for tile, _ in bombs], int)
    if brush.cell_width > 20:
        brush.sprite("ring", sorted(in_reach - set(cells)), size=0.8, tint=(20, 30, 60), opacity=0.75)
    for colour in np.unique(tiles.colours[cells]):
        brush.sprite(f"symbol{colour}", cells[tiles.colours[cells] == colour], size=0.32)


def setup(mod: Mod) -> None:
    mod.add_component(Bomb)
    mod.add_thing("bomb", place)
    mod.on_start(scatter)
    mod.on(Absorbed, set_off)
    mod.on(Exploded, set_off)
    mod.add_sound(Exploded, "blast")
    mod.add_layer("blasts", show_blasts, kind="weather")
