"""The editor's sidebar: the verdict, the tools, and the buttons."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from components.core.start import PLAYER
from game.island.editing.brushes import BRUSHES, LARGEST
from game.island.editing.hand import TOOLS, Hand
from game.island.editing.pilots import PARTNER, pilot_names
from game.island.editing.workshop import Workshop
from game.island.levels.blueprint import Blueprint
from game.ui import theme, widgets
from game.ui.buttons import draw_button, slab
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.key_grid import KeyGrid
from game.ui.menu import Row
from game.ui.rect import Rect
from game.ui.services import Ui
from game.ui.widgets import Shortcut
from systems.core.world import FRAMES_PER_SECOND
from systems.island.castaways import CASTAWAY

ACROSS, GAP = 7, 5
LOOKS = {
    "raise": ("icon_tool_raise", "Drag or hold to pile ground up. The right button lowers."),
    "lower": ("icon_tool_lower", "Drag or hold to dig, down to the sea."),
    "smooth": ("icon_tool_smooth", "Wears cliffs down into slopes."),
    "terrace": ("icon_tool_terrace", "Spreads the height of the cell where you press."),
    PLAYER: ("pilot0_stand", "Where the run begins."),
    PARTNER: ("engineer_stand", "Makes it an island for two. Erase to go back."),
    "helicopter": ("helicopter", "Where it ends. Put it on high ground."),
    "piece": ("piece0", "Each must be fetched. The right button erases."),
    CASTAWAY: (CASTAWAY, "Optional, and best out of the way."),
    "kit": ("kit", "Builds a bridge, a step or a dam."),
    "spade": ("spade", "Cuts a trench to below the water."),
    "suit": ("suit", "Good for one short swim."),
    "raft": ("raft", "Floats when the water reaches it."),
    "winch": ("winch", "Whoever stands on it holds the nearest bridge down."),
    "span": ("span", "Drag from bank to bank to lay a drawbridge."),
    "engine": ("engine", "A piece that takes both to lift."),
    "rockfall": ("cliff", "Put it on a cliff's edge, and it falls into a ramp."),
    "fault": ("crack", "Drag over the cells that a quake will lift or drop."),
    "shark": ("shark", "Swims up and down the longest line of water."),
    "vent": ("volcano", "Its lava takes the steepest way to the sea."),
    "road": ("crossing", "Labels a crossing with when it closes."),
    "bar": ("tide", "Labels a sandbar with when it opens and closes."),
    "gap": ("valley", "Labels the low point of a valley's rim."),
    "erase": ("icon_erase", "Takes things off the map."),
}
"""Each tool's sprite, and what to say of it."""


class ToolLook(NamedTuple):
    name: str
    sprite: str
    note: str


def look_of(level: Blueprint, tool: str) -> ToolLook:
    """The pilots' tools follow who the level's pilots are."""
    (sprite, note), names = LOOKS.get(tool, ("orb", "")), pilot_names(level)
    if tool not in (PLAYER, PARTNER):
        return ToolLook(tool.title(), sprite, note)
    player = int(tool == PARTNER)
    if len(names) == 1:
        return ToolLook(("Pilot", "Engineer")[player], sprite, note)
    sprite = f"{names[player]}_stand" if level.has_roles else f"pilot{player}_stand"
    return ToolLook(names[player].capitalize(), sprite, note)


def verdict_of(workshop: Workshop) -> tuple[str, str, str]:
    """An icon, a title and a line."""
    verdict = workshop.verdict
    if not verdict:
        return "wait", "Thinking…", "The planner is trying it."
    if flaw := verdict.flaw:
        return "icon_warning", "A mistake", f"{flaw.text.capitalize()}."
    if not (proof := verdict.proof):
        return (
            "icon_warning",
            "No win yet",
            verdict.trouble or "The planner finds no way. Win it yourself to prove it.",
        )
    taken = f"{proof.steps} steps" if proof.is_timed else f"{round(proof.frame / FRAMES_PER_SECOND)} s"
    line = f"Par {proof.score_text}, in {taken}."
    if workshop.level.cells_of(CASTAWAY):
        line += " The castaway can be saved." if verdict.rescue else " No rescue is known."
    return "icon_won", "The planner wins" if verdict.by == "planner" else "Your run proves it", line


