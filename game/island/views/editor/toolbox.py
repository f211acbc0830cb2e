"""The island's tools in the editor's sidebar, and the planner's verdict in words."""

from components.core.start import PLAYER
from game.island.editing.brushes import BRUSHES
from game.island.editing.hand import Hand
from game.island.editing.pilots import PARTNER, pilot_names
from game.island.editing.workshop import Workshop
from game.island.levels.blueprint import Blueprint
from game.screens.editor.mod_things import FROM_A_MOD
from game.screens.editor.toolbox import GAP, Saying, ToolboxFrame, ToolLook
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from game.ui.widgets import Shortcut
from systems.core.world import FRAMES_PER_SECOND
from systems.island.castaways import CASTAWAY

ACROSS, LINES = 7, 3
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


def look_of(level: Blueprint, tool: str) -> ToolLook:
    """The pilots' tools follow who the level's pilots are."""
    (sprite, note), names = LOOKS.get(tool, (tool, FROM_A_MOD)), pilot_names(level)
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


class Toolbox(ToolboxFrame):
    def __init__(self, ui: Ui, workshop: Workshop, hand: Hand) -> None:
        super().__init__(ui, workshop, hand)
        self._workshop = workshop

    def saying(self) -> Saying:
        return Saying(*verdict_of(self._workshop))

    def look_of(self, tool: str) -> ToolLook:
        return look_of(self._workshop.level, tool)

    def draw_kit(self, canvas: Canvas, room: Rect, spare: float) -> Rect:
        brushes, room = room.split_top(58 + 8 * spare, GAP)
        self.draw_named(canvas, brushes, BRUSHES, numbered=True)
        size, room = room.split_top(26 + 8 * spare, GAP)
        self.draw_size(canvas, size)
        return self.draw_tools(canvas, room, self._hand.tools[len(BRUSHES) :], ACROSS, LINES, 38 + 7 * spare)

    def shortcuts(self) -> tuple[str, list[Shortcut]]:
        return "Time", [Shortcut("PgUp PgDn", "Tide")]
