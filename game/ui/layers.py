"""Draws the overlays and the weather of any game."""

from typing import NamedTuple

from components.core.arrays import Floats, Ints
from game.modding.display import strokes_of
from game.ui import theme
from game.ui.canvas import CENTRE, Canvas
from game.ui.rect import Rect
from systems.core.brushes import Places, Sight, Text
from systems.core.world import World

TEXT_EDGE = (10, 18, 36)
EDGE_SHIFTS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


class LayerView(NamedTuple):
    """Lengths are in the canvas's units."""

    rect: Rect
    cell_width: float
    places: Places  # where cells' centres are on the canvas
    time: float
    still: bool = False
    sparing: bool = False


def draw_layers(kind: str, canvas: Canvas, world: World, view: LayerView) -> None:
    """Adds the layers of one kind, "overlay" or "weather", to what is waiting for the next flush."""
    rect = view.rect

    def places(cells: Ints) -> tuple[Floats, Floats]:
        xs, ys = view.places(cells)
        return xs - rect.x, ys - rect.y

    sight = Sight(rect.width, rect.height, view.cell_width, places, view.time, view.still, view.sparing)
    for stroke in strokes_of(world, kind, sight):
        if isinstance(stroke, Text):
            _write(canvas, stroke, rect)
        else:
            xs, ys = stroke.xs + rect.x, stroke.ys + rect.y
            canvas.sprites(
                stroke.name, xs, ys, stroke.widths, stroke.tint, stroke.angle, opacity=stroke.opacities
            )


def _write(canvas: Canvas, it: Text, rect: Rect) -> None:
    """With a dark edge, so that it reads on any ground."""
    for (right, down), paint in (*((shift, TEXT_EDGE) for shift in EDGE_SHIFTS), ((0, 0), it.colour)):
        x, y = rect.x + it.x + right, rect.y + it.y + down
        canvas.text(it.text, x, y, theme.SMALL, paint, bold=True, align=CENTRE)
