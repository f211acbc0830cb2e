# /// mod
# dependencies = ["sharks", "volcano"]
# ///
"""Sharks never bite, and the player's cell is noted once the lava has had its turn."""

from game.api import Mod, Player, System, World

seen = []


class Watch(System):
    def process(self, world: World) -> None:
        seen.append(world.cell_of(world.query(Player)[0][0]))


def setup(mod: Mod) -> None:
    mod.remove_system("biting")
    mod.add_system(Watch, after="burning")
