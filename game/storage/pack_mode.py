"""The mode that a pack of levels is. Its runs are stored as those of any level, with the pack as a mod."""

from collections.abc import Iterable

from components.core.start import Par, Start
from game.engine.loadout import ModCode
from game.engine.mode import Made, Medal, Mode, Recipe
from game.engine.progress import Progress, unwatched
from game.engine.roster import Modes
from game.engine.run import Run, Stamped
from game.storage.chart_mode import ChartMode
from game.storage.charts import Chart, pack_chart
from game.storage.drawn_mode import DrawnMode
from game.storage.level_formats import level_formats
from game.storage.level_text import Sheet, read_sheet
from game.storage.level_things import kinds_in
from systems.core.errors import InputError, ModError


class PackMode(ChartMode):
    def __init__(self, base: DrawnMode, pack: ModCode, trusted: Iterable[ModCode]) -> None:
        """None of the pack's code is run until a level is read."""
        self._base, self._chart = base, pack_chart(pack.path, pack.name)
        self.id, self.mod_name, self.trusted = f"mod:{pack.name}", pack.name, (*trusted, pack)
        self.title, self.about, self.screens = self._chart.title, pack.description, base.pack_screens
        self.game, self.level_format, self.stars = base.game, base.level_format, base.stars
        self.own_options, self.own_features = dict(base.own_options), base.own_features
        self.score_unit, self.making, self.noun = base.score_unit, base.making, base.noun
        self.picture = pack.picture or base.pack_picture
        self._stars_at: dict[str, tuple[str, ...]] = {}

    @property
    def base(self) -> Mode:
        return self._base

    @property
    def chart(self) -> Chart:
        return self._chart

    def stars_at(self, place: str) -> tuple[str, ...]:
        """Told from the file's text alone, which is quick enough to do for every level."""
        if place not in self._stars_at:
            try:
                self._stars_at[place] = read_sheet(self.chart.path_of(place), self._stars_in)
            except InputError:
                self._stars_at[place] = self._base.stars_with(())
        return self._stars_at[place]

    def make(self, recipe: Recipe, progress: Progress = unwatched) -> Made:
        return self._base.make(recipe, progress)

    def make_at_once(self, recipe: Recipe) -> Run | None:
        return self._base.make_at_once(recipe)

    def par_again(self, run: Run, old: Par | None, progress: Progress) -> Par | None:
        return self._base.par_again(run, old, progress)

    def medal_limits(self, par: int) -> dict[Medal, int]:
        return self._base.medal_limits(par)

    def trial_script(self, made: Made) -> tuple[list[Stamped], int]:
        return self._base.trial_script(made)

    def par_note(self, run: Run) -> str:
        return self._base.par_note(run)

    def _stars_in(self, sheet: Sheet) -> tuple[str, ...]:
        return self._base.stars_with(kinds_in(sheet))


def pack_mode(pack: ModCode, trusted: Iterable[ModCode], modes: Modes) -> PackMode:
    if pack.problem:
        raise ModError(pack.name, pack.problem)
    bases = (modes[its.mode] for its in level_formats(modes))
    base = next(it for it in bases if isinstance(it, DrawnMode) and it.game.id == pack.games[0])
    return PackMode(base, pack, trusted)


class PackBase(DrawnMode):
    """A game's mode for anyone's levels, and so the base of its packs."""

    def resumed_as(self, start: Start, trusted: Iterable[ModCode]) -> Mode:
        """That of the pack on whose chart it was begun. A pack is loaded after any that it depends on."""
        place, known = start.origin.options["place"], {mod.name: mod for mod in trusted}
        packs = (mod for name in reversed(start.mods) if (mod := known.get(name)) and mod.is_pack)
        modes = (PackMode(self, pack, known.values()) for pack in packs if place and not pack.problem)
        return next((mode for mode in modes if place in mode.chart.levels), self)
