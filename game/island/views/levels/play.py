"""Playing a level, beneath its story."""

from dataclasses import replace

from components.core.start import Value
from game.island.levels.blueprint import Blueprint, blueprint_of
from game.island.levels.writing import text_of
from game.island.views.keys import cap_of
from game.island.views.play import IslandPlay
from game.screens.level_sharing import copy_level
from game.screens.play import PlayScreen
from game.screens.requests import SetUp
from game.screens.story import StoryStrip
from game.storage.own_levels import LevelFile
from game.ui.canvas import Canvas
from game.ui.key_names import key_in_words
from game.ui.menu import Row
from game.ui.rect import Rect

COMMANDS = {"hint": "H", "retry": "R", "rewind": "U"}
"""As a tip names them."""
ARROWS = {"left": "←", "up_left": "↖", "up_right": "↗", "right": "→", "down_right": "↘", "down_left": "↙"}


class LevelPlay(IslandPlay):
    ANOTHER = "Your levels"

    @property
    def level(self) -> Blueprint:
        return blueprint_of(self.run.start, self.run.start.origin.options["name"])

    def split(self, canvas: Canvas) -> tuple[Rect, Rect]:
        area, side = super().split(canvas)
        return self.story.room_below(canvas, area), side

    def on_layout(self) -> None:
        super().on_layout()
        caps = {action: self._cap_in_tip(action) for action in self.run.rules.actions}
        caps |= {name: self.keymap.command_cap(key) for name, key in COMMANDS.items()}
        if self.seats.table and self.seats.are_on_pads:
            caps |= {"hint": "Y", "rewind": "Back"}
        self.story = StoryStrip(self.run.start, caps | {"moves": self._moves_in_words()})

    def retry(self) -> None:
        """A level is tried many times, and each try that is left would otherwise stay as a save."""
        self.session.give_up()
        super().retry()

    def take_over_from(self, earlier: PlayScreen) -> bool:
        if not (isinstance(earlier, LevelPlay) and earlier.run.start is self.run.start):
            return False
        earlier.stage.effects, self.stage = self.stage.effects, earlier.stage
        self.stage.landscape.show_whole()
        if (almanac := self.adviser.almanac) and (known := earlier.adviser.almanac):
            almanac.survey = known.survey if known.forecast is almanac.forecast else almanac.survey
        return True

    def another(self, **changes: Value) -> None:
        self.ui.go(SetUp(self.match.mode, is_fresh=True))

    def next_rows(self) -> list[Row]:
        return [
            self.retry_row(),
            *self.rewind_rows_if_stuck()[:1],
            Row("Keep a copy", self._keep, icon="icon_folder"),
            Row(self.ANOTHER, self.another, icon="icon_editor"),
        ]

    def share_row(self) -> Row:
        return replace(super().share_row(), label="Copy the level")

    def on_copy(self) -> None:
        copy_level(self.ui, text_of(self.level))

    def draw(self, canvas: Canvas) -> None:
        self.story.draw(canvas, self.split(canvas)[0])
        super().draw(canvas)

    def _cap_in_tip(self, action: str) -> str:
        """That of whoever has a use for it."""
        seats = self.seats.table.seats if self.seats.table else ()
        player = next((player for player, seat in enumerate(seats) if action not in seat.lacks), 0)
        is_computers = self.seats.is_computer(player)
        return f"the {action} key" if is_computers else key_in_words(cap_of(self, player, action))

    def _moves_in_words(self) -> str:
        """On hexagons a letter says nothing of its direction, so each has an arrow."""
        ring = {it.action: it.key for it in self.shown_keys() if it.player == 0 and it.action in ARROWS}
        if ring.keys() != ARROWS.keys() or self.seats.table:
            return self.seats.move_keys(self.keymap)
        return ", ".join(f"{ring[way]} {arrow}" for way, arrow in ARROWS.items())

    def _keep(self) -> None:
        LevelFile(self.profile.library).save(self.level.name, text_of(self.level))
        self.ui.toasts.add("It is now among your levels")
