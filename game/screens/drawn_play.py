"""What playing a drawn level adds to any game's screen: its story, and ways to keep and share it."""

from dataclasses import replace

from components.core.start import Value
from game.screens.level_sharing import copy_level
from game.screens.play import PlayScreen
from game.screens.requests import SetUp
from game.screens.story import StoryStrip
from game.storage.own_levels import LevelFile
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.rect import Rect


class DrawnPlay(PlayScreen):
    """List it before the game's own screen."""

    ANOTHER = "Your levels"

    def level_text(self, name: str) -> str:
        raise NotImplementedError

    def caps_in_tip(self) -> dict[str, str]:
        """For each word that a tip may have in braces, its key."""
        raise NotImplementedError

    def split(self, canvas: Canvas) -> tuple[Rect, Rect]:
        area, side = super().split(canvas)
        return self.story.room_below(canvas, area), side

    def on_layout(self) -> None:
        super().on_layout()
        self.story = StoryStrip(self.run.start, self.caps_in_tip())

    def retry(self) -> None:
        """A level is tried many times, and each try that is left would otherwise stay as a save."""
        self.session.give_up()
        super().retry()

    def another(self, **changes: Value) -> None:
        self.ui.go(SetUp(self.match.mode, is_fresh=True))

    def shelf_rows(self) -> list[Row]:
        keep = Row("Keep a copy", self._keep, icon="icon_folder")
        return [keep, Row(self.ANOTHER, self.another, icon="icon_editor")]

    def share_row(self) -> Row:
        return replace(super().share_row(), label="Copy the level")

    def on_copy(self) -> None:
        copy_level(self.ui, self.level_text(self._name))

    def draw(self, canvas: Canvas) -> None:
        self.story.draw(canvas, self.split(canvas)[0])
        super().draw(canvas)

    @property
    def _name(self) -> str:
        return str(self.run.start.origin.options["name"])

    def _keep(self) -> None:
        LevelFile(self.profile.library).save(self._name, self.level_text(self._name))
        self.ui.toasts.add("It is now among your levels")
