"""The frame for a look back from the helicopter, and the flag that it leaves on the peak."""

from components.core.teams import Member
from components.island.rescue import Aboard
from game.engine.run import Run
from game.island.scenery.layout import Point
from game.island.scenery.surge import PEAK_GOES
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from systems.core.world import FRAMES_PER_SECOND
from systems.island.rescue import has_helicopter

LIFTS_OFF, NEAR_AT, FLIES_OFF, OVER = 0.6, 2.0, 3.9, 4.8
"""Seconds after the win."""
BAR, FLAG = 46, 34


def draw_flag(canvas: Canvas, foot: Point, seconds: float, player: int) -> None:
    """Left where the helicopter stood, and the last thing to go."""
    sinking = (seconds - PEAK_GOES) / (FLIES_OFF - PEAK_GOES)
    for ring in (sinking, sinking - 0.3, sinking - 0.6):
        if 0 < ring < 1:
            canvas.sprite(
                "ring", *foot, 16 + 90 * theme.ease(ring), theme.faded(theme.WHITE, 1 - ring), stretch=1.4
            )
    if seconds > LIFTS_OFF and sinking < 1:
        under = max(sinking, 0)
        size, paint = FLAG * (1 - 0.4 * under), theme.faded(theme.PLAYERS[player % 2], 1 - under)
        canvas.sprite(
            "flag", foot[0] + size * 0.33, foot[1] - size * 0.45 * (1 - under), size, paint, 30 * under
        )


def draw_bars(canvas: Canvas, view: Rect, seconds: float) -> None:
    """As at the cinema, to say that there is nothing left to do but watch."""
    height = BAR * theme.ease(min(seconds, OVER - seconds) / 0.6)
    if height <= 0:
        return
    for top in (view.y, view.bottom - height):
        canvas.panel(Rect(view.x, top, view.width, height), theme.WELL, 0)


def has_flown(run: Run) -> bool:
    """Between rivals, as in a race, there are other ways to win."""
    is_aboard = run.world.query(Aboard) or not run.world.query(Member)
    return run.status == "won" and has_helicopter(run.world) and bool(is_aboard)


def seconds_since_end(run: Run) -> float:
    return 0.0 if run.status == "playing" else (run.frame - run.outcome.frame) / FRAMES_PER_SECOND
