"""A castaway's dog must be rescued too."""

from game.api import Collected, Look, Mod, Notice, Position, Target, World, free_land, helicopter_cell

DOG = [
    "b......b",
    "bwwwwwwb",
    "bwkwwkwb",
    ".wwwwww.",
    ".wwkkww.",
    "..wwww..",
]


def lose_the_dog(world: World) -> None:
    near_the_peak = world.geometry.distances(helicopter_cell(world)) < 8
    cell = world.random.cell(free_land(world, near_the_peak))
    world.spawn(Target("dog"), Position(cell), Look("dog"))


def bark(world: World, event: Collected) -> None:
    if event.kind == "dog":
        world.emit(Notice("Woof!"))


def setup(mod: Mod) -> None:
    mod.add_sprite("dog", rows=DOG, palette={"b": "#6b4423", "w": "#f5deb3", "k": "black"})
    mod.on_start(lose_the_dog)
    mod.on(Collected, bark)
