"""People's input as input sources: a press is a step, a held key goes on stepping, and a click is a walk."""

from collections.abc import Callable, Iterator

from components.core.world import Player
from components.island.ground import Ground
from components.island.movement import Swimming, Walker
from components.island.water_rise import Tide
from components.island.ways import Deck
from game.engine.match import Match
from game.engine.run import Run
from game.island.planner.walking import Pausing, raised_for, way_to
from systems.core.world import World
from systems.island.movement import destination

HOLD_FRAMES = 11
"""A key repeats only after this long, so that an unhurried tap is still one step."""
QUICK_TO_SEARCH = 100 * 100
"""Cells. On a larger board a walk is planned again only when it is blocked, and not at every rise."""
SEARCHED_A_FRAME = 5_000_000
"""Cells, counted at each pass over the board: a millisecond or two of work."""


class Controls:
    def __init__(self, players: int) -> None:
        self._held: list[dict[str, str]] = [{} for _ in range(players)]  # by key, the oldest first
        self._repeat_from = [0] * players

    def press(self, match: Match, player: int, key: str, action: str) -> None:
        held, frame = self._held[player], match.run.frame
        if action not in match.run.rules.actions:
            # Turning a corner with the next key already down must not break the stride.
            if not held or frame < self._repeat_from[player]:
                # A key that is held through a countdown must be as quick as a perfect tap.
                self._repeat_from[player] = frame + HOLD_FRAMES * (not match.countdown)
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
            if (entity := ready_walker(run, player)) is None:
                continue
            ways = (way for way in reversed(held.values()) if destination(run.world, entity, way) is not None)
            if way := next(ways, None):
                yield player, way


class Walk:
    """Walks a player to a cell, or as near as they can get, by ordinary moves."""

    def __init__(self, player: int = 0, on_cut_off: Callable[[], object] = lambda: None) -> None:
        """`on_cut_off` is called when a walk toward dry land has to stop short of it."""
        self.player, self._on_cut_off = player, on_cut_off
        self.goal: int | None = None
        self._steps: list[str] = []
        self._planned_for: object = None
        self._search: Pausing[list[str]] | None = None

    def begin(self, match: Match, goal: int) -> None:
        if match.run.status == "playing" and not match.is_catching_up:
            self.goal, self._planned_for, self._search = goal, None, None
            match.waiting_for.discard(self.player)

    def cancel(self) -> None:
        self.goal = None

    def actions(self, run: Run) -> Iterator[tuple[int, str]]:
        if self.goal is None or run.status != "playing":
            return
        if (entity := ready_walker(run, self.player)) is None:
            return
        world, here = run.world, run.world.cell_of(entity)
        is_on_a_detour = self._planned_for is not None and len(self._steps) > 1
        if self.goal in world.geometry.around(here) and not is_on_a_detour:
            # Even if it is blocked, since a bump aims a tool.
            yield self.player, world.geometry.direction(here, self.goal)
            self.cancel()
            return
        is_small = world.geometry.cells <= QUICK_TO_SEARCH
        ground = (
            (world.single(Ground).revision, world.single(Tide).level, len(world.query(Deck)))
            if is_small
            else None
        )
        is_open = self._steps and (
            self._awaits_a_bridge(world, entity) or destination(world, entity, self._steps[0]) is not None
        )
        if self._planned_for != (here, ground) or not (is_open or self._search):
            self._planned_for, self._steps = (here, ground), []
            self._search = way_to(world, entity, self.goal)
        if self._search and self._search_on(self._search, SEARCHED_A_FRAME // world.geometry.cells):
            return
        if self._awaits_a_bridge(world, entity):
            return
        if self._steps:
            self._planned_for = (destination(world, entity, self._steps[0]), ground)
            yield self.player, self._steps.pop(0)
        else:
            if here != self.goal and not world.single(Ground).flooded[self.goal]:
                self._on_cut_off()
            self.cancel()

    def _awaits_a_bridge(self, world: World, entity: int) -> bool:
        if not self._steps or world.has(entity, Swimming):
            return False
        ahead = world.geometry.step(world.cell_of(entity), self._steps[0])
        return bool(
            world.single(Ground).flooded[ahead] or destination(world, entity, self._steps[0]) is None
        ) and ahead in raised_for(world, entity)

    def _search_on(self, search: Pausing[list[str]], passes: int) -> bool:
        """Whether it needs yet another frame."""
        try:
            for _ in range(passes):
                next(search)
        except StopIteration as found:
            self._steps, self._search = found.value, None
        return self._search is not None


def ready_walker(run: Run, player: int) -> int | None:
    """A player's entity, if a step sent now would be taken at once."""
    own = ((entity, walker) for entity, it, walker in run.world.query(Player, Walker) if it.index == player)
    if not (found := next(own, None)):
        return None
    entity, walker = found
    has_sent = any(sender == player for _, sender, _ in run.pending)
    return None if has_sent or walker.queue or walker.ready_at > run.frame + 1 else entity
