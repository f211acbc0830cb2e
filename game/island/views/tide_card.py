"""The top of the sidebar: the one clock, the score, and a chart of the whole tide."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.match import Match
from game.engine.run import Run
from game.engine.words import clock
from game.island.almanac import Almanac
from game.island.dangers import time_text
from game.island.planner.forecast import NEVER
from game.ui import theme, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.rect import Rect
from systems.core.seconds import seconds_in
from systems.core.teams import scores_of

TENSE_SECONDS = 10
HEIGHT, SHORT_HEIGHT = 130, 124
MOST_COLUMNS = 80
PAST, COMING = ((it, theme.mixed(it, theme.WHITE, 0.45)) for it in ((44, 84, 124), (44, 138, 204)))
"""The water and its crest."""


class Scrubbing(NamedTuple):
    ahead: int = 0  # frames
    to_pointer: Callable[[Rect, int, int], object] | None = None
    """If the chart can be dragged: told its place, and its first and last frames."""


def shown_frame(run: Run) -> int:
    """The sidebar stops at the result, though the sea does not."""
    return run.frame if run.status == "playing" else run.outcome.frame


def seconds_left(run: Run, almanac: Almanac | None) -> int | None:
    return max(seconds_in(almanac.end - shown_frame(run)), 0) if almanac and almanac.end != NEVER else None


def draw_tide_card(
    canvas: Canvas, rect: Rect, match: Match, almanac: Almanac | None, scrubbing: Scrubbing
) -> None:
    run, scoring = match.run, match.mode.scoring(match.run.start)
    canvas.panel(rect, theme.CARD, theme.CARD_RADIUS)
    inside, seconds, now = rect.inset(widgets.PAD, 0), seconds_left(run, almanac), shown_frame(run)
    left, right, top = inside.x, inside.right, inside.y
    tense = seconds is not None and seconds <= TENSE_SECONDS and run.status == "playing"
    widgets.caption(canvas, "Island sinks in", left, top + 17)
    time = "–:––" if seconds is None else clock(seconds)
    canvas.text(time, left, top + 51, theme.HUGE, theme.DANGER if tense else theme.TEXT, bold=True)
    widgets.caption(canvas, scoring.caption, right, top + 17, RIGHT)
    if match.mode.is_contest:
        for index, score in scores_of(run.world).items():
            paint, y = theme.PLAYERS[index % 2], top + 39 + 25 * index
            canvas.text(scoring.figure(score), right, y, theme.LARGE + 3, paint, bold=True, align=RIGHT)
    else:
        canvas.text(scoring.figure(run.score), right, top + 41, theme.HEADING, bold=True, align=RIGHT)
        canvas.text(_goal(match), right, top + 66, paint=theme.GOLD, bold=True, align=RIGHT)
    chart = Rect(left, top + 82, inside.width, rect.height - 94)
    canvas.panel(chart.inset(-3), theme.WELL, 7)
    if almanac:
        _draw_chart(canvas, chart, almanac, now, scrubbing)
        remark = "Drag to look ahead" if scrubbing.to_pointer else _next_turn(almanac, now)
        if remark:  # on a patch of its own, as the line of the present passes beneath
            width = canvas.text(remark, left + 12, chart.y + 7, theme.SMALL, theme.MUTED, bold=True)
            canvas.panel(Rect(left + 8, chart.y - 1, width + 8, 16), theme.WELL, 5)


def _goal(match: Match) -> str:
    figure, par = match.mode.scoring(match.run.start).figure, match.run.par
    if match.mode.has_par:
        return "no par" if par is None else f"par {figure(par)}"
    return "" if match.score_to_beat is None else f"best {figure(match.score_to_beat)}"


def _next_turn(almanac: Almanac, now: int) -> str:
    turn = almanac.next_turn(now)
    return f"{'Rises' if turn[1] > 0 else 'Ebbs'} in {time_text(seconds_in(turn[0] - now))}" if turn else ""


def _draw_chart(canvas: Canvas, chart: Rect, almanac: Almanac, now: int, scrubbing: Scrubbing) -> None:
    first, tide = almanac.tide[0][0], almanac.tide[:: math.ceil(len(almanac.tide) / MOST_COLUMNS)]
    span, levels = max(almanac.last - first, 1), [level for _, level in tide]
    lowest, feet = min(levels), max(max(levels) - min(levels), 1)

    def x_of(frame: int) -> float:
        return round(chart.x + chart.width * min(max((frame - first) / span, 0), 1))

    edges, present = [*(x_of(frame) for frame, _ in tide), chart.right], x_of(now)
    for level, left, right in zip(levels, edges, edges[1:], strict=False):
        height, middle = (
            round(4 + (chart.height - 4) * (level - lowest) / feet),
            min(max(present, left), right),
        )
        for start, end, (paint, crest) in ((left, middle, PAST), (middle, right, COMING)):
            if end > start:
                column = Rect(start, chart.bottom - height, end - start, height)
                canvas.panel(column, paint, 0)
                canvas.panel(column._replace(height=2), crest, 0)
    canvas.panel(Rect(present - 1, chart.y, 2, chart.height), theme.TEXT, 0)
    if scrubbing.ahead or scrubbing.to_pointer:
        x = x_of(now + scrubbing.ahead)
        canvas.panel(Rect(x - 1, chart.y, 2, chart.height), theme.GOLD, 0)
        canvas.panel(Rect.around(x, chart.bottom - 12, 13, 13), theme.GOLD)
    if scrubbing.to_pointer:
        canvas.hotspot(
            chart.inset(-12, -8), partial(scrubbing.to_pointer, chart, first, almanac.last), drags=True
        )
