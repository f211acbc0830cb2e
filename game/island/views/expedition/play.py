"""Playing one island of an expedition. Any but the one in hand is practice, and changes nothing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from components.core.start import Value
from game.engine.words import counted
from game.engine.worker import Worker
from game.island.expedition.keeper import Keeper
from game.island.views.expedition import parts
from game.island.views.expedition.crossroads import Crossroads
from game.island.views.expedition.page import begin_expedition
from game.island.views.play import IslandPlay
from game.modding.profile import Profile
from game.screens.ending import Fact, Report
from game.screens.requests import SetUp
from game.storage.session import Session
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.menus import Dialog
from game.ui.rect import Rect
from game.ui.requests import Push, ReturnTo
from game.ui.services import Ui

BADGES_WIDTH, MOST_BADGES = 146, 5


class ExpeditionPlay(IslandPlay):
    ANOTHER = "Expedition"

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, session: Session) -> None:
        super().__init__(ui, profile, worker, session)
        self.keeper = Keeper(session)
        self._news = self.keeper.news

    def update(self, seconds: float) -> None:
        if self._news:  # not sooner, as closing the last island clears its messages
            self.ui.toasts.add(self._news)
            self._news = ""
        super().update(seconds)

    def keep_up(self, seconds: float) -> None:
        """The logbook is written before the save is let go."""
        self.keeper.keep_up()
        super().keep_up(seconds)

    def on_close(self) -> None:
        super().on_close()
        self.keeper.leave()

    def on_copy(self) -> None:
        parts.copy_code(self.ui, self.keeper.leg)

    def another(self, **changes: Value) -> None:
        """There is no swapping an island for another, so this leads to the expedition's page."""
        self.ui.go(SetUp(self.match.mode, is_fresh=True, players=self.keeper.leg.players))

    def toggle_hint(self) -> None:
        self._as_help("Show the route", super().toggle_hint)

    def offer_rewind(self) -> None:
        if self.run.frame:
            self._as_help("Rewind", super().offer_rewind)

    def retry(self) -> None:
        if self.run.frame:
            self._as_help("Retry", super().retry)

    def next_rows(self) -> list[Row]:
        page, outcome = Row("The expedition", self.another, icon="picture_expedition"), self.keeper.outcome
        practise = Row("Practise this island", self.retry, icon="icon_retry")
        if outcome and not outcome.ending:
            return [Row("Fly on", self._fly_on, f"to island {outcome.number}", icon="helicopter")]
        if outcome:
            begin = partial(begin_expedition, self.ui, outcome.grid, outcome.players)
            return [page, Row("New expedition", begin), practise]
        boons = Row("Your boons", self._list_boons, icon="star")
        own = [boons] if self.keeper.leg.boons and not self.match.is_over else []
        return [*own, page] if self.keeper.counts else [replace(practise, label="Retry"), *own, page]

    def verdict(self) -> tuple[str, str]:
        outcome = self.keeper.outcome
        if not outcome or not outcome.ending:
            return super().verdict()
        escaped = f"You escaped {counted(len(outcome.escapes), 'island')}." if outcome.escapes else ""
        record = "That is your record!" if self.keeper.holds_record else ""
        return "Expedition over", " ".join(filter(None, (self.run.outcome.reason, escaped, record)))

    def reporter(self) -> Callable[[], Report]:
        usual, outcome, more = super().reporter(), self.keeper.outcome, []
        if outcome and not outcome.ending and (gear := parts.in_words(outcome.baggage)):
            more.append(Fact(f"You keep {gear}", parts.belongings((), outcome.baggage)[0]))
        return lambda: (report := usual())._replace(facts=[*report.facts, *more])

    def draw_overlays(self, canvas: Canvas, area: Rect, cell: int | None) -> None:
        """The boons go beside the sidebar's heading."""
        side = self.split(canvas)[1]
        top = side.y + (5 if side.height < theme.SHORT else 11)
        rect = Rect(side.right - theme.MARGIN - BADGES_WIDTH, top, BADGES_WIDTH, 27)
        if self.keeper.counts or self.keeper.outcome:
            badges, row = list(dict.fromkeys(parts.belongings(self.keeper.leg.boons))), rect
            if len(badges) > MOST_BADGES:
                row, more = rect.split_left(rect.width - 32, 2)
                widgets.pill(canvas, f"+{len(badges) - MOST_BADGES + 1}", more.inset(0, 3), theme.RAISED)
                del badges[MOST_BADGES - 1 :]
            parts.draw_counted(canvas, row, badges, align=1)
            canvas.hotspot(rect, self._list_boons if self.keeper.leg.boons else None)
        else:
            widgets.pill(canvas, "Practice", rect.split_left(BADGES_WIDTH - 80)[1].inset(0, 2), theme.RAISED)
        canvas.flush()
        super().draw_overlays(canvas, area, cell)

    def _list_boons(self) -> None:
        self.ui.go(Push(parts.BoonList(self.ui, self.keeper.leg.boons, self.keeper.leg.players)))

    def _fly_on(self) -> None:
        assert self.keeper.outcome
        self.another()
        self.ui.go(Push(Crossroads(self.ui, self.session.library, self.worker, self.keeper.outcome)))

    def _as_help(self, label: str, give: Callable[[], None]) -> None:
        """One stray key must not cost the record, so the first help is asked for twice."""
        if not self.keeper.is_unaided:
            give()
            return

        def accept() -> None:
            self.ui.go(ReturnTo(self))
            give()

        text = "The expedition goes on, but this island and those after it will not count for your record."
        rows = [
            Row("No help", self.ui.going(ReturnTo(self)), cap="Esc"),
            Row(label, accept, "Assisted", icon="icon_help"),
        ]
        self.ui.go(ReturnTo(self))
        self.ui.go(Push(Dialog(self.ui, "Take help?", text, rows, "icon_records")))
