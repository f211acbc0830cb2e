"""The parts of Flood It's sidebar: moves left against par, the palette, and the moves played."""

import math
import sys
from collections.abc import Callable, Collection

from components.flood_it.painting import Tiles
from game.engine.match import Match
from game.engine.run import Run
from game.flood_it.game import colours_played
from game.flood_it.modded.rules import rule_changers
from game.flood_it.views.palettes import COLOURS, TILE_COLOURS
from game.flood_it.views.tile_art import side_of, symbol_ink
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from game.ui.widgets import Shortcut
from systems.flood_it.painting import colour_count, water_colour
from systems.flood_it.terrain import terrain_of

COLOUR_KEYS = "1234567890"
CAPTION = 32
BUTTON = 50
LARGE_SLOTS, SMALL_SLOTS = 6, 9  # in a row
SLOT_GAP = 4
AROUND_SLOTS, TIGHTLY_AROUND_SLOTS = (CAPTION, 8), (23, 2)  # above and below


class KeptSidebar:
    """Laying a sidebar out costs a millisecond, so it is done only when what it shows has changed."""

    def __init__(self, ui: Ui, layer: str) -> None:
        self._ui, self._layer = ui, layer
        self._shown: object = None

    def show(
        self,
        side: Rect,
        match: Match,
        shortcuts: list[Shortcut],
        draw: Callable[[], object],
        besides: object = None,
    ) -> None:
        """`besides` is whatever else `draw` shows."""
        ui, run = self._ui, match.run
        game = (run, run.frame, run.start.par, run.status, match.assisted, colours_played(run))
        shown = (
            game,
            ui.palette,
            ui.layout,
            ui.canvas.scale,
            [(it.cap, it.label) for it in shortcuts],
            besides,
        )
        ui.canvas.keep(self._layer, side, draw, every=sys.maxsize if shown == self._shown else 1)
        self._shown = shown


def draw_standing(
    canvas: Canvas, side: Rect, match: Match, palette: str, par_progress: float | None = None
) -> Rect:
    """The heading, and how the game stands."""
    run, origin, par = match.run, match.run.start.origin, match.run.start.par
    detail, top = " · ".join(match.mode.summary(origin.options)), side.inset(theme.MARGIN, 12)
    title, detail = (match.mode.title, detail) if match.mode.is_set_up else match.mode.heading(run.start)
    first, rest = widgets.parted(canvas, detail, top.width - 3, theme.NOTE)
    room = widgets.sidebar_heading(canvas, top, title, first, *filter(None, [rest]))
    canvas.text(origin.seed, top.right, top.y + 17, theme.NOTE, theme.MUTED, align=RIGHT, room=top.width / 2)
    inside, room = widgets.card(canvas, room, 142)
    _draw_flooded(canvas, inside.split_top(100)[1], match, palette)
    if not match.mode.has_par:
        _draw_own_score(canvas, inside, match)
        return room
    left = None if par is None or par.limit is None else par.limit - run.world.single(Tiles).moves
    over = left is not None and left < 0
    widgets.caption(canvas, "Over the limit by" if over else "Moves left", inside.x, inside.y + 18)
    if left is None:
        words = "No limit" if par_progress is None else "…"
        canvas.text(words, inside.x, inside.y + 56, theme.FIGURE, bold=True)
    else:
        paint = theme.DANGER if left <= 2 and run.status != "won" else theme.TEXT
        canvas.text(str(abs(left)), inside.x, inside.y + 58, theme.HUGE, paint, bold=True)
    widgets.caption(canvas, "Moves", inside.right, inside.y + 18, RIGHT)
    canvas.text(str(run.score), inside.right, inside.y + 44, theme.HEADING, bold=True, align=RIGHT)
    goal = f"par {par.score if par else '–'}" if par_progress is None else f"finding par {par_progress:.0%}"
    canvas.text(goal, inside.right, inside.y + 69, theme.BODY, theme.GOLD, bold=True, align=RIGHT)
    if par and (par.proven or rule_changers(run.rules)):
        words = "proven best" if par.proven else "best found"
        canvas.text(words, inside.right, inside.y + 86, theme.SMALL, theme.MUTED, align=RIGHT)
    return room


def _draw_own_score(canvas: Canvas, inside: Rect, match: Match) -> None:
    scoring, moves = match.mode.scoring(match.run.start), match.run.world.single(Tiles).moves
    widgets.caption(canvas, scoring.caption, inside.x, inside.y + 18)
    canvas.text(scoring.figure(match.run.score), inside.x, inside.y + 58, theme.HUGE, bold=True)
    if scoring.unit != match.mode.score_unit:
        widgets.caption(canvas, "Moves", inside.right, inside.y + 18, RIGHT)
        canvas.text(str(moves), inside.right, inside.y + 44, theme.HEADING, bold=True, align=RIGHT)
    if match.score_to_beat is not None:
        best = f"best {scoring.figure(match.score_to_beat)}"
        canvas.text(best, inside.right, inside.y + 69, theme.BODY, theme.GOLD, bold=True, align=RIGHT)


def _draw_flooded(canvas: Canvas, room: Rect, match: Match, palette: str) -> None:
    world = match.run.world
    flooded, count = int(world.single(Tiles).region.sum()), terrain_of(world).tile_count
    water = TILE_COLOURS[palette][water_colour(world) % COLOURS]
    widgets.gauge(
        canvas,
        Rect(room.x, room.y, room.width, 12),
        flooded / count,
        theme.mixed(water, theme.WHITE, 0.15),
        theme.WELL,
    )
    canvas.text(f"{100 * flooded // count}% flooded", room.x, room.y + 26, paint=theme.ACCENT, bold=True)
    if match.assisted:
        canvas.text("Assisted", room.right, room.y + 26, theme.SMALL, theme.MUTED, align=RIGHT)


