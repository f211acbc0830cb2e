"""How to play each game: its own tips, those of its features, and the legend of its colours."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from game.engine.keys.keymap import Keymap
from game.engine.mode import Mode
from game.modding.profile import Profile
from game.screens.requests import Teach
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.menus import Page
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.declarations import Tip

TIPS_A_PAGE = 6


@dataclass(frozen=True)
class Guide:
    tips: tuple[Tip, ...]
    draw_legend: Callable[[Ui, Rect], None]


@dataclass(frozen=True)
class _Topic:
    title: str
    mode: Mode
    tips: list[Tip]


class HowToPlay(Page):
    TITLE = "How to play"
    WIDTH = 320

    def __init__(
        self, ui: Ui, profile: Profile, guides: Mapping[Mode, Guide], mode: Mode | None, keymap: Keymap | None
    ) -> None:
        super().__init__(ui)
        self._profile, self._guides, self._game, self._keymap = profile, guides, mode and mode.game, keymap
        owners = {guides[it]: it for it in reversed(list(guides))}  # the first, of modes that share a guide
        self._topics = [
            topic for it, guide in guides.items() if owners[guide] == it for topic in _topics(it, guide)
        ]
        wanted = owners[guides[mode]] if mode else None
        self.menu.focus = next((place for place, it in enumerate(self._topics) if it.mode == wanted), 0)
        self._topic = self._topics[self.menu.focus]
        self.on_layout()

    def on_layout(self) -> None:
        self._caps = {mode: self._keymap_for(mode).word_caps for mode in self._guides}

    def rows(self) -> Sequence[Row]:
        topics = [Row(topic.title, partial(setattr, self, "_topic", topic)) for topic in self._topics]
        lesson = Row(
            "Play the first round",
            self._teach,
            help="A short game, with a coach.",
        )
        return [*topics, lesson, self.back_row()]

    def update(self, seconds: float) -> None:
        if self.menu.focus < len(self._topics):
            self._topic = self._topics[self.menu.focus]

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        mode = self._topic.mode
        canvas.fill(view, theme.WELL)
        room = Rect.around(view.centre_x, view.centre_y, min(view.width - 40, 720), 568)
        canvas.text(self._topic.title, room.x, room.y + 16, theme.HEADING, bold=True)
        room = room.split_top(44)[1]
        for tip in self._topic.tips:
            rect, room = room.split_top(56)
            canvas.sprite(tip.sprite, rect.x + 22, rect.y + 22, tip.size)
            canvas.text(tip.title, rect.x + 60, rect.y + 10, bold=True)
            text = tip.text.format(**self._caps[mode])
            widgets.paragraph(canvas, text, Rect(rect.x + 60, rect.y + 19, rect.width - 60, 42))
        self._guides[mode].draw_legend(self.ui, room.split_top(10)[1])
        canvas.flush("help")

    def _teach(self) -> None:
        """A mode with no first round of its own borrows its game's."""
        modes = (self._topic.mode, *(it for it in self._guides if it.game == self._topic.mode.game))
        self.ui.go(Teach(next((mode for mode in modes if mode.lesson), modes[0])))

    def _keymap_for(self, mode: Mode) -> Keymap:
        """As in the game being played, or else in the one that would start."""
        if self._keymap and mode.game == self._game:
            return Keymap(self._keymap.scheme, self._keymap.bindings, self.ui.layout)
        actions = self._profile.usual(mode).loadout.rulebook().actions.values()
        return self._profile.keymap(self._profile.usual_scheme(mode), actions, self.ui.layout)


def _topics(mode: Mode, guide: Guide) -> Iterator[_Topic]:
    tips = [*guide.tips, *(feature.tip for feature in mode.features if feature.tip)]
    for page, first in enumerate(range(0, len(tips), TIPS_A_PAGE), 1):
        title = mode.title if page == 1 else f"{mode.title}, page {page}"
        yield _Topic(title, mode, tips[first : first + TIPS_A_PAGE])
