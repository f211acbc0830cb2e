"""An island level as plain data: what its file says, and what the editor changes."""

from dataclasses import dataclass, field, replace
from functools import cache

from components.core.arrays import Ints
from components.core.start import PLAYER, Settings, Start, Thing, Value
from components.island.pickup import PIECE
from components.island.rescue import HELICOPTER
from game.engine.loadout import Loadout, ModCode
from game.engine.run import Stamped
from game.island.difficulty import TOP_PACE
from game.island.game import ISLAND
from game.storage.level_mods import features_for, settings_of, things_of
from game.storage.level_text import LONGEST_NAME
from systems.core.declarations import Setting
from systems.core.geometry import GRIDS, Geometry, shared_geometry
from systems.core.rulebook import Rulebook
from systems.island.engines import ENGINE
from systems.island.roles import FOR_TWO
from systems.island.tide_table import FEATURE as TIDE_TABLE

SHORTEST_SIDE, LONGEST_SIDE, HIGHEST_FEET = 4, 80, 250
MOST_OF = {PLAYER: 2, HELICOPTER: 1, PIECE: 16, ENGINE: 4}
FAMILIES = ("wild", "peril", "duo")
"""A level may have any feature whose id begins with one of these, and names it without."""
USUAL_FEATURES = ("wild:cliffs", "wild:floundering", "wild:sunken_pieces")
USUAL_TIDE = "0:1 60:16"
PRESETS: Settings = {"movement": {"frames_per_step": TOP_PACE}}


@dataclass(frozen=True, eq=False, kw_only=True)
class Blueprint:
    name: str
    width: int
    height: int
    ground: Ints
    things: tuple[Thing, ...] = ()
    story: str = ""
    tip: str = ""
    grid: str = "square"
    scenery: str = "causeways"
    difficulty: str = "normal"
    tide: str = USUAL_TIDE
    features: tuple[str, ...] = USUAL_FEATURES  # besides those that its things bring
    settings: Settings = field(default_factory=dict)  # those that are not at their defaults
    needs: tuple[str, ...] = ()  # kinds of thing without which it cannot be won
    solution: tuple[Stamped, ...] = ()
    rescue: tuple[Stamped, ...] = ()  # a win with every castaway
    comments: tuple[str, ...] = ()
    mods: tuple[ModCode, ...] = ()  # in load order, with all that they depend on

    @property
    def geometry(self) -> Geometry:
        return shared_geometry(GRIDS[self.grid], self.width, self.height)

    @property
    def all_features(self) -> tuple[str, ...]:
        brought = (thing_owners().get(thing.kind) for thing in self.things)
        wanted = {TIDE_TABLE.id, *self.features, *brought, *features_for(self.mods, ISLAND)}
        return tuple(it.id for it in ISLAND.features if it.id in wanted and (it.switch or it.on_request))

    @property
    def lacking(self) -> str:
        """A kind of thing that every level needs, and this has none of; or nothing."""
        needed = {PLAYER: self.cells_of(PLAYER), HELICOPTER: self.cells_of(HELICOPTER), PIECE: self.pieces}
        return next((kind for kind, cells in needed.items() if not cells), "")

    @property
    def pieces(self) -> list[int]:
        """The cells of all that must be fetched."""
        return [*self.cells_of(PIECE), *self.cells_of(ENGINE)]

    @property
    def has_roles(self) -> bool:
        """Whether its two players are a diver and an engineer, and not two pilots alike."""
        return len(self.cells_of(PLAYER)) > 1 and any(it.startswith(FOR_TWO) for it in self.all_features)

    def cells_of(self, kind: str) -> list[int]:
        return [thing.cell for thing in self.things if thing.kind == kind]

    def without(self, kind: str) -> "Blueprint":
        things = tuple(thing for thing in self.things if thing.kind != kind)
        return replace(self, things=things, solution=(), rescue=(), needs=())


def short_name(feature: str) -> str:
    return feature.rpartition(":")[2]


@cache
def level_features() -> dict[str, str]:
    """The id of each feature that a level can switch on, by the name that its file gives it."""
    usable = (it.id for it in ISLAND.features if it.switch or it.id.partition(":")[0] in FAMILIES)
    return {short_name(feature): feature for feature in usable}


@cache
def every_rule() -> tuple[Rulebook, ...]:
    """Two sets, since the wild tools take the keys of Classic's."""
    features = tuple(level_features().values())
    return Loadout(ISLAND, ISLAND.optional_features).rulebook(), Loadout(ISLAND, features).rulebook()


@cache
def thing_owners() -> dict[str, str]:
    """For each kind of thing, the feature that brings it."""
    return {kind: owner for rules in every_rule() for kind, (owner, _) in rules.things.items()}


@cache
def level_settings() -> dict[tuple[str, str], Setting]:
    """Those that a level may choose, by feature and name. The tide has a field of its own."""
    declared = {feature: its for rules in every_rule() for feature, its in rules.settings.items()}
    own = (feature for feature in declared if feature not in (TIDE_TABLE.id, "water_rise"))
    return {(feature, name): setting for feature in own for name, setting in declared[feature].items()}


def settings_with(mods: tuple[ModCode, ...]) -> dict[tuple[str, str], Setting]:
    """As `level_settings`, and then those of these mods."""
    return level_settings() | settings_of(mods, ISLAND)


def usual_setting(feature: str, name: str, mods: tuple[ModCode, ...] = ()) -> Value:
    return PRESETS.get(feature, {}).get(name, settings_with(mods)[feature, name].default)


def blueprint_of(start: Start, name: str, mods: tuple[ModCode, ...] = ()) -> Blueprint:
    """Any island's start, less what came from mods other than these."""
    options, known = start.origin.options, set(level_features().values())
    owners = thing_owners() | things_of(mods, ISLAND)
    things = tuple(thing for thing in start.things if thing.kind in owners)
    brought = {TIDE_TABLE.id, *(owners[thing.kind] for thing in things)}
    settings: Settings = {}
    for (feature, key), setting in settings_with(mods).items():
        usual = PRESETS.get(feature, {}).get(key, setting.default)
        if (value := start.settings.get(feature, {}).get(key, usual)) != usual:
            settings.setdefault(feature, {})[key] = value
    return Blueprint(
        settings=settings,
        mods=mods,
        name=name[:LONGEST_NAME],
        width=start.width,
        height=start.height,
        ground=start.ground,
        things=things,
        story=str(options.get("story", "")),
        tip=str(options.get("tip", "")),
        grid=start.grid,
        scenery=str(options.get("kind", "causeways")),
        difficulty=str(options.get("difficulty", "normal")),
        tide=str(start.settings.get(TIDE_TABLE.id, {}).get("turns", USUAL_TIDE)),
        features=tuple(it for it in start.features if it in known - brought),
        solution=tuple(start.par.run) if start.par else (),
    )
