"""A boon of the Expedition: a quicker step. Top speed is a level's own setting, so the leg shortens it."""

from systems.island.boons import boon

FRAMES_SAVED = 1


FEATURE = boon("boots", "Light boots", "You walk, swim and sail about a tenth faster.", order=310, ranks=2)
