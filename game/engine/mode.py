"""A way to play, and the recipe for one game of it. Menus, commands, codes and records follow from these."""

import datetime
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal, Protocol, TypeAlias, runtime_checkable

from components.core.arrays import Ints
from components.core.start import RULES_VERSION, Options, Origin, Settings, Start, Thing, Value
from game.engine.billing import Billing
from game.engine.contest import Opponent, Verdict
from game.engine.game import Game
from game.engine.lesson import Lesson
from game.engine.loadout import Loadout, ModCode, together
from game.engine.options import completed, departures, differences, flag_help, options_of, usual_settings
from game.engine.progress import Progress, unwatched
from game.engine.run import Run, Stamped
from game.engine.scoring import TIME, Scoring
from game.engine.scrutiny import Scrutiny, TrialGame
from game.engine.seeds import seed_number, seed_text
from game.engine.version_1 import Version1
from systems.core.declarations import Option
from systems.core.errors import InputError
from systems.core.feature import BY_DIFFICULTY, Feature
from systems.core.rulebook import Rulebook
from systems.core.world import World

Medal: TypeAlias = Literal["gold", "silver", "bronze"]
MEDALS: tuple[Medal, ...] = ("gold", "silver", "bronze")
Prominence: TypeAlias = Literal["main", "card", "button", "none"]


@dataclass(frozen=True)
class Flag:
    """Of a mode's command. One with no default takes text."""

    name: str
    default: Value | None
    help: str
    metavar: str = ""
    spellings: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Made:
    run: Run
    foresight: Any = None  # what was worked out on the way, to spare its adviser the wait


