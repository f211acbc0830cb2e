"""Medals, bests, the history of finished runs, and the runs left unfinished."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.engine.mode import MEDALS
from game.screens.requests import Open
from game.screens.unfinished import UnfinishedRuns
from game.storage.dailies import Dailies
from game.storage.library import Library
from game.storage.records import Record, bests
from game.ui import theme
from game.ui.canvas import CENTRE, Canvas
from game.ui.menu import LazyRows, Row
from game.ui.menus import Page
from game.ui.rect import Rect
from game.ui.rows import choice_row
from game.ui.services import Ui

LISTS = {"history": "icon_history", "bests": "icon_records", "unfinished": "icon_pause"}


class RecordsPage(Page):
    TITLE = "Records"
    ICON = "icon_records"
    WIDTH = 720

    def __init__(self, ui: Ui, library: Library) -> None:
        super().__init__(ui)
        self._library, self._list = library, "history"
        self._is_empty, self._dailies = False, Dailies(library.modes)
        self._history = library.history()
        self._medals = Counter[str | None](record.medal for record, _ in self._history if not record.assisted)

    def rows(self) -> Sequence[Row]:
        entries: Sequence[Row | Callable[[], Row]]
        if self._list == "unfinished":
            entries = UnfinishedRuns(self.ui, self._library).rows()
        else:
            replays = dict(self._history)
            shown = list(replays) if self._list == "history" else bests(replays)
            entries = [self._row(record, replays[record]) for record in shown]
        note = (
            "A best is unassisted, and is judged against par, if there is one."
            if self._list == "bests"
            else ""
        )
        chooser = choice_row(
            "",
            list(LISTS),
            self._list,
            partial(setattr, self, "_list"),
            note,
        )
        chooser.choices = [it._replace(icon=LISTS[it.word.lower()]) for it in chooser.choices]
        self._is_empty = not entries
        return LazyRows([chooser, *entries, self.back_row()])

    def draw_heading(self, canvas: Canvas, room: Rect) -> Rect:
        for place, medal in enumerate(MEDALS):
            x = room.right - 200 + place * 76
            canvas.sprite(f"medal_{medal}", x, room.y + 22, 42)
            canvas.text(str(self._medals[medal]), x + 21, room.y + 26, theme.LARGE, bold=True)
        if self.menu.rows and self._is_empty:
            canvas.sprite(LISTS[self._list], room.centre_x, room.centre_y - 50, 96, theme.DIMMED)
            canvas.text(
                "Nothing here yet",
                room.centre_x,
                room.centre_y + 24,
                theme.LARGE,
                theme.MUTED,
                bold=True,
                align=CENTRE,
            )
        return super().draw_heading(canvas, room)

    def _row(self, record: Record, replay: Path) -> Row:
        mode = self._library.modes[record.mode]
        scoring, is_lost = record.scoring(mode), record.status == "lost"
        par = "" if record.par is None else f" / par {scoring.figure(record.par)}"
        score = scoring.amount(record.score) if record.billing and not par else scoring.figure(record.score)
        facts, icon = ["lost" if is_lost else score + par], "icon_lost" if is_lost else "icon_won"
        facts += [score] if is_lost and record.billing and record.billing.score else []
        if record.verdict:
            facts, icon = [record.verdict.words], "icon_race"
        facts += ["assisted"] if record.assisted else []
        when = record.finished.astimezone()
        about = [record.description, record.seed or "from a file", f"{when:%d %b %Y, %H:%M}"]
        about = about if record.billing else [mode.title, *about]  # whose description begins with its title
        return Row(
            f"Daily · {record.description}" if self._dailies.day_of(record) else record.description,
            partial(self._open, replay),
            " · ".join([*facts, f"{when:%d %b %H:%M}"]),
            icon=f"medal_{record.medal}" if record.medal and not record.assisted else icon,
            help=f"{' · '.join(about)}\n{replay}",
        )

    def _open(self, replay: Path) -> None:
        if saved := self._library.open(replay):
            self.ui.go(Open(saved))
