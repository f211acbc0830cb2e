"""People's keys and buttons as an input source: a press is a step, and a held key goes on stepping."""

from collections.abc import Iterator

from components.island.movement import Walker
from game.engine.match import Match
from game.engine.run import Run
from systems.island.movement import destination

HOLD_FRAMES = 11
"""A key repeats only after this long, so that an unhurried tap is still one step."""


class Controls:
    def __init__(self, players: int) -> None:
        self._held: list[dict[str, str]] = [{} for _ in range(players)]  # by key, the oldest first
        self._repeat_from = [0] * players

    def press(self, match: Match, player: int, key: str, action: str) -> None:
        held, frame = self._held[player], match.run.frame
        if action not in match.run.rules.actions:
            # Turning a corner with the next key already down must not break the stride.
            if not held or frame < self._repeat_from[player]:
                self._repeat_from[player] = frame + HOLD_FRAMES
            held.pop(key, None)
            held[key] = action
        match.press(player, action)

    def release(self, key: str) -> None:
        for held in self._held:
            held.pop(key, None)

    def release_all(self) -> None:
        for held in self._held:
            held.clear()

    def actions(self, run: Run) -> Iterator[tuple[int, str]]:
        """The newest held key wins, or an older one if it is blocked."""
        for player, held in enumerate(self._held):
            if not held or run.frame < self._repeat_from[player] or run.status != "playing":
                continue
            entity, walker = run.world.query(Walker)[player]
            has_sent = any(sender == player for _, sender, _ in run.pending)
            if has_sent or walker.queue or walker.ready_at > run.frame + 1:
                continue
            ways = (way for way in reversed(held.values()) if destination(run.world, entity, way) is not None)
            if way := next(ways, None):
                yield player, way
