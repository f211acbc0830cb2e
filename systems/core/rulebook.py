"""Everything that the built-in features and the mods of one game have registered."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from components.core.arrays import Floats
from components.core.start import Settings
from components.core.teams import Member, Outcome
from components.core.world import Clock, Draws, Look, Player, Position, SpawnedBy
from systems.core.declarations import ActionKeys, Cue, Picture, Setting, Tip
from systems.core.foundation import Foundation
from systems.core.geometry import Geometry
from systems.core.layers import Layer
from systems.core.random import Random
from systems.core.schedule import Slot

Callback: TypeAlias = Callable[..., Any]
"""Its first argument is the world. `Mod` gives each its exact type."""
Shape: TypeAlias = Callable[[Geometry, int, Random], Floats]
"""Given the board, the peak's height and a stream, makes each cell's height in feet."""

_CORE = (Clock, Draws, Outcome, Member, Player, Position, Look, SpawnedBy)
_SHOWN = ("endings", "tips", "cards", "player_cards", "layers", "sprites", "sounds")
_ABOUT_MODS = ("versions", "unnumbered", "folders", "settings", "warnings", "takeovers", "clashes")
"""These and those that are only shown are the fields that cannot change how a game goes."""


class Takeover(NamedTuple):
    """A mod has replaced or removed a part of the game."""

    mod: str
    part: Literal["system", "layer", "score"]
    name: str
    removes: bool = False


@dataclass
class Rulebook:
    """Callbacks are kept with the name of their mod, so that a failure can be laid at its door."""

    foundation: Foundation
    versions: dict[str, str] = field(default_factory=dict)  # the mods that are not built in
    rule_mods: list[str] = field(default_factory=list)  # those of them that do more than show things
    unnumbered: set[str] = field(default_factory=set)  # pip mods whose manifest gives no version
    folders: dict[str, str] = field(default_factory=dict)  # where each one's code and files are
    schedule: list[Slot] = field(default_factory=list)
    components: dict[type, str] = field(default_factory=lambda: {kind: kind.SAVED_AS for kind in _CORE})
    stacking: set[type] = field(default_factory=lambda: {Look})
    things: dict[str, tuple[str, Callback]] = field(default_factory=dict)
    removed_things: set[str] = field(default_factory=set)
    objectives: list[tuple[str, type, Callback]] = field(default_factory=list)
    scorers: list[tuple[str, Callback]] = field(default_factory=list)
    starters: list[tuple[str, Callback]] = field(default_factory=list)
    handlers: dict[type, list[tuple[str, Callback]]] = field(default_factory=dict)
    settings: dict[str, dict[str, Setting]] = field(default_factory=dict)
    actions: dict[str, ActionKeys] = field(default_factory=dict)
    shapes: dict[str, tuple[str, Shape]] = field(default_factory=dict)
    tools: dict[str, tuple[str, Callable[[Any], Any]]] = field(default_factory=dict)
    lifelines: list[tuple[str, Callback, str]] = field(default_factory=list)
    cards: list[tuple[str, Callback]] = field(default_factory=list)
    player_cards: list[tuple[str, Callback]] = field(default_factory=list)
    endings: list[tuple[str, Callback]] = field(default_factory=list)
    tips: list[tuple[str, Tip]] = field(default_factory=list)
    layers: list[Layer] = field(default_factory=list)  # in the order that they are painted
    sprites: dict[str, Picture] = field(default_factory=dict)
    sounds: dict[type, Cue] = field(default_factory=dict)
    grid: tuple[str, type[Geometry]] | None = None
    warnings: list[tuple[str, str]] = field(default_factory=list)  # what is amiss with a mod that still runs
    takeovers: list[Takeover] = field(default_factory=list)
    clashes: list[str] = field(default_factory=list)  # those of the warnings that are about two mods

    def summary(self) -> str:
        """Of all that can change how a game goes. A mod that leaves it as it was only shows things."""
        return repr([held for name, held in vars(self).items() if name not in _SHOWN + _ABOUT_MODS])

    def has_version(self, mod: str, recorded: str, letters: int | None = None) -> bool:
        """Release 1 recorded "0" for a pip mod that now goes by its package's version."""
        return recorded == self.versions[mod][:letters] or (recorded == "0" and mod in self.unnumbered)

    def setting(self, mod: str, name: str) -> Setting:
        try:
            return self.settings[mod][name]
        except KeyError:
            raise LookupError(f"'{mod}' has no setting '{name}'") from None

    def with_defaults(self, chosen: Settings) -> Settings:
        """Every setting of every mod in play: the chosen value, checked, or else the default."""
        return {
            mod: {
                name: setting.checked(f"{mod}.{name}", chosen.get(mod, {}).get(name, setting.default))
                for name, setting in declared.items()
            }
            for mod, declared in self.settings.items()
        }