class Toolbox:
    def __init__(self, ui: Ui, workshop: Workshop, hand: Hand) -> None:
        self._ui, self._workshop, self._hand = ui, workshop, hand
        self.places: dict[str, Rect] = {}
        """Where each tool and button was last drawn."""

    def draw(self, canvas: Canvas, side: Rect, buttons: Sequence[Sequence[Row]]) -> None:
        spare = min(max((side.height - theme.SMALLEST[1]) / 120, 0), 1)
        room = side.inset(theme.MARGIN, 6 + 6 * spare)
        room = widgets.sidebar_heading(canvas, room, self._workshop.level.name, self._workshop.file.state)
        room = self._draw_verdict(canvas, room)
        brushes, room = room.split_top(58 + 8 * spare, GAP)
        self._draw_tools(canvas, brushes, BRUSHES, len(BRUSHES))
        size, room = room.split_top(26 + 8 * spare, GAP)
        self._draw_size(canvas, size)
        things = TOOLS[len(BRUSHES) :]
        grid, room = room.split_top(-(-len(things) // ACROSS) * (38 + 7 * spare + GAP))
        self._draw_tools(canvas, grid._replace(height=grid.height - GAP), things, ACROSS)
        for line in reversed(buttons):
            room, rect = room.split_top(room.height - 36 - 8 * spare - GAP, GAP)
            for row, place in zip(line, _cells(rect, len(line), len(line)), strict=True):
                self.places[row.label] = place
                draw_button(canvas, row, place, place.contains(*self._ui.pointer))
                canvas.hotspot(place, row.act)
        self._draw_note(canvas, room.inset(3, 1))

    def _draw_verdict(self, canvas: Canvas, room: Rect) -> Rect:
        (icon, title, line), (inside, room) = verdict_of(self._workshop), widgets.card(canvas, room, 74)
        canvas.sprite(icon, inside.x + 15, inside.centre_y, 36)
        words = inside.split_left(42)[1]
        canvas.text(title, words.x, words.y + 19, theme.LARGE, bold=True)
        widgets.paragraph(canvas, line, Rect(words.x, words.y + 31, words.width + 6, 40), theme.NOTE)
        return room

    def _draw_tools(self, canvas: Canvas, rect: Rect, tools: Sequence[str], across: int) -> None:
        for number, (tool, place) in enumerate(zip(tools, _cells(rect, len(tools), across), strict=True), 1):
            is_held, self.places[tool] = tool == self._hand.tool, place
            slab(
                canvas,
                place,
                theme.ACCENT
                if is_held
                else theme.RAISED
                if place.contains(*self._ui.pointer)
                else theme.CARD,
            )
            ink, face = theme.WELL if is_held else theme.TEXT, place._replace(height=place.height - 3)
            if tool in BRUSHES:
                face, name = face.split_top(face.height - 17)
                canvas.text(
                    tool.title(), name.centre_x, name.y + 6, theme.SMALL, ink, bold=True, align=CENTRE
                )
                canvas.text(
                    str(number),
                    face.x + 7,
                    face.y + 11,
                    theme.SMALL,
                    ink if is_held else theme.FAINT,
                    bold=True,
                )
            sprite = look_of(self._workshop.level, tool).sprite
            canvas.sprite(sprite, face.centre_x, face.centre_y, min(face.width, face.height) - 5)
            canvas.hotspot(place, partial(setattr, self._hand, "tool", tool))

    def _draw_size(self, canvas: Canvas, rect: Rect) -> None:
        canvas.text("Brush", rect.x + 3, rect.centre_y, theme.LABEL, theme.MUTED, bold=True)
        canvas.text(str(self._hand.size), rect.right - 3, rect.centre_y, bold=True, align=RIGHT)
        track = Rect(rect.x + 62, rect.centre_y - 4, rect.width - 96, 8)
        widgets.slider(canvas, track, (self._hand.size - 1) / (LARGEST - 1), theme.RAISED)
        canvas.hotspot(track.inset(-10, -12), partial(self._slide, track), drags=True)

    def _slide(self, track: Rect) -> None:
        size = round((self._ui.pointer[0] - track.x) / track.width * (LARGEST - 1)) + 1
        self._hand.resize(size - self._hand.size)

    def _draw_note(self, canvas: Canvas, room: Rect) -> None:
        pointed = (tool for tool in TOOLS if self.places[tool].contains(*self._ui.pointer))
        look = look_of(self._workshop.level, next(pointed, self._hand.tool))
        widgets.paragraph(canvas, f"{look.name}. {look.note}", room, theme.NOTE)
        caps = self._ui.layout.cap
        keys = [
            Shortcut("Tab", "Tool"),
            Shortcut(f"{caps('MINUS')} {caps('EQUAL')}", "Brush"),
            Shortcut(f"{caps('COMMA')} {caps('PERIOD')}", "Time"),
            Shortcut("↑ ↓ ← →", "Cursor"),
            Shortcut("Space", "Use"),
            Shortcut("PgUp PgDn", "Tide"),
        ]
        KeyGrid(canvas, keys, room.width).draw(room.split_top(38)[1])


def _cells(rect: Rect, count: int, across: int) -> list[Rect]:
    width, height = (rect.width + GAP) / across, (rect.height + GAP) / -(-count // across)
    corners = ((rect.x + it % across * width, rect.y + it // across * height) for it in range(count))
    return [Rect(round(x), round(y), round(width - GAP), round(height - GAP)) for x, y in corners]
