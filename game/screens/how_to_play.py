"""How to play each game: its own tips, those of its features, and the legend of its colours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.engine.keys.keymap import Keymap
from game.engine.mode import Mode
from game.modding.profile import Profile
from game.screens.help import Guide, draw_tip
from game.screens.registry import screens_of
from game.screens.requests import SetUp, ShowHelp, Teach
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.menu import Row, Style
from game.ui.menus import Page
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.declarations import Tip

TIPS_A_PAGE = 6
LEGEND = 140
AROUND_LIST = 164
"""The most of the window's height that goes to the page's heading, foot and margins."""


@dataclass(frozen=True)
class _Topic:
    title: str
    mode: Mode
    tips: list[Tip]
    is_first: bool
    icon: str = "icon_help"  # unless it is the first of its mode


class HowToPlay(Page):
    TITLE = "How to play"
    ICON = "icon_help"
    WIDTH = 330

    def __init__(self, ui: Ui, profile: Profile, request: ShowHelp) -> None:
        super().__init__(ui)
        mode, keymap = request.mode, request.keymap
        guides = {it: screens_of(it).guide for it in profile.modes.values()}
        self._profile, self._guides, self._game, self._keymap = profile, guides, mode and mode.game, keymap
        owners = {guides[it]: it for it in reversed(list(guides))}  # the first, of modes that share a guide
        self._topics: list[_Topic] = []
        claimed = {tip for guide in guides.values() for tip in guide.tips}
        for it in (it for it, guide in guides.items() if owners[guide] == it):
            told = {tip for topic in self._topics for tip in topic.tips}
            self._topics += _topics(it, guides[it], told, claimed)
        self._style, self._styled_for = Style.CARD, 0.0
        wanted = owners[guides[mode.base]] if mode else None
        self.menu.focus = next((place for place, it in enumerate(self._topics) if it.mode == wanted), 0)
        if mode and (from_mods := list(_mods_topics(mode, request.tips))):
            self._topics[:0], self.menu.focus = from_mods, 0
        self._topic = self._topics[self.menu.focus]
        self.on_layout()

    def on_layout(self) -> None:
        self._caps = {mode: self._keymap_for(mode).word_caps for mode in self._guides}

    def rows(self) -> Sequence[Row]:
        topics = [
            Row(
                it.title,
                partial(setattr, self, "_topic", it),
                icon=screens_of(it.mode).picture,
                style=self._style,
            )
            if it.is_first
            else Row(it.title, partial(setattr, self, "_topic", it), icon=it.icon)
            for it in self._topics
        ]
        lesson = Row("Learn by playing", self._teach, icon="icon_play", help="A short game, with advice.")
        return [*topics, lesson, self.back_row()]

    def update(self, seconds: float) -> None:
        if self.menu.focus < len(self._topics):
            self._topic = self._topics[self.menu.focus]

    def draw(self, canvas: Canvas) -> None:
        """The games are plain rows, in a window too low for all their cards."""
        if canvas.rect.height != self._styled_for:
            self._styled_for = canvas.rect.height
            self._restyle(Style.CARD)
            if self.view.least_height > canvas.rect.height - AROUND_LIST:
                self._restyle(Style.PLAIN)
        super().draw(canvas)

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        canvas.keep("help", view, partial(self._draw_topic, canvas, view))

    def _restyle(self, style: Style) -> None:
        self._style = style
        self.menu.refresh()

    def _draw_topic(self, canvas: Canvas, view: Rect) -> None:
        mode, height = self._topic.mode, min(view.height - 20, 680)
        canvas.panel(view, theme.DEEP, 0)
        room = Rect.around(view.centre_x + 14, view.centre_y, min(view.width - 68, 780), height)
        heading, room = room.split_top(height * 0.075)
        canvas.text(self._topic.title, heading.x + 4, heading.centre_y - 2, theme.HEADING, bold=True)
        for tip in self._topic.tips:
            rect, room = room.split_top(round((height * 0.925 - LEGEND) / TIPS_A_PAGE) - 5, 5)
            canvas.panel(rect, theme.CARD)
            draw_tip(canvas, rect, tip, tip.text.format(**self._caps[mode]))
        self._guides[mode].draw_legend(self.ui, room.split_top(4)[1])

    def _teach(self) -> None:
        """A game with no first round is taught by its campaign."""
        modes = [it for it in self._guides if it.game == self._topic.mode.game]
        if teacher := next((it for it in modes if it.lesson), None):
            self.ui.go(Teach(teacher))
        else:
            self.ui.go(SetUp(next((it for it in modes if it.on_title == "main"), modes[0])))

    def _keymap_for(self, mode: Mode) -> Keymap:
        """As in the game being played, or else in the one that would start."""
        if self._keymap and mode.game == self._game:
            return Keymap(self._keymap.scheme, self._keymap.bindings, self.ui.layout, self._keymap.kept_away)
        actions = self._profile.usual(mode).loadout.rulebook().actions.values()
        return self._profile.keymap(self._profile.usual_scheme(mode), actions, self.ui.layout)


def _mods_topics(mode: Mode, tips: Sequence[Tip]) -> Iterator[_Topic]:
    """A mod's text is its own, so a brace in it stands for no key."""
    plain = [replace(it, text=it.text.replace("{", "{{").replace("}", "}}")) for it in tips]
    icon = screens_of(mode).picture if mode.billing else "icon_mods"
    for page, first in enumerate(range(0, len(plain), TIPS_A_PAGE), 1):
        title = (mode.title if mode.billing else "Your mods") + (f", page {page}" if first else "")
        yield _Topic(title, mode.base, plain[first : first + TIPS_A_PAGE], False, icon)


def _topics(mode: Mode, guide: Guide, told: set[Tip], claimed: set[Tip]) -> Iterator[_Topic]:
    """What has been told of an earlier mode comes last, and gets no page of its own."""
    unclaimed = (it.tip for it in mode.features if it.tip and it.tip not in claimed)  # by some mode's guide
    tips = [*guide.tips, *sorted(unclaimed, key=told.__contains__)]
    for page, first in enumerate(range(0, len(tips), TIPS_A_PAGE), 1):
        title = mode.title if page == 1 else f"{mode.title}, page {page}"
        if page == 1 or not told.issuperset(tips[first:]):
            yield _Topic(title, mode, tips[first : first + TIPS_A_PAGE], page == 1)
