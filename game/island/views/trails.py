"""On the result screen: the way that each player went, beside par's."""

from collections.abc import Sequence

import numpy as np

from components.core.arrays import Floats
from components.island.pickup import PIECE
from game.engine.run import Run
from game.island.debrief import Debrief
from game.island.scenery.layout import centres_of
from game.island.views.labels import Labels
from game.ui import theme
from game.ui.rect import Rect
from game.ui.theme import Paint
from systems.core.geometry import Geometry
from systems.core.world import FRAMES_PER_SECOND
from systems.island.pickup import PIECE_SPRITES, pieces_left

PAR_PAINT = theme.WHITE
LINE_PITCH, DOT_PITCH = 2.2, 8.0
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
        _dotted(labels, _along(labels, geometry, cells, LINE_PITCH) - aside, 3.6, theme.PLAYERS[index % 2])
    for path in debrief.par:
        _dotted(labels, _along(labels, geometry, path, DOT_PITCH) + aside, 3.6, PAR_PAINT)
    lying = pieces_left(run.world)
    for number, cell in enumerate(run.start.cells_of(PIECE)):
        if cell not in lying:
            spot = Rect.around(*labels.at(cell), 24, 24)
            labels.canvas.panel(spot, OUTLINE)
            labels.canvas.sprite(f"piece{number % PIECE_SPRITES}", spot.centre_x, spot.centre_y, 18)
            labels.keep_clear(spot)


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


def _along(labels: Labels, geometry: Geometry, cells: Sequence[int], pitch: float) -> Floats:
    """Evenly spaced places in the window, as `[axis, place]`."""
    camera, points = labels.camera, np.stack(centres_of(geometry, np.array(cells)))
    steps = np.hypot(*np.diff(points))
    reached = np.concatenate([[0], np.cumsum(np.where(steps > LONGEST_STEP, 1e-3, steps))])
    marks = np.arange(0, reached[-1], max(pitch / camera.zoom, reached[-1] / MOST_DOTS))
    places = np.stack([np.interp(marks, reached, axis) for axis in points])
    return np.asarray(places * camera.zoom + np.array(camera.to_screen((0, 0)))[:, None])


def _dotted(labels: Labels, places: Floats, size: float, paint: Paint) -> None:
    labels.canvas.dots(places[0], places[1], size + 2.6, OUTLINE)
    labels.canvas.dots(places[0], places[1], size, paint)
