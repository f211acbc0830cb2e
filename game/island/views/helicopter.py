"""The helicopter: a wreck, then ready, and at last lifting off to hover before the eye."""

import math

from game.island.scenery.layout import Point
from game.island.views.farewell import FLIES_OFF, LIFTS_OFF, NEAR_AT
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.theme import Paint

NEAR_SIZE = 230
SUNK = (170, 210, 255)


def draw_grounded(
    canvas: Canvas, body: Rect, foot: Point, *, is_whole: bool, is_sunk: bool, sway: float, shown: float
) -> None:
    paint = theme.faded(SUNK, 0.55 * shown) if is_sunk else theme.faded(theme.WHITE, shown)
    canvas.sprite("shadow", foot[0], foot[1] + 1, body.width * 0.9, theme.faded(theme.WELL, 0.25 * shown))
    if is_whole:
        draw_whole(canvas, (body.centre_x, body.centre_y), body.width, 0, sway * 11, paint)
    else:
        canvas.sprite("helicopter_wreck", body.centre_x, body.centre_y, body.width, paint)


def draw_leaving(canvas: Canvas, body: Rect, foot: Point, view: Rect, seconds: float, *, still: bool) -> None:
    """`seconds` since the win. With `still` it only rises a little, and fades."""
    size, flying = body.width, max(seconds - LIFTS_OFF, 0)
    if still:
        fading = theme.faded(theme.WHITE, 2 - flying)
        draw_whole(canvas, (body.centre_x, body.centre_y - size * 0.2 * min(flying, 2)), size, 0, 0, fading)
        return
    if flying < 1:
        wash = seconds * 2 % 1
        canvas.sprite(
            "shadow", *foot, size * 0.9 / (1 + flying), theme.faded(theme.WELL, 0.25 * (1 - flying))
        )
        canvas.sprite(
            "ring", *foot, size * (0.4 + wash), theme.faded(theme.WHITE, 0.7 * (1 - wash)), stretch=1.5
        )
    # It hovers on the roomier side, facing the peak.
    side = 1 if foot[0] < view.centre_x + view.width / 8 else -1
    hover = (
        foot[0] + side * view.width * 0.27,
        min(max(foot[1], view.y + view.height * 0.4), view.bottom - 200),
    )
    near, gone = theme.smooth(flying / (NEAR_AT - LIFTS_OFF)), max(seconds - FLIES_OFF, 0) ** 2
    x = body.centre_x + (hover[0] - body.centre_x) * near**2 + side * gone * view.width * 0.9
    y = (
        body.centre_y
        + (hover[1] - body.centre_y) * near
        - size * math.sin(near * math.pi)
        - gone * view.height
    )
    y += 6 * near * math.sin(seconds * 2.6)
    size += (NEAR_SIZE - size) * near
    if view.inset(-size).contains(x, y):
        tilt = side * (9 * math.sin(near * math.pi) - 5 * near + 30 * min(gone, 0.6))
        draw_whole(canvas, (x, y), size, tilt, seconds * 38, theme.WHITE, side if near > 0.3 else 1)


def draw_whole(
    canvas: Canvas, centre: Point, size: float, tilt: float, spin: float, paint: Paint, facing: int = 1
) -> None:
    canvas.sprite("helicopter", *centre, size, paint, tilt, facing)
    turn, (across, up) = math.radians(tilt), (-0.0625 * size * facing, -0.22 * size)
    hub = (
        centre[0] + across * math.cos(turn) - up * math.sin(turn),
        centre[1] + across * math.sin(turn) + up * math.cos(turn),
    )
    canvas.sprite("rotor", *hub, size, theme.faded(paint, (*paint, 255)[3] / 1020), tilt)
    canvas.sprite("rotor", *hub, size, paint, tilt, max(abs(math.cos(spin)), 0.1))
