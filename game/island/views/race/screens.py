"""A race's screens."""

from game.island.views.guide import RACE_GUIDE
from game.island.views.race.play import RacePlay
from game.island.views.race.sidebar import RaceSidebar
from game.island.views.replay import IslandReplay
from game.island.views.setup import WildSetup
from game.screens.help import draw_tip
from game.screens.registry import Screens
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect


class RaceSetup(WildSetup):
    START_HELP = "The best of three islands, against a friend or the computer. This is the first."

    def draw_heading(self, canvas: Canvas, room: Rect) -> Rect:
        """There is so little to choose that the rules have room."""
        room = super().draw_heading(canvas, room)
        for tip in (it.tip for it in self.mode.features if it.tip and it.id.startswith("race:")):
            rect, room = room.split_top(68 if canvas.rect.height < theme.SHORT else 84, 6)
            canvas.panel(rect, theme.DEEP)
            draw_tip(canvas, rect, tip, tip.text)
        return room.split_top(6)[1]


class RaceReplay(IslandReplay):
    SIDEBAR = RaceSidebar


SCREENS = Screens(RaceSetup, RacePlay, RaceReplay, RACE_GUIDE, picture="picture_race")
