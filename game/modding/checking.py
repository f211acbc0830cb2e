"""Plays a mod with no window, to catch exceptions and anything that would break a replay."""

import multiprocessing
import os
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from components.core.world import Player
from game.engine.loadout import Loadout
from game.engine.match import Match
from game.engine.mode import Mode, Modes, Recipe, one_for_each_game
from game.engine.run import Run
from game.modding import display
from game.modding.discovery import ModSource
from game.modding.layer_check import LayerCheck
from game.storage.run_files import encode_run, read_run
from systems.core.errors import InputError, ModError
from systems.core.rulebook import Rulebook
from systems.core.snapshot import Snapshot, take

SAMPLES = 30
ADVICE = "use world.random, keep all state in components, and do not depend on the clock or on a set's order"


def check_mod(subject: ModSource, trusted: Sequence[ModSource], modes: Modes) -> Iterator[str]:
    """Yields a line for each game that passes, and raises ModError for the first that does not."""
    mods = _with_dependencies(subject, {source.name: source for source in trusted})
    # A second process has other hashes, and none of the state that this one's modules have gathered.
    os.environ["PYTHONHASHSEED"] = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as elsewhere:
        for title, recipe in _trials(subject, mods, modes):
            try:
                other = elsewhere.submit(_states, recipe, True)
                here, there = _states(recipe, False), other.result()
            except ModError:
                raise
            except Exception as error:
                raise ModError(
                    subject.name, f"the game failed with it ({title}): {type(error).__name__}: {error}"
                ) from error
            for frame, state in here.items():
                if differing := _differences(state, there[frame]):
                    problem = f"in two runs ({title}), {', '.join(differing[:4])} differed by frame {frame}"
                    raise ModError(subject.name, f"it is not deterministic: {problem}; {ADVICE}")
            yield f"ok  {title}: {max(here)} frames, the same in another process, and across saves"
    for mode in _modes_for(subject, modes):
        yield from (f"warning: {text}" for mod, text in _rules(mode, mods).warnings if mod == subject.name)


def _differences(one: Snapshot, other: Snapshot) -> list[str]:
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


def _with_dependencies(subject: ModSource, trusted: dict[str, ModSource]) -> tuple[ModSource, ...]:
    mods = [subject]
    for source in mods:
        mods += [
            trusted[name]
            for name in source.manifest.dependencies
            if name in trusted.keys() - {it.name for it in mods}
        ]
    return tuple(mods)


def _modes_for(subject: ModSource, modes: Modes) -> list[Mode]:
    return [mode for mode in one_for_each_game(modes) if mode.game.id in subject.games]


def _rules(mode: Mode, mods: tuple[ModSource, ...]) -> Rulebook:
    return Loadout(mode.game, mods=mods).with_every_feature().rulebook()


def _trials(subject: ModSource, mods: tuple[ModSource, ...], modes: Modes) -> Iterator[tuple[str, Recipe]]:
    for mode in _modes_for(subject, modes):
        features = set(mode.game.optional_features) - {it.name for it in mods}
        needed = {name: True for it in mods for name in it.dependencies if name in features}
        for title, options, seed in mode.trials(subject.name, _rules(mode, mods)):
            yield title, Recipe(mode, options | needed, seed, mods)


def _states(recipe: Recipe, through_saves: bool) -> dict[int, Snapshot]:
    """The state at regular frames; if asked, saving and loading at each, so that hidden state is lost."""
    mode, made = recipe.mode, recipe.make()
    script, frames = mode.trial_script(made)
    run, states = Run(made.run.rules, made.run.start, script), {}
    layers = LayerCheck(run.world)
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(SAMPLES):
            run.advance(frames // SAMPLES)
            states[run.frame] = take(run.world, order="sorted")
            _draw(run)
            layers.paint(run.world)
            if through_saves:
                (file := Path(folder, "run.json")).write_bytes(encode_run(Match(mode, run).saved(1)))
                run = read_run(file, {mode.base.id: mode.base}).using(recipe.mods).revive()
    return states


def _draw(run: Run) -> None:
    before = run.digest()
    display.cards(run.world)
    display.looks(run.world)
    for entity, _ in run.world.query(Player):
        display.player_cards(run.world, entity)
    if run.digest() != before:
        raise InputError("a card's function changed the world; it may only read it")
