# /// mod
# [settings]
# seconds = { default = 3, label = "Seconds on stilts", low = 1, high = 10 }
# ///
"""Press G to wade through water for a moment."""

from dataclasses import dataclass

from game.api import Card, Mod, Player, Refused, Swimming, System, World


@dataclass
class Stilts:
    uses: int = 2
    until: int = 0


@dataclass
class Waded:
    player: int


class Wading(System):
    def process(self, world: World) -> None:
        for player in world.actions("wade"):
            stilts = world.get(player, Stilts)
            if stilts.uses == 0:
                world.emit(Refused(player, "The stilts are worn out"))
                continue
            stilts.uses -= 1
            stilts.until = world.frame + 60 * world.setting("seconds")
            world.add(player, Swimming())
            world.emit(Waded(player))
        for player, stilts in world.query(Stilts):
            if world.frame == stilts.until:
                world.remove(player, Swimming)


def hand_out(world: World) -> None:
    for player, _ in world.query(Player):
        world.add(player, Stilts())


def card(world: World, player: int) -> Card:
    return Card("Stilts", f"{world.get(player, Stilts).uses} left", action="wade")


def setup(mod: Mod) -> None:
    mod.add_component(Stilts)
    mod.on_start(hand_out)
    mod.add_system(Wading, before="movement")
    mod.add_action("wade", key="G", first="COMMA", second="G")
    mod.add_player_card(card)
    mod.add_sound(Waded, notes=[392, 523])
