"""Who has won the island, the match and the evening. It takes the sidebar's place."""

from collections.abc import Sequence
from functools import partial

from components.core.teams import Outcome
from components.island.rescue import Aboard
from game.engine.run import Run
from game.island.crew import figure_of, title_of
from game.island.race.series import Series, Tally
from game.island.views.race.sidebar import HEIGHT, draw_score, draw_scoreboard
from game.screens.pause import AfterRun, GameKeys
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.menu import Row
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.teams import winner_of

WORDS, TALLY = 88, 46


def headline(run: Run, series: Series) -> str:
    if series.is_over:
        winner = series.winner
        return "The match is drawn" if winner is None else f"{title_of(run.world, winner)} wins the match!"
    winner = winner_of(run.world)
    return "A draw" if winner is None else f"{title_of(run.world, winner)} takes island {len(series.winners)}"


class RaceResult(AfterRun):
    def __init__(
        self, ui: Ui, play: GameKeys, run: Run, series: Series, tally: Tally, rows: Sequence[Row]
    ) -> None:
        super().__init__(ui, play, headline(run, series), f"{_how(run)} {_stakes(run, series)}".strip(), rows)
        self._run, self._series, self._tally = run, series, tally

    def toast_spot(self, text: str, size: tuple[float, float]) -> Rect | None:
        return self.beneath.toast_spot(text, size) if self.beneath else None

    def draw(self, canvas: Canvas) -> None:
        side = widgets.beside_sidebar(canvas)[1]
        canvas.keep("result", side, partial(self._draw_side, canvas, side.inset(theme.MARGIN, 10)))
        self.view.draw_focus(canvas)
        canvas.flush()

    def _draw_side(self, canvas: Canvas, room: Rect) -> None:
        spare = room.height - WORDS - HEIGHT - TALLY - 2 * theme.GAP - self.view.most_height
        podium, room = room.split_top(min(max(spare, 100), 170))
        winner = self._series.winner if self._series.is_over else winner_of(self._run.world)
        self._draw_podium(canvas, podium, winner)
        words, room = room.split_top(WORDS)
        paint = theme.TEXT if winner is None else theme.PLAYERS[winner]
        size = next(
            (it for it in (theme.HEADING, 22) if canvas.measure(self.title, it, True) <= words.width),
            theme.LARGE,
        )
        canvas.text(self.title, words.centre_x, words.y + 16, size, paint, bold=True, align=CENTRE)
        widgets.paragraph(canvas, self.text, words.split_top(36)[1], align=CENTRE)
        board, room = room.split_top(HEIGHT, theme.GAP)
        draw_scoreboard(canvas, board, self._run, self._series)
        inside, room = widgets.card(canvas, room, TALLY)
        widgets.caption(canvas, "Matches this evening", inside.x, inside.centre_y)
        draw_score(canvas, inside.right - 36, inside.centre_y, self._tally.wins)
        self.view.draw(canvas, room._replace(height=min(room.height, self.view.most_height)))

    def _draw_podium(self, canvas: Canvas, rect: Rect, winner: int | None) -> None:
        world, size, x, y = self._run.world, rect.height * 0.88, rect.centre_x, rect.centre_y
        if winner is None:
            for index, way in ((1, -1), (0, 1)):
                canvas.sprite(figure_of(world, index), x + way * size * 0.42, y, size, stretch=-way)
            return
        canvas.sprite("glow", x, y, rect.height * 1.1, theme.faded(theme.PLAYERS[winner], 0.6))
        canvas.sprite(figure_of(world, winner, "cheer"), x, y, size)
        if not self._series.is_over:
            return
        for way in (-1, 1):
            canvas.sprite("star_won", x + way * size * 0.68, y, size * 0.42, angle=way * 14)


def _how(run: Run) -> str:
    if run.world.query(Aboard):
        return f"Away in {run.score / 10:.1f} seconds."
    return next((it.reason for _, it in run.world.query(Outcome) if it.reason), "")


def _stakes(run: Run, series: Series) -> str:
    first, second = series.wins
    if series.is_over or not (first or second):
        return ""
    return (
        "The next island decides."
        if first == second
        else f"{title_of(run.world, int(second > first))} needs one more island."
    )
