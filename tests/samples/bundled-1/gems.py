# /// mod
# name = "gems"
# version = "0.1"
# api = 1
#
# [settings]
# gems = { default = 6, label = "Gems", low = 1, high = 30 }
# ///
"""Gems lie on the island. Each one that you pick up pushes the sea back a foot."""

from dataclasses import dataclass

from game.api import Card, Collected, Look, Mod, Notice, Position, System, Target, Tide, World, free_land


# A component is a dataclass. Keep all state in components: they are saved, rewound and replayed for you.
@dataclass
class Purse:
    gems: int = 0


def scatter_gems(world: World) -> None:
    world.spawn(Purse())
    for _ in range(world.setting("gems")):
        # Use world.random, never Python's own, so that the same seed gives the same game.
        cell = world.random.cell(free_land(world))
        world.spawn(Target("gem", required=False), Position(cell), Look("gem", tint=(255, 120, 200)))


# A system runs once a frame, 60 times a second.
class Ebb(System):
    def process(self, world: World) -> None:
        for event in world.events(Collected):
            if event.kind == "gem":
                world.single(Purse).gems += 1
                tide = world.single(Tide)
                tide.level = max(tide.level - 1, 0)
                world.emit(Notice("The sea draws back"))


def card(world: World) -> Card:
    found, total = world.single(Purse).gems, world.setting("gems")
    return Card("Gems", f"{found} / {total}", gauge=found / total)


def setup(mod: Mod) -> None:
    mod.add_component(Purse)
    mod.on_start(scatter_gems)
    mod.add_system(Ebb, after="pickup")
    mod.add_card(card)
