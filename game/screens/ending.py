"""The end screen, with its medal."""

import math
from collections.abc import Sequence

from game.engine.mode import Medal
from game.screens.pause import GameKeys, RunDialog
from game.storage.records import bests
from game.storage.session import Session
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.menu import Row
from game.ui.rect import Rect
from game.ui.services import Ui


class Ending(RunDialog):
    WIDTH = 440

    def __init__(
        self, ui: Ui, play: GameKeys, session: Session, title: str, on_loss: str, rows: Sequence[Row]
    ) -> None:
        assert session.record
        self._record, self._mode = session.record, session.match.mode
        super().__init__(
            ui, play, title, self._remark(session) if self._record.status == "won" else on_loss, rows
        )

    def heading_height(self, canvas: Canvas) -> float:
        return 150

    def draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        record = self._record
        if record.medal:
            badge, rect = rect.split_left(124, 8)
            swing = 0 if self.ui.still else math.exp(-3 * self.age) * math.sin(self.age * 11)
            canvas.sprite("glow", badge.centre_x, badge.y + 66, 170, theme.faded(theme.GOLD, 0.3))
            paint = theme.faded(theme.WHITE, 0.45 if record.assisted else 1)
            canvas.sprite(
                f"medal_{record.medal}",
                badge.centre_x,
                badge.y + 54,
                116 * (1 + swing / 5),
                paint,
                swing * 16,
            )
            widgets.caption(canvas, record.medal, badge.centre_x, badge.y + 126, CENTRE, theme.GOLD)
        canvas.text(
            self.title, rect.centre_x, rect.y + 14, theme.HEADING, bold=True, align=CENTRE, room=rect.width
        )
        for side, name, value, paint in (
            (-1, f"{self._mode.score_unit}s", record.score, theme.TEXT),
            (1, "Par", record.par, theme.GOLD),
        ):
            x = rect.centre_x + side * 56
            widgets.caption(canvas, name, x, rect.y + 48, CENTRE)
            canvas.text(
                "–" if value is None else str(value),
                x,
                rect.y + 76,
                theme.FIGURE,
                paint,
                bold=True,
                align=CENTRE,
            )
        widgets.paragraph(canvas, self.text, Rect(rect.x, rect.y + 102, rect.width, 44), align=CENTRE)

    def _remark(self, session: Session) -> str:
        record = self._record
        if not record.par:
            return "With no par to meet, there is no medal."
        if not record.medal:
            return f"{session.match.run.outcome.reason} That earns no medal."
        if record.assisted:
            return "Assisted, so the medal does not count."
        is_best = record in bests(earlier for earlier, _ in session.library.history())
        remarks = ["Your best in this mode!"] if is_best else []
        if record.medal != "gold":
            better: Medal = "silver" if record.medal == "bronze" else "gold"
            remarks.append(f"{self._mode.medal_limits(record.par)[better]} or fewer earns {better}.")
        elif record.over_par < 0:
            remarks.append("You beat par!")
        return " ".join(remarks) or "As good as it gets."
