"""Plays a trial, and compares two plays of it: any difference would break a replay."""

import math
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from game.engine.match import Match
from game.engine.mode import Made, Recipe
from game.engine.run import Run, Stamped
from game.modding.checking.trials import Effort
from game.storage.run_files import encode_run, read_run
from systems.core.rulebook import Rulebook
from systems.core.snapshot import Snapshot, take

States: TypeAlias = dict[int, Snapshot]

ENTITIES_A_SAMPLE, FEWEST_SAMPLES = 300, 2
"""A world with more entities than this is sampled less often, in proportion."""


@dataclass(frozen=True)
class Play:
    recipe: Recipe
    made: Made
    script: list[Stamped]
    frames: int
    most_samples: int

    @classmethod
    def of(cls, recipe: Recipe, effort: Effort) -> "Play":
        made = recipe.make()
        script, frames = recipe.mode.trial_script(made)
        return cls(recipe, made, script, min(frames, effort.most_frames or frames), effort.samples)

    def begin(self, rules: Rulebook) -> Run:
        run = Run(rules, self.made.run.start, self.script)
        run.keeps_checkpoints = False
        return run

    def stops(self, states: States) -> Iterator[int]:
        """The frames at which to take a sample, each of which the caller adds to `states`."""
        frame, samples = 0, self.most_samples
        while frame < self.frames:
            yield (frame := min(frame + math.ceil(self.frames / samples), self.frames))
            affordable = self.most_samples * ENTITIES_A_SAMPLE // len(states[frame].entities)
            samples = min(max(affordable, FEWEST_SAMPLES), self.most_samples)


def states_through_saves(play: Play) -> States:
    """It is saved and loaded at each sample, so that any state outside its components is lost."""
    mode, states = play.recipe.mode, States()
    run = play.begin(play.made.run.rules)
    with tempfile.TemporaryDirectory() as folder:
        for frame in play.stops(states):
            run.advance(frame - run.frame)
            states[frame] = take(run.world, order="sorted")
            (file := Path(folder, "run.json")).write_bytes(encode_run(Match(mode, run).saved(1)))
            run = read_run(file, {mode.base.id: mode.base}).using(play.recipe.mods).revive()
            run.keeps_checkpoints = False
    return states


def first_difference(ours: States, theirs: States) -> str:
    """Empty if there is none."""
    for (frame, one), other in zip(ours.items(), theirs.values(), strict=False):
        if one.entities != other.entities:
            return f"{', '.join(_differing(one, other)[:4]) or 'the entities'} differed by frame {frame}"
    return ""


def _differing(one: Snapshot, other: Snapshot) -> list[str]:
    def fields(state: Snapshot) -> dict[tuple[int, str], object]:
        return {
            (entity, f"{name}.{field}"): value
            for entity, parts in state.entities.items()
            for name, data in parts.items()
            for field, value in (data or {"": None}).items()
        }

    ours, theirs = fields(one), fields(other)
    differing = (key for key in ours.keys() | theirs.keys() if ours.get(key, ...) != theirs.get(key, ...))
    return sorted({name.rstrip(".") for _, name in differing})
