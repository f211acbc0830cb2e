"""A board's colours and tools in the editor's sidebar, and the solver's verdict in words."""

from functools import partial

from components.core.start import PLAYER
from components.flood_it.terrain import METALS
from game.flood_it.board_files import MAX_COLOURS
from game.flood_it.editing.hand import BRUSHES, BoardHand
from game.flood_it.editing.verdicts import Verdict
from game.flood_it.editing.workshop import BoardWorkshop
from game.flood_it.levels.flaws import Flaw
from game.flood_it.views.palettes import TILE_COLOURS
from game.flood_it.views.tile_art import symbol_ink
from game.screens.editor.mod_things import FROM_A_MOD
from game.screens.editor.toolbox import GAP, Saying, ToolboxFrame, ToolLook, cells
from game.ui import theme
from game.ui.buttons import slab
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from game.ui.widgets import Shortcut

ACROSS, LINES = 5, 2
NO_WAY = "The solver finds no way. Win it yourself to prove it."
LOOKS = {
    "paint": ToolLook("Paint", "icon_tool_paint", "Drag to lay the colour. The right button takes one up."),
    "fill": ToolLook("Fill", "icon_tool_fill", "Colours a whole patch at once."),
    "random": ToolLook("Random", "icon_new", "Drag to scatter all the board's colours."),
    "erase": ToolLook("Erase", "icon_erase", "Takes things off, and leaves plain tiles."),
    PLAYER: ToolLook("Spring", "icon_spring_centre", "Where the water starts."),
    "rock": ToolLook("Rock", "tile_rock", "The water goes round it. The right button erases."),
    "gap": ToolLook("Gap", "icon_tool_gap", "Drag to cut the board's outline."),
    "wild": ToolLook("Wild tile", "tile_wild", "It counts as every colour."),
    **{
        f"{metal}_{part}": ToolLook(f"{metal.title()} {part}", f"{part}_{metal}", note.format(metal))
        for metal in METALS
        for part, note in (
            ("key", "Flood every one to open the {} locks."),
            ("lock", "Drag to lay a wall that {} keys open."),
        )
    },
}


def sentence_of(flaw: Flaw) -> str:
    return flaw.text[:1].upper() + flaw.text[1:]


def saying_of(verdict: Verdict | None) -> Saying:
    if not verdict:
        return Saying("wait", "Thinking…", "The solver is trying it.")
    if any(flaw.is_only_unpainted for flaw in verdict.flaws):
        return Saying("icon_tool_paint", "Ready to paint", "Lay a second colour, or press Shuffle.")
    if not verdict.line:
        flaws = (f"{sentence_of(it)}." for it in verdict.flaws if it.bars_play)
        return Saying("icon_warning", "No win yet", next(flaws, verdict.trouble or NO_WAY))
    par = len(verdict.line)
    proof = ", proven" if verdict.is_proven else ", not proven" if verdict.is_final else " so far"
    icon = "wait" if not verdict.is_final else "icon_warning" if verdict.flaws else "icon_won"
    if verdict.greedy is None:
        line = "That is under its mods' rules." if verdict.is_final else "The solver is looking closer."
        return Saying(icon, f"Par {par}{proof}", line)
    greed = "also makes par" if verdict.greedy <= par else f"misses par, by {verdict.greedy - par}"
    return Saying(icon, f"Par {par}{proof}", f"Taking the biggest capture each time {greed}.")


class BoardToolbox(ToolboxFrame):
    def __init__(self, ui: Ui, workshop: BoardWorkshop, hand: BoardHand) -> None:
        super().__init__(ui, workshop, hand)
        self._workshop, self._painter = workshop, hand

    def saying(self) -> Saying:
        return saying_of(self._workshop.verdict)

    def look_of(self, tool: str) -> ToolLook:
        return LOOKS.get(tool, ToolLook(tool.title(), tool, FROM_A_MOD))

    def draw_kit(self, canvas: Canvas, room: Rect, spare: float) -> Rect:
        palette, room = room.split_top(61 + 10 * spare, GAP)
        for colour, place in enumerate(cells(palette, MAX_COLOURS, ACROSS)):
            self._draw_colour(canvas, colour, place)
        brushes, room = room.split_top(50 + 8 * spare, GAP)
        self.draw_named(canvas, brushes, BRUSHES, numbered=False)
        size, room = room.split_top(20 + 6 * spare, GAP)
        self.draw_size(canvas, size)
        return self.draw_tools(canvas, room, self._hand.tools[len(BRUSHES) :], ACROSS, LINES, 34 + 5 * spare)

    def shortcuts(self) -> tuple[str, list[Shortcut]]:
        return "Colour", []

    def _draw_colour(self, canvas: Canvas, colour: int, place: Rect) -> None:
        """One that the board does not have yet is dim, and painting with it adds it."""
        paint = TILE_COLOURS[self._ui.palette][colour]
        is_held, self.places[f"colour {colour + 1}"] = colour == self._painter.colour, place
        if colour >= self._workshop.level.colours and not is_held:
            paint = theme.mixed(paint, theme.BACKGROUND, 0.72)
        if is_held:
            canvas.panel(place.inset(-3), theme.WHITE, theme.RADIUS + 3)
            canvas.panel(place.inset(-1), theme.WELL, theme.RADIUS + 1)
        slab(canvas, place, paint)
        y = place.centre_y - 1.5
        canvas.text(str((colour + 1) % 10), place.x + 9, y, theme.LABEL, theme.ink_on(paint), bold=True)
        canvas.sprite(f"symbol{colour}", place.right - 17, y, 17, symbol_ink(paint))
        canvas.hotspot(place, partial(self._painter.take_colour, colour))
