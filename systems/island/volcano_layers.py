"""How a volcano is shown: its channel, its lava, its smoke and its card."""

import math
from itertools import accumulate

import numpy as np

from components.core.world import Colour
from components.island.ground import Ground
from components.island.volcano import Vent
from systems.core.brushes import Brush, DecorBrush
from systems.core.declarations import Card
from systems.core.seconds import seconds_in
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.vents import FLOW_FRAMES, frames_to_eruption, is_alight, period_of, reach_of

WARNING_FRAMES = 3 * FRAMES_PER_SECOND // 2
BANK, BASALT, CINDER, EMBER, SMOKE = (44, 28, 34), (78, 60, 64), (150, 76, 58), (255, 120, 40), (92, 86, 96)
GOLD = (255, 168, 36)
LAVA = ((1.14, (168, 30, 24)), (0.92, (246, 84, 22)), (0.56, GOLD), (0.22, (255, 236, 140)))
"""Widths and colours, from its edge to its core."""
DISCS_A_CELL, PUFFS = 4, 6


def _seconds(frames: int) -> str:
    return f"{seconds_in(frames)} s"


def eruption_card(world: World) -> Card | None:
    left = frames_to_eruption(world)
    card = Card("Next eruption", _seconds(left), 1 - left / period_of(world), left <= WARNING_FRAMES)
    return card if any(is_alight(world, vent) for _, vent in world.query(Vent)) else None


class _Course:
    """Every channel, end to end, so that one stroke of the brush serves them all."""

    def __init__(self, world: World, brush: Brush) -> None:
        vents = [vent for _, vent in world.query(Vent)]
        self.vents = list(zip(accumulate((len(it.channel) for it in vents), initial=0), vents, strict=False))
        """Each with the distance at which its channel begins."""
        self._brush, self._places = brush, brush.places([cell for it in vents for cell in it.channel])

    def stroke(self, sprite: str, along: list[float], size: float, tint: Colour, opacity: float = 1) -> None:
        """At these distances, in cells. It wanders and swells a little, or it would look like a pipe."""
        if along:
            at, cell = np.array(along), self._brush.cell_width
            xs, ys = (np.interp(at, np.arange(len(it)), it) for it in self._places)
            xs, ys = xs + 0.07 * cell * np.cos(at * 2.1), ys + 0.07 * cell * np.sin(at * 2.1)
            swell = 1 + 0.09 * np.sin(at * 3.6) + 0.06 * np.sin(at * 1.3)
            self._brush.scatter(sprite, xs, ys, size * cell * swell, tint=tint, opacity=opacity)


def _stretch(first: float, last: float, each_cell: float = DISCS_A_CELL) -> list[float]:
    """Distances from `last` back to `first`, which move as `last` does."""
    return [last - it / each_cell for it in range(math.floor((last - first) * each_cell) + 1)]


