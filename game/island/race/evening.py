"""Keeps count from island to island, for as long as the same two are racing."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from game.engine.contest import Opponent, Verdict
from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.seating import Seating
from game.engine.seeds import seed_number
from game.island.race.series import Series, Tally
from game.island.race.styles import STYLES
from game.storage.library import Library
from game.storage.opponents import recall_opponent


def recipe_of(match: Match) -> Recipe:
    origin = match.run.start.origin
    return Recipe(match.mode, origin.options, origin.seed, match.mods, origin.tuning)


class Evening:
    def __init__(self) -> None:
        self.tally = Tally()
        """Of the matches that have been decided."""
        self._current: Series | None = None
        self._known: WeakKeyDictionary[Match, Series] = WeakKeyDictionary()
        self._seating: Seating | None = None

    def series_of(self, match: Match, library: Library) -> Series:
        """The one that it is an island of. It becomes the one in hand."""
        if match not in self._known:
            recipe, current = recipe_of(match), self._current
            if current and _is_next(current, recipe):
                self._known[match] = current
            else:
                recorded = _from_records(match, library) if match.run.actions else None
                self._known[match] = recorded or Series(recipe)
        self._current = self._known[match]
        return self._current

    def leave_match(self) -> None:
        self._current = None

    def record(self, series: Series, recipe: Recipe, winner: int | None) -> None:
        """An island counts once, though reloading mods can make it end again."""
        if _is_next(series, recipe):
            series.record(winner)
            if series.is_over:
                self.tally.begin(series)

    def seat(self, seating: Seating, *, is_change: bool) -> None:
        """Wins go with people who change sides, but those who take up a match choose a colour with its wins.

        A new opponent means a new tally.
        """
        before, self._seating = self._seating or seating, seating
        if _opponent(before) != _opponent(seating):
            self.tally = Tally()
        if _have_changed_sides(before, seating):
            counted = {id(it): it for it in (*self.tally.matches, self._current if is_change else None) if it}
            for series in counted.values():
                series.winners[:] = [None if it is None else 1 - it for it in series.winners]


def _opponent(seating: Seating) -> str:
    return seating.stand_in if seating.is_alone else ""


def _have_changed_sides(before: Seating, now: Seating) -> bool:
    if before.is_alone and now.is_alone:
        return before.taken != now.taken
    return any(device and device == now.people[1 - player] for player, device in enumerate(before.people))


def _is_next(series: Series, recipe: Recipe) -> bool:
    wanted = series.next_recipe
    is_same = seed_number(wanted.seed) == seed_number(recipe.seed) and wanted.options == recipe.options
    return is_same and not series.is_over


def _from_records(match: Match, library: Library) -> Series | None:
    """For a save from an earlier evening. A match's seeds follow from its first, so records tell."""
    recipe, description = recipe_of(match), match.mode.describe(match.run.start)
    alike = (it for it, _ in library.history() if (it.mode, it.description) == (match.mode.id, description))
    verdicts = {it.seed: it.verdict for it in sorted(alike, key=lambda it: it.finished) if it.verdict}
    computer = recall_opponent(match, library, STYLES)
    for first in reversed(verdicts):
        series = Series(replace(recipe, seed=first))
        while not series.is_over and (verdict := verdicts.get(series.next_recipe.seed)):
            series.record(_winner_now(verdict, computer))
            if _is_next(series, recipe):
                return series
    return None


def _winner_now(verdict: Verdict, computer: Opponent | None) -> int | None:
    """The person and the computer may have changed sides since."""
    has_moved = computer and verdict.computer and computer.player != verdict.computer.player
    return 1 - verdict.winner if has_moved and verdict.winner is not None else verdict.winner
