# /// mod
# version = "1"
# [mode]
# title = "King of the Hill"
# contest = true
# score = "points"
# options = { size = 24, difficulty = "relaxed", scuba = false, earthquakes = false }
# [settings]
# goal = { default = 15, label = "Points to win", low = 3, high = 30 }
# ///
"""For two. Be alone by the flag to score, while it wanders and the sea closes in."""

from dataclasses import dataclass

from game.api import Brush, Burst, Ground, Look, Mod, Player, Position, System, World, free_land

FRAMES_A_POINT, FRAMES_A_HILL, GOLD = 20, 240, (255, 214, 80)


@dataclass
class Hill:
    moves_at: int = 0


@dataclass
class Reign:
    frames: int = 0


def begin(world: World) -> None:
    world.spawn(Hill(), Position(0), Look("flag", 1.4, GOLD))
    for player, _ in world.query(Player):
        world.add(world.team_of(player), Reign())
    move_the_hill(world)


def move_the_hill(world: World) -> None:
    """To where it is as far from one player as from the other."""
    _, hill, place = world.query(Hill, Position)[0]
    one, other = (world.geometry.distances(at.cell) for _, _, at in world.query(Player, Position))
    if len(fair := free_land(world, (abs(one - other) <= 1) & (one > 4) & (one < 14))):
        place.cell, hill.moves_at = world.random.cell(fair), world.frame + FRAMES_A_HILL
        world.emit(Burst(place.cell, "sparkle"))


class Ruling(System):
    def process(self, world: World) -> None:
        _, hill, place = world.query(Hill, Position)[0]
        top = world.geometry.within([place.cell], 1)
        kings = [player for player, _, at in world.query(Player, Position) if at.cell in top]
        if world.status != "playing":
            return
        if len(kings) == 1:
            world.get(team := world.team_of(kings[0]), Reign).frames += 1
            if points(world, team) >= world.setting("goal"):
                world.win(kings[0])
        if world.frame >= hill.moves_at or world.single(Ground).flooded[place.cell]:
            move_the_hill(world)


def points(world: World, team: int) -> int:
    return world.get(team, Reign).frames // FRAMES_A_POINT


def hilltop(world: World, brush: Brush) -> None:
    brush.mark(world.geometry.within([world.query(Hill, Position)[0][2].cell], 1), GOLD, opacity=0.8)


def setup(mod: Mod) -> None:
    mod.remove_thing("helicopter")
    mod.remove_thing("piece")
    mod.add_component(Hill, Reign)
    mod.on_start(begin)
    mod.add_system(Ruling)
    mod.add_score(points)
    mod.add_layer("hilltop", hilltop, kind="overlay")
    mod.add_tip(
        "Be alone by the flag", "It scores three points a second, and moves every four seconds.", "flag"
    )
    mod.add_tip("Mind the sea", "If it takes you, your rival has won.", "tide")
