"""Counts the islands or boards that have a par without a mod, and none with it."""

from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from game.engine.mode import Mode, Recipe
from game.engine.progress import Progress, unwatched
from game.engine.run import Run
from game.engine.spreading import spread, usable_processes
from game.modding.checking.trials import Effort
from systems.core.errors import InputError

SEEDS_A_TRIAL, MOST_SEEDS = 3, 10
BYTES_A_PROCESS = 1 << 29


class ParSurvey:
    """Making levels is slow, so it goes beyond a mode's trials only if one of those had no par."""

    def __init__(self, mod: str, effort: Effort) -> None:
        self._mod, self._effort = mod, effort
        self._trials: dict[Mode, dict[Recipe, str | None]] = {}

    def note(self, recipe: Recipe, run: Run) -> None:
        if recipe.mode.has_par and recipe.mode.base.is_a_base:
            self._trials.setdefault(recipe.mode, {})[recipe] = _lack_in(recipe.mode, run)

    def warnings(self) -> list[str]:
        """At most one for each game: its other modes would take as long again to show the same fault."""
        found: dict[str, str] = {}
        for mode, lacks in self._trials.items():
            if not found.get(mode.game.id) and any(why is not None for why in lacks.values()):
                found[mode.game.id] = self._warning(mode)
        return [warning for warning in found.values() if warning]

    def _warning(self, mode: Mode) -> str:
        lacks = self._trials[mode]
        more = islice(cycle(lacks), max(min(SEEDS_A_TRIAL * len(lacks), MOST_SEEDS) - len(lacks), 0))
        lacks = lacks | self._lacks([replace(it, seed=f"par {number}") for number, it in enumerate(more)])
        with_it = {self._without_it(recipe): why for recipe, why in lacks.items() if why is not None}
        lost = [with_it[plain] for plain, why in self._lacks(list(with_it)).items() if why is None]
        if 2 * len(lost) <= len(lacks):
            return ""
        count = f"in {mode.title}, it cost {len(lost)} of {len(lacks)} {mode.noun}s the par and medals"
        sentences = [f"{count} that the same seeds have without it", max(lost), mode.base.scrutiny.par_advice]
        return ". ".join(sentence.rstrip(".") for sentence in sentences if sentence)

    def _lacks(self, recipes: list[Recipe]) -> dict[Recipe, str | None]:
        processes = usable_processes(BYTES_A_PROCESS) if self._effort.uses_a_process else 1
        answers = spread([partial(_lack_under, recipe) for recipe in recipes], processes, unwatched)
        return dict(zip(recipes, answers, strict=True))

    def _without_it(self, recipe: Recipe) -> Recipe:
        loadout = recipe.loadout.without(self._mod)
        return replace(recipe, mode=recipe.mode.base, mods=loadout.mods).usable_under(loadout.rulebook())


def _lack_under(recipe: Recipe, progress: Progress) -> str | None:
    try:
        return _lack_in(recipe.mode, recipe.make(progress).run)
    except InputError as error:
        return f"One could not be made at all: {error}"


def _lack_in(mode: Mode, run: Run) -> str | None:
    """None if it has a par; otherwise why not, or nothing if that is not known."""
    return None if run.par is not None else mode.base.par_note(run)
