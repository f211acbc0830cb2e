"""A run on a Flood It board. Each move is one frame."""

from components.events import Refused
from components.flood_it import Tiles
from components.start import BoardStart
from game.runs.run import Run
from systems.core.errors import check_choice, check_range
from systems.core.snapshot import Snapshot
from systems.core.world import World
from systems.flood_it.setup import board_world


class BoardRun(Run[BoardStart]):
    CHECKPOINT_FRAMES = 16

    def make_world(self, state: Snapshot | None) -> World:
        return board_world(self.rules, self.start, state)

    @property
    def tiles(self) -> Tiles:
        return self.world.single(Tiles)

    @property
    def score(self) -> int:
        return self.tiles.moves

    @property
    def fully_flooded(self) -> bool:
        return bool(self.tiles.region.all())

    @property
    def colours_played(self) -> list[int]:
        return [int(action) for _, _, action in self.played if action.isdecimal()]

    @property
    def can_redo(self) -> bool:
        return self.frame < len(self.actions)

    def flood(self, colour: int) -> bool:
        """Make a move. False, and no move, for the current colour or a finished board."""
        if self.fully_flooded:
            return False
        colour = check_range("colour", colour, 0, self.start.options.colours - 1)
        return colour != int(self.tiles.colours[0]) and self._play(str(colour))

    def act(self, action: str) -> bool:
        """Send a mod's action. One that the mod refuses leaves nothing behind but its reason."""
        if self.fully_flooded:
            return False
        self._play(check_choice("action", action, self.rules.actions))
        if refusals := self.world.events(Refused):
            self.seek(self.frame - 1)
            self.forget_future()
            self.world.emitted = [*refusals]
        return True

    def undo(self) -> bool:
        if not self.frame:
            return False
        self.assisted = True
        self.seek(self.frame - 1)
        return True

    def redo(self) -> bool:
        if not self.can_redo:
            return False
        self.step()
        return True

    def _play(self, action: str) -> bool:
        self.send(0, action)
        self.step()
        return True