class Mode(ABC):
    """List an instance in game/modes.py. It never changes, and can be sent to another process."""

    id: str
    """Stored in runs, records, codes and settings, so it never changes. It also names the command."""
    title: str
    about: str
    game: Game
    own_options: Mapping[str, Option]
    score_unit: str
    """What its score counts, unless a feature makes that time. Ask `scoring` how to write one."""
    screens: str
    """`module:name` of its `Screens`, which only the window imports."""
    own_features: tuple[str, ...] = ()
    """Those that it requests. A mode that has any offers none of the optional ones."""
    presets: Mapping[str, Mapping[str, Value]] = MappingProxyType({})
    """Its own defaults for its features' settings."""
    headline: tuple[str, ...] = ()
    """The options that the sidebar names, beside the seed."""
    is_set_up: bool = True
    """Whether the player chooses its options. If not, they have no flags and no place in the settings,
    and its command opens its page."""
    on_title: Prominence = "card"
    remembers_help: bool = True
    """Whether a hint makes later runs from the same start assisted too. A level is there to be learned."""
    has_par: bool = True
    """If not, it has no medals either, and nothing warns of their lack."""
    takes_mods: bool = True
    """If not, those that are switched on sit it out, and one that is asked for by name is refused."""
    countdown: float = 0
    """Seconds from everyone being ready until the clock starts, so that nobody has a head start."""
    making: str = "Getting ready"
    generator: int = 1
    """Whatever changes what a seed makes needs a new version. `make` keeps each old one, for its codes."""
    noun: str = "game"
    lesson: Lesson | None = None
    version_1: Version1 | None = None
    file_suffixes: tuple[str, ...] = ()
    """Of the files that it imports whatever they hold."""
    plays_levels: bool = False
    """Whether its levels come from files. Only there is a pack's rule ever on."""
    is_a_base: bool = False
    """Whether mods can make modes of their own from it."""
    scrutiny: Scrutiny = Scrutiny()
    contest_features: tuple[str, ...] = ()
    """For such a mode: those that set two players against each other."""
    is_contest: bool = False
    """Whether it is one that has those, so that each player has a score."""
    mod_name: str = ""
    """Of the mod that it comes from, if it is not built in."""
    picture: str = ""
    """A sprite, in place of its screens' own."""
    billing: Billing | None = None
    """How its results are told, if it comes from a mod."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mode) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def base(self) -> "Mode":
        """The built-in mode that its runs, codes and records are stored as, with its mod among theirs."""
        return self

    @property
    def is_endless(self) -> bool:
        return bool(self.billing and self.billing.is_endless)

    @abstractmethod
    def make(self, recipe: "Recipe", progress: Progress = unwatched) -> Made:
        """Complete with its par, if one can be found."""

    def make_at_once(self, recipe: "Recipe") -> Run | None:
        """If it can be played before its par is known."""
        return None

    def remake(self, recipe: "Recipe", start: Start, progress: Progress) -> Start:
        """The same level under the recipe's mods, as they are now."""
        return recipe.applied_to(start, recipe.loadout.rulebook())

    @abstractmethod
    def medal_limits(self, par: int) -> dict[Medal, int]:
        """The highest score that earns gold, and silver. Any other win earns bronze."""

    def daily(self, day: datetime.date) -> "DailyGame | None":
        """Its part in that day's Daily, if it has one. What a date gives must never change."""
        return None

    def resumed_as(self, start: Start, trusted: Iterable[ModCode]) -> "Mode":
        """For a run that was stored as one of this mode's."""
        return self

    def trials(self, mod: str, rules: Rulebook) -> Iterable[TrialGame]:
        """Of a base: what a mod is checked in."""
        return ()

    def trial_script(self, made: Made) -> tuple[list[Stamped], int]:
        """Actions that try out a game and its mods, and how many frames to play."""
        return [], 0

    @property
    def features(self) -> tuple[Feature, ...]:
        """Those that are on in it, or that its player can switch on."""
        own, known = self.own_features, self.game.features
        return tuple(it for it in known if (it.id in own if it.on_request else not (it.switch and own)))

    @property
    def options(self) -> dict[str, Option]:
        """Its own, and then its features'."""
        return {**self.own_options, **options_of(self.features)}

    @property
    def open_options(self) -> dict[str, Option]:
        """Those that are the player's to choose."""
        return self.options

    def settled(self, chosen: Options) -> Options:
        """With any options that it does not leave to the player."""
        return chosen

    def check_chosen(self, chosen: Options) -> None:
        """Refuses a flag or an argument that asks for what `settled` would change."""
        return

    def features_for(self, options: Options) -> tuple[str, ...]:
        """Those of `own_features` that a game with these options has."""
        return self.own_features

    def choices_under(self, rules: Rulebook) -> dict[str, list[str]]:
        """For the options whose choices depend on the mods."""
        return {}

    def summary(self, options: Options) -> list[str]:
        """Its own options in a few words."""
        return [self.title, *(f"{it.label.lower()} {options[name]}" for name, it in self.own_options.items())]

    def heading(self, start: Start) -> tuple[str, str]:
        """A title for the sidebar, and a line beneath it."""
        origin = start.origin
        chosen = (str(origin.options[it]).title() for it in self.headline if it in origin.options)
        return self.title, " · ".join(filter(None, [*chosen, origin.seed]))

    def flags(self) -> list[Flag]:
        return [
            Flag(name, None if it.default == BY_DIFFICULTY else it.default, flag_help(it))
            for name, it in self.options.items()
        ]

    def from_flags(self, recipe: "Recipe", flags: Options) -> "Recipe":
        given = {name: flags[name] for name in self.options if flags.get(name) is not None}
        options = {name: it.lower() if isinstance(it, str) else it for name, it in given.items()}
        recipe.mode.check_chosen(options)
        return replace(recipe, options=options)

    def from_text(self, text: str) -> "Recipe | None":
        """For pasted text of its own kind, other than a share code."""
        return None

    def from_file(self, recipe: "Recipe", path: Path) -> "Recipe | None":
        """For a dropped file that it knows by its content."""
        return None

    def takes(self, world: World, player: int, action: str) -> bool:
        """As its game does, unless its own rules say who may do what."""
        return self.game.takes(world, action)

    def is_finished_with(self, world: World) -> bool:
        return self.game.is_finished_with(world)

    def is_whole(self, world: World) -> bool:
        """Whether a world from a file has all that its game, and its own rules, rely on."""
        return self.game.is_whole(world)

    def scoring(self, start: Start) -> Scoring:
        return TIME if Loadout(self.game, start.features).is_timed else Scoring(self.score_unit)

    def verdict(self, run: Run, computer: Opponent | None = None) -> Verdict | None:
        """For a finished run, if "won" and "lost" do not tell how it went."""
        return None

    def par_note(self, run: Run) -> str:
        """Why a run has no par, or its par no proof, if there is anything to say."""
        return ""

    def medal_limits_under(self, generator: int, par: int) -> dict[Medal, int]:
        """A game keeps the medals that it was made with."""
        return self.medal_limits(par)

    def medal(self, score: int, par: int, generator: int | None = None) -> Medal:
        limits = self.medal_limits_under(generator or self.generator, par)
        return next((medal for medal, most in limits.items() if score <= most), "bronze")

    def describe(self, start: Start) -> str:
        """Runs with the same description are alike enough to compare."""
        return " · ".join([*self.summary(start.origin.options), *departures(self.features, start)])


@runtime_checkable
class GivesMode(Protocol):
    """A mod that may be a mode."""

    @property
    def name(self) -> str: ...
    @property
    def base_mode(self) -> str: ...
    def mode_over(self, base: Mode) -> Mode: ...


