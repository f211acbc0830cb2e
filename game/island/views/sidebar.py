"""The island's sidebar: the countdown, the score, the pieces, each player, and the keys."""

from collections.abc import Callable, Sequence

from components.core.world import Look, Player
from components.island.ground import FOOT
from components.island.pickup import Target
from components.island.rescue import Aboard, Helicopter
from components.island.water_rise import Tide
from game.engine.keys.bindings import Binding
from game.engine.match import Match
from game.engine.run import Run
from game.island.planner.forecast import NEVER, Forecast
from game.island.scenery.layout import peak_of
from game.island.views.goals import seconds_until
from game.modding.display import cards, player_cards
from game.ui import theme, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.rect import Rect
from game.ui.textures import SILHOUETTE
from game.ui.widgets import Shortcut
from systems.core.declarations import Card
from systems.core.world import FRAMES_PER_SECOND
from systems.island.rescue import helicopter_cell

TENSE_SECONDS = 10
MOST_ICONS, MOST_ENTRIES = 12, 6


def seconds_left(run: Run, forecast: Forecast | None) -> int | None:
    known = forecast is not None and forecast.end != NEVER
    return max(-((run.frame - forecast.end) // FRAMES_PER_SECOND), 0) if forecast and known else None


class Sidebar:
    def __init__(self) -> None:
        self._spilled: Sequence[Card] = ()
        self._caps: dict[str, str] = {}

    def draw(
        self,
        canvas: Canvas,
        rect: Rect,
        match: Match,
        forecast: Forecast | None,
        keys: Callable[[], tuple[Sequence[Binding], Sequence[Shortcut]]],
    ) -> None:
        """`keys` gives each player's keys or buttons, and the shortcuts. It is asked only now and then."""

        def draw_cards() -> None:
            bindings, shortcuts = keys()
            self._caps = _caps([binding for binding in bindings if not binding.player])
            room = _own_cards(canvas, rect, match, forecast, bindings)
            room, self._spilled = widgets.mod_cards(canvas, room, cards(match.run.world), self._caps)
            widgets.legend(canvas, room, shortcuts)

        canvas.keep("island sidebar", rect, draw_cards, every=5)
        widgets.spill_cards(canvas, rect, self._spilled, self._caps)


def _own_cards(
    canvas: Canvas, rect: Rect, match: Match, forecast: Forecast | None, bindings: Sequence[Binding]
) -> Rect:
    run, world, origin = match.run, match.run.world, match.run.start.origin
    chosen = [origin.options[name].title() for name in ("shape", "difficulty") if name in origin.options]
    detail = " · ".join([*chosen, origin.seed])
    room = widgets.sidebar_heading(canvas, rect.inset(theme.MARGIN, 12), match.mode.title, detail)
    room = _countdown(canvas, room, run, forecast)
    room = widgets.score_card(
        canvas, room, "Steps", run.score, "Par", "–" if run.par is None else str(run.par)
    )
    room = _pieces(canvas, room, run)
    for entity, player in world.query(Player):
        own = [binding for binding in bindings if binding.player == player.index]
        entries = player_cards(world, entity)
        # A mod's action shows its key even when the mod has made no card for it.
        shown = {entry.action for entry in entries}
        entries += [
            Card(it.label, action=it.action) for it in own if it.mod and it.key and it.action not in shown
        ]
        name = "You" if run.start.players == 1 else f"Player {player.index + 1}"
        room = _player(
            canvas, room, player.index, "Aboard" if world.has(entity, Aboard) else name, own, entries
        )
    return room


def _caps(bindings: Sequence[Binding]) -> dict[str, str]:
    return {binding.action: binding.key for binding in bindings if binding.key}


def _countdown(canvas: Canvas, room: Rect, run: Run, forecast: Forecast | None) -> Rect:
    inside, rest = widgets.card(canvas, room, 112)
    seconds, helicopter = (
        seconds_left(run, forecast),
        seconds_until(run, forecast, helicopter_cell(run.world)),
    )
    tense = seconds is not None and seconds <= TENSE_SECONDS and run.status == "playing"
    widgets.caption(canvas, "Island sinks in", inside.x, inside.y + 17)
    time = "–:––" if seconds is None else theme.clock(seconds)
    canvas.text(time, inside.x, inside.y + 50, theme.HUGE, theme.DANGER if tense else theme.TEXT, bold=True)
    if helicopter is not None and (seconds is None or helicopter < seconds) and run.status == "playing":
        widgets.caption(canvas, "Helicopter", inside.right, inside.y + 17, RIGHT, theme.DANGER)
        canvas.text(
            theme.clock(helicopter),
            inside.right,
            inside.y + 46,
            theme.HEADING,
            theme.DANGER,
            bold=True,
            align=RIGHT,
        )
    level, peak = (
        run.world.single(Tide).level,
        max(round(peak_of(run.start) / FOOT), 1),
    )
    widgets.gauge(canvas, Rect(inside.x, inside.y + 77, inside.width, 8), level / peak)
    canvas.text(f"Water {level} ft", inside.x, inside.y + 98, theme.SMALL, theme.ACCENT)
    canvas.text(f"Peak {peak} ft", inside.right, inside.y + 98, theme.SMALL, theme.MUTED, align=RIGHT)
    return rest


def _pieces(canvas: Canvas, room: Rect, run: Run) -> Rect:
    inside, rest = widgets.card(canvas, room, 66)
    world, fitted = run.world, run.world.single(Helicopter).fitted
    lying = [world.find(entity, Look) for entity, target in world.query(Target) if target.required]
    sprites = [*fitted, *(look.sprite if look else "piece0" for look in lying)]
    widgets.caption(canvas, f"Pieces  {len(fitted)} / {len(sprites)}", inside.x, inside.y + 17)
    skipped = min(max(len(sprites) - MOST_ICONS, 0), len(fitted))
    shown = sprites[skipped:][:MOST_ICONS]
    pitch = min(inside.width / max(len(shown), 1), 44)
    for number, sprite in enumerate(shown):
        name, paint = (
            (sprite, theme.WHITE) if skipped + number < len(fitted) else (sprite + SILHOUETTE, theme.RAISED)
        )
        canvas.sprite(
            name, inside.x + min(pitch, 30) / 2 + pitch * number, inside.y + 43, min(pitch, 30), paint
        )
    return rest


def _player(
    canvas: Canvas, room: Rect, index: int, name: str, bindings: Sequence[Binding], entries: Sequence[Card]
) -> Rect:
    texts = [
        ("! " if entry.urgent else "") + ": ".join(filter(None, (entry.title, entry.text)))
        for entry in entries
    ]
    slots, next_slot = [], 0  # each entry's half row, and whether it needs a whole one
    for text in texts[:MOST_ENTRIES]:
        wide = canvas.measure(text, theme.SMALL) > room.width / 2 - 42
        slots.append((next_slot + (next_slot % 2 if wide else 0), wide))
        next_slot = slots[-1][0] + 1 + wide
    inside, rest = widgets.card(canvas, room, 40 + 27 * ((next_slot + 1) // 2))
    canvas.sprite(f"pilot{index % 2}_stand", inside.x + 10, inside.y + 20, 30)
    canvas.text(name, inside.x + 28, inside.y + 20, paint=theme.PLAYERS[index % 2], bold=True)
    moves = [binding.key for binding in bindings if not binding.mod]
    moves = moves[:4] if len(moves) == 8 else moves[-6:]  # there is room for the arrows, or for six letters
    x = inside.right + 2 - sum(widgets.keycap_width(canvas, cap) + 2 for cap in moves)
    for cap in moves:
        x += widgets.keycap(canvas, cap, x, inside.y + 20) + 2
    caps = _caps(bindings)
    for entry, text, (slot, wide) in zip(entries, texts, slots, strict=False):
        left, width = inside.x + slot % 2 * inside.width * 0.53, inside.width * (1 if wide else 0.5)
        cell = Rect(left, inside.y + 36 + slot // 2 * 27, width, 24)
        used = (
            widgets.keycap(canvas, caps[entry.action], cell.x, cell.centre_y) + 6
            if entry.action in caps
            else 0
        )
        paint = theme.DANGER if entry.urgent else theme.MUTED
        y = cell.centre_y - 4 * (entry.gauge is not None)
        canvas.text(text, cell.x + used, y, theme.SMALL, paint, room=cell.width - used)
        if entry.gauge is not None:
            bar = Rect(cell.x + used, cell.bottom - 6, cell.width - used - 8, 5)
            widgets.gauge(canvas, bar, entry.gauge, theme.DANGER if entry.urgent else theme.ACCENT)
    return rest
