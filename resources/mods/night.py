# /// mod
# version = "1.0"
#
# [settings]
# reach = { default = 9, label = "The lantern's reach", low = 4, high = 20 }
# ///
"""Search by lantern light. Pieces glint in the dark, and the helicopter's beacon leads you home."""

import numpy as np
from numpy.typing import NDArray

from game.api import Brush, Helicopter, LightBrush, Mod, Player, Position, World, pieces_left

MIDNIGHT, FLAME, BEACON, MOONBEAM = (8, 18, 66), (255, 132, 16), (255, 50, 50), (255, 244, 200)
DAWN_FRAMES, GLINT_SECONDS = 180, 6


def darkness(world: World) -> float:
    """1 until the rescue, and then the day breaks."""
    since_the_win = world.frame - (world.ended_at or 0) if world.status == "won" else 0
    return max(1 - since_the_win / DAWN_FRAMES, 0)


def gleams(world: World, time: float, still: bool) -> NDArray[np.float64]:
    """Of each piece, from 0 to 1: steady just beyond a lantern, and further off only now and then."""
    pieces, xs, ys = np.array(pieces_left(world), int), world.geometry.xs, world.geometry.ys
    players = np.array([at.cell for _, _, at in world.query(Player, Position)], int)[:, None]
    away = np.hypot(xs[pieces] - xs[players], ys[pieces] - ys[players]).min(axis=0, initial=999)
    reaches = away / world.setting("reach")
    twinkle = 0.4 if still else np.sin(np.pi * time / GLINT_SECONDS + pieces) ** 16
    near, unlit = np.interp(reaches, [1.5, 2.5], [0.7, 0]), np.interp(reaches, [0.6, 0.9], [0, 1])
    return np.asarray(np.maximum(near, twinkle) * unlit)


def nightfall(world: World, brush: LightBrush) -> None:
    """The game hides whatever no pool of light falls on."""
    time = 0 if brush.still else brush.time
    brush.darken(MIDNIGHT, 0.76 * darkness(world))
    brush.glow(pieces_left(world), 2, MOONBEAM, strength=0.28 * gleams(world, time, brush.still))
    for _, _, pad in world.query(Helicopter, Position):
        brush.glow(pad.cell, 5.5, BEACON, strength=0.78 + 0.2 * np.sin(time * 3))
    for player, _ in world.query(Player):
        flicker = 1 + 0.012 * np.sin(time * 11 + player) + 0.02 * np.sin(time * 4.3)
        brush.lantern(player, world.setting("reach") * flicker, FLAME)


def glints(world: World, brush: Brush) -> None:
    """Weather is drawn over the dark, so these show where no lantern reaches, or at the view's edge."""
    gleam, (xs, ys) = gleams(world, brush.time, brush.still), brush.places(pieces_left(world))
    xs, ys = xs.clip(16, brush.width - 16), ys.clip(16, brush.height - 16)
    brush.scatter("spark", xs, ys, 8 + 20 * gleam, tint=MOONBEAM, opacity=gleam)


def setup(mod: Mod) -> None:
    mod.add_layer("night", nightfall, kind="light")
    mod.add_layer("glints", glints, kind="weather")
    mod.remove_layer("gulls")
