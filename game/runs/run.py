"""The one mechanism behind play, undo, rewind, replays, ghosts and reloading mods."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from dataclasses import replace
from operator import itemgetter
from typing import ClassVar, Generic, Self, TypeAlias, TypeVar

from components.core import Outcome, Status
from components.start import Start
from systems.core import frame, snapshot
from systems.core.rulebook import Rulebook
from systems.core.snapshot import Snapshot
from systems.core.world import World

S = TypeVar("S", bound=Start)

Stamped: TypeAlias = tuple[int, int, str]
"""An action: the frame at which it was sent, the player, and its name. It acts in the next frame."""

MAX_CHECKPOINTS = 24
_frame_of = itemgetter(0)


class Run(Generic[S]):
    """A start, frame-stamped actions and snapshots.

    Going back keeps the actions ahead, and stepping plays them again, until a new one is sent.
    """

    CHECKPOINT_FRAMES: ClassVar[int]

    def __init__(
        self,
        rules: Rulebook,
        start: S,
        actions: Iterable[Stamped] = (),
        checkpoints: Iterable[Snapshot] = (),
        pending: int = 0,
    ) -> None:
        """Begins at the last checkpoint, or at the start. `pending` of that frame's actions count as sent."""
        self.rules, self.start = rules, start
        self.actions = list(actions)
        self.checkpoints = list(checkpoints)
        self.timer: Callable[[], Callable[[str], None]] | None = None
        """Called before each frame; what it returns is told as each system finishes."""
        self.assisted = False
        self.faithful = True
        """False once the rules have changed under it, so that its actions no longer tell its story."""
        self._restore(self.checkpoints[-1] if self.checkpoints else None)
        self._sent += pending

    def make_world(self, state: Snapshot | None) -> World:
        raise NotImplementedError

    @property
    def score(self) -> int:
        """Steps or moves; lower is better."""
        raise NotImplementedError

    @property
    def frame(self) -> int:
        return self.world.clock.frame

    @property
    def status(self) -> Status:
        return self.world.status

    @property
    def outcome(self) -> Outcome:
        return self.world.single(Outcome)

    @property
    def played(self) -> list[Stamped]:
        """The actions up to now, with those sent for the next frame."""
        return self.actions[: self._sent]

    @property
    def pending(self) -> list[Stamped]:
        return self.actions[bisect_left(self.actions, self.frame, key=_frame_of) : self._sent]

    def send(self, player: int, action: str) -> None:
        if self._sent < len(self.actions) or (self.checkpoints and self.checkpoints[-1].frame > self.frame):
            self.forget_future()
        self.actions.append((self.frame, player, action))
        self._sent += 1

    def forget_future(self) -> None:
        del self.actions[self._sent :]
        self.checkpoints = [checkpoint for checkpoint in self.checkpoints if checkpoint.frame <= self.frame]

    def step(self) -> list[object]:
        """Play one frame and return its events."""
        self._sent = bisect_right(self.actions, self.frame, key=_frame_of)
        frame.step(
            self.world, [action[1:] for action in self.pending], after_each=self.timer and self.timer()
        )
        if self.frame % self.CHECKPOINT_FRAMES == 0:
            self._keep_checkpoint()
        return self.world.emitted

    def advance(self, frames: int) -> None:
        for _ in range(frames):
            self.step()

    def play_out(self, last_frame: int) -> None:
        """Play until the run ends, or up to a frame."""
        while self.status == "playing" and self.frame < last_frame:
            self.step()

    def seek(self, target: int) -> None:
        """Go to any frame, earlier or later."""
        earlier = [checkpoint for checkpoint in self.checkpoints if checkpoint.frame <= target]
        nearest = earlier[-1] if earlier else None
        if target < self.frame or (nearest and nearest.frame > self.frame + self.CHECKPOINT_FRAMES):
            self._restore(nearest)
        self.advance(target - self.frame)

    def snapshot(self) -> Snapshot:
        return snapshot.take(self.world)

    def digest(self) -> str:
        return snapshot.digest(self.world)

    def again(self) -> Self:
        """The same start, not yet played."""
        return type(self)(self.rules, self.start)

    def replay(self) -> Self:
        """Back at the start, with every action still to come."""
        return type(self)(self.rules, self.start, self.played)

    def without_mods(self, rules: Rulebook) -> Self:
        """This run, going on under rules that have fewer mods."""
        dropped = set(self.start.mods) - set(rules.versions)
        start = replace(self.start, mods=dict(rules.versions), par=None)
        past = [state for state in self.checkpoints if state.frame < self.frame]
        states = [*past, snapshot.take(self.world, skip=dropped)]
        run = type(self)(rules, start, self.played, [snapshot.without(state, dropped) for state in states])
        run.assisted, run.faithful = True, False
        return run

    def _restore(self, state: Snapshot | None) -> None:
        self.world = self.make_world(state)
        self._sent = bisect_left(self.actions, self.frame, key=_frame_of)

    def _keep_checkpoint(self) -> None:
        if self.checkpoints and self.checkpoints[-1].frame >= self.frame:
            return
        # After the end nothing is worth going back to, and the sea may go on rising for hours.
        if self.status != "playing" and self._sent == len(self.actions):
            return
        self.checkpoints.append(self.snapshot())
        if len(self.checkpoints) > MAX_CHECKPOINTS:
            self.checkpoints = thinned(self.checkpoints, MAX_CHECKPOINTS)


def thinned(checkpoints: list[Snapshot], most: int) -> list[Snapshot]:
    """Drops the checkpoints that are missed least: those close to their neighbours, and long ago."""
    kept = list(checkpoints)
    while len(kept) > most:
        frames = [0, *(checkpoint.frame for checkpoint in kept)]
        spans = zip(frames, frames[1:], frames[2:], strict=False)
        missed = [(after - before) / (2 * frames[-1] - own) for before, own, after in spans]
        del kept[missed.index(min(missed))]
    return kept
