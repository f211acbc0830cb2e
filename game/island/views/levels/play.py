"""Playing a level."""

from game.island.levels.blueprint import blueprint_of
from game.island.levels.writing import text_of
from game.island.views.keys import cap_of
from game.island.views.play import IslandPlay
from game.screens.drawn_play import DrawnPlay
from game.screens.play import PlayScreen
from game.ui.key_names import key_in_words
from game.ui.menu import Row

COMMANDS = {"hint": "H", "retry": "R", "rewind": "U"}
"""As a tip names them."""
ARROWS = {"left": "←", "up_left": "↖", "up_right": "↗", "right": "→", "down_right": "↘", "down_left": "↙"}


class LevelPlay(DrawnPlay, IslandPlay):
    def level_text(self, name: str) -> str:
        return text_of(blueprint_of(self.run.start, name, self.match.mods))

    def caps_in_tip(self) -> dict[str, str]:
        caps = {action: self._cap_in_tip(action) for action in self.run.rules.actions}
        caps |= {name: self.keymap.command_cap(key) for name, key in COMMANDS.items()}
        if self.seats.table and self.seats.are_on_pads:
            caps |= {"hint": "Y", "rewind": "Back"}
        return caps | {"moves": self._moves_in_words()}

    def take_over_from(self, earlier: PlayScreen) -> bool:
        if not (isinstance(earlier, LevelPlay) and earlier.run.start is self.run.start):
            return False
        earlier.stage.effects, self.stage = self.stage.effects, earlier.stage
        self.stage.landscape.show_whole()
        if (almanac := self.adviser.almanac) and (known := earlier.adviser.almanac):
            almanac.survey = known.survey if known.forecast is almanac.forecast else almanac.survey
        return True

    def next_rows(self) -> list[Row]:
        return [self.retry_row(), *self.rewind_rows_if_stuck()[:1], *self.shelf_rows()]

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
