"""Every 20 seconds the sea jumps a foot."""

from game.api import Mod, Notice, System, Tide, World


class SpringTide(System):
    def process(self, world: World) -> None:
        if world.every(20 * 60):
            world.single(Tide).level += 1
            world.emit(Notice("Spring tide!", urgent=True))


def setup(mod: Mod) -> None:
    mod.add_system(SpringTide, before="flooding")