def mode_with(mode: Mode, mods: Iterable[ModCode]) -> Mode:
    """The mode that one of these mods makes of it, or else itself."""
    mods = list(mods)
    if pack := next((mod for mod in mods if mod.is_pack and not mode.plays_levels), None):
        raise InputError(
            f"'{pack.name}' is a pack, and is on only in its levels: use `floodline mods play {pack.name}`"
        )
    leaders = [mod for mod in mods if isinstance(mod, GivesMode) and mod.base_mode]
    if len(leaders) > 1:
        names = f"'{leaders[0].name}' and '{leaders[1].name}'"
        raise InputError(f"{names} are each a mode of their own, so they cannot be played together")
    if leaders and leaders[0].base_mode != mode.base.id:
        raise InputError(
            f"'{leaders[0].name}' is a mode of its own, whose base is '{leaders[0].base_mode}', "
            f"so it cannot be played in {mode.base.title}"
        )
    return leaders[0].mode_over(mode.base) if leaders else mode


@dataclass(frozen=True, eq=False)
class Recipe:
    """Options that are left out get their defaults, and with no seed one is picked."""

    mode: Mode
    options: Options = field(default_factory=dict)
    seed: str = ""
    mods: tuple[ModCode, ...] = ()
    tuning: Settings = field(default_factory=dict)
    imported: Any = None  # ground from elsewhere, in the mode's own form
    attempt: int | None = None  # as a share code has: that very level is made, with no search
    generator: int | None = None  # as a share code has; otherwise the mode's latest
    made_with: tuple[str, ...] = ()  # as a share code with mods has: see game/storage/fingerprints.py
    computer: str = ""
    """The level at which it is asked to take a seat. It is no part of what is made, or of its code."""

    def __post_init__(self) -> None:
        if self.mods and not self.mode.takes_mods:
            raise InputError(f"a {self.mode.noun} takes no mods, so '{self.mods[0].name}' cannot be used")
        object.__setattr__(self, "mods", together(self.mods))
        object.__setattr__(self, "mode", mode := mode_with(self.mode, self.mods))
        options = completed(mode.options, mode.features, mode.settled(self.options), self.tuning)
        object.__setattr__(self, "options", options)
        object.__setattr__(self, "seed", seed_text(self.seed))

    @property
    def loadout(self) -> Loadout:
        chosen = (it.id for it in self.mode.features if it.switch and self.options[it.id])
        return Loadout(self.mode.game, (*chosen, *self.mode.features_for(self.options)), self.mods)

    def make(self, progress: Progress = unwatched) -> Made:
        return self.mode.make(self, progress)

    def make_start(self, progress: Progress) -> tuple[Start, Any]:
        """What `make` makes, as plain data for the worker to send back."""
        made = self.make(progress)
        return made.run.start, made.foresight

    def mods_in(self, start: Start) -> tuple[ModCode, ...]:
        """Those that its level was made with."""
        return tuple(mod for mod in self.mods if mod.name in start.mods)

    def eased(self) -> "Recipe":
        """As the first game after its mode's lesson."""
        gentler, declared = self.mode.lesson.gentler if self.mode.lesson else {}, self.mode.options
        has_chosen = any(self.options[name] != declared[name].default for name in gentler)
        return self if has_chosen or not gentler else replace(self, options=self.options | gentler)

    def usable_under(self, rules: Rulebook) -> "Recipe":
        """With the default in place of a choice that came with a mod which is now off."""
        lost = [name for name, its in self.mode.choices_under(rules).items() if self.options[name] not in its]
        return replace(self, options={name: it for name, it in self.options.items() if name not in lost})

    def start(
        self, rules: Rulebook, grid: str, size: tuple[int, int], ground: Ints, things: Iterable[Thing]
    ) -> Start:
        """A level of this ground and these things, with the recipe's features and settings."""
        generator = self.generator or self.mode.generator
        origin = Origin(self.seed, self.options, generator=generator, imported=self.imported is not None)
        level = Start(
            grid=grid,
            width=size[0],
            height=size[1],
            ground=ground,
            things=tuple(things),
            features=(),
            mods={},
            settings={},
            seed=seed_number(self.seed),
            origin=origin,
        )
        return self.applied_to(level, rules)

    def applied_to(self, start: Start, rules: Rulebook) -> Start:
        """The same level with the recipe's mods and settings, and as yet no par."""
        usual = usual_settings(self.mode.features, self.options, rules)
        usual = {mod: {**its, **self.mode.presets.get(mod, {})} for mod, its in usual.items()}
        settings = rules.with_defaults({mod: its | self.tuning.get(mod, {}) for mod, its in usual.items()})
        origin = replace(start.origin, tuning=differences(settings, usual))
        return replace(
            start,
            features=self.loadout.recorded_features,
            mods=dict(rules.versions),
            settings=settings,
            origin=origin,
            par=None,
            rules=RULES_VERSION,
        )


@dataclass(frozen=True, eq=False)
class DailyGame:
    name: str
    about: str  # one line: what the day's twist does to it
    recipe: Recipe
    is_twisted: bool = False
    picture: str = ""  # in place of its mode's
    forerunner: "DailyGame | None" = None
    """What the day gave before there were twists. A win there still shows, under its own name."""
