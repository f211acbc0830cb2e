"""A run on an island."""

from components.core import Player, Position
from components.start import IslandStart
from game.runs.run import Run
from systems.core.errors import check_choice, check_range
from systems.core.snapshot import Snapshot
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.setup import island_world

EXTRA_ACTIONS = ("swim", "build")


class IslandRun(Run[IslandStart]):
    CHECKPOINT_FRAMES = 2 * FRAMES_PER_SECOND

    def make_world(self, state: Snapshot | None) -> World:
        return island_world(self.rules, self.start, state)

    @property
    def score(self) -> int:
        return sum(player.steps for _, player in self.world.query(Player))

    @property
    def player_cells(self) -> list[int]:
        return [position.cell for _, _, position in self.world.query(Player, Position)]

    def send(self, player: int, action: str) -> None:
        """The action of an extra that is switched off is accepted, and does nothing."""
        check_range("player", player, 0, self.start.options.players - 1)
        moves = (*self.world.geometry.directions, "up", "down")
        check_choice("action", action, dict.fromkeys((*moves, *EXTRA_ACTIONS, *self.rules.actions)))
        super().send(int(player), action)
