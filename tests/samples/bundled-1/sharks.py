# /// mod
# version = "1.0"
#
# [settings]
# count = { default = 4, label = "Sharks", low = 1, high = 12 }
# speed = { default = 5, label = "Cells a second", low = 1, high = 10 }
# ///
"""Sharks follow you along the shore. Swim with care, and never stand still at the water's edge."""

from dataclasses import dataclass

from game.api import (
    FRAMES_PER_SECOND,
    Aboard,
    Burst,
    Card,
    Ground,
    Look,
    Mod,
    Player,
    Position,
    Swimming,
    System,
    World,
)

LUNGE_FRAMES = 50
CLOSE_STEPS = 8


@dataclass
class Shark:
    pass


@dataclass
class Lunge:
    """The warning on a shore cell that is about to be bitten."""

    frame: int


@dataclass(frozen=True)
class Bitten:
    cell: int


class Hunting(System):
    def process(self, world: World) -> None:
        if not world.every(FRAMES_PER_SECOND // world.setting("speed")) or not (hunted := prey(world)):
            return
        flooded = world.single(Ground).flooded
        for _, _, shark in world.query(Shark, Position):
            target = min(hunted.values(), key=lambda cell: world.geometry.distance(shark.cell, cell))
            beside = world.geometry.around(shark.cell)
            water = [cell for cell in beside if flooded[cell]]
            if target in beside and not flooded[target] and not world.query(Lunge):
                world.spawn(
                    Lunge(world.frame + LUNGE_FRAMES), Position(target), Look("warning", 0.8, (255, 90, 80))
                )
            elif water and world.random.chance(0.25):
                shark.cell = world.random.choice(water)  # wandering gets it out of bays
            elif water:
                shark.cell = min(water, key=lambda cell: world.geometry.distance(cell, target))


class Biting(System):
    def process(self, world: World) -> None:
        hunted = prey(world)
        swimmers = [cell for player, cell in hunted.items() if world.has(player, Swimming)]
        bites = [shark.cell for _, _, shark in world.query(Shark, Position) if shark.cell in swimmers]
        for entity, lunge, place in world.query(Lunge, Position):
            if world.frame >= lunge.frame:
                bites.append(place.cell)
                world.despawn(entity)
        for cell in bites:
            world.emit(Bitten(cell))
            world.emit(Burst(cell, "splash"))
            if cell in hunted.values():
                world.lose("A shark got there first.")


def prey(world: World) -> dict[int, int]:
    """The cell of each player who can still be caught."""
    players = world.query(Player, Position) if world.status == "playing" else ()
    return {player: place.cell for player, _, place in players if not world.has(player, Aboard)}


def release_sharks(world: World) -> None:
    sea = world.single(Ground).ocean.nonzero()[0]
    for _ in range(world.setting("count") if len(sea) else 0):
        world.spawn(Shark(), Position(world.random.cell(sea)), Look("shark"))


def card(world: World) -> Card | None:
    sharks = [shark.cell for _, _, shark in world.query(Shark, Position)]
    steps = [world.geometry.distance(shark, cell) for shark in sharks for cell in prey(world).values()]
    return Card("Nearest shark", f"{min(steps)} cells", urgent=min(steps) < CLOSE_STEPS) if steps else None


def setup(mod: Mod) -> None:
    mod.add_component(Shark, Lunge)
    mod.on_start(release_sharks)
    mod.add_system(Hunting, after="movement")
    mod.add_system(Biting, before="drowning")
    mod.add_card(card)
    mod.add_sound(Bitten, "bite")
