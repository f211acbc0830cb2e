"""What the Expedition's screens share: the trail of islands, the boons, the baggage and the code."""

from collections import Counter
from collections.abc import Sequence

from game.engine.words import counted
from game.island.expedition.journey import Journey
from game.island.expedition.legs import BOONS, Baggage, Leg
from game.island.expedition.mode import expedition_code
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.menu import Row
from game.ui.menus import Dialog
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.declarations import Tip

LINK = 14
"""Between two islands of a trail."""
FOR_TWO = {
    "beachcomber": "A piece that would lie under water washes up beside the diver.",
    "boots": "You both walk, swim and sail about a tenth faster.",
    "carpenter": "The engineer lands on every island with one more use of a kit.",
    "dinghy": "A raft waits in the water near where each of you lands.",
    "spare_part": "The piece furthest out of your way is fitted, but never the engine.",
    "wetsuit": "The diver lands on every island in a suit: one more swim.",
    "zip_line": "Each of you has a post near your landing, to fly to a piece from.",
}
"""The boons that have to be told otherwise to a pair."""


class BoonList(Dialog):
    WIDTH = 680

    def __init__(self, ui: Ui, boons: Sequence[str], players: int) -> None:
        super().__init__(ui, "Your boons", icon="star")
        self._ranks, self._players = Counter(boons), players

    def rows(self) -> Sequence[Row]:
        rows = [
            Row(title_of(name, rank), value=text_of(name, self._players), icon=tip_of(name).sprite)
            for name, rank in self._ranks.items()
        ]
        return [*rows, self.back_row()]


def tip_of(boon: str) -> Tip:
    tip = BOONS[boon].tip
    assert tip
    return tip


def text_of(boon: str, players: int) -> str:
    return FOR_TWO.get(boon, tip_of(boon).text) if players == 2 else tip_of(boon).text


def title_of(boon: str, rank: int) -> str:
    return f"{tip_of(boon).title} × {rank}" if rank > 1 else tip_of(boon).title


def in_words(baggage: Baggage) -> str:
    uses = f" ({baggage.uses} uses)" if baggage.uses > 1 else ""
    tool = [f"a {baggage.tool}{uses}"] if baggage.uses else []
    return " and ".join([*tool, "a suit"] if baggage.suit else tool)


def score_in_words(islands: int, castaways: int) -> str:
    rescued = [counted(castaways, "castaway")] if castaways else []
    return ", ".join([counted(islands, "island"), *rescued])


def copy_code(ui: Ui, leg: Leg) -> None:
    ui.clipboard.set_clipboard_text(expedition_code(leg))
    ui.toasts.add("Copied the code of this expedition, from its first island")


def draw_trail(canvas: Canvas, rect: Rect, journey: Journey, align: float = 0) -> None:
    """The islands escaped, as many of the latest as fit, and then the one in hand."""
    size, y = rect.height, rect.centre_y
    shown = list(enumerate(journey.escapes, 1))[-max(int((rect.width - size) / (size + LINK)), 1) :]
    x = rect.x + size / 2 + align * (rect.width - size - len(shown) * (size + LINK))
    for number, escape in shown:
        canvas.panel(Rect.around(x + (size + LINK) / 2, y, LINK - 6, 3), theme.FAINT)
        if escape.is_rough:
            canvas.panel(Rect.around(x, y, size + 4, size + 4), theme.DANGER, 5)
        is_aided = number > len(journey.unaided)
        canvas.sprite(f"picture_kind_{escape.kind}", x, y, size, theme.DIMMED if is_aided else theme.WHITE)
        if escape.medal and not is_aided:
            canvas.sprite(f"medal_{escape.medal}", x + size * 0.36, y + size * 0.32, size * 0.52)
        if escape.has_castaway:
            canvas.sprite("castaway", x - size * 0.32, y + size * 0.3, size * 0.52)
        x += size + LINK
    if journey.ending:
        widgets.well(canvas, "icon_lost" if journey.ending == "drowned" else "flag", x, y, size)
    else:
        canvas.panel(Rect.around(x, y, size, size), theme.GOLD, size)
        canvas.text(str(journey.number), x, y, theme.LARGE, theme.GOLD_INK, bold=True, align=CENTRE)


def draw_counted(canvas: Canvas, rect: Rect, sprites: Sequence[str], align: float = 0) -> None:
    """In a row, each once, with how many there are. They shrink if they must."""
    counts = Counter(sprites)
    pitch = min(rect.height + 6, rect.width / max(len(counts), 1))
    size = min(rect.height, pitch)
    x = rect.x + size / 2 + align * (rect.width - size - pitch * (len(counts) - 1))
    for sprite in counts:
        canvas.sprite(sprite, x, rect.centre_y, size)
        x += pitch
    canvas.flush()  # so that the numbers' discs lie over the sprites
    for place, count in enumerate(counts.values(), -len(counts)):
        if count > 1:
            badge = Rect.around(x + place * pitch + size * 0.34, rect.bottom - 5, 17, 17)
            widgets.pill(canvas, str(count), badge, theme.WELL)


def belongings(boons: Sequence[str], baggage: Baggage | None = None) -> list[str]:
    """As sprites."""
    gear = [baggage.tool] * baggage.uses + ["suit"] * baggage.suit if baggage else []
    return [*(tip_of(name).sprite for name in boons), *gear]
