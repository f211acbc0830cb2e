"""Who has won, and why it ended there. It takes the sidebar's place, and leaves the board in view."""

from collections.abc import Sequence
from functools import partial

from components.flood_it.duel import Waters
from components.flood_it.painting import Tiles
from game.engine.match import Match
from game.engine.words import counted
from game.flood_it.duel.standing import tiles_held
from game.flood_it.views.duel.board import headline
from game.flood_it.views.duel.scoreboard import draw_scores
from game.screens.pause import AfterRun, GameKeys
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.menu import Row
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.flood_it.duel import IDLE_LIMIT

WORDS = 112


class DuelResult(AfterRun):
    def __init__(
        self, ui: Ui, play: GameKeys, match: Match, wins: Sequence[int], rows: Sequence[Row]
    ) -> None:
        title, self._winner = headline(match.run, match.opponent)
        super().__init__(ui, play, title, _how(match), rows)
        self._match, self._wins = match, wins

    def draw(self, canvas: Canvas) -> None:
        side = widgets.beside_sidebar(canvas)[1]
        canvas.keep("result", side, partial(self._draw_side, canvas, side.inset(theme.MARGIN, 12)))
        self.view.draw_focus(canvas)
        canvas.flush()

    def _draw_side(self, canvas: Canvas, room: Rect) -> None:
        words, room = room.split_top(WORDS)
        paint = theme.TEXT if self._winner is None else theme.PLAYERS[self._winner]
        canvas.text(self.title, words.centre_x, words.y + 20, theme.HEADING, paint, bold=True, align=CENTRE)
        widgets.paragraph(canvas, self.text, words.split_top(44)[1], align=CENTRE)
        room = draw_scores(canvas, room, self._match.run, self._match.opponent, wins=self._wins)
        self.view.draw(canvas, room._replace(height=min(room.height, self.view.most_height)))


def _how(match: Match) -> str:
    world = match.run.world
    fewer, more = sorted(tiles_held(world))
    words = [f"By {counted(more - fewer, 'tile')}," if more > fewer else "Level"]
    words.append(f"after {match.run.score} moves.")
    if world.single(Waters).idle_moves >= IDLE_LIMIT:
        words.append(f"The last {IDLE_LIMIT} took nothing.")
    elif not world.single(Tiles).region.all():
        words.append("The dry tiles could not change that.")
    return " ".join(words + ["Assisted."] * match.assisted)
