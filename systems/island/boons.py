"""What every boon of the Expedition has: an option that gives its rank, and its tip."""

from collections.abc import Callable

from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World

ENDLESS = 99
"""The ranks of one that can be taken again and again."""


def boon(
    name: str,
    title: str,
    text: str,
    *,
    order: int,
    ranks: int = 1,
    on_start: Callable[[World], None] | None = None,
    setup: Callable[[Mod], None] | None = None,
) -> Feature:
    """`on_start` is called only for a player who has the boon."""

    def start(world: World) -> None:
        if on_start and world.setting("rank"):
            on_start(world)

    def set_up(mod: Mod) -> None:
        mod.add_setting("rank", 0, low=0, high=ranks)
        mod.on_start(start)
        if setup:
            setup(mod)

    return Feature(
        f"boon:{name}",
        set_up,
        order=order,
        tip=Tip(f"icon_boon_{name}", title, text),
        options={name: Option(0, low=0, high=ranks, sets="rank")},
        on_request=True,
    )