def swatch(canvas: Canvas, rect: Rect, palette: str, colour: int, is_sunk: bool = False) -> None:
    """A block, like those on the board."""
    paint, radius = TILE_COLOURS[palette][colour], min(rect.height / 4, 11)
    top = rect if is_sunk else rect._replace(height=rect.height - min(rect.height * 0.12, 6))
    if is_sunk:
        canvas.panel(rect, theme.mixed(paint, theme.WELL, 0.75), radius)
        canvas.panel(rect, paint, radius, border=1.5)
    else:
        canvas.panel(rect, side_of(paint), radius)
        canvas.panel(top, paint, radius)
    ink = theme.mixed(paint, theme.WHITE, 0.25) if is_sunk else symbol_ink(paint)
    canvas.sprite(f"symbol{colour}", top.centre_x, top.centre_y, min(top.width * 0.5, top.height * 0.58), ink)


def draw_palette(
    canvas: Canvas, room: Rect, run: Run, ui: Ui, barred: Collection[int] = ()
) -> tuple[list[Rect], Rect]:
    """Returns each colour's button, and the room left. The water's own is sunk, as are the `barred`."""
    count, buttons = colour_count(run.start), []
    across = palette_columns(count)
    inside, rest = widgets.card(canvas, room, CAPTION + math.ceil(count / across) * (BUTTON + theme.GAP) + 4)
    widgets.caption(canvas, "Pour a colour", inside.x, inside.y + 18)
    width = (inside.width + theme.GAP) / across - theme.GAP
    for colour in range(count):
        row, column = divmod(colour, across)
        x, y = inside.x + column * (width + theme.GAP), inside.y + CAPTION + row * (BUTTON + theme.GAP)
        buttons.append(Rect(x, y, width, BUTTON))
        current = colour == water_colour(run.world) or colour in barred
        swatch(canvas, buttons[-1], ui.palette, colour, current)
        ink = theme.MUTED if current else theme.ink_on(TILE_COLOURS[ui.palette][colour])
        cap = ui.layout.cap(COLOUR_KEYS[colour])
        canvas.text(cap, x + min(width / 10, 8), y + min(width / 5, 11), theme.SMALL, ink, bold=True)
    return buttons, rest


def mark_buttons(canvas: Canvas, buttons: list[Rect], pointed: int | None, hinted: int | None) -> None:
    for colour, rect in enumerate(buttons):
        if colour in (pointed, hinted):
            canvas.panel(rect.inset(-3.5), theme.WHITE, 14, border=2.5)
        if colour == hinted:
            tag = Rect.around(rect.centre_x, rect.bottom - 2, 40, 17)
            canvas.panel(tag, theme.WHITE)
            canvas.text("Hint", tag.centre_x, tag.centre_y, theme.SMALL, theme.WELL, bold=True, align=CENTRE)
    canvas.flush()


def palette_columns(colours: int) -> int:
    return colours if colours <= 3 else math.ceil(colours / 2)


def draw_foot(canvas: Canvas, room: Rect, run: Run, palette: str, shortcuts: list[Shortcut]) -> None:
    """The keys, and as many of the moves as there is room for above them."""
    _draw_moves(canvas, room.split_top(room.height - widgets.legend_height(shortcuts))[0], run, palette)
    widgets.legend(canvas, room, shortcuts)


def _draw_moves(canvas: Canvas, room: Rect, run: Run, palette: str) -> None:
    """A slot for each move allowed, with its prize on par's. If not all fit, those around the latest."""
    played, par = colours_played(run), run.start.par
    slots = max(len(played), (par.limit or par.score) if par else 0, 1)
    width = room.width - 2 * widgets.PAD + SLOT_GAP
    is_tight = room.height < sum(AROUND_SLOTS) + width / SMALL_SLOTS
    above, below = TIGHTLY_AROUND_SLOTS if is_tight else AROUND_SLOTS
    height = room.height - above - below
    prize = "star_won" if run.start.origin.options.get("place") else "medal_gold"  # a chart gives stars
    across = LARGE_SLOTS if math.ceil(slots / LARGE_SLOTS) * width / LARGE_SLOTS <= height else SMALL_SLOTS
    pitch, all_rows = width / across, math.ceil(slots / across)
    rows = min(int(height // pitch), all_rows)
    if rows < 1:
        return
    inside, _ = widgets.card(canvas, room, above + rows * pitch + below)
    widgets.caption(canvas, "Moves played", inside.x, inside.y + above / 2 + 2)
    first = min(max(len(played) // across + 1 - rows, 0), all_rows - rows) * across
    for move in range(first, min(first + rows * across, slots)):
        row, column = divmod(move - first, across)
        rect = Rect(
            inside.x + column * pitch, inside.y + above + row * pitch, pitch - SLOT_GAP, pitch - SLOT_GAP
        )
        if move < len(played):
            swatch(canvas, rect, palette, played[move])
        else:
            canvas.panel(rect, theme.WELL, rect.height / 4)
            if par and move + 1 == par.score:
                canvas.sprite(prize, rect.centre_x, rect.centre_y, rect.width * 0.86)
