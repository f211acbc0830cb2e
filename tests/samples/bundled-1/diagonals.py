# /// mod
# version = "1.0"
# games = ["flood_it"]
# ///
"""Tiles that touch at a corner are neighbours too. Par and the hints follow."""

from game.api import Geometry, Mod

CORNERS = {"up_left": (-1, -1), "up_right": (1, -1), "down_left": (-1, 1), "down_right": (1, 1)}


class EightWays(Geometry):
    STEPS = dict(Geometry.STEPS) | CORNERS


def setup(mod: Mod) -> None:
    mod.set_grid(EightWays)
