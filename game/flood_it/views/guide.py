"""How to play Flood It, and which key picks each colour."""

from game.flood_it.views.sidebar import COLOUR_KEYS, swatch
from game.screens.help import Guide
from game.ui import widgets
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.declarations import Tip
from systems.flood_it import locks, outline, rocks, wild_tiles

TIPS = (
    Tip(
        "origin",
        "Your region starts at the spring",
        "It is the marked tile, usually in the corner, and all that joins it in the same colour.",
    ),
    Tip(
        "drop",
        "Pick a colour",
        "Click a tile or press its number. Your region takes that colour and absorbs its neighbours.",
    ),
    Tip(
        "medal_gold", "Flood the board", "Par is the solver's count, and earns gold. Every limit can be met."
    ),
    Tip(
        "spark",
        "Get help",
        "{H} hints, {S} plays the solution out, {U} undoes and {Y} redoes. These count as assisted.",
    ),
    Tip("tick", "Review", "After a game, see which moves were wasted, and play on from any of them."),
    Tip("icon_grid_hex", "Hexagons", "Tiles join along their sides: a square has four, and a hexagon six."),
    *(it.FEATURE.tip for it in (outline, rocks, wild_tiles, locks) if it.FEATURE.tip),
    Tip(
        "lock_copper",
        "Three metals",
        "A key is shaped like its padlocks: gold is round, silver is square and copper is pointed.",
    ),
)


def _draw_legend(ui: Ui, room: Rect) -> None:
    canvas, pitch = ui.canvas, room.width / len(COLOUR_KEYS)
    widgets.caption(canvas, "Every colour has a symbol and a key", room.x, room.y + 16)
    for colour, key in enumerate(COLOUR_KEYS):
        rect = Rect(room.x + colour * pitch, room.y + 36, pitch - 8, pitch - 8)
        swatch(canvas, rect, ui.palette, colour)
        cap = ui.layout.cap(key)
        widgets.keycap(canvas, cap, rect.centre_x - widgets.keycap_width(canvas, cap) / 2, rect.bottom + 20)


BOARD_GUIDE = Guide(TIPS, _draw_legend)
