"""Turns one player's presses and held keys into steps."""

from components.island import Walker
from game.runs.island_run import IslandRun
from systems.island.movement import destination

HOLD_FRAMES = 11
"""A key repeats only after this long, so that an unhurried tap is still one step."""


class Steering:
    def __init__(self, player: int) -> None:
        self._player = player
        self._held: dict[str, str] = {}  # by key, the oldest first
        self._repeat_from = 0

    def press(self, run: IslandRun, key: str, action: str, *, step: bool = True) -> None:
        # Turning a corner with the next key already down must not break the stride.
        if not self._held or run.frame < self._repeat_from:
            self._repeat_from = run.frame + HOLD_FRAMES
        self._held.pop(key, None)
        self._held[key] = action
        if step:
            run.send(self._player, action)

    def release(self, key: str) -> None:
        self._held.pop(key, None)

    def release_all(self) -> None:
        self._held.clear()

    def repeat(self, run: IslandRun) -> None:
        """Call before each frame. The newest held key wins, or an older one if it is blocked."""
        if not self._held or run.frame < self._repeat_from:
            return
        entity, walker = run.world.query(Walker)[self._player]
        sent = any(player == self._player for _, player, _ in run.pending)
        if sent or walker.queue or walker.ready_at > run.frame + 1:
            return
        for action in reversed(self._held.values()):
            if destination(run.world, entity, action) is not None:
                run.send(self._player, action)
                return
