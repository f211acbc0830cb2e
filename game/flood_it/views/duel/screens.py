"""A duel's screens, with its replay and its page of help."""

from game.engine.saved_run import SavedRun
from game.engine.worker import Worker
from game.flood_it.views.duel import scoreboard
from game.flood_it.views.duel.board import DuelBoard
from game.flood_it.views.duel.play import DuelPlay
from game.flood_it.views.duel.setup import DuelSetup
from game.flood_it.views.guide import BOARD_GUIDE
from game.flood_it.views.replay import BoardReplay
from game.screens.help import Guide
from game.screens.registry import Screens
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from game.ui.widgets import Shortcut
from systems.core.declarations import Tip
from systems.flood_it.duel import IDLE_LIMIT

TIPS = (
    Tip(
        "origin",
        "Two corners, in turn",
        "Pour a colour, and your water takes the tiles of that colour beside it.",
    ),
    Tip(
        "cross", "Two colours are barred", "Your own and the other's. So take the colour that they want next."
    ),
    Tip("flag", "Wall off ground", "Tiles that only you can reach get your dot, and count for you already."),
    Tip(
        "star_won",
        "More tiles wins",
        "It ends as soon as someone has over half, or no tile is left to fight for.",
    ),
    Tip("wait", "No stalling", f"After {IDLE_LIMIT} moves in a row that take nothing, it ends as it stands."),
    Tip("tick", "A fair board", "Its halves are alike, and whoever moves second has a small head start."),
)


class DuelReplay(BoardReplay):
    PLAY_AGAIN = "Play it"

    def __init__(self, ui: Ui, worker: Worker, saved: SavedRun) -> None:
        super().__init__(ui, worker, saved)
        self._board = DuelBoard(ui)
        self._tiles = self._board.tiles

    def show_events(self, events: list[object]) -> None:
        self._board.react(self.run, events, self.opponent)

    def draw_run(self, canvas: Canvas, area: Rect, side: Rect, shortcuts: list[Shortcut]) -> None:
        self._board.draw(canvas, area, self.run, self.opponent)
        match, run = self.playback.match, self.run

        def draw() -> None:
            room = scoreboard.draw_scores(
                canvas, scoreboard.draw_heading(canvas, side, match), run, self.opponent
            )
            room = scoreboard.draw_standstill(canvas, room, run)
            scoreboard.draw_foot(canvas, room, run, self.ui.palette, shortcuts)

        self._sidebar.show(side, match, shortcuts, draw, besides=self.opponent)


SCREENS = Screens(
    DuelSetup, DuelPlay, DuelReplay, Guide(TIPS, BOARD_GUIDE.draw_legend), picture="picture_duel"
)
