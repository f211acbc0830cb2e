"""A race's sidebar: in place of the shared pieces, what each has delivered, and the islands won."""

from components.core.world import Look, Player
from components.island.carrying import Carrier
from components.island.rivals import Racer
from game.engine.match import Match
from game.engine.run import Run
from game.island.crew import title_of
from game.island.race.series import Series
from game.island.views.race.table import RACE
from game.island.views.sidebar import Sidebar
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.rect import Rect

HEIGHT, MIDDLE, WELL = 68, 66, 31


class RaceSidebar(Sidebar):
    def __init__(self) -> None:
        super().__init__()
        self.series: Series | None = None
        """A replay has none."""
        self.number = 1

    def heading(self, match: Match) -> tuple[str, str]:
        title, detail = super().heading(match)
        return (f"{title}: island {self.number}" if self.series else title), detail

    def in_order(self, run: Run) -> list[int]:
        racers = {it.index: entity for entity, it in run.world.query(Player)}
        return [racers[index] for index in RACE.left_to_right if index in racers]

    def progress_heights(self, run: Run) -> tuple[int, int]:
        return HEIGHT, HEIGHT

    def draw_progress(self, canvas: Canvas, rect: Rect, run: Run) -> None:
        draw_scoreboard(canvas, rect, run, self.series)


def draw_scoreboard(canvas: Canvas, rect: Rect, run: Run, series: Series | None) -> None:
    """Each racer is on the side of their seat. A piece on its way is faint."""
    canvas.panel(rect, theme.CARD, theme.CARD_RADIUS)
    inside, world, top, y = rect.inset(10, 0), run.world, rect.y + 16, rect.y + 44
    racers = {it.index: (racer.needs, hands) for _, it, racer, hands in world.query(Player, Racer, Carrier)}
    for side, index in enumerate(RACE.left_to_right):
        if index not in racers:
            continue
        (needs, hands), paint, edge = racers[index], theme.PLAYERS[index], (inside.x, inside.right)[side]
        inward, pitch = 1 - 2 * side, min((inside.width - MIDDLE) / 2 / needs, WELL)
        words = f"{title_of(world, index)} {len(hands.delivered)} / {needs}"
        widgets.caption(canvas, words, edge + 3 * inward, top, side, paint)
        look = world.find(hands.piece, Look) if hands.piece is not None else None
        for number in range(needs):
            x = edge + inward * pitch * (number + 0.5)
            well = Rect.around(x, y, pitch - 2, pitch - 2)
            canvas.panel(well, theme.WELL, WELL)
            if number < len(hands.delivered):
                canvas.panel(well, paint, WELL, border=2)
                canvas.sprite(hands.delivered[number], x, y, pitch * 0.74)
            elif number == len(hands.delivered) and look:
                canvas.sprite(look.sprite, x, y, pitch * 0.74, theme.faded(theme.WHITE, 0.4))
    if series:
        widgets.caption(canvas, "Islands", rect.centre_x, top, CENTRE)
        draw_score(canvas, rect.centre_x, y, series.wins)
    else:
        canvas.sprite("helicopter", rect.centre_x, y - 6, 48)


def draw_score(canvas: Canvas, x: float, y: float, wins: tuple[int, int]) -> None:
    canvas.text("–", x, y, theme.LARGE, theme.MUTED, bold=True, align=CENTRE)
    for side, index in enumerate(RACE.left_to_right):
        paint, place = theme.PLAYERS[index], x + 9 * (2 * side - 1)
        canvas.text(str(wins[index]), place, y, theme.HEADING, paint, bold=True, align=1 - side)
