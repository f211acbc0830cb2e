"""Which games a mod is played in, and for how long."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.engine.loadout import Loadout
from game.engine.mode import Mode, Recipe
from game.engine.roster import Modes, mode_from, one_for_each_game
from game.modding.source import ModSource
from game.storage.pack_mode import pack_mode

MOST_LEVELS = 5
"""Of a pack that has a rule, spread along its chart."""


@dataclass(frozen=True)
class Effort:
    most_trials: int | None = None
    most_frames: int | None = None
    samples: int = 10
    """How many times in a game its state is compared, drawn and saved."""
    uses_a_process: bool = True


THOROUGH = Effort()


@dataclass(frozen=True)
class Trial:
    recipe: Recipe
    is_required: bool

    @property
    def title(self) -> str:
        mode = self.recipe.mode
        return f"{mode.title}, {', '.join(mode.summary(self.recipe.options))}"


def with_dependencies(subject: ModSource, trusted: Sequence[ModSource]) -> tuple[ModSource, ...]:
    mods, by_name = [subject], {source.name: source for source in trusted}
    for source in mods:
        mods += [
            by_name[name] for name in source.dependencies if name in by_name.keys() - {it.name for it in mods}
        ]
    return tuple(mods)


def trials_of(
    subject: ModSource, mods: tuple[ModSource, ...], modes: Modes, trusted: Sequence[ModSource] = ()
) -> list[Trial]:
    """A mode is played only as itself; any other mod in a game's first mode, and once in its other bases."""
    if subject.is_pack:
        pack = pack_mode(subject, trusted, modes)
        places = (
            pack.chart.levels[:: math.ceil(len(pack.chart.levels) / MOST_LEVELS)] if subject.has_code else []
        )
        return [Trial(pack.recipe_at(place), True) for place in places]
    if leader := next((mod for mod in mods if mod.base_mode), None):
        return [replace(it, is_required=True) for it in _trials_in(mode_from(leader, modes), subject, mods)]
    trials = list[Trial]()
    for mode in (mode for mode in modes.values() if mode.is_a_base and mode.game.id in subject.games):
        if mode in one_for_each_game(modes):
            trials += _trials_in(mode, subject, mods)
        elif Loadout(mode.game, mods=mods).without_needs_beyond([it.id for it in mode.features]).mods == mods:
            trials.append(next(_trials_in(mode, subject, mods)))
    return trials


def _trials_in(mode: Mode, subject: ModSource, mods: tuple[ModSource, ...]) -> Iterator[Trial]:
    switches = {it.id for it in mode.features if it.switch} - {it.name for it in mods}
    needed = {name: True for it in mods for name in it.dependencies if name in switches}
    loadout = Recipe(mode, needed, mods=mods).loadout if mode.mod_name else None
    rules = (loadout or Loadout(mode.game, mods=mods).with_every_feature()).rulebook()
    for options, seed, is_required in mode.base.trials(subject.name, rules):
        chosen = {name: it for name, it in (options | needed).items() if name in mode.open_options}
        yield Trial(Recipe(mode, chosen, seed, mods), is_required)
