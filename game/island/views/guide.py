"""How to play the island, and what its colours mean."""

from game.island.game import ISLAND
from game.island.scenery.palettes import PALETTES, Ramp
from game.screens.help import Guide
from game.ui import theme, widgets
from game.ui.canvas import CENTRE
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.declarations import Tip
from systems.island.roles import FOR_TWO

TIPS = (
    Tip(
        "pilot0_stand",
        "Walk, and keep your feet dry",
        "Use the keys, or click a cell. Cells shimmer before they flood. Fewer steps earn a better medal.",
    ),
    Tip(
        "piece0",
        "Collect every piece",
        "Low pieces flood first. Hold Space to look ahead. {H} shows a route; {U} rewinds.",
    ),
    Tip(
        "helicopter",
        "Reach the helicopter",
        "It waits on the peak. With two players, both must get aboard.",
        54,
    ),
)
WILD_TIPS = (
    Tip(
        "wait",
        "Study it first",
        "Walking alone will not fetch every piece. The clock waits for your first step; {H} shows a route.",
    ),
)
VOYAGE_TIPS = (
    Tip(
        "star_won",
        "Three stars",
        "Escape; make par with no hint or rewind; save the castaway. Each may come in its own run.",
    ),
    Tip(
        "icon_go_round",
        "Stuck?",
        "{R} starts again at once. You can also go round an island, and come back to it.",
    ),
)
TOGETHER_TIPS = (
    *(it.tip for it in ISLAND.features if it.tip and it.id.startswith(FOR_TWO)),
    Tip(
        "icon_computer",
        "On your own?",
        "The computer can be your partner. Or play both, and switch pilots with Tab.",
    ),
)
RACE_TIPS = (
    Tip(
        "icon_race",
        "The best of three",
        "Each island is fair to both. Press a movement key when ready, and hold one to be off at Go.",
    ),
)
SWATCHES = {
    name: [colour for _, colour in (*palette.under[2::-1], *palette.above, palette.hollow[-1])]
    for name, palette in PALETTES.items()
}


def _draw_legend(ui: Ui, room: Rect) -> None:
    canvas, palette = ui.canvas, PALETTES[ui.palette]
    scales: tuple[tuple[str, str, Ramp], ...] = (
        ("Dry land", "barely above the water, to high", palette.above),
        ("Flooded", "just under, to deep", palette.under),
        ("Hollow, hatched", "a valley, or below the water: it fills at once", palette.hollow),
        ("Ocean", "water from the start, edged with foam", ((0, palette.ocean), (1, palette.ocean))),
    )
    for number, (name, meaning, ramp) in enumerate(scales):
        rect = Rect(
            room.x + number % 2 * (room.width / 2 + 5), room.y + number // 2 * 68, room.width / 2 - 5, 63
        )
        canvas.panel(rect, theme.CARD)
        inside = rect.inset(12, 0)
        canvas.text(name, inside.x, inside.y + 14, bold=True)
        canvas.text(meaning, inside.x, inside.y + 52, theme.SMALL, theme.MUTED, room=inside.width)
        widgets.stripe(canvas, Rect(inside.x, inside.y + 26, inside.width, 16), [it for _, it in ramp])
        hatching = theme.faded(theme.WELL, 0.55)
        if ramp is palette.hollow:
            for x in range(int(inside.x) + 8, int(inside.right) - 6, 11):
                canvas.text("/", x, inside.y + 34, theme.LARGE, hatching, bold=True, align=CENTRE)


ISLAND_GUIDE = Guide(TIPS, _draw_legend)
WILD_GUIDE = Guide(WILD_TIPS, _draw_legend)
RACE_GUIDE = Guide(RACE_TIPS, _draw_legend)
VOYAGE_GUIDE = Guide(VOYAGE_TIPS, _draw_legend)
TOGETHER_GUIDE = Guide(TOGETHER_TIPS, _draw_legend)
