"""The island's sidebar: the tide, what the sea takes next, the pieces, each player, and the keys."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from components.core.world import Look, Player
from components.island.pickup import Target
from components.island.rescue import Helicopter
from game.engine.keys.bindings import Binding
from game.engine.match import Match
from game.engine.run import Run
from game.island.almanac import Almanac
from game.island.dangers import Danger, dangers, time_text
from game.island.views import tide_card
from game.island.views.goals import GOALS, WELCOME, is_urgent
from game.island.views.player_card import PlayerCard, caps_of
from game.island.views.tide_card import Scrubbing, seconds_left, shown_frame
from game.modding.display import cards
from game.ui import theme, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.key_grid import KeyGrid
from game.ui.rect import Rect
from game.ui.textures import SILHOUETTE
from game.ui.widgets import Shortcut
from systems.core.declarations import Card

GAP, HEADING, PIECES = 6, 54, 36
LIST_HEADING, LIST_ROW, ROOMY_ROW = 30, 20, 25
FEWEST_ROWS = 3
MOST_ICONS = 10
EVERY = 5  # frames

Keys = Callable[[], tuple[Sequence[Binding], Sequence[Shortcut]]]
"""Gives each player's keys or buttons, and the shortcuts. It is asked only now and then."""


class Sidebar:
    def __init__(self) -> None:
        self.spilled: Sequence[Card] = ()
        self.listed: Sequence[Danger] = ()
        self._caps: dict[str, str] = {}

    def draw(
        self,
        canvas: Canvas,
        rect: Rect,
        match: Match,
        almanac: Almanac | None,
        keys: Keys,
        scrubbing: Scrubbing,
    ) -> None:
        """It is kept as two pictures, since the top changes at every step and the rest seldom."""
        top, rest = rect.split_top(HEADING + tide_card.HEIGHT + GAP)

        def draw_top() -> None:
            origin, room = match.run.start.origin, top.inset(theme.MARGIN, 0)
            chosen = [origin.options[it] for it in ("shape", "kind", "difficulty") if it in origin.options]
            detail = " · ".join([*(str(word).title() for word in chosen), origin.seed])
            widgets.sidebar_heading(canvas, room._replace(y=room.y + 7), match.mode.title, detail)
            card = room._replace(y=room.y + HEADING, height=tide_card.HEIGHT)
            tide_card.draw_tide_card(canvas, card, match.run, almanac, scrubbing)

        def draw_rest() -> None:
            room = rest.inset(theme.MARGIN, 0)._replace(height=rest.height - 6)
            self._draw_cards(canvas, room, match.run, almanac, keys)

        canvas.keep("island tide", top, draw_top, every=2 if scrubbing.ahead else EVERY)
        canvas.keep("island sidebar", rest, draw_rest, every=EVERY + 1)
        widgets.spill_cards(canvas, rect, self.spilled, self._caps)

    def _draw_cards(self, canvas: Canvas, room: Rect, run: Run, almanac: Almanac | None, keys: Keys) -> None:
        world, (bindings, shortcuts) = run.world, keys()
        self._caps = caps_of([binding for binding in bindings if not binding.player])
        players = [
            PlayerCard(canvas, world, entity, bindings, room.width) for entity, _ in world.query(Player)
        ]
        grid, from_mods = KeyGrid(canvas, shortcuts, room.width), cards(world)
        spare = room.height - grid.height - PIECES - sum(it.height + GAP for it in players) - 2 * GAP
        least = LIST_HEADING + FEWEST_ROWS * LIST_ROW
        # Mods' cards come before a longer list, but only those that can be had whole.
        wanted = [widgets.mod_cards_height(from_mods[:count]) for count in range(len(from_mods) + 1)]
        height = max(spare - max((it for it in wanted if it <= spare - least), default=0), least - LIST_ROW)
        rect, room = room.split_top(height, GAP)
        self._draw_list(canvas, rect, run, almanac)
        rect, room = room.split_top(PIECES, GAP)
        _draw_pieces(canvas, rect, run)
        for player in players:
            rect, room = room.split_top(player.height, GAP)
            player.draw(rect)
        for_mods = room._replace(height=room.height - grid.height)
        self.spilled = widgets.mod_cards(canvas, for_mods, from_mods, self._caps)[1]
        grid.draw(room)

    def _draw_list(self, canvas: Canvas, rect: Rect, run: Run, almanac: Almanac | None) -> None:
        canvas.panel(rect, theme.CARD)
        inside, room = rect.inset(widgets.PAD, 0), rect.height - LIST_HEADING
        widgets.caption(canvas, "What the sea takes next", inside.x, inside.y + 15)
        self.listed = _listed(run, almanac, int(room // LIST_ROW))
        pitch = min(room / max(len(self.listed), 1), ROOMY_ROW)
        for number, danger in enumerate(self.listed):
            y = round(inside.y + LIST_HEADING - 4 + (number + 0.5) * pitch)
            paint = theme.ACCENT if danger.is_under else theme.DANGER if is_urgent(danger) else theme.TEXT
            verb = ("opens in " if danger.kind == "crossing" else "dries in ") if danger.is_under else ""
            time = verb + time_text(danger.seconds or 0)
            used = canvas.text(time, inside.right, y, paint=paint, bold=not verb, align=RIGHT)
            canvas.sprite(danger.sprite, inside.x + 10, y, 26 if danger.kind == "helicopter" else 19)
            canvas.text(danger.title, inside.x + 28, y, paint=paint, room=inside.width - 34 - used)


def _listed(run: Run, almanac: Almanac | None, rows: int) -> list[Danger]:
    coming = dangers(run.world, almanac, shown_frame(run))
    # A bar closes at every tide, and its label says so. The list tells when it is gone for good.
    coming = [replace(it, seconds=it.gone, is_under=False) if it.gone else it for it in coming]
    coming = [it for it in coming if it.seconds is not None and it.kind not in WELCOME]
    coming.sort(key=lambda it: it.seconds or 0)
    # An island may have a dozen roads, which must not crowd out the pieces.
    places = [it for it in coming if it.kind not in GOALS]
    left_out = places[max(rows - len(coming) + len(places), rows // 2) :]
    coming = [it for it in coming if it not in left_out]
    # The clock does not tell of a helicopter that goes before the island does, so the list must.
    clock = seconds_left(run, almanac)
    early = [it for it in coming[rows:] if it.kind == "helicopter" and it.seconds != clock]
    return coming[: max(rows - len(early), 0)] + early


def _draw_pieces(canvas: Canvas, rect: Rect, run: Run) -> None:
    canvas.panel(rect, theme.CARD)
    inside, world, fitted = rect.inset(widgets.PAD, 0), run.world, run.world.single(Helicopter).fitted
    lying = [world.find(entity, Look) for entity, target in world.query(Target) if target.required]
    sprites = [*fitted, *(look.sprite if look else "piece0" for look in lying)]
    widgets.caption(canvas, f"Pieces {len(fitted)} / {len(sprites)}", inside.x, inside.centre_y)
    skipped = min(max(len(sprites) - MOST_ICONS, 0), len(fitted))
    shown = sprites[skipped:][:MOST_ICONS]
    pitch = min((inside.width - 92) / max(len(shown), 1), 30)
    for number, sprite in enumerate(shown):
        is_fitted = skipped + number < len(fitted)
        name, paint = (sprite, theme.WHITE) if is_fitted else (sprite + SILHOUETTE, theme.FAINT)
        x = inside.right + 2 - pitch * (len(shown) - number - 0.5)
        canvas.sprite(name, x, inside.centre_y, min(pitch, 25), paint)
