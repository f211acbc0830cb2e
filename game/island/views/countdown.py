"""Three, two, one, go."""

import math

from game.engine.match import Match
from game.engine.worker import Worker
from game.island.views.play import IslandPlay
from game.modding.profile import Profile
from game.storage.session import Session
from game.ui import theme
from game.ui.canvas import CENTRE, Canvas
from game.ui.rect import Rect
from game.ui.services import Ui

DIAL, NUMBER, GO_SECONDS = 112, 76, 0.6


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

    def draw(self, canvas: Canvas, area: Rect) -> None:
        """In the middle, where it is as near to one racer's eyes as to the other's."""
        age = self._ui.time - self._changed_at
        if not self.count and age >= GO_SECONDS:
            return
        alpha = 1.0 if self.count else 2 * (1 - age / GO_SECONDS)
        side = DIAL * (1 if self._ui.still else 1.3 - 0.3 * theme.ease(age * 4))
        dial, paint = (
            Rect.around(area.centre_x, area.centre_y, side, side),
            theme.GOLD if self.count else theme.GOOD,
        )
        canvas.panel(dial.inset(-5), theme.faded(theme.WELL, 0.9 * alpha), side)
        canvas.panel(dial, theme.faded(paint, alpha), side)
        word, size = (str(self.count), NUMBER) if self.count else ("Go!", theme.HUGE)
        ink = theme.faded(theme.WELL, alpha)
        canvas.text(word, dial.centre_x, dial.centre_y, size, ink, bold=True, align=CENTRE)
        canvas.flush("countdown")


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
            self._countdown.draw(canvas, area)
        super().draw_overlays(canvas, area, cell)
