"""A run as plain data, for a file or for another process. It shares nothing that the run will change."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

import msgspec

from components.core.start import RULES_VERSION, Start
from components.core.teams import Outcome, Status
from game.engine.loadout import Loadout, ModCode, pick_mods
from game.engine.mode import Mode, mode_with
from game.engine.progress import Progress, unwatched
from game.engine.run import Run, Stamped
from systems.core.errors import InputError
from systems.core.rulebook import Rulebook
from systems.core.snapshot import Snapshot
from systems.core.world import FRAMES_PER_SECOND

MAX_FRAMES = 10 * 60 * 60 * FRAMES_PER_SECOND
OLDEST_RULES = 1
"""A run keeps the version of the rules that it began under, as far back as this."""
PROGRESS_FRAMES = 600

Frame = Annotated[int, msgspec.Meta(ge=0, le=MAX_FRAMES)]


@dataclass(frozen=True)
class Result:
    status: Status
    frame: Frame
    score: int
    digest: str

    @classmethod
    def of(cls, run: Run) -> "Result":
        return cls(run.status, run.frame, run.score, run.digest())


@dataclass(frozen=True, eq=False)
class SavedRun:
    mode: Mode
    start: Start
    actions: list[Stamped]
    pending: int
    checkpoints: list[Snapshot]  # the last is the present
    result: Result
    assisted: bool = False
    faithful: bool = True
    mods: tuple[ModCode, ...] = ()  # a file has only their names: see `using`
    is_from_a_file: bool = False

    @property
    def loadout(self) -> Loadout:
        return Loadout(self.mode.game, self.start.features, self.mods)

    def using(self, trusted: Iterable[ModCode]) -> "SavedRun":
        picked = pick_mods(self.start.mods, trusted := list(trusted))
        mods = tuple(mod.as_of(self.start.mods[mod.name]) for mod in picked)
        return replace(self, mode=mode_with(self.mode.resumed_as(self.start, trusted), mods), mods=mods)

    def revive(self) -> Run:
        """The run exactly as it was, from its last snapshot."""
        rules, start = self.loadout.rulebook(), self.start
        try:
            run = Run(rules, start, self.actions, self.checkpoints, self.pending)
            if self.is_from_a_file:
                self._check(run)
        except (LookupError, ValueError, TypeError, msgspec.ValidationError) as error:
            if start.mods:
                mods = ", ".join(start.mods)
                raise InputError(
                    f"the saved state does not fit its mods ({mods}) as they are now: {error}"
                ) from None
            raise InputError(f"the saved state is damaged: {error}") from None
        return run

    def other_rules(self, rules: Rulebook) -> str:
        """How the rules differ from those that it was played under; empty if they do not."""
        if not OLDEST_RULES <= self.start.rules <= RULES_VERSION:
            return f"made under rules version {self.start.rules}; these are version {RULES_VERSION}"
        for name, version in self.start.mods.items():
            if not rules.has_version(name, version):
                return (
                    f"made under other rules: mod '{name}' was {version}, and is now {rules.versions[name]}"
                )
        return "" if self.faithful else "made under other rules: they were changed while it was being played"

    def replayed(self, progress: Progress = unwatched) -> Result:
        """How it ends when its actions are played again from its start."""
        run, last = self.revive().replay(), self.result.frame
        while run.frame < last:
            run.advance(min(PROGRESS_FRAMES, last - run.frame))
            progress(run.frame / last)
        return Result.of(run)

    def _check(self, run: Run) -> None:
        rules, start = run.rules, self.start
        rules.with_defaults({mod: it for mod, it in start.settings.items() if mod not in start.mods})
        can_start = all(thing.kind in rules.things for thing in start.things)
        is_as_recorded = run.frame == self.result.frame and run.world.has(run.world.board, Outcome)
        if not (can_start and is_as_recorded and self.mode.is_whole(run.world)):
            raise ValueError("its parts do not fit together")
