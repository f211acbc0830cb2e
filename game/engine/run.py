"""The one mechanism behind play, undo, rewind, replays, ghosts and reloading mods."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from dataclasses import replace
from operator import itemgetter
from typing import TypeAlias

from components.core.start import Par, Start
from components.core.teams import Outcome, Status
from components.core.world import Player
from systems.core.building import new_world, restore
from systems.core.frame import step
from systems.core.rulebook import Rulebook
from systems.core.snapshot import Snapshot, digest, take, without
from systems.core.teams import score_of
from systems.core.world import FRAMES_PER_SECOND

Stamped: TypeAlias = tuple[int, int, str]
"""An action: the frame at which it was sent, the player, and its name. It acts in the next frame."""

MAX_CHECKPOINTS = 24
CHECKPOINT_FRAMES, CHECKPOINT_TURNS = 2 * FRAMES_PER_SECOND, 16
_frame_of = itemgetter(0)


class Run:
    """A start, frame-stamped actions and snapshots.

    Going back keeps the actions ahead, and stepping plays them again, until a new one is sent.
    """

    def __init__(
        self,
        rules: Rulebook,
        start: Start,
        actions: Iterable[Stamped] = (),
        checkpoints: Iterable[Snapshot] = (),
        pending: int = 0,
    ) -> None:
        """Begins at the last checkpoint, or at the start. `pending` of that frame's actions count as sent."""
        self.rules = rules
        self.actions = list(actions)
        self.checkpoints = list(checkpoints)
        self.world = new_world(rules, start, self.checkpoints[-1] if self.checkpoints else None)
        self._sent = bisect_left(self.actions, self.frame, key=_frame_of) + pending
        self.keeps_checkpoints = True
        """Not worth their cost in a trial that nobody will rewind."""
        self._interval = CHECKPOINT_TURNS if rules.foundation.turn_based else CHECKPOINT_FRAMES

    @property
    def start(self) -> Start:
        return self.world.start

    @property
    def frame(self) -> int:
        return self.world.clock.frame

    @property
    def status(self) -> Status:
        return self.world.status

    @property
    def outcome(self) -> Outcome:
        return self.world.outcome

    @property
    def score(self) -> int:
        """The first player's team's."""
        first = next((entity for entity, _ in self.world.query(Player)), None)
        return score_of(self.world, self.world.team_of(first))

    @property
    def par(self) -> int | None:
        return self.start.par.score if self.start.par else None

    @property
    def played(self) -> list[Stamped]:
        """The actions up to now, with those sent for the next frame."""
        return self.actions[: self._sent]

    @property
    def pending(self) -> list[Stamped]:
        return self.actions[bisect_left(self.actions, self.frame, key=_frame_of) : self._sent]

    def laid_out(self, kind: str) -> list[int]:
        """The cells on which its level put a thing of this kind."""
        return [] if kind in self.rules.removed_things else self.start.cells_of(kind)

    def send(self, player: int, action: str) -> None:
        if self._sent < len(self.actions) or (self.checkpoints and self.checkpoints[-1].frame > self.frame):
            self.forget_future()
        self.actions.append((self.frame, player, action))
        self._sent += 1

    def forget_future(self) -> None:
        del self.actions[self._sent :]
        self.checkpoints = [checkpoint for checkpoint in self.checkpoints if checkpoint.frame <= self.frame]

    def forget_from(self, frame: int) -> None:
        """Drop what was sent at this frame or a later one, and all after it."""
        del self.actions[bisect_left(self.actions, frame, key=_frame_of) :]
        self._sent = min(self._sent, len(self.actions))
        self.checkpoints = [checkpoint for checkpoint in self.checkpoints if checkpoint.frame <= frame]

    def step(self, on_system_done: Callable[[str], None] | None = None) -> list[object]:
        """Play one frame and return its events."""
        self.world.on_system_done = on_system_done
        now, actions = self.world.clock.frame, self.actions
        if actions and actions[-1][0] >= now:
            first = bisect_left(actions, now, key=_frame_of)
            self._sent = bisect_right(actions, now, first, key=_frame_of)
            step(self.world, actions[first : self._sent])
        else:
            step(self.world)
        if (now + 1) % self._interval == 0 and self.keeps_checkpoints:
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
        self.jump_toward(target)
        self.advance(target - self.frame)

    def jump_toward(self, target: int) -> None:
        """Go as near to a frame as can be done without playing, and not past it."""
        nearest = next((it for it in reversed(self.checkpoints) if it.frame <= target), None)
        if target < self.frame or (nearest and nearest.frame > self.frame + self._interval):
            self._restore(nearest)

    def set_par(self, par: Par | None) -> None:
        """If that changes the limit, what has been played is played again under the new one."""
        frame, old = self.frame, self.start.par
        self.world.start = replace(self.start, par=par)
        if (old and old.limit) != (par and par.limit):
            self.checkpoints = []
            self._restore(None)
            self.advance(frame)

    def snapshot(self) -> Snapshot:
        return take(self.world)

    def digest(self) -> str:
        return digest(self.world)

    def again(self) -> "Run":
        """The same start, not yet played."""
        return Run(self.rules, self.start)

    def replay(self) -> "Run":
        """Back at the start, with every action still to come."""
        return Run(self.rules, self.start, self.played)

    def without_mods(self, rules: Rulebook, features: tuple[str, ...]) -> "Run":
        """This run, going on under rules that have fewer mods."""
        dropped = self.start.mods.keys() - rules.versions.keys()
        sprites = self.rules.sprites.keys() - rules.sprites.keys()
        tuning = {name: its for name, its in self.start.origin.tuning.items() if name not in dropped}
        origin = replace(self.start.origin, tuning=tuning)
        start = replace(self.start, features=features, mods=dict(rules.versions), origin=origin, par=None)
        past = [state for state in self.checkpoints if state.frame < self.frame]
        states = [*past, take(self.world, skip=dropped)]
        return Run(rules, start, self.played, [without(state, dropped, sprites) for state in states])

    def _restore(self, state: Snapshot | None) -> None:
        restore(self.world, state)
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