def show_channels(world: World, brush: Brush) -> None:
    """A dark bed where the lava has been or soon will be, and rings where it has yet to make land."""
    flooded, course = world.single(Ground).flooded, _Course(world, brush)
    bed, dry, wet = list[float](), list[int](), list[int]()
    for start, vent in course.vents:
        made = vent.channel[: reach_of(world, vent, vent.eruptions)]
        bed += [start + it for it in _stretch(0, len(made) - 1) if not flooded[made[round(it)]]]
        dry += [cell for cell in made if not flooded[cell]]
        wet += [cell for cell in vent.channel if flooded[cell]] if is_alight(world, vent) else []
    cones = [vent.channel[0] for _, vent in course.vents if is_alight(world, vent)]
    brush.sprite("glow", cones, 7, tint=BANK, opacity=0.55)
    course.stroke("disc", bed, 0.92, BANK)
    course.stroke("disc", bed, 0.72, BASALT)
    brush.sprite("crust", dry, 0.52, tint=CINDER)
    if wet:
        brush.sprite("disc", wet, 0.8, tint=BANK, opacity=0.4)
        brush.sprite("ring", wet, 0.84, tint=GOLD)
        brush.sprite("crust", wet, 0.5, tint=EMBER, opacity=0.8)
    for _, vent in course.vents:
        if len(vent.channel) > vent.on_land and vent.channel[-1] in wet:
            tongue = [cell for cell in vent.channel if flooded[cell]]
            words = f"land in {_seconds(_frames_to_finish(world, vent))}"
            brush.text(words, _clear_of(world, vent, tongue[len(tongue) // 2]))


def _frames_to_finish(world: World, vent: Vent) -> int:
    """Until the far end of its channel next cools."""
    needed = math.ceil((len(vent.channel) - vent.on_land) / world.setting("growth"))
    running = [first for first, reach in vent.flows if reach == len(vent.channel)]
    later = max(needed - vent.eruptions - 1, 0) * period_of(world)
    erupts = running[0] - world.frame if running else frames_to_eruption(world) + later
    return erupts + (len(vent.channel) - 1 + int(world.setting("length"))) * FLOW_FRAMES


def _clear_of(world: World, vent: Vent, cell: int) -> int:
    """A cell for words: below a tongue that runs across the map, or else well to its right."""
    geometry, (x, y) = world.geometry, world.geometry.xy(cell)
    if geometry.xy(vent.channel[-2]).y == geometry.xy(vent.channel[-1]).y:
        return geometry.cell(x, min(y + 1, geometry.height - 1))
    return geometry.cell(min(x + 2, geometry.width - 1), y)


def show_lava(world: World, brush: Brush) -> None:
    """Each flow, and embers on the stretch that it is about to take."""
    course, embers, molten = _Course(world, brush), list[int](), list[tuple[float, float, float]]()
    for start, vent in course.vents:
        coming = world.frame + frames_to_eruption(world), reach_of(world, vent, vent.eruptions + 1)
        for first, reach in [*vent.flows, coming] if is_alight(world, vent) else vent.flows:
            head = (world.frame - first) / FLOW_FRAMES
            soon = min(head + WARNING_FRAMES / FLOW_FRAMES, reach - 1)
            embers += vent.channel[max(math.ceil(head), 0) : max(math.floor(soon) + 1, 0)]
            # Its front is on a cell's middle as the cell begins to kill, and its tail as the cell is safe.
            tail = max(head - world.setting("length"), 0)
            if head >= 0:
                molten.append((start + min(tail, reach - 1), start + min(head, reach - 1), start + head))
    brush.sprite("glow", embers, 1.5, tint=EMBER, opacity=0.55)
    brush.sprite("crust", embers, 0.6, tint=GOLD)
    course.stroke(
        "glow", [it for tail, front, _ in molten for it in _stretch(tail, front, 1)], 3, EMBER, 0.35
    )
    for inward, (width, paint) in enumerate(LAVA):  # the core is shorter, so that the tail looks cooler
        spans = ((tail + (front - tail) * inward / 8, front) for tail, front, _ in molten)
        along = [it for span in spans for it in _stretch(*span, DISCS_A_CELL + inward)]
        course.stroke("disc", along, width, paint)
    drifting = [it for tail, front, head in molten for it in _stretch(tail, head - 1, 0.8) if it < front]
    course.stroke("crust", drifting, 0.66, LAVA[0][1], 0.85)


def show_smoke(world: World, brush: Brush) -> None:
    """It glows from below as an eruption nears."""
    cones = [vent.channel[0] for _, vent in world.query(Vent) if is_alight(world, vent)]
    xs, ys = brush.places(cones * PUFFS)
    ages = (np.arange(PUFFS).repeat(len(cones)) / PUFFS + (0 if brush.still else brush.time / 4)) % 1
    xs, ys = xs + ages**2 * 1.4 * brush.cell_width, ys - (1.5 + ages * 2) * brush.cell_width
    paint, opacity = (
        EMBER if frames_to_eruption(world) <= WARNING_FRAMES else SMOKE,
        np.sin(ages * np.pi) * 0.55,
    )
    brush.scatter("puff", xs, ys, (0.7 + ages) * brush.cell_width, tint=paint, opacity=opacity)


def scorch(world: World, brush: DecorBrush) -> None:
    """Only stones stand by a channel, so that no tree hides it."""
    banks = world.geometry.within((cell for _, it in world.query(Vent) for cell in it.channel), 1)
    brush.plant("plant_stones", banks[~brush.flooded[banks]], 0.3)
