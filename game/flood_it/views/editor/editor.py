"""The board's editor: its tiles, its line, and its trials."""

from collections.abc import Callable
from functools import partial

from game.engine.worker import Worker
from game.flood_it.editing.edits import completed
from game.flood_it.editing.hand import BoardHand
from game.flood_it.editing.workshop import BoardWorkshop
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.views.editor import line_strip
from game.flood_it.views.editor.board_view import BoardView
from game.flood_it.views.editor.details import BoardDetails
from game.flood_it.views.editor.toolbox import BoardToolbox
from game.flood_it.views.editor.trial import BoardTrial
from game.flood_it.views.sidebar import COLOUR_KEYS
from game.modding.profile import Profile
from game.screens.editor.editor import Commands, EditorScreen
from game.storage.own_levels import LevelFile
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.requests import Push
from game.ui.services import Ui

STRIP_EVERY = 4  # frames


class BoardEditor(EditorScreen[BoardWorkshop, BoardHand]):
    PROOF = "Line"

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, level: Blueprint, file: LevelFile) -> None:
        workshop = BoardWorkshop(completed(level), file, worker)
        hand = BoardHand(workshop)
        super().__init__(ui, workshop, hand, BoardToolbox(ui, workshop, hand))
        self._profile, self._worker, self.board = profile, worker, BoardView(ui, workshop, hand)

    @property
    def home_cell(self) -> int:
        return self.workshop.level.spring or 0

    def cell_at(self, x: float, y: float) -> int | None:
        return self.board.cell_at(x, y)

    def message_area(self, canvas: Canvas) -> Rect:
        return self._split(canvas)[0]

    def on_scroll(self, notches: int) -> None:
        self.hand.resize(notches)

    def draw_level(self, canvas: Canvas, area: Rect, cell: int | None) -> None:
        strip, verdict, move = self._split(canvas)[1], self.workshop.verdict, None
        if self.workshop.shows_proof:
            line = verdict.line if verdict else ()
            if strip.contains(*self.ui.pointer):
                chips = enumerate(line_strip.chip_places(strip, len(line)))
                move = next((it for it, place in chips if place.contains(*self.ui.pointer)), None)
            draw = partial(line_strip.draw_line, self.ui, strip, line, move, self.toolbox.saying())
            canvas.keep("line", strip, draw, every=STRIP_EVERY)
        self.board.tiles.is_under_dialog = not self.is_on_top
        self.board.draw(canvas, area, cell, move)

    def own_keys(self) -> Commands:
        take = self.hand.take_colour
        return {
            **{pad + key: partial(take, it) for it, key in enumerate(COLOUR_KEYS) for pad in ("", "NUM_")},
            "COMMA": partial(take, self.hand.colour - 1),
            "PERIOD": partial(take, self.hand.colour + 1),
        }

    def own_command(self) -> tuple[str, str, Callable[[], object]]:
        return "Shuffle", "R", self.hand.shuffle

    def details(self) -> BoardDetails:
        return BoardDetails(self.ui, self.workshop)

    def play(self) -> None:
        self.hand.lift()
        level, on_win = self.workshop.level, self.workshop.take_win
        self.ui.go(Push(BoardTrial(self.ui, self._profile, self._worker, level, on_win)))

    def _split(self, canvas: Canvas) -> tuple[Rect, Rect]:
        room = super().message_area(canvas)
        return room.split_top(room.height - (line_strip.HEIGHT if self.workshop.shows_proof else 0))
