"""The parts of Flood It's sidebar: moves left, moves against par, and the palette."""

from collections.abc import Callable
from functools import partial

from components.flood_it.painting import Tiles
from game.engine.keys.layout import Layout
from game.engine.match import Match
from game.engine.run import Run
from game.flood_it.game import colour_count
from game.flood_it.views.palettes import TILE_COLOURS
from game.flood_it.views.tile_art import symbol_ink
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.rect import Rect

COLOUR_KEYS = "1234567890"


def standing(canvas: Canvas, side: Rect, match: Match, par_progress: float | None = None) -> Rect:
    """From the heading down to the score."""
    run, origin, par = match.run, match.run.start.origin, match.run.start.par
    detail = " · ".join(filter(None, [*match.mode.summary(origin.options), origin.seed]))
    room = widgets.sidebar_heading(canvas, side.inset(theme.MARGIN, 12), match.mode.title, detail)
    inside, room = widgets.card(canvas, room, 112)
    left = None if par is None or par.limit is None else par.limit - run.score
    over = left is not None and left < 0
    widgets.caption(canvas, "Over the limit by" if over else "Moves left", inside.x, inside.y + 17)
    if left is None:
        canvas.text(
            "No limit" if par_progress is None else "…", inside.x, inside.y + 50, theme.FIGURE, bold=True
        )
    else:
        paint = theme.DANGER if left <= 2 and run.status != "won" else theme.TEXT
        canvas.text(str(abs(left)), inside.x, inside.y + 50, theme.HUGE, paint, bold=True)
    flooded, tiles = int(run.world.single(Tiles).region.sum()), run.world.geometry.cells
    widgets.gauge(canvas, Rect(inside.x, inside.y + 77, inside.width, 8), flooded / tiles)
    canvas.text(f"{100 * flooded // tiles}% flooded", inside.x, inside.y + 98, theme.SMALL, theme.ACCENT)
    if match.assisted:
        canvas.text("Assisted", inside.right, inside.y + 98, theme.SMALL, theme.MUTED, align=RIGHT)
    if par_progress is not None:
        return widgets.score_card(canvas, room, "Moves", run.score, "Finding par", f"{par_progress:.0%}")
    name = "Par · proven best" if par and par.proven else "Par"
    return widgets.score_card(canvas, room, "Moves", run.score, name, str(par.score) if par else "–")


def swatch(canvas: Canvas, rect: Rect, palette: str, colour: int, dimmed: bool = False) -> None:
    paint = theme.mixed(TILE_COLOURS[palette][colour], theme.BACKGROUND, 0.72 * dimmed)
    canvas.panel(rect, paint, min(rect.height / 4, 11))
    canvas.sprite(
        f"symbol{colour}", rect.centre_x, rect.centre_y, min(rect.width, rect.height) * 0.5, symbol_ink(paint)
    )


def draw_palette(
    canvas: Canvas,
    room: Rect,
    run: Run,
    palette: str,
    layout: Layout,
    pointed: int | None,
    hinted: int | None,
    pick: Callable[[int], object],
    point: Callable[[int], object],
) -> Rect:
    count = colour_count(run.start)
    across = palette_columns(count)
    width, height = (room.width + theme.GAP) / across - theme.GAP, 54
    block, rest = room.split_top(-(-count // across) * (height + theme.GAP))
    for colour in range(count):
        rect = Rect(
            block.x + colour % across * (width + theme.GAP),
            block.y + colour // across * (height + theme.GAP),
            width,
            height,
        )
        current = colour == run.world.single(Tiles).colours[0]
        swatch(canvas, rect, palette, colour, current)
        ink = theme.MUTED if current else theme.ink_on(TILE_COLOURS[palette][colour])
        canvas.text(layout.cap(COLOUR_KEYS[colour]), rect.x + 7, rect.y + 12, theme.SMALL, ink, bold=True)
        if colour in (pointed, hinted):
            canvas.panel(rect.inset(-3), theme.WHITE, 14, border=2.5)
        if colour == hinted:
            canvas.panel(Rect.around(rect.centre_x, rect.bottom - 3, 40, 17), theme.WHITE)
            canvas.text(
                "Hint", rect.centre_x, rect.bottom - 3, theme.SMALL, theme.WELL, bold=True, align=CENTRE
            )
        canvas.hotspot(rect, partial(pick, colour), partial(point, colour))
    return rest


def palette_columns(colours: int) -> int:
    return colours if colours <= 3 else -(-colours // 2)
