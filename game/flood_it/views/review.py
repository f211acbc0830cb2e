"""After a game: which moves cost a move, the better colour at each, and playing on from there."""

import math
from collections.abc import Callable
from functools import partial

from game.engine.match import Match
from game.engine.playback import Playback
from game.engine.run import Run
from game.engine.words import counted
from game.flood_it.solver.verdicts import Verdict
from game.flood_it.views import sidebar
from game.flood_it.views.tiles import TilesView
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.services import Ui
from game.ui.widgets import Shortcut

ACROSS, CHIP, PITCH = 6, 41.5, 50


class Review(Screen):
    def __init__(
        self,
        ui: Ui,
        match: Match,
        verdicts: list[Verdict],
        play_from: Callable[[int], object],
        draw_over_tiles: Callable[[Canvas, TilesView, Run], object],
    ) -> None:
        super().__init__(ui)
        self.verdicts, self._play_from, self._draw_over_tiles = verdicts, play_from, draw_over_tiles
        self._playback, self._tiles = Playback(match.saved()), TilesView(ui)
        self._sidebar = sidebar.KeptSidebar(ui, "review sidebar")
        self._frames = [frame for frame, _, action in match.run.played if action.isdecimal()]
        self._slips = [move for move, verdict in enumerate(verdicts) if verdict.cost]
        self.move = 0
        self._go_to(self._slips[0] if self._slips else 0)
        if self._slips:  # it shows the better moves
            match.note_help()

    @property
    def pace(self) -> Pace:
        return self._tiles.pace

    def on_key(self, key: str) -> None:
        if key in ("LEFT", "RIGHT"):
            self._go_to(self.move + (1 if key == "RIGHT" else -1))
        elif key == "DOWN":
            self._go_to(next((slip for slip in self._slips if slip > self.move), self.move))
        elif key == "UP":
            self._go_to(next((slip for slip in reversed(self._slips) if slip < self.move), self.move))
        elif key == "ENTER":
            self._play_from(self._frames[self.move])
        else:
            super().on_key(key)

    def draw(self, canvas: Canvas) -> None:
        area, side = widgets.beside_sidebar(canvas)
        verdict = self.verdicts[self.move]
        self._tiles.draw(
            canvas,
            area,
            self._playback.match.run,
            verdict.played if verdict.better is None else verdict.better,
        )
        self._draw_over_tiles(canvas, self._tiles, self._playback.match.run)
        keys = {
            "←": ("Earlier", "LEFT"),
            "→": ("Later", "RIGHT"),
            "↑": ("Last slip", "UP"),
            "↓": ("Next slip", "DOWN"),
        }
        keys |= {"Enter": ("Play on", "ENTER"), "Esc": ("Back", "ESCAPE")}
        shortcuts = [Shortcut(cap, label, partial(self.on_key, key)) for cap, (label, key) in keys.items()]
        draw = partial(self._draw_sidebar, canvas, side, shortcuts)
        self._sidebar.show(side, self._playback.match, shortcuts, draw, besides=self.move)

    def _draw_sidebar(self, canvas: Canvas, side: Rect, shortcuts: list[Shortcut]) -> None:
        lost = sum(verdict.cost for verdict in self.verdicts)
        tally = f"{lost} more than needed"
        if any(verdict.remaining is None or verdict.is_dead_end for verdict in self.verdicts):
            tally = f"{counted(len(self._slips), 'slip')} found"
        summary = f"{counted(len(self.verdicts), 'move')} · {tally}"
        room = widgets.sidebar_heading(canvas, side.inset(theme.MARGIN, 12), "Review", summary)
        room = self._draw_verdict(canvas, room, self.verdicts[self.move])
        self._draw_moves(
            canvas, room.split_top(room.height - widgets.legend_height(shortcuts) - theme.GAP)[0]
        )
        widgets.legend(canvas, room, shortcuts)

    def _go_to(self, move: int) -> None:
        self.move = min(max(move, 0), len(self.verdicts) - 1)
        self._playback.seek(self._frames[self.move])

    def _draw_verdict(self, canvas: Canvas, room: Rect, verdict: Verdict) -> Rect:
        inside, rest = widgets.card(canvas, room, 168)
        widgets.caption(canvas, f"Move {self.move + 1}", inside.x, inside.y + 17)
        if verdict.is_dead_end:
            text = "No win found after it"
        elif verdict.cost:
            cost = "a move" if verdict.cost == 1 else f"{verdict.cost} moves"
            text = f"Cost {cost}" if verdict.proven else f"Probably cost {cost}"
        else:
            text = "A best move" if verdict.proven else "Nothing better found"
        mark, paint = ("cross", theme.DANGER) if verdict.cost else ("tick", theme.GOOD)
        if verdict.remaining is None:
            text, mark, paint = "Not judged", "disc", theme.MUTED
        canvas.sprite(mark, inside.x + 9, inside.y + 44, 18, paint)
        canvas.text(text, inside.x + 28, inside.y + 44, theme.LARGE, paint, bold=True)
        for place, (name, colour) in enumerate((("You played", verdict.played), ("Better", verdict.better))):
            if colour is not None:
                x = inside.x + place * inside.width / 2
                widgets.caption(canvas, name, x, inside.y + 76)
                sidebar.swatch(
                    canvas, Rect(x, inside.y + 88, inside.width / 2 - 12, 44), self.ui.palette, colour
                )
        outlook = "No winning line from here is in hand."
        if verdict.remaining is not None:
            outlook = f"From here it can be won in {counted(verdict.remaining, 'move')}."
        canvas.text(outlook, inside.x, inside.y + 150, theme.SMALL, theme.MUTED)
        return rest

    def _draw_moves(self, canvas: Canvas, room: Rect) -> None:
        rows = min(
            max(int((room.height - sidebar.CAPTION) // PITCH), 1), math.ceil(len(self.verdicts) / ACROSS)
        )
        inside, _ = widgets.card(canvas, room, sidebar.CAPTION + rows * PITCH)
        widgets.caption(canvas, "Moves played", inside.x, inside.y + 18)
        first = self.move - self.move % (ACROSS * rows)
        for move in range(first, min(first + ACROSS * rows, len(self.verdicts))):
            row, column = divmod(move - first, ACROSS)
            rect = Rect(
                inside.x + column * CHIP, inside.y + sidebar.CAPTION + row * PITCH, CHIP - 5, CHIP - 5
            )
            sidebar.swatch(canvas, rect, self.ui.palette, self.verdicts[move].played)
            if move == self.move:
                canvas.panel(rect.inset(-3), theme.WHITE, 10, border=2)
            if cost := self.verdicts[move].cost:
                tag = "!" if self.verdicts[move].is_dead_end else f"+{cost}"
                canvas.panel(Rect.around(rect.centre_x, rect.bottom + 2, 26, 16), theme.DANGER)
                canvas.text(
                    tag, rect.centre_x, rect.bottom + 2, theme.SMALL, theme.WELL, bold=True, align=CENTRE
                )
            canvas.hotspot(rect, partial(self._go_to, move))
