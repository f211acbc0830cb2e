"""A player's card in the sidebar: their keys, and what they carry."""

from collections.abc import Sequence

from components.core.world import Player
from components.island.rescue import Aboard
from game.engine.keys.bindings import Binding
from game.island.crew import figure_of, title_of
from game.modding.display import player_cards
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from systems.core.declarations import Card
from systems.core.world import World

MOST_ENTRIES = 6
HEADING, ROOMY_HEADING, ROW = 34, 42, 26


def caps_of(bindings: Sequence[Binding]) -> dict[str, str]:
    return {binding.action: binding.key for binding in bindings if binding.key}


class PlayerCard:
    """Laid out first and drawn later, since its height settles what else fits."""

    def __init__(
        self, canvas: Canvas, world: World, entity: int, bindings: Sequence[Binding], width: float
    ) -> None:
        self._canvas, self._index = canvas, world.get(entity, Player).index
        self._own = [binding for binding in bindings if binding.player == self._index]
        self._name = "Aboard" if world.has(entity, Aboard) else title_of(world, self._index)
        self._figure = figure_of(world, self._index)
        entries = player_cards(world, entity)
        # A mod's action shows its key even when the mod has made no card for it.
        shown = {entry.action for entry in entries}
        entries += [
            Card(it.label, action=it.action)
            for it in self._own
            if it.mod and it.key and it.action not in shown
        ]
        self._slots: list[tuple[Card, str, int, bool]] = []  # each with its half row, and if it needs a whole
        slot = 0
        for entry in entries[:MOST_ENTRIES]:
            text = ("! " if entry.urgent else "") + ": ".join(filter(None, (entry.title, entry.text)))
            wide = canvas.measure(text, theme.SMALL, True) > width / 2 - 42
            slot += slot % 2 * wide
            self._slots.append((entry, text, slot, wide))
            slot += 1 + wide
        self._heading = HEADING if canvas.rect.height < theme.SHORT else ROOMY_HEADING
        self.height = self._heading + 3 + ROW * ((slot + 1) // 2)

    def draw(self, rect: Rect) -> None:
        canvas, inside, y = self._canvas, rect.inset(widgets.PAD, 0), rect.y + self._heading / 2
        canvas.panel(rect, theme.CARD, theme.CARD_RADIUS)
        canvas.sprite(self._figure, inside.x + 11, y + 1, self._heading - 2)
        moves = [binding.key for binding in self._own if not binding.mod]
        moves = (
            moves[:4] if len(moves) == 8 else moves[-6:]
        )  # there is room for the arrows, or for six letters
        x = inside.right + 2 - sum(widgets.keycap_width(canvas, cap) + 2 for cap in moves)
        room = x - inside.x - 39
        size = theme.LARGE if canvas.measure(self._name, theme.LARGE, True) <= room else theme.BODY
        canvas.text(self._name, inside.x + 33, y, size, theme.PLAYERS[self._index % 2], bold=True, room=room)
        for cap in moves:
            x += widgets.keycap(canvas, cap, x, y) + 2
        caps = caps_of(self._own)
        for entry, text, slot, wide in self._slots:
            left, width = inside.x + slot % 2 * inside.width * 0.53, inside.width * (1 if wide else 0.5)
            cell = Rect(left, rect.y + self._heading - 2 + slot // 2 * ROW, width, 24)
            self._draw_entry(cell, entry, text, caps.get(entry.action, ""))

    def _draw_entry(self, cell: Rect, entry: Card, text: str, cap: str) -> None:
        canvas = self._canvas
        used = widgets.keycap(canvas, cap, cell.x, cell.centre_y) + 6 if cap else 0
        paint, y = (
            theme.DANGER if entry.urgent else theme.MUTED,
            cell.centre_y - 4 * (entry.gauge is not None),
        )
        canvas.text(text, cell.x + used, y, theme.SMALL, paint, bold=True, room=cell.width - used)
        if entry.gauge is not None:
            bar = Rect(cell.x + used, cell.bottom - 6, cell.width - used - 8, 5)
            widgets.gauge(canvas, bar, entry.gauge, theme.DANGER if entry.urgent else theme.ACCENT)
