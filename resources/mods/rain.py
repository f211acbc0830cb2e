# /// mod
# version = "1.0"
#
# [settings]
# thunder = { default = true, label = "Thunder and lightning" }
# ///
"""A downpour from start to finish, with rings on the water and thunder far off. It changes no rule."""

import math

import numpy as np

from game.api import Brush, Ground, LightBrush, Mod, World

WET, LIGHTNING = (214, 228, 250), (235, 240, 255)
SLANT = 16  # degrees
STORM_SECONDS, FLASH_SECONDS, THUNDER_DELAY = 17, 0.7, 1.1
DROPS = np.arange(1, 301) * np.array([[0.8191725], [0.6710436], [0.5497005]]) % 1
"""Three evenly spread fractions for each drop. A layer keeps no state, so all follows from the time."""


def overcast(world: World, brush: LightBrush) -> None:
    brush.tint(0.8, 0.83, 0.88, grey=0.4)
    brush.sun(305, 70)  # short shadows


def rings(world: World, brush: Brush) -> None:
    across, down, phase = DROPS[:, : 50 if brush.sparing else 150]
    turns, age = np.divmod(phase + (0 if brush.still else brush.time * 1.2), 1)
    (left,), (top,) = brush.places(0)  # so that they stay on their spot as the view moves
    xs = ((across + turns * 0.618) * brush.width + left) % brush.width
    ys = ((down + turns * 0.271) * brush.height + top) % brush.height
    cells = brush.cells_at(xs, ys)
    on_water = (cells < 0) | world.single(Ground).flooded[cells]
    brush.scatter("weather_splash", xs, ys, 5 + 24 * age, tint=WET, opacity=0.8 * (1 - age) * on_water)


def downpour(world: World, brush: Brush) -> None:
    if brush.still:
        return
    across, down, nearness = DROPS[:, : 90 if brush.sparing else 300]
    falls, fallen = np.divmod(down + brush.time * (1.1 + 0.8 * nearness), 1)
    ys = fallen * (brush.height + 60) - 30
    xs = ((across + falls * 0.382) * brush.width - ys * math.tan(math.radians(SLANT))) % brush.width
    widths, opacity = 2.2 + 2.2 * nearness, 0.3 + 0.4 * nearness
    brush.scatter("weather_streak", xs, ys, widths, tint=WET, opacity=opacity, angle=SLANT)


def storm(world: World, brush: Brush) -> None:
    since = (brush.time + STORM_SECONDS / 2) % STORM_SECONDS
    if world.setting("thunder") and not brush.still:
        brush.shade(LIGHTNING, 0.22 * np.interp(since, [0, 0.08, FLASH_SECONDS], [0, 1, 0]))
        if THUNDER_DELAY < since < THUNDER_DELAY + 0.5:
            brush.sound("thunder")


def setup(mod: Mod) -> None:
    mod.add_layer("overcast", overcast, kind="light")
    mod.add_layer("rings", rings, kind="overlay")
    mod.replace_layer("rain", downpour)  # the game's own comes only as the clock runs out
    mod.add_layer("storm", storm, kind="weather")
    mod.remove_layer("gulls")
