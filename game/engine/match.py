"""A game in progress, with no window: its clock, its start gate, going back, and whether it was assisted."""

import math
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from components.core.events import Refused
from components.core.start import Par
from game.engine.computer import Computer
from game.engine.contest import Opponent
from game.engine.inputs import InputSource, Script
from game.engine.loadout import Loadout, ModCode
from game.engine.mode import Medal, Mode, Recipe
from game.engine.progress import Progress, unwatched
from game.engine.run import Run, thinned
from game.engine.saved_run import Result, SavedRun
from systems.core.errors import check_range
from systems.core.snapshot import Snapshot
from systems.core.teams import is_anyone_missing
from systems.core.world import FRAMES_PER_SECOND

T = TypeVar("T")

SAVED_CHECKPOINTS = 12
WATCHERS_PATIENCE = 0.01
"""Seconds. If going back to a frame takes longer while someone watches, the rest is done as time passes."""


def _ignore(*_: object) -> None:
    """For a match that nobody is watching."""


class Match:
    """Whoever plays does so through this, and only reads `run`.

    A script calls `send` and `advance`. A person's `press` and `pass_time` also wait at the start gate.
    """

    def __init__(self, mode: Mode, run: Run, mods: tuple[ModCode, ...] = (), foresight: Any = None) -> None:
        self.mode, self.run, self.mods, self.foresight = mode, run, mods, foresight
        self._turn_based = mode.game.foundation.turn_based
        self.computers: list[Computer] = []
        self.attach(None)
        self.on_help: Callable[[], object] = _ignore
        self.assisted = False
        self.faithful = True
        """False once the rules have changed under it, so that its actions no longer tell its story."""
        self.score_to_beat: int | None = None
        """In a mode with no par: the player's best, if someone keeps their records."""
        self.awaits_par = False
        self.is_finished = False
        self.reopenings = 0
        self._start_over()

    @classmethod
    def begin(cls, recipe: Recipe, progress: Progress = unwatched) -> "Match":
        made = recipe.make(progress)
        return cls(recipe.mode, made.run, recipe.mods_in(made.run.start), made.foresight)

    @classmethod
    def resume(cls, saved: SavedRun) -> "Match":
        match = cls(saved.mode, saved.revive(), saved.mods)
        match.assisted, match.faithful = saved.assisted, not saved.other_rules(match.run.rules)
        return match

    def attach(self, watcher: Callable[[list[object]], object] | None) -> None:
        """Someone new is told each frame's events. The last one's input sources go, and the gate shuts."""
        self.on_events = watcher or _ignore
        self._patience = WATCHERS_PATIENCE if watcher and not self._turn_based else math.inf
        self.on_system_done: Callable[[str], None] | None = None
        self.sources: list[InputSource] = []
        self.seat(())

    def seat(self, computers: Iterable[Computer]) -> None:
        """These take the places of any others. The gate shuts, and waits only for the people."""
        for computer in self.computers:
            computer.start_over()
        self.computers = list(computers)
        self._shut_gate()

    def again(self) -> "Match":
        return Match(self.mode, self.run.again(), self.mods, self.foresight)

    def saved(self, most_checkpoints: int = SAVED_CHECKPOINTS) -> SavedRun:
        run = self.run
        past = [state for state in run.checkpoints if state.frame < run.frame and most_checkpoints > 1]
        states = thinned([*past, run.snapshot()], most_checkpoints)
        return self._as_data(states, Result.of(run))

    def position(self) -> SavedRun:
        """The present alone, for the worker to think about. It has no digest, which costs as much again."""
        run = self.run
        return self._as_data([run.snapshot()], Result(run.status, run.frame, run.score, digest=""))

    @property
    def loadout(self) -> Loadout:
        return Loadout(self.mode.game, self.run.start.features, self.mods)

    @property
    def opponent(self) -> Opponent | None:
        rivals = [Opponent(it.player, it.level) for it in self.computers if it.level]
        return rivals[0] if len(rivals) == 1 else None

    @property
    def is_catching_up(self) -> bool:
        return self.run.frame < self._going_to

    @property
    def is_held(self) -> bool:
        """At the start gate, or counting down."""
        return bool(self.waiting_for or self.countdown) and self.run.status == "playing"

    @property
    def is_over(self) -> bool:
        has_ended = self.run.status != "playing" and not self.is_playing_on
        return (has_ended or self.mode.is_finished_with(self.run.world)) and not self.awaits_par

    @property
    def medal(self) -> Medal | None:
        """A win has a reason only if it left an objective undone."""
        run = self.run
        if run.status != "won" or run.outcome.reason or not run.par:
            return None
        return self.mode.medal(run.score, run.par, run.start.origin.generator)

    def send(self, player: int, action: str, frame: int | None = None) -> bool:
        """For the next frame, or for a later one. False if it would do nothing. A turn is played at once."""
        run = self.run
        player = check_range("player", player, 0, run.start.players - 1)
        is_taken = self.mode.takes(run.world, player, action)
        if frame is not None and frame > run.frame:
            self._later.add((frame, player, action))
            return True
        if is_taken:
            run.send(player, action)
            if self._turn_based:
                self._take_turn(action)
        return is_taken

    def advance(self, frames: int = 1) -> None:
        for _ in range(frames):
            if self.sources or self.computers or self._later.waiting:
                self._ask_sources()
            self.on_events(self.run.step(self.on_system_done))

    def press(self, player: int, action: str) -> bool:
        """The clock waits until every player has pressed a move. Only the last of those is a step."""
        if self.is_over or self.is_catching_up:
            return False
        if action not in self.run.rules.actions:
            self.waiting_for.discard(player)
        return not self.is_held and self._whole(partial(self.send, player, action))

    def wait_only_for(self, player: int) -> None:
        """One person has every seat that the gate waits for."""
        self.waiting_for &= {player}

    def start_clock(self) -> None:
        self.waiting_for.clear()
        self.countdown = 0.0

    def count_down_again(self) -> None:
        """After a pause, which one player may end before the other is ready."""
        self.countdown = self.mode.countdown

    def pass_time(self, seconds: float) -> None:
        if self.is_catching_up:
            self._catch_up()
        elif self._turn_based:
            self._whole(self._ask_sources)
        elif self.is_held:
            self.countdown = max(self.countdown - seconds * (not self.waiting_for), 0)
            for computer in self.computers:
                computer.study(self.run)
        else:
            self._owed_frames += seconds * FRAMES_PER_SECOND
            while self._owed_frames >= 1 - 1e-6:
                self._owed_frames -= 1
                self.on_events(self._whole(self._step))

    def look_at(self, frame: int) -> None:
        """Go to any frame that has been played, and keep all the others."""
        self._going_to = frame
        self.run.jump_toward(frame)
        self._catch_up()

    def go_back_to(self, frame: int) -> None:
        """Turns that are taken back can be redone. Frames that are rewound are gone."""
        self.run.jump_toward(frame)
        if not self._turn_based:
            self.run.forget_from(frame)
        self.assisted = True
        self._start_over()
        self.look_at(frame)
        self.play_on()

    def undo(self) -> bool:
        """Back to before a person's last turn, and so before the computer's answer to it."""
        seats = {computer.player for computer in self.computers}
        answers = {frame for frame, player, _ in self.run.played if player in seats}
        last = next((frame for frame in reversed(range(self.run.frame)) if frame not in answers), None)
        if last is not None:
            self.go_back_to(last)
        return last is not None

    def redo(self) -> bool:
        if can_redo := len(self.run.played) < len(self.run.actions):
            self.on_events(self._whole(self.run.step))
        return can_redo

    def note_help(self) -> None:
        """The player has been shown the way. That does not reach back into a run that is finished."""
        self.assisted |= not self.is_finished
        self.on_help()

    def note_company(self) -> None:
        """The computer is playing on the person's side. Unlike a hint, that touches no other run."""
        has_helped = not self.waiting_for or any(computer.heading for computer in self.computers)
        self.assisted |= has_helped and not self.is_over

    def finish(self) -> None:
        self.is_finished = True

    def play_on(self) -> None:
        """Go on from here, though it had finished; a game of turns even past its loss."""
        self.is_playing_on = self._turn_based and self.run.status == "lost"
        self.is_finished = False
        self.reopenings += 1

    def expect_par(self) -> None:
        """Until `take_par`, the game cannot be judged."""
        self.awaits_par = True

    def take_par(self, par: Par | None) -> None:
        self.awaits_par = False
        self.run.set_par(par)

    def drop_mod(self, name: str) -> None:
        loadout = self.loadout.with_features_pinned().without(name)
        self._change_rules(
            self.run.without_mods(loadout.rulebook(), loadout.features), loadout.mods, faithful=False
        )

    def adopt(self, reloaded: SavedRun) -> None:
        self.mode = reloaded.mode
        self._change_rules(reloaded.revive(), reloaded.mods, faithful=True)

    def _as_data(self, states: list[Snapshot], result: Result) -> SavedRun:
        story = (self.run.start, list(self.run.actions), len(self.run.pending), states, result)
        return SavedRun(self.mode, *story, self.assisted, self.faithful, self.mods)

    def _shut_gate(self) -> None:
        people = set(range(self.run.start.players)) - {computer.player for computer in self.computers}
        self.waiting_for: set[int] = set() if self._turn_based else people
        self.countdown = self.mode.countdown

    def _start_over(self) -> None:
        self.seat(self.computers)
        self.is_playing_on = self._turn_based and self.run.status == "lost"
        self._later, self._owed_frames, self._going_to = Script(), 0.0, 0

    def _change_rules(self, run: Run, mods: tuple[ModCode, ...], *, faithful: bool) -> None:
        self.run, self.mods, self.foresight = run, mods, None
        self.assisted, self.faithful = True, faithful
        self._start_over()
        self.play_on()

    def _step(self) -> list[object]:
        self._ask_sources()
        return self.run.step(self.on_system_done)

    def _ask_sources(self) -> None:
        computers = () if is_anyone_missing(self.run.world) else self.computers
        for source in (self._later, *self.sources, *computers):
            for player, action in source.actions(self.run):
                self.send(player, action)

    def _take_turn(self, action: str) -> None:
        """A mod's action that it refuses leaves nothing behind but the reason."""
        run = self.run
        run.step(self.on_system_done)
        if action in run.rules.actions and (refusals := run.world.events(Refused)):
            run.seek(run.frame - 1)
            run.forget_future()
            run.world.emitted = [*refusals]
        self.on_events(run.world.emitted)

    def _catch_up(self) -> None:
        deadline = time.perf_counter() + self._patience
        while self.is_catching_up:
            self._whole(self.run.step)
            if time.perf_counter() > deadline and self.is_catching_up:
                return
        self._going_to = 0

    def _whole(self, play: Callable[[], T]) -> T:
        """If a frame fails half way, leave the run as it was before that frame."""
        run, before = self.run, self.run.frame
        try:
            return play()
        except Exception:
            past = [checkpoint for checkpoint in run.checkpoints if checkpoint.frame <= before]
            self._going_to = 0
            try:
                whole = Run(run.rules, run.start, run.played, past)
                whole.seek(before)
            except Exception:
                self.faithful = False  # it fails in any frame, and half a frame is better than a lost run
            else:
                whole.forget_future()
                self.run = whole
            raise
