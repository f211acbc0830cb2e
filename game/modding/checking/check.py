"""The order of the checks, and what fails a mod. What release 1 let pass is only ever a warning."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeAlias

from game.engine.loadout import Loadout
from game.engine.mode import Recipe
from game.engine.roster import Modes, one_for_each_game
from game.modding.checking.pars import ParSurvey
from game.modding.checking.playing import Play, States, first_difference, states_through_saves
from game.modding.checking.reading import ModText
from game.modding.checking.review import Review
from game.modding.checking.trials import THOROUGH, Effort, Trial, trials_of, with_dependencies
from game.modding.source import ModSource
from systems.core.errors import InputError, ModError

WARNING = "warning: "
ADVICE = "use world.random, keep all state in components, and do not depend on the clock or on a set's order"

SecondRun: TypeAlias = Callable[[Recipe], Callable[[Play], States]]
"""Begins one if it can, and gives the function that finishes it, given the first."""


def check_mod(
    subject: ModSource, trusted: Sequence[ModSource], modes: Modes, effort: Effort = THOROUGH
) -> Iterator[str]:
    """Yields a line for each game that passes, and then the warnings. Raises ModError if one fails."""
    mods, text = with_dependencies(subject, trusted), ModText(subject.path)
    review, pars = Review(subject.name, text), ParSurvey(subject.name, effort)
    try:
        trials = trials_of(subject, mods, modes, trusted)[: effort.most_trials]
        with _second_runs(effort) as begin:
            for trial, second in [(trial, begin(trial.recipe)) for trial in trials]:
                try:
                    yield _played(trial, review, pars, second, effort)
                except ModError as error:
                    if trial.is_required:
                        raise
                    review.warn(f"it fails in {trial.title}, where players can have it on too: {error}")
    except ModError:
        yield from _as_warnings([*text.mistakes(subject.games, modes), *review.warnings])
        raise
    clashes = _clashes(subject, mods, trusted, modes)
    yield from _as_warnings([*text.mistakes(subject.games, modes), *review.warnings, *clashes])
    yield from _as_warnings(pars.warnings())


def _played(
    trial: Trial, review: Review, pars: ParSurvey, second: Callable[[Play], States], effort: Effort
) -> str:
    try:
        play = Play.of(trial.recipe, effort)
        states = review.play(play)
        difference = first_difference(states, second(play))
    except ModError:
        raise
    except Exception as error:
        problem = f"the game failed with it ({trial.title}): {type(error).__name__}: {error}"
        raise ModError(review.mod, problem) from error
    if difference:
        raise ModError(
            review.mod, f"it is not deterministic: in two runs ({trial.title}), {difference}; {ADVICE}"
        )
    pars.note(trial.recipe, play.made.run)
    where = "in another process, and " if effort.uses_a_process else ""
    mode, passed = trial.recipe.mode, f"ok  {trial.title}: {max(states)} frames, the same {where}across saves"
    note = mode.par_note(play.made.run) if mode.has_par else review.outcome
    return f"{passed}\n    {note}" if note else passed


@contextmanager
def _second_runs(effort: Effort) -> Iterator[SecondRun]:
    if not effort.uses_a_process:
        yield lambda recipe: states_through_saves
        return
    # A second process has other hashes, and none of the state that this one's modules have gathered.
    os.environ["PYTHONHASHSEED"] = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    elsewhere = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))

    def begin(recipe: Recipe) -> Callable[[Play], States]:
        future = elsewhere.submit(_from_nothing, recipe, effort)
        return lambda _: future.result()

    try:
        yield begin
    finally:
        elsewhere.shutdown(cancel_futures=True)


def _from_nothing(recipe: Recipe, effort: Effort) -> States:
    return states_through_saves(Play.of(recipe, effort))


def _clashes(
    subject: ModSource, mods: tuple[ModSource, ...], trusted: Sequence[ModSource], modes: Modes
) -> Iterator[str]:
    """With each other mod that is switched on or named."""
    for other in (it for it in trusted if not (it.is_pack or subject.is_pack)):
        if other.name in (it.name for it in mods) or (other.base_mode and subject.base_mode):
            continue
        pair = tuple({it.name: it for it in (*with_dependencies(other, trusted), *mods)}.values())
        for game in (mode.game for mode in one_for_each_game(modes) if mode.game.id in subject.games):
            with suppress(InputError):  # the game itself names a pair that cannot load
                rules = Loadout(game, mods=pair).with_every_feature().rulebook()
                for mod, words in rules.warnings:
                    if mod == subject.name and words in rules.clashes:
                        yield f"{words}. If that is meant, name the earlier in the later's `dependencies`"


def _as_warnings(texts: Sequence[str]) -> Iterator[str]:
    return (WARNING + text for text in dict.fromkeys(texts))
