"""The island's sidebar: the tide, what the sea takes next, the pieces, each player, and the keys."""

from collections.abc import Callable, Sequence

from components.core.world import Player
from components.island.pickup import Target
from components.island.rescue import Helicopter
from game.engine.keys.bindings import Binding
from game.engine.match import Match
from game.engine.run import Run
from game.island.almanac import Almanac
from game.island.views import next_card, tide_card
from game.island.views.player_card import PlayerCard, caps_of
from game.island.views.tide_card import Scrubbing
from game.modding.display import cards
from game.ui import mod_cards, theme, widgets
from game.ui.canvas import Canvas
from game.ui.key_grid import KeyGrid
from game.ui.rect import Rect
from game.ui.textures import SILHOUETTE
from game.ui.widgets import Shortcut
from systems.core.declarations import Card
from systems.core.world import World
from systems.island.pickup import sprite_of
from systems.island.rescue import has_helicopter

GAP, HEADING = 7, 54
PIECES, ROOMY_PIECES, ROOMY_LIST = 36, 68, 150
FEWEST_ROWS = 1
"""Of the list, when mods' cards want its room. The map's labels tell the rest."""
MOST_ICONS = 10
TIDE_EVERY, REST_EVERY = 6, 9  # frames

Keys = Callable[[], tuple[Sequence[Binding], Sequence[Shortcut]]]
"""Gives each player's keys or buttons, and the shortcuts. It is asked only now and then."""


class Sidebar:
    def __init__(self) -> None:
        self.spilled: Sequence[Card] = ()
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
        margin, tide = (5, tide_card.SHORT_HEIGHT) if rect.height < theme.SHORT else (11, tide_card.HEIGHT)
        top, rest = rect.split_top(margin + HEADING + tide + GAP)

        def draw_top() -> None:
            room = top.inset(theme.MARGIN, 0)
            widgets.sidebar_heading(canvas, room._replace(y=room.y + margin), *self.heading(match))
            card = room._replace(y=room.y + margin + HEADING, height=tide)
            tide_card.draw_tide_card(canvas, card, match, almanac, scrubbing)

        def draw_rest() -> None:
            room = rest.inset(theme.MARGIN, 0)._replace(height=rest.height - 6)
            self._draw_cards(canvas, room, match.run, almanac, keys)

        # The dearer one first, while a software renderer is still busy with the map.
        canvas.gpu.hurry()
        canvas.keep("island sidebar", rest, draw_rest, every=REST_EVERY)
        canvas.keep("island tide", top, draw_top, every=2 if scrubbing.ahead else TIDE_EVERY)
        mod_cards.spill_cards(canvas, rect, self.spilled, self._caps)

    def heading(self, match: Match) -> tuple[str, str]:
        return match.mode.heading(match.run.start)

    def in_order(self, run: Run) -> list[int]:
        """The players, as their cards are listed."""
        return [entity for entity, _ in run.world.query(Player)]

    def progress_heights(self, run: Run) -> tuple[int, int]:
        """The least height of that card, and the most. With nothing to collect there is none."""
        return (PIECES, ROOMY_PIECES) if _pieces_of(run.world)[1] else (0, 0)

    def draw_progress(self, canvas: Canvas, rect: Rect, run: Run) -> None:
        _draw_pieces(canvas, rect, run)

    def _draw_cards(self, canvas: Canvas, room: Rect, run: Run, almanac: Almanac | None, keys: Keys) -> None:
        world, (bindings, shortcuts) = run.world, keys()
        self._caps = caps_of([binding for binding in bindings if not binding.player])
        players = [PlayerCard(canvas, world, entity, bindings, room.width) for entity in self.in_order(run)]
        grid, from_mods = KeyGrid(canvas, shortcuts, room.width), cards(world)
        tight, roomy = self.progress_heights(run)
        spare = room.height - grid.height - tight - sum(it.height + GAP for it in players) - 2 * GAP
        least = next_card.height_for(FEWEST_ROWS)
        # Mods' cards come before a longer list, but only those that can be had whole.
        wanted = [mod_cards.height_of(canvas, from_mods[:count]) for count in range(len(from_mods) + 1)]
        spare -= max((it for it in wanted if it <= spare - least), default=0)
        pieces = roomy if spare >= ROOMY_LIST + roomy - tight else tight
        rect, room = room.split_top(max(spare + tight - pieces, least), GAP)
        next_card.draw_next_card(canvas, rect, run, almanac)
        if pieces:
            rect, room = room.split_top(pieces, GAP)
            self.draw_progress(canvas, rect, run)
        for player in players:
            rect, room = room.split_top(player.height, GAP)
            player.draw(rect)
        for_mods = room._replace(height=room.height - grid.height)
        left_out = mod_cards.draw_cards(canvas, for_mods, from_mods, self._caps)[1]
        self.spilled = left_out if run.status == "playing" else ()  # the result needs the room
        grid.draw(room)


def _pieces_of(world: World) -> tuple[list[str], list[str]]:
    """The sprites of those that are fitted, and of them all."""
    fitted = [sprite for _, helicopter in world.query(Helicopter) for sprite in helicopter.fitted]
    lying = [sprite_of(world, entity) for entity, target in world.query(Target) if target.required]
    return fitted, [*fitted, *lying]


def _draw_pieces(canvas: Canvas, rect: Rect, run: Run) -> None:
    """A well for each, which holds its shadow until it is fitted."""
    inside, (fitted, sprites) = widgets.card(canvas, rect, rect.height)[0], _pieces_of(run.world)
    is_roomy = rect.height > PIECES
    name, wells = inside.split_top(22) if is_roomy else inside.split_left(88)
    words = (
        f"Pieces {len(fitted)} / {len(sprites)}" if has_helicopter(run.world) else f"{len(sprites)} to find"
    )
    widgets.caption(canvas, words, name.x, name.centre_y + 4 * is_roomy)
    skipped = min(max(len(sprites) - MOST_ICONS, 0), len(fitted))
    shown = sprites[skipped:][:MOST_ICONS]
    pitch = min((wells.width + 4) / max(len(shown), 1), wells.height + 2 * is_roomy)
    size = min(pitch - 1, wells.height - 8)
    for number, sprite in enumerate(shown):
        is_fitted = skipped + number < len(fitted)
        look, paint = (sprite, theme.WHITE) if is_fitted else (sprite + SILHOUETTE, theme.BUTTON)
        widgets.well(
            canvas, look, wells.x + size / 2 + pitch * number, wells.centre_y - is_roomy, size, paint
        )
