"""A toy mode: it becomes game/island/sprint.py."""

from types import MappingProxyType

import numpy as np

from components.core.start import Par, Thing
from components.island.ground import FOOT
from game.engine.mode import Made, Mode
from game.engine.progress import unwatched
from game.engine.run import Run
from game.island.game import ISLAND
from systems.core.declarations import Option

SIDE = 17


class Sprint(Mode):
    id = "sprint"
    title = "Sprint"
    about = "Run down a causeway."
    game = ISLAND
    own_options = MappingProxyType({"length": Option(3, "Length", 2, 9)})
    score_unit = "stride"
    screens = "game.island.views.screens:SCREENS"

    def make(self, recipe, progress=unwatched):
        first, length, rules = 8 * SIDE + 2, recipe.options["length"], recipe.loadout.rulebook()
        ground = np.zeros(SIDE * SIDE, np.int32)
        ground[first : first + length + 1] = 9 * FOOT
        things = [Thing("helicopter", first + length), Thing("player", first)]
        run = Run(rules, recipe.start(rules, "square", (SIDE, SIDE), ground, things))
        run.set_par(Par(length))
        return Made(run)

    def medal_limits(self, par):
        return {"gold": par, "silver": par + 1}
