"""Counts the islands or boards that have a par without a mod, and none with it."""

from dataclasses import replace
from itertools import cycle, islice

from game.engine.mode import Mode, Recipe
from game.engine.run import Run
from systems.core.errors import InputError

SEEDS_A_TRIAL, MOST_SEEDS = 3, 10


class ParSurvey:
    """Making levels is slow, so it goes beyond a mode's trials only if one of those had no par."""

    def __init__(self, mod: str) -> None:
        self._mod = mod
        self._trials: dict[Mode, list[tuple[Recipe, Run | None]]] = {}

    def note(self, recipe: Recipe, run: Run) -> None:
        if recipe.mode.has_par:
            self._trials.setdefault(recipe.mode, []).append((recipe, run))

    def warnings(self) -> list[str]:
        return [warning for mode in self._trials if (warning := self._warning(mode))]

    def _warning(self, mode: Mode) -> str:
        games = self._trials[mode]
        if all(_has_par(run) for _, run in games):
            return ""
        count = min(SEEDS_A_TRIAL * len(games), MOST_SEEDS)
        for number, (recipe, _) in enumerate(islice(cycle(games.copy()), max(count - len(games), 0))):
            games.append((another := replace(recipe, seed=f"par {number}"), _made(another)))
        lost = [
            run for recipe, run in games if not _has_par(run) and _has_par(_made(self._without_it(recipe)))
        ]
        if 2 * len(lost) <= len(games):
            return ""
        return (
            f"in {mode.title}, it cost {len(lost)} of {len(games)} {mode.noun}s the par and medals that the "
            f"same seeds have without it. {mode.base.scrutiny.par_advice}"
        )

    def _without_it(self, recipe: Recipe) -> Recipe:
        loadout = recipe.loadout.without(self._mod)
        return replace(recipe, mode=recipe.mode.base, mods=loadout.mods).usable_under(loadout.rulebook())


def _made(recipe: Recipe) -> Run | None:
    try:
        return recipe.make().run
    except InputError:
        return None


def _has_par(run: Run | None) -> bool:
    return run is not None and run.par is not None
