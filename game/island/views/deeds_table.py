"""Beneath the map on a crew's result: what each of them did."""

from collections.abc import Sequence

from game.engine.scoring import TIME
from game.island.crew import figure_of, title_of
from game.island.deeds import Deeds
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.rect import Rect
from systems.core.world import FRAMES_PER_SECOND, World

HEIGHT, HEADING, ROW, NAMES, WIDEST = 112, 32, 32, 132, 820
COLUMNS = {
    "Pieces": "piece0",
    "Steps": "icon_boon_boots",
    "Swims": "suit",
    "Builds": "kit",
    "Winch": "winch",
    "Pulls": "icon_lifebelt",
}


def draw_deeds(canvas: Canvas, strip: Rect, world: World, deeds: Sequence[Deeds]) -> None:
    card = Rect.around(strip.centre_x, strip.centre_y, min(strip.width - 16, WIDEST), strip.height - 12)
    canvas.panel(card, theme.CARD, theme.CARD_RADIUS)
    names, table = card.inset(widgets.PAD, 0).split_left(NAMES)
    middles = [table.x + table.width * (place + 0.5) / len(COLUMNS) for place in range(len(COLUMNS))]
    for x, (caption, sprite) in zip(middles, COLUMNS.items(), strict=True):
        left = x - (canvas.measure(caption.upper(), theme.SMALL, True) + 24) / 2
        canvas.sprite(sprite, left + 10, card.y + 19, 20)
        widgets.caption(canvas, caption, left + 24, card.y + 19)
    for index, its in enumerate(deeds[:2]):
        y, paint = card.y + HEADING + ROW * (index + 0.5), theme.PLAYERS[index]
        canvas.sprite(figure_of(world, index), names.x + 14, y, ROW)
        canvas.text(title_of(world, index), names.x + 36, y, theme.LARGE, paint, bold=True, room=NAMES - 36)
        tenths = its.winch_frames * 10 // FRAMES_PER_SECOND
        figures = (its.pieces, its.steps, its.swims, its.builds, tenths and TIME.figure(tenths), its.pulls)
        for x, figure in zip(middles, figures, strict=True):
            ink = theme.TEXT if figure else theme.FAINT
            canvas.text(str(figure or "–"), x, y, theme.LARGE, ink, bold=True, align=CENTRE)
