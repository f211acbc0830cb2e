"""The end screen, with its medal."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.screens.pause import AfterRun, GameKeys
from game.screens.remarks import remark_on
from game.storage.records import best_like
from game.storage.session import Session
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.menu import Row
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.declarations import Card

FACT_ROW = 21
SWING_SECONDS = 2.0
MOST_LINES = 5


class Fact(NamedTuple):
    text: str
    mark: str  # "line", "dots", or a sprite
    paint: theme.Paint = theme.WHITE


class Star(NamedTuple):
    name: str
    is_earned: bool  # in this run
    is_kept: bool  # from any run


class Figure(NamedTuple):
    name: str
    value: str
    paint: theme.Paint = theme.TEXT


class Report(NamedTuple):
    time: str
    facts: Sequence[Fact]
    stars: Sequence[Star] = ()  # in place of the medal
    remark: str = ""  # with the stars
    badge: str = ""  # a sprite, where there is no medal
    figures: Sequence[Figure] = ()  # in place of the score and par


class Ending(AfterRun):
    """It takes the sidebar's place, and leaves the game in view."""

    def __init__(
        self,
        ui: Ui,
        play: GameKeys,
        session: Session,
        words: Card,
        rows: Sequence[Row],
        reporter: Callable[[], Report],
    ) -> None:
        assert session.record
        self._record, self._mode, self.reporter = session.record, session.match.mode, reporter
        self._scoring = self._record.scoring(self._mode)
        self._best = best_like(self._record, (record for record, _ in session.library.history()))
        text, remark = words.text, remark_on(session, self._best)
        if text and remark:
            text += ". " if text[-1].isalnum() else " "
        text += remark
        super().__init__(ui, play, words.title, text, rows)

    def toast_spot(self, text: str, size: tuple[float, float]) -> Rect | None:
        return self.beneath.toast_spot(text, size) if self.beneath else None

    def draw(self, canvas: Canvas) -> None:
        side = widgets.beside_sidebar(canvas)[1]
        canvas.keep("result", side, partial(self._draw_side, canvas, side, self.reporter()))
        self.view.draw_focus(canvas)
        canvas.flush()

    def _draw_side(self, canvas: Canvas, side: Rect, report: Report) -> None:
        room = self._draw_report(canvas, side.inset(theme.MARGIN, 10), report)
        self.view.draw(canvas, room._replace(height=min(room.height, self.view.most_height)))

    def _draw_medal(self, canvas: Canvas, x: float, y: float, size: float) -> None:
        swing = (
            0
            if self.ui.still or self.age > SWING_SECONDS
            else math.exp(-3 * self.age) * math.sin(self.age * 11)
        )
        canvas.sprite("glow", x, y + size * 0.1, size * 1.47, theme.faded(theme.GOLD, 0.3))
        paint = theme.faded(theme.WHITE, 0.45 if self._record.assisted else 1)
        canvas.sprite(f"medal_{self._record.medal}", x, y, size * (1 + swing / 5), paint, swing * 16)

    def _draw_verdict(self, canvas: Canvas, room: Rect, report: Report) -> Rect:
        medal = self._record.medal
        has_badge = bool(medal or report.badge)
        lines = len(canvas.wrap(self.text, room.width - 8 - 94 * has_badge, theme.SMALL))
        wanted = 40 + min(lines, MOST_LINES) * theme.SMALL * widgets.LINE
        heading, room = room.split_top(max(104 if has_badge else 88, round(wanted)), 4)
        if has_badge:
            badge, heading = heading.split_left(88, 6)
            if medal:
                self._draw_medal(canvas, badge.centre_x, badge.y + 42, 84)
                widgets.caption(canvas, medal, badge.centre_x, badge.y + 95, CENTRE, theme.GOLD)
            else:
                canvas.sprite("glow", badge.centre_x, badge.y + 50, 120, theme.faded(theme.GOLD, 0.3))
                canvas.sprite(report.badge, badge.centre_x, badge.y + 50, 84)
        title, remark = heading.inset(4, 0).split_top(38)
        size = widgets.heading_size(canvas, self.title, title.width)
        canvas.text(self.title, title.x, title.y + 18, size, bold=True, room=title.width)
        size = theme.BODY if len(canvas.wrap(self.text, remark.width)) * 21 <= remark.height else theme.SMALL
        widgets.paragraph(canvas, self.text, remark._replace(height=remark.height + 2), size)
        return room

    def _draw_stars(self, canvas: Canvas, room: Rect, report: Report) -> Rect:
        """Those of this run land one by one. Those from earlier runs are there already, dim and labelled."""
        rect, room = room.split_top(132, 4)
        canvas.text(self.title, rect.centre_x, rect.y + 14, theme.HEADING, bold=True, align=CENTRE)
        for number, star in enumerate(report.stars):
            x, y = rect.x + rect.width * (number + 0.5) / len(report.stars), rect.y + 57
            landed = 1.0 if self.ui.still else theme.ease((self.age - 0.25 * number) * 3)
            canvas.sprite("star_missed", x, y, 42)
            if star.is_earned:
                canvas.sprite("star_won", x, y, 56 * (1.6 - 0.6 * landed), theme.faded(theme.WHITE, landed))
            elif star.is_kept:
                canvas.sprite("star_won", x, y, 42, theme.faded(theme.WHITE, 0.45))
                canvas.text("won earlier", x, y + 27, theme.SMALL, theme.TEXT, align=CENTRE)
            widgets.caption(
                canvas, star.name, x, y + 42, CENTRE, theme.GOLD if star.is_earned else theme.MUTED
            )
        canvas.text(
            report.remark, rect.centre_x, rect.bottom - 12, paint=theme.MUTED, align=CENTRE, room=rect.width
        )
        return room

    def _draw_report(self, canvas: Canvas, room: Rect, report: Report) -> Rect:
        """Returns the room left for the menu."""
        room = (self._draw_stars if report.stars else self._draw_verdict)(canvas, room, report)
        inside, room = widgets.card(canvas, room, 62)
        figures = self._figures(report)
        middle = [(inside.centre_x + 18, CENTRE)] if len(figures) == 3 else []
        places = [(inside.x, LEFT), *middle, (inside.right, RIGHT)]
        for (name, value, paint), (x, align) in zip(figures, places, strict=True):
            widgets.caption(canvas, name, x, inside.y + 16, align)
            canvas.text(value, x, inside.y + 41, theme.HEADING, paint, bold=True, align=align)
        # The facts come one by one, and the menu must not move under the pointer as they do.
        spare = max(room.height - self.view.least_height - theme.GAP, 3 * FACT_ROW + 12)
        inside, room = widgets.card(canvas, room, min(spare, 4 * FACT_ROW + 16))
        pitch = min((inside.height - 12) / max(len(report.facts), 1), FACT_ROW + 3)
        are_short = all(canvas.measure(it.text, theme.LABEL) <= inside.width - 28 for it in report.facts)
        size = theme.LABEL if are_short else theme.SMALL
        for number, fact in enumerate(report.facts):
            y = round(inside.centre_y + (number + 0.5 - len(report.facts) / 2) * pitch)
            _draw_mark(canvas, fact, inside.x + 10, y)
            canvas.text(fact.text, inside.x + 28, y, size, room=inside.width - 22)
        return room

    def _figures(self, report: Report) -> Sequence[Figure]:
        record, scoring = self._record, self._scoring
        goal, to_meet = (
            ("Par", record.par) if self._mode.has_par else ("Best", self._best.score if self._best else None)
        )
        own = report.figures or (
            Figure(scoring.caption, scoring.figure(record.score)),
            Figure(goal, "–" if to_meet is None else scoring.figure(to_meet), theme.GOLD),
        )
        return own if record.is_timed or report.figures else [Figure("Time", report.time), *own]


def _draw_mark(canvas: Canvas, fact: Fact, x: float, y: float) -> None:
    if fact.mark == "line":
        canvas.panel(Rect.around(x, y, 20, 4), fact.paint)
    elif fact.mark == "dots":
        for step in (-8, 0, 8):
            canvas.panel(Rect.around(x + step, y, 4, 4), fact.paint)
    else:
        canvas.sprite(fact.mark, x, y, 19 if fact.paint == theme.WHITE else 12, fact.paint)
