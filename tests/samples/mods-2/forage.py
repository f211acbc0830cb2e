# /// mod
# version = "1"
# [mode]
# score = "berries"
# best = "highest"
# endless = true
# options = { size = 16, earthquakes = false }
# [settings]
# head_start = { default = 3, low = 0, high = 9 }
# ///
"""A berry for each step."""

from game.api import Card, Player


def berries(world, team):
    return world.setting("head_start") + sum(it.steps for _, it in world.query(Player))


def setup(mod):
    mod.remove_thing("helicopter")
    mod.add_score(berries)
    mod.set_ending(lambda world: Card("Full"))
    mod.add_tip("Forage", "Keep walking.", "gem")
