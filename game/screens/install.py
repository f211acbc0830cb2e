"""Asks before a dropped mod is installed, or one is switched on for the sake of another."""

from collections.abc import Callable, Sequence

from game.engine.words import spoken
from game.modding.installing import TRUST, facts_of, in_the_way_of
from game.modding.kinds import Kind, kind_of_found
from game.modding.parcels import Parcel
from game.modding.profile import Profile
from game.modding.source import ModSource
from game.screens.mod_card import ICONS, draw_note, note_height
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.menu import LAST, Row
from game.ui.menus import Dialog
from game.ui.rect import Rect
from game.ui.services import Ui

HEAD, MOST_LINES = 72, 4


class NeedsOffer(Dialog):
    WIDTH = 520
    ICON = "icon_mods"

    def __init__(self, ui: Ui, title: str, needs: Sequence[ModSource], agree: Callable[[], object]) -> None:
        words = [f"{title} needs {' and '.join(spoken(it.name) for it in needs)}."]
        if any(it.has_code and it.origin != "bundled" for it in needs):
            words.append(TRUST)
        if any(kind_of_found(it) in (Kind.RULE, Kind.LAYER) for it in needs):
            words.append("It will be on in your other games too.")
        super().__init__(ui, "Switch on what it needs?", " ".join(words))
        self._agree = agree

    def rows(self) -> Sequence[Row]:
        cancel = self.back_row("Cancel")
        cancel.beside = True
        return [Row("Switch on", self._accept, icon="icon_won"), cancel]

    def _accept(self) -> None:
        self.leave()
        self._agree()


class InstallOffer(Dialog):
    WIDTH = 600

    def __init__(self, ui: Ui, profile: Profile, parcel: Parcel, install: Callable[[], object]) -> None:
        super().__init__(ui, parcel.title or spoken(parcel.name), parcel.manifest.description)
        self._parcel, self._install, self._replaces = parcel, install, bool(in_the_way_of(parcel))
        self.facts = [*facts_of(parcel, profile), "It is installed switched off."]
        self.warning = TRUST if parcel.has_code else ""
        self.menu.focus = LAST if self._replaces else 0

    def rows(self) -> Sequence[Row]:
        cancel = self.back_row("Cancel")
        cancel.beside = True
        return [Row("Replace it" if self._replaces else "Install", self._install, icon="icon_folder"), cancel]

    def heading_height(self, canvas: Canvas) -> float:
        width = self.WIDTH - 48
        return HEAD + sum(self._heights(canvas, width)) + note_height(canvas, self.warning, width) + 12

    def draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        parcel, (head, room) = self._parcel, rect.split_top(HEAD)
        widgets.well(canvas, ICONS[parcel.kind], head.x + 28, head.y + 28, 56)
        left, width = head.x + 70, head.width - 70
        canvas.text(self.title, left, head.y + 17, theme.HEADING, bold=True, room=width)
        named = f"{parcel.name} · version {parcel.manifest.version}"
        canvas.text(named, left, head.y + 44, theme.NOTE, theme.MUTED, bold=True, room=width)
        description, *facts = self._heights(canvas, rect.width)
        words, room = room.split_top(description)
        widgets.paragraph(canvas, self.text, words, paint=theme.TEXT)
        for fact, height in zip(self.facts, facts, strict=True):
            words, room = room.split_top(height)
            canvas.panel(Rect.around(words.x + 7, words.y + 11, 6, 6), theme.ACCENT)
            widgets.paragraph(canvas, fact, words.split_left(20)[1])
        draw_note(canvas, self.warning, room)

    def _heights(self, canvas: Canvas, width: float) -> list[float]:
        """Of its description, and of each fact."""

        def height(text: str, room: float) -> float:
            return len(canvas.wrap(text[:600], room)[:MOST_LINES]) * theme.BODY * widgets.LINE

        return [
            height(self.text, width) + 10 if self.text else 0,
            *(height(it, width - 20) for it in self.facts),
        ]
