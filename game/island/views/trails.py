"""On the result screen: the way that each player went, beside par's."""

from collections.abc import Sequence
from itertools import groupby, pairwise

import numpy as np

from components.core.arrays import Floats
from components.island.pickup import PIECE
from game.engine.run import Run
from game.island.debrief import Debrief
from game.island.scenery.layout import centre_of, centres_of
from game.island.views.labels import Labels
from game.ui import theme
from game.ui.rect import Rect
from game.ui.theme import Paint
from systems.core.geometry import Geometry
from systems.core.world import FRAMES_PER_SECOND
from systems.island.pickup import PIECE_SPRITES, pieces_left
from systems.island.rescue import helicopter_cell

PAR_PAINT = theme.WHITE
LINE_PITCH, DOT_PITCH = 2.4, 9.0
WIDTH, OUTLINED = 3.6, 6.2
MOST_DOTS = 2500
LONGEST_STEP = 1.5  # cells; anything longer was a jump along a link
OUTLINE = theme.faded(theme.WELL, 0.85)


def trail_bounds(run: Run, debrief: Debrief) -> Rect:
    """Around the routes and all that the island began with, in cell widths."""
    routes = [*debrief.par, *(debrief.track.cells if debrief.track else ())]
    cells = np.concatenate([[thing.cell for thing in run.start.things], *routes]).astype(np.intp)
    xs, ys = centres_of(run.world.geometry, cells)
    box = Rect(float(xs.min()), float(ys.min()), float(np.ptp(xs)), float(np.ptp(ys)))
    return box.inset(-max(box.width, box.height) * 0.08 - 2)


def draw_trails(labels: Labels, run: Run, debrief: Debrief) -> None:
    """The two lie a little to either side of the cells' centres, so that both show where they agree."""
    geometry, aside = run.world.geometry, min(labels.camera.zoom * 0.24, 3.5)
    for index, cells in enumerate(debrief.track.cells if debrief.track else ()):
        _line(labels, geometry, cells, -aside, theme.PLAYERS[index % 2])
    for path in debrief.par:
        places = _along(labels, geometry, path, DOT_PITCH) + aside
        for width, paint in ((OUTLINED, OUTLINE), (WIDTH, PAR_PAINT)):
            labels.canvas.dots(places[0], places[1], width, paint)
    lying = pieces_left(run.world)
    for number, cell in enumerate(run.start.cells_of(PIECE)):
        if cell not in lying:
            _stop(labels, cell, f"piece{number % PIECE_SPRITES}", 24)
    if run.status == "won":
        _stop(labels, helicopter_cell(run.world), "helicopter", 34)


def label_trails(labels: Labels, run: Run, debrief: Debrief) -> None:
    if not (track := debrief.track):
        return
    for index, cells in enumerate(track.cells):
        if debrief.last_chance is not None:
            spot = Rect.around(*labels.at(track.cell_at(index, debrief.last_chance)), 18, 18)
            labels.canvas.panel(spot.inset(-2), theme.WELL)
            labels.canvas.panel(spot, theme.DANGER)
            labels.canvas.sprite("cross", spot.centre_x, spot.centre_y, 10, theme.WELL)
            labels.keep_clear(spot)
            text = f"lost at {theme.clock(debrief.last_chance / FRAMES_PER_SECOND)}"
            labels.add(("lost", index), text, spot, theme.DANGER)
        labels.add(("start", index), "start", labels.figure_at(cells[0]), theme.PLAYERS[index % 2])


def _stop(labels: Labels, cell: int, sprite: str, size: float) -> None:
    spot = Rect.around(*labels.at(cell), size, size)
    labels.canvas.panel(spot, OUTLINE, size)
    labels.canvas.sprite(sprite, spot.centre_x, spot.centre_y, size - 6)
    labels.keep_clear(spot)


def _along(labels: Labels, geometry: Geometry, cells: Sequence[int], pitch: float) -> Floats:
    """Evenly spaced places in the window, as `[axis, place]`."""
    camera, points = labels.camera, np.stack(centres_of(geometry, np.array(cells)))
    steps = np.hypot(*np.diff(points))
    reached = np.concatenate([[0], np.cumsum(np.where(steps > LONGEST_STEP, 1e-3, steps))])
    marks = np.arange(0, reached[-1], max(pitch / camera.zoom, reached[-1] / MOST_DOTS))
    places = np.stack([np.interp(marks, reached, axis) for axis in points])
    return np.asarray(places * camera.zoom + np.array(camera.to_screen((0, 0)))[:, None])


def _line(labels: Labels, geometry: Geometry, cells: Sequence[int], aside: float, paint: Paint) -> None:
    """A panel cannot be turned, so a slanting stretch is a row of dots."""

    def heading(step: tuple[int, int]) -> tuple[float, float]:
        (x, y), (to_x, to_y) = (centre_of(geometry, cell) for cell in step)
        return round(to_x - x, 2), round(to_y - y, 2)

    straight: list[Rect] = []
    slanting: list[Floats] = [np.zeros((2, 0))]
    for (dx, dy), steps in groupby(pairwise(cells), heading):
        stretch = list(steps)
        if abs(dx) + abs(dy) > LONGEST_STEP:
            continue
        if dx and dy:
            slanting.append(_along(labels, geometry, [stretch[0][0], *(it for _, it in stretch)], LINE_PITCH))
        else:
            (x, y), (to_x, to_y) = labels.at(stretch[0][0]), labels.at(stretch[-1][1])
            straight.append(Rect(min(x, to_x) + aside, min(y, to_y) + aside, abs(to_x - x), abs(to_y - y)))
    xs, ys = np.concatenate(slanting, axis=1) + aside
    for width, colour in ((OUTLINED, OUTLINE), (WIDTH, paint)):
        labels.canvas.dots(xs, ys, width, colour)
        for rect in straight:
            labels.canvas.panel(rect.inset(-width / 2), colour)
