"""A duel's board: its two waters, the tiles that each has walled off, and whose turn it is."""

from typing import NamedTuple

import numpy as np

from components.core.arrays import Ints
from components.core.start import PLAYER
from components.flood_it.duel import Waters
from game.engine.contest import Opponent
from game.engine.run import Run
from game.flood_it.duel.seats import name_of
from game.flood_it.views.tiles import TilesView
from game.flood_it.views.waters import Water
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.teams import winner_of
from systems.core.world import World
from systems.flood_it.duel import SEATS, safe_tiles, turn_of

HEADROOM = 26
BANNER = 40


def two_waters(world: World) -> list[Water]:
    owners, springs = world.single(Waters).owners, world.start.cells_of(PLAYER)
    return [Water(spring, owners == seat, seat) for seat, spring in enumerate(springs)]


class Holding(NamedTuple):
    flooded: int
    walled_off: Ints

    @property
    def score(self) -> int:
        return self.flooded + len(self.walled_off)


def holdings_in(run: Run) -> list[Holding]:
    """By player. They are worked out once for each move."""
    world, owners = run.world, run.world.single(Waters).owners
    known: tuple[bytes, list[Holding]] | None = world.caches.get("holdings")
    if known is None or known[0] != owners.tobytes():
        walled_off = [np.flatnonzero(safe & (owners != seat)) for seat, safe in enumerate(safe_tiles(world))]
        holdings = [Holding(int((owners == seat).sum()), walled_off[seat]) for seat in SEATS]
        known = world.caches["holdings"] = owners.tobytes(), holdings
    return known[1]


def headline(run: Run, opponent: Opponent | None) -> tuple[str, int | None]:
    """Whose turn it is, or who has won; and that player."""
    is_on = run.status == "playing"
    seat = turn_of(run.world) if is_on else winner_of(run.world)
    if seat is None:
        return "A draw", None
    if not opponent:
        return name_of(seat, None) + (" to move" if is_on else " wins!"), seat
    if seat == opponent.player:
        return "The computer is thinking…" if is_on else "The computer wins", seat
    return "Your turn" if is_on else "You win!", seat


class DuelBoard:
    def __init__(self, ui: Ui) -> None:
        self.tiles = TilesView(ui, two_waters)

    def react(self, run: Run, events: list[object], opponent: Opponent | None = None) -> None:
        self._choose_who_cheers(run, opponent)
        self.tiles.react(run, events)

    def draw(
        self, canvas: Canvas, area: Rect, run: Run, opponent: Opponent | None = None, lit: int | None = None
    ) -> None:
        self._choose_who_cheers(run, opponent)
        self.tiles.draw(canvas, area, run, lit, HEADROOM, turn_of(run.world))
        for seat, holding in enumerate(holdings_in(run)):
            self._flag(canvas, run, holding.walled_off, theme.PLAYERS[seat])
        self._draw_banner(canvas, area, *headline(run, opponent))
        canvas.flush()

    def _choose_who_cheers(self, run: Run, opponent: Opponent | None) -> None:
        winner = winner_of(run.world)
        self.tiles.cheering = None if opponent and winner == opponent.player else winner

    def _flag(self, canvas: Canvas, run: Run, cells: Ints, paint: theme.Paint) -> None:
        """In a corner of each tile, clear of its symbol."""
        if cells.size:
            tile, (xs, ys) = self.tiles.tile_width(run), self.tiles.centres_of(run, cells)
            for tint, size in ((theme.WELL, 0.36), (paint, 0.26)):
                canvas.sprites("disc", xs + tile * 0.27, ys - tile * 0.27, tile * size, tint)

    def _draw_banner(self, canvas: Canvas, area: Rect, words: str, seat: int | None) -> None:
        """It stands on that player's side, so that a change of turn is seen from the corner of an eye."""
        width = canvas.measure(words, theme.LARGE, True) + BANNER + 32
        span = max(self.tiles.rect.width, 400) - width
        x = self.tiles.rect.centre_x + (0 if seat is None else (seat - 0.5) * span)
        rect = Rect.around(
            x, max(self.tiles.rect.y - 24 - BANNER / 2, area.y + 8 + BANNER / 2), width, BANNER
        )
        canvas.panel(rect.inset(-3), theme.WELL, theme.RADIUS + 3)
        paint, pilot = (theme.TEXT, "") if seat is None else (theme.PLAYERS[seat], f"pilot{seat}_stand")
        widgets.pill(canvas, words, rect, paint, pilot, size=theme.LARGE)
