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
        _dots(labels, _along(labels, geometry, cells, LINE_PITCH) - aside, theme.PLAYERS[index % 2])
    for path in debrief.par:
        _dots(labels, _along(labels, geometry, path, DOT_PITCH) + aside, PAR_PAINT)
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


def _dots(labels: Labels, places: Floats, paint: Paint) -> None:
    for width, colour in ((OUTLINED, OUTLINE), (WIDTH, paint)):
        labels.canvas.dots(places[0], places[1], width, colour)


def _along(labels: Labels, geometry: Geometry, cells: Sequence[int], pitch: float) -> Floats:
    """Evenly spaced places in the window, as `[axis, place]`."""
    camera, route = labels.camera, np.array(cells)
    points, jumps = np.stack(camera.places(geometry, route)), np.hypot(*np.diff(centres_of(geometry, route)))
    reached = np.concatenate(
        [[0], np.cumsum(np.where(jumps > LONGEST_STEP, 1e-3, np.hypot(*np.diff(points))))]
    )
    marks = np.arange(0, reached[-1], max(pitch, reached[-1] / MOST_DOTS))
    return np.stack([np.interp(marks, reached, axis) for axis in points])
