"""Draws the overlays, the dark and the weather of any game."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from components.core.arrays import Floats, Ints
from game.modding.display import SOFT_EDGE, Dark, strokes_of
from game.ui import theme
from game.ui.canvas import CENTRE, Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from game.ui.strokes import draw_line
from game.ui.veil import Veil, texel_of
from systems.core.brushes import CellsAt, Line, Places, Pool, Shading, Sight, Sprites, Text
from systems.core.declarations import Cue
from systems.core.world import World

TEXT_EDGE = (10, 18, 36)
EDGE_SHIFTS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
GRAIN = 7  # interface units
HAZE, HAZE_OPACITY = 0.32, 0.2
"""How much of a pool's own colour is added to what it lights, and how much of that it hides."""


class LayerView(NamedTuple):
    """Lengths are in the canvas's units. Whoever draws in one must have clipped it."""

    rect: Rect
    cell_width: float
    places: Places  # where cells' centres are on the canvas
    cells_at: CellsAt
    time: float
    pane: int = 0


def draw_layers(kind: str, ui: Ui, world: World, view: LayerView) -> list[Text]:
    """Adds the layers of one kind, "overlay" or "weather", to what is waiting for the next flush.

    Returns their texts, to be written once the figures are in place.
    """
    canvas, rect = ui.canvas, view.rect

    def places(cells: Ints) -> tuple[Floats, Floats]:
        xs, ys = view.places(cells)
        return xs - rect.x, ys - rect.y

    def cells_at(xs: Floats, ys: Floats) -> Ints:
        return view.cells_at(xs + rect.x, ys + rect.y)

    sight = Sight(*rect[2:], view.cell_width, places, view.time, ui.still, ui.is_sparing, cells_at)
    shadings, texts = 0, []
    for stroke in strokes_of(world, kind, sight):
        match stroke:
            case Sprites(name, xs, ys, widths, opacities, tint, angle):
                canvas.sprites(name, xs + rect.x, ys + rect.y, widths, tint, angle, opacity=opacities)
            case Text():
                texts.append(stroke._replace(x=stroke.x + rect.x, y=stroke.y + rect.y))
            case Line(points, drawn, width, colour, opacity):
                draw_line(
                    canvas, np.add(points, [[rect.x], [rect.y]]), width, theme.faded(colour, opacity), drawn
                )
            case Shading():
                shadings += 1
                _shade(canvas, stroke, view, f"{kind} {shadings} of pane {view.pane}")
            case Cue():
                ui.audio.play_once(world.rules, stroke)
    return texts


def write_texts(canvas: Canvas, texts: list[Text], opacity_on: Callable[[int], float] = lambda _: 1) -> None:
    """With a dark edge, so that they read on any ground or figure."""
    for it in texts:
        if shown := opacity_on(it.cell):
            for (right, down), colour in (
                *((shift, TEXT_EDGE) for shift in EDGE_SHIFTS),
                ((0, 0), it.colour),
            ):
                paint = theme.faded(colour, shown)
                canvas.text(it.text, it.x + right, it.y + down, theme.SMALL, paint, bold=True, align=CENTRE)


def draw_dark(
    canvas: Canvas, dark: Dark, view: LayerView, place_of: Callable[[Pool], tuple[float, float]]
) -> None:
    """Over all that has been asked for so far."""
    canvas.flush()
    veil, plain = Veil(canvas, view.rect, GRAIN), texel_of(dark.colour, dark.opacity)
    texels = np.full((len(veil.ys), len(veil.xs), 1), plain.view(np.uint32)).view(np.uint8)
    for pool in dark.pools:
        (x, y), radius = place_of(pool), pool.reach * view.cell_width
        columns = slice(*veil.xs.searchsorted((x - radius, x + radius)))
        rows = slice(*veil.ys.searchsorted((y - radius, y + radius)))
        if (part := texels[rows, columns]).size:
            away = np.sqrt((veil.xs[columns] - x) ** 2 + (veil.ys[rows, None] - y) ** 2)
            inside = np.minimum(np.maximum(radius - away, 0) / (SOFT_EDGE * radius), 1)
            light = pool.strength * inside * inside * (3 - 2 * inside)
            haze = np.array([*(it * HAZE for it in pool.colour), 255 * HAZE_OPACITY])
            part[:] = part + (haze - part) * light[..., None] + 0.5
    veil.draw(f"dark of pane {view.pane}", texels, plain)


def _shade(canvas: Canvas, it: Shading, view: LayerView, name: str) -> None:
    canvas.flush()
    if it.opacities.ndim == 0:
        canvas.panel(view.rect, theme.faded(it.colour, float(it.opacities)), 0)
        return
    veil = Veil(canvas, view.rect, GRAIN)
    xs, ys = np.meshgrid(veil.xs, veil.ys)
    cells = view.cells_at(xs.ravel(), ys.ravel()).reshape(xs.shape)
    levels = np.where(cells < 0, 0, (it.opacities.take(cells) * 255 + 0.5).astype(np.intp))
    every = texel_of(it.colour, np.linspace(0, 1, 256))
    veil.draw(name, every.take(levels, axis=0), every[np.bincount(levels.ravel()).argmax()])
