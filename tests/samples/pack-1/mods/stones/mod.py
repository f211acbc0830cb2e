# Lifts the cell of each stone.
from game.api import *
def put(world, cell):
    reshape(world, cell, world.setting("feet") * FOOT)
    world.spawn(Position(cell), Look("orb"))
def setup(mod):
    mod.add_setting("feet", 3, low=0, high=9)
    mod.add_thing("stone", put)
