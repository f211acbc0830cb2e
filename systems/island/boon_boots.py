"""A boon of the Expedition: a quicker step. Top speed is a level's own setting, so the leg shortens it."""

from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod

FRAMES_SAVED = 1
RANKS = 2


def setup(mod: Mod) -> None:
    mod.add_setting("rank", 0, low=0, high=RANKS)


FEATURE = Feature(
    "boon:boots",
    setup,
    order=310,
    tip=Tip("icon_boon_boots", "Light boots", "You walk, swim and sail about a tenth faster."),
    options={"boots": Option(0, low=0, high=RANKS, sets="rank")},
    on_request=True,
)
