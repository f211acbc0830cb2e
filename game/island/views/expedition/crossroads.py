"""Between two islands: take one of three boons, and then choose one of two islands."""

from collections.abc import Sequence
from functools import partial

from game.engine.worker import Worker
from game.island.expedition.journey import Journey
from game.island.expedition.logbook import log
from game.island.views.expedition import parts
from game.island.views.expedition.prospect import Prospect
from game.island.wild.kinds import KINDS
from game.storage.library import Library
from game.ui import theme, widgets
from game.ui.buttons import draw_button, slab
from game.ui.canvas import CENTRE, Canvas
from game.ui.menu import Row
from game.ui.menus import MenuScreen
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.requests import Push
from game.ui.services import Ui

HEADING, BOONS, FOOT, GAP = 68, 100, 42, 12
WIDEST = 1400
SETTLING_SECONDS = 0.3
"""A key that was pressed twice must not take the boon and the island too."""


class Crossroads(MenuScreen):
    def __init__(self, ui: Ui, library: Library, worker: Worker, journey: Journey) -> None:
        super().__init__(ui)
        self._library, self.journey, self._asked_at = library, journey, 0.0
        self.prospects = [Prospect(ui, worker, journey.leg_by(is_rough)) for is_rough in (False, True)]
        self._look_ahead()

    @property
    def pace(self) -> Pace:
        return Pace.STILL if self.ui.still else Pace.CALM

    def rows(self) -> Sequence[Row]:
        boons = self.journey.boons
        choices = [
            Row(parts.title_of(name, boons.count(name) + 1), partial(self._take, name), beside=True)
            for name in self.journey.boons_on_offer
        ] or [
            Row(it.leg.kind.title(), partial(self._choose, it), help=KINDS[it.leg.kind].about, beside=True)
            for it in self.prospects
        ]
        listing = self.ui.going(Push(parts.BoonList(self.ui, boons, self.journey.players)))
        own = [Row("Your boons", listing, icon="star", beside=True)] if boons else []
        return [*choices, self.back_row("Later"), *own]

    def on_copy(self) -> None:
        parts.copy_code(self.ui, self.journey.leg_by(is_rough=False))

    def on_close(self) -> None:
        for prospect in self.prospects:
            prospect.stop()

    def draw(self, canvas: Canvas) -> None:
        whole, offered = canvas.rect, self.journey.boons_on_offer
        room = Rect.around(whole.centre_x, whole.centre_y, min(whole.width - 40, WIDEST), whole.height - 16)
        heading, room = room.split_top(HEADING)
        room, foot = room.split_top(room.height - FOOT - GAP - 4, GAP)
        self._draw_heading(canvas, heading, bool(offered))
        if offered:
            boons, room = room.split_top(BOONS, GAP)
            for index, rect in enumerate(_columns(boons, len(offered))):
                self._draw_boon(canvas, rect, offered[index], self._point_at(canvas, index, rect))
        for index, rect in enumerate(_columns(room, len(self.prospects))):
            self.prospects[index].draw(canvas, rect, not offered and self._point_at(canvas, index, rect))
        self._draw_foot(canvas, foot._replace(height=FOOT))
        canvas.flush()
        self.view.draw_focus(canvas)
        canvas.flush()

    def _look_ahead(self) -> None:
        for prospect in () if self.journey.boons_on_offer else self.prospects:
            prospect.settle(self.journey.leg_by(prospect.leg.is_rough))

    def _take(self, boon: str) -> None:
        if self.age - self._asked_at >= SETTLING_SECONDS:
            self.journey = log(self._library, self.journey.with_boon(boon))
            self.menu.focus, self._asked_at = 0, self.age
            self.ui.audio.play("pickup")
            self._look_ahead()

    def _choose(self, prospect: Prospect) -> None:
        if self.age - self._asked_at >= SETTLING_SECONDS:
            log(self._library, self.journey.bound_for(prospect.leg.is_rough))
            self.leave()
            prospect.set_out()

    def _point_at(self, canvas: Canvas, index: int, rect: Rect) -> bool:
        """Puts a row of the menu there. Returns whether it has the focus."""
        canvas.hotspot(rect, partial(self.menu.choose, index), partial(self.menu.move_to, index))
        if is_focused := index == self.menu.focus:
            self.view.focus = rect
        return is_focused

    def _draw_heading(self, canvas: Canvas, rect: Rect, has_boons: bool) -> None:
        number, gear = self.journey.number, parts.in_words(self.journey.baggage)
        title = "Take a boon" if has_boons else f"Choose island {number}"
        note = "It lasts the whole expedition." if has_boons else "Brave the rough one for a prize."
        canvas.text(title, rect.x + 2, rect.y + 19, theme.TITLE, bold=True)
        note += f" You carry {gear}." if gear else ""
        used = canvas.text(note, rect.x + 2, rect.y + 47, theme.LABEL, theme.MUTED, bold=True)
        trail = rect.split_left(max(used, 280), 24)[1]
        parts.draw_trail(canvas, trail._replace(y=rect.y + 6, height=42), self.journey, align=1)

    def _draw_boon(self, canvas: Canvas, rect: Rect, boon: str, is_focused: bool) -> None:
        tip, title = parts.tip_of(boon), parts.title_of(boon, self.journey.boons.count(boon) + 1)
        text = parts.text_of(boon, self.journey.players)
        slab(canvas, rect, theme.RAISED if is_focused else theme.CARD)
        is_wide = rect.width > 360
        icon, words = rect.inset(10).split_left(84 if is_wide else 64, 10)
        if is_focused:
            canvas.sprite(
                "glow", icon.centre_x, icon.centre_y, icon.width * 1.4, theme.faded(theme.GOLD, 0.5)
            )
        canvas.sprite(tip.sprite, icon.centre_x, icon.centre_y - 1, icon.width - 4)
        size = theme.BODY if is_wide else theme.NOTE
        top = words.centre_y - len(canvas.wrap(text, words.width, size)) * size * widgets.LINE / 2 + 10
        paint = theme.GOLD if is_focused else theme.TEXT
        canvas.text(title, words.x, top - 13, theme.LARGE, paint, bold=True, room=words.width)
        widgets.paragraph(canvas, text, words._replace(y=top), size)

    def _draw_foot(self, canvas: Canvas, rect: Rect) -> None:
        for index in self.menu.lines[-1]:
            button, rect = rect.split_left(150, GAP)
            draw_button(canvas, self.menu.rows[index], button, self._point_at(canvas, index, button))
        if about := self.menu.focused.help:
            x, y = rect.centre_x, rect.centre_y
            canvas.text(about, x, y, theme.LABEL, theme.MUTED, bold=True, align=CENTRE, room=rect.width)
        else:
            parts.draw_counted(canvas, rect.inset(4), parts.belongings(self.journey.boons), align=1)


def _columns(rect: Rect, count: int) -> list[Rect]:
    pitch = (rect.width + GAP) / count
    return [Rect(*map(round, (rect.x + it * pitch, rect.y, pitch - GAP, rect.height))) for it in range(count)]
