"""The mode that a mod's manifest describes. Menus can show it before any of the mod's code has run."""

from dataclasses import replace

from components.core.start import Options, Start
from game.engine.billing import Billing
from game.engine.contest import Opponent, Verdict
from game.engine.mode import Flag, Made, Medal, Mode, Recipe
from game.engine.options import departures, in_words
from game.engine.progress import Progress, unwatched
from game.engine.run import Run, Stamped
from game.engine.scoring import Scoring
from game.engine.words import spoken
from game.modding.manifest import ModeEntry
from systems.core.declarations import Option
from systems.core.errors import InputError, ModError
from systems.core.rulebook import Rulebook
from systems.core.teams import scores_of, winner_of
from systems.core.world import World

CONTEST_COUNTDOWN = 3
PLAYERS: dict[object, str] = {1: "one player", 2: "two players"}


class OwnMode(Mode):
    """Its levels are those of its base. Unless it keeps par, they are made as if no mod were on."""

    def __init__(self, base: Mode, mod: str, about: str, entry: ModeEntry, picture: str) -> None:
        if not base.is_a_base:
            raise ModError(mod, f"no mode can be made from '{base.id}'")
        if entry.contest and not base.contest_features:
            raise ModError(mod, f"{base.title} is for one player, so it cannot be a contest")
        if entry.contest and entry.options.get("players", 2) != 2:
            raise ModError(mod, "a contest is for two players")
        self._base, self._contest = base, base.contest_features if entry.contest else ()
        self.id, self.mod_name = f"mod:{mod}", mod
        self.title = entry.title or spoken(mod)
        self.about, self.picture = about, picture
        self.billing = Billing(self.title, entry.score.lower(), entry.best, entry.endless)
        self.has_par, self.is_contest = entry.par, entry.contest
        self.screens, self.remembers_help = base.screens, entry.par
        self.game, self.own_options, self.own_features = base.game, dict(base.own_options), base.own_features
        self.presets, self.headline = {name: dict(its) for name, its in base.presets.items()}, base.headline
        self.score_unit, self.generator = base.score_unit, base.generator
        self.countdown = CONTEST_COUNTDOWN if entry.contest else 0
        self.making, self.noun = base.making, base.noun
        self.fixed = entry.options | ({"players": 2} if entry.contest else {})
        try:
            Recipe(base, self.fixed)
        except InputError as error:
            raise ModError(mod, f"in its [mode.options]: {error}") from None

    @property
    def base(self) -> Mode:
        return self._base

    @property
    def open_options(self) -> dict[str, Option]:
        idle = {name for it in self.features if self.fixed.get(it.id) is False for name in it.options}
        return {name: it for name, it in self.options.items() if name not in self.fixed.keys() | idle}

    def settled(self, chosen: Options) -> Options:
        return chosen | self.fixed

    def check_chosen(self, chosen: Options) -> None:
        """An option at its default is taken as not chosen; but nobody is given a player whom they lack."""
        for name, value in self.fixed.items():
            given = chosen.get(name, value)
            if given != value and name == "players":
                raise InputError(f"{self.title} ('{self.mod_name}') is for {PLAYERS[value]}, not {given!r}")
            if given not in (value, self.options[name].default):
                raise InputError(f"in {self.title} ('{self.mod_name}'), {name} is always {value!r}")

    def features_for(self, options: Options) -> tuple[str, ...]:
        return (*self._base.features_for(options), *self._contest)

    def make(self, recipe: Recipe, progress: Progress = unwatched) -> Made:
        if self.has_par:
            return self._base.make(recipe, progress)
        if run := self.make_at_once(recipe):
            return Made(run)
        level = self._base.make(self._for_its_ground(recipe), progress).run.start
        return Made(Run(recipe.loadout.rulebook(), self.remake(recipe, level, progress)))

    def make_at_once(self, recipe: Recipe) -> Run | None:
        return self._base.make_at_once(recipe)

    def remake(self, recipe: Recipe, start: Start, progress: Progress) -> Start:
        if changed := [name for name, value in self.fixed.items() if start.origin.options[name] != value]:
            raise InputError(f"{self.title} now has another {changed[0]} than this run: start a new game")
        if self.has_par:
            return self._base.remake(recipe, start, progress)
        rules = recipe.loadout.rulebook()
        level = recipe.applied_to(start, rules)
        its_own = {
            name: its for name, its in start.settings.items() if name in level.settings.keys() - level.mods
        }
        return replace(level, settings=level.settings | its_own)

    def medal_limits(self, par: int) -> dict[Medal, int]:
        return self._base.medal_limits(par)

    def par_note(self, run: Run) -> str:
        return self._base.par_note(run) if self.has_par else f"{self.title} is a mode with no par."

    def trial_script(self, made: Made) -> tuple[list[Stamped], int]:
        return self._base.trial_script(made)

    def choices_under(self, rules: Rulebook) -> dict[str, list[str]]:
        return self._base.choices_under(rules)

    def flags(self) -> list[Flag]:
        return self._base.flags()

    def is_whole(self, world: World) -> bool:
        return self._base.is_whole(world)

    def scoring(self, start: Start) -> Scoring:
        assert self.billing
        return Scoring.of(self.billing.score) if self.billing.score else self._base.scoring(start)

    def verdict(self, run: Run, computer: Opponent | None = None) -> Verdict | None:
        if not self.is_contest:
            return None
        winner, scores = winner_of(run.world), list(scores_of(run.world).values())
        words = "Drawn" if winner is None else f"Player {winner + 1} won"
        figures = map(self.scoring(run.start).figure, scores[::-1] if winner else scores)
        return Verdict(
            winner, f"{words} {'–'.join(figures)}" if self.billing and self.billing.score else words
        )

    def summary(self, options: Options) -> list[str]:
        return self._base.summary(options)

    def describe(self, start: Start) -> str:
        """The title stands for the mod, and for the features that it has fixed."""
        others = replace(start, mods={name: it for name, it in start.mods.items() if name != self.mod_name})
        features = [it for it in self.features if it.id not in self.fixed]
        own = in_words(start.origin.tuning.get(self.mod_name, {}))
        return " · ".join(
            [self.title, *own, *self.summary(start.origin.options), *departures(features, others)]
        )

    def _for_its_ground(self, recipe: Recipe) -> Recipe:
        """With no mod; or else with as few as give a choice that was made, such as a shape."""
        for mods in ((), recipe.loadout.without(self.mod_name).mods):
            plainer = replace(recipe, mode=self._base, mods=mods)
            choices = self._base.choices_under(plainer.loadout.rulebook())
            if all(recipe.options[name] in its for name, its in choices.items()):
                return plainer
        return recipe
