"""On the result screen: the way that each player went, beside par's."""

from collections.abc import Sequence

import numpy as np

from components.core.arrays import Floats
from components.island.pickup import PIECE
from components.island.roles import Role
from game.engine.run import Run
from game.engine.words import clock
from game.island.debrief import Debrief
from game.island.scenery.layout import centres_of
from game.island.views.labels import Labels
from game.ui import theme
from game.ui.rect import Rect
from game.ui.strokes import draw_outlined
from game.ui.theme import Paint
from systems.core.geometry import Geometry
from systems.core.world import FRAMES_PER_SECOND
from systems.island.engines import ENGINE
from systems.island.pickup import PIECE_SPRITES, pieces_left
from systems.island.rescue import has_helicopter, helicopter_cell

PAR_PAINT = theme.WHITE
DOT_PITCH, DASH_PITCH = 11.0, 18.0
WIDTH, OUTLINED = 3.6, 6.2
MOST_DOTS = 600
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
    is_crew = bool(run.world.query(Role))  # who often go the same way, so all three lie side by side
    aside *= 1.5 if is_crew else 1
    for index, cells in enumerate(debrief.track.cells if debrief.track else ()):
        _line(labels, geometry, cells, -aside * (index if is_crew else 1), theme.PLAYERS[index % 2])
    for path in debrief.par:
        xs, ys = dots_along(labels, geometry, path) + aside
        for width, paint in ((OUTLINED, OUTLINE), (WIDTH, PAR_PAINT)):
            labels.canvas.dots(xs, ys, width, paint)
    lying = pieces_left(run.world)
    pieces = {cell: f"piece{number % PIECE_SPRITES}" for number, cell in enumerate(run.laid_out(PIECE))}
    for cell, sprite in (pieces | dict.fromkeys(run.laid_out(ENGINE), ENGINE)).items():
        if cell not in lying:
            _stop(labels, cell, sprite, 24)
    if run.status == "won" and has_helicopter(run.world):
        _stop(labels, helicopter_cell(run.world), "helicopter", 34)


def label_trails(labels: Labels, debrief: Debrief) -> None:
    if not (track := debrief.track):
        return
    for index, cells in enumerate(track.cells):
        if debrief.last_chance is not None:
            spot = Rect.around(*labels.at(track.cell_at(index, debrief.last_chance)), 18, 18)
            labels.canvas.panel(spot.inset(-2), theme.WELL)
            labels.canvas.panel(spot, theme.DANGER)
            labels.canvas.sprite("cross", spot.centre_x, spot.centre_y, 10, theme.WELL)
            labels.keep_clear(spot)
            text = f"lost at {clock(debrief.last_chance / FRAMES_PER_SECOND)}"
            labels.add(("lost", index), text, spot, theme.DANGER)
        labels.add(("start", index), "start", labels.figure_at(cells[0]), theme.PLAYERS[index % 2])


def _stop(labels: Labels, cell: int, sprite: str, size: float) -> None:
    spot = Rect.around(*labels.at(cell), size, size)
    labels.canvas.panel(spot, OUTLINE, size)
    labels.canvas.sprite(sprite, spot.centre_x, spot.centre_y, size - 6)
    labels.keep_clear(spot)


def _steps(labels: Labels, geometry: Geometry, cells: Sequence[int]) -> tuple[Floats, Floats]:
    """The cells' places in the window as `[axis, cell]`, and each step's length there: none for a jump."""
    route = np.array(cells)
    points, apart = (
        np.stack(labels.camera.places(geometry, route)),
        np.hypot(*np.diff(centres_of(geometry, route))),
    )
    return points, np.where(apart > LONGEST_STEP, 0, np.hypot(*np.diff(points)))


def dots_along(labels: Labels, geometry: Geometry, cells: Sequence[int]) -> Floats:
    points, lengths = _steps(labels, geometry, cells)
    reached = np.concatenate([[0], np.cumsum(lengths + 1e-3)])
    marks = np.arange(0, reached[-1], max(DOT_PITCH, reached[-1] / MOST_DOTS))
    return np.stack([np.interp(marks, reached, axis) for axis in points])


def _line(labels: Labels, geometry: Geometry, cells: Sequence[int], aside: float, paint: Paint) -> None:
    points, lengths = _steps(labels, geometry, cells)
    draw_outlined(labels.canvas, points + aside, WIDTH, paint, lengths > 0)
    for jump in np.flatnonzero(lengths == 0):
        ends = points[:, jump : jump + 2] + aside
        dashes = max(round(float(np.hypot(*np.diff(ends)).item()) / DASH_PITCH), 1)
        along = np.linspace(ends[:, 0], ends[:, 1], 2 * dashes, axis=1)
        draw_outlined(labels.canvas, along, WIDTH / 2, paint, np.arange(2 * dashes - 1) % 2 == 0)
