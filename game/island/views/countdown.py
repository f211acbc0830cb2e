"""Three, two, one, go."""

import math
from collections.abc import Sequence

from game.engine.match import Match
from game.engine.worker import Worker
from game.island.scenery.layout import Point
from game.island.views.play import IslandPlay
from game.modding.profile import Profile
from game.storage.session import Session
from game.ui import theme
from game.ui.canvas import CENTRE, Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.island.movement import player_cells

DIAL, NUMBER, GO_SECONDS = 112, 76, 0.6
CLEARANCE = 125  # from its middle to a player's cell


class Countdown:
    def __init__(self, ui: Ui, match: Match) -> None:
        self._ui, self._match = ui, match
        self.count = 0
        self._changed_at = -GO_SECONDS

    def update(self) -> None:
        match = self._match
        if match.waiting_for or match.run.status != "playing":
            self.count = 0
        elif (count := math.ceil(match.countdown)) != self.count:
            self.count, self._changed_at = count, self._ui.time
            self._ui.audio.play("tick" if count else "hint")

    def draw(self, canvas: Canvas, area: Rect, players: Sequence[Point]) -> None:
        age = self._ui.time - self._changed_at
        if not self.count and age >= GO_SECONDS:
            return
        alpha = 1.0 if self.count else 2 * (1 - age / GO_SECONDS)
        side = DIAL * (1 if self._ui.still else 1.3 - 0.3 * theme.ease(age * 4))
        dial = Rect.around(*_place_in(area, players), side, side)
        paint = theme.GOLD if self.count else theme.GOOD
        canvas.panel(dial.inset(-5), theme.faded(theme.WELL, 0.9 * alpha), side)
        canvas.panel(dial, theme.faded(paint, alpha), side)
        word, size = (str(self.count), NUMBER) if self.count else ("Go!", theme.HUGE)
        ink = theme.faded(theme.WELL, alpha)
        canvas.text(word, dial.centre_x, dial.centre_y, size, ink, bold=True, align=CENTRE)
        canvas.flush()


def _place_in(area: Rect, players: Sequence[Point]) -> Point:
    """In the middle, as near to one rival's eyes as to the other's; but not over either of them."""
    places = [(area.centre_x, y) for y in (area.centre_y, area.y + DIAL, area.bottom - DIAL)]
    return max(places, key=lambda place: min([CLEARANCE, *(math.dist(place, it) for it in players)]))


class CountedPlay(IslandPlay):
    """If its mode has a countdown, that comes at the start and after each pause."""

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, session: Session) -> None:
        if session.match.mode.countdown:
            session.rival = None  # between rivals, the ghosts of an earlier game would only be in the way
        super().__init__(ui, profile, worker, session)
        self._countdown = Countdown(ui, self.match)

    def on_show(self) -> None:
        super().on_show()
        self.match.count_down_again()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._countdown.update()

    def draw_overlays(self, canvas: Canvas, area: Rect, cell: int | None) -> None:
        if self.is_on_top:
            world, cameras = self.run.world, self.stage.cameras
            players = [it.place(world.geometry, at) for it in cameras for at in player_cells(world)]
            self._countdown.draw(canvas, area, players)
        super().draw_overlays(canvas, area, cell)
