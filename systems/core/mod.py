"""What `setup(mod)` is given. The built-in features register through it too."""

import dataclasses
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

import msgspec

from components.core.start import PLAYER, Value
from systems.core.declarations import ActionKeys, Card, Cue, Picture, Setting, Tip
from systems.core.errors import check_choice
from systems.core.geometry import Geometry
from systems.core.layers import KINDS, Layer
from systems.core.rulebook import Rulebook, Shape, Takeover
from systems.core.schedule import PHASES, Slot
from systems.core.system import System
from systems.core.world import World

E = TypeVar("E")
Painter: TypeAlias = Callable[[World, Any], object]


class Mod:
    def __init__(self, name: str, rules: Rulebook) -> None:
        self.name = name
        self.game = rules.foundation.id
        self._rules = rules

    def add_system(
        self, system: type[System], *, name: str = "", before: str = "", after: str = "", phase: str = "last"
    ) -> None:
        """Run a system every frame. Its name is its class's in snake case, unless one is given."""
        instance = _instance(system)
        owners = {slot.name: slot.mod for slot in self._rules.schedule}
        if not name:
            self._refuse_in_built_in(f"{system.__name__} needs a name")
            name = re.sub(r"(?<!^)(?=[A-Z])", "_", system.__name__).lower()
            name = f"{self.name}.{name}" if name in owners else name  # strangers' classes may share a name
        self._refuse_duplicate("system", name, owners)
        self._rules.schedule.append(
            Slot(name, self.name, instance, check_choice("phase", phase, PHASES), before, after)
        )

    def replace_system(self, name: str, system: type[System]) -> None:
        slot = self._slot(name)
        slot.mod, slot.system = self.name, _instance(system)
        self._rules.takeovers.append(Takeover(self.name, "system", name))

    def remove_system(self, name: str) -> None:
        self._slot(name).system = None
        self._rules.takeovers.append(Takeover(self.name, "system", name, removes=True))

    def add_component(self, *kinds: type, stacks: bool = False) -> None:
        """Let these dataclasses be attached to entities, and saved with them."""
        for kind in kinds:
            if not (isinstance(kind, type) and dataclasses.is_dataclass(kind)):
                raise TypeError(f"a component must be a dataclass, and {kind!r} is not")
            msgspec.inspect.type_info(kind)  # raises now for a field that could not be loaded again
            if "SAVED_AS" not in vars(kind):
                self._refuse_in_built_in(f"{kind.__name__} needs a SAVED_AS")
            name = vars(kind).get("SAVED_AS", kind.__name__)
            name = f"{self.name}.{name}" if self.name in self._rules.versions else name
            if kind not in self._rules.components and name in self._rules.components.values():
                raise ValueError(f"there are two components named {kind.__name__}")
            self._rules.components.setdefault(kind, name)
            if stacks:
                self._rules.stacking.add(kind)

    def add_thing(self, kind: str, put: Callable[[World, int], object]) -> None:
        """`put(world, cell)` spawns one, wherever a level has a thing of this kind."""
        self._refuse_duplicate("thing", kind, {kind: mod for kind, (mod, _) in self._rules.things.items()})
        self._rules.things[kind] = (self.name, put)

    def remove_thing(self, kind: str) -> None:
        """Levels are laid out without any of this kind, such as the helicopter."""
        if kind == PLAYER:
            raise ValueError("a game needs its players")
        self._rules.things[check_choice("a thing", kind, self._rules.things)] = (self.name, _put_nothing)
        self._rules.removed_things.add(kind)

    def add_objective(self, kind: type, is_met: Callable[[World, int, int], bool]) -> None:
        """Each entity with this component is an objective, until `is_met(world, entity, team)`."""
        self._rules.objectives.append((self.name, kind, is_met))

    def add_score(self, count: Callable[[World, int], int], *, replaces: str = "") -> None:
        """`count(world, team)` is added to that team's score, of which less is better.

        `replaces` names a feature or a mod whose own count is then left out.
        """
        self._rules.scorers[:] = [scorer for scorer in self._rules.scorers if scorer[0] != replaces]
        self._rules.scorers.append((self.name, count))
        if replaces:
            self._rules.takeovers.append(Takeover(self.name, "score", replaces))

    def on_start(self, starter: Callable[[World], None]) -> None:
        """Call `starter(world)` once, before the first frame."""
        self._rules.starters.append((self.name, starter))

    def on(self, event: type[E], handler: Callable[[World, E], None]) -> None:
        """Call `handler(world, event)` as soon as the system that emitted the event is done."""
        self._rules.handlers.setdefault(event, []).append((self.name, handler))

    def add_setting(
        self,
        name: str,
        default: Value,
        *,
        label: str = "",
        low: float | None = None,
        high: float | None = None,
        step: float | None = None,
        choices: Sequence[str] = (),
    ) -> None:
        setting = Setting(default, label, low, high, step, tuple(choices))
        setting.checked(name, default)
        declared = self._rules.settings.setdefault(self.name, {})
        self._refuse_duplicate("setting", name, dict.fromkeys(declared, self.name))
        declared[name] = setting

    def add_action(
        self,
        name: str,
        *,
        label: str = "",
        key: str = "",
        first: str = "",
        second: str = "",
        second_hex: str = "",
        button: str = "",
    ) -> None:
        """`key` is for playing alone; `first` (by default the same) and `second` are for two players."""
        self._refuse_duplicate("action", name, {name: it.mod for name, it in self._rules.actions.items()})
        keys = (key, first or key, second, second_hex or second, button)
        label = label or name.replace("_", " ").capitalize()
        self._rules.actions[name] = ActionKeys(self.name, name, label, *(key.upper() for key in keys))

    def add_shape(self, name: str, shape: Shape) -> None:
        self._refuse_duplicate("shape", name, {name: mod for name, (mod, _) in self._rules.shapes.items()})
        self._rules.shapes[name] = (self.name, shape)

    def add_tool(self, kind: str, effect: Callable[[Any], object]) -> None:
        """`effect(worksite)` is the change that a hand tool of this kind would make there, or None."""
        self._refuse_duplicate("tool", kind, {kind: mod for kind, (mod, _) in self._rules.tools.items()})
        self._rules.tools[kind] = (self.name, effect)

    def set_grid(self, grid: type[Geometry]) -> None:
        """Change which cells are neighbours."""
        if not self._rules.foundation.takes_any_grid:
            raise ValueError(f"the game '{self.game}' cannot take another grid")
        if self._rules.grid:
            raise ValueError(f"the grid is already set by '{self._rules.grid[0]}'")
        board = grid(5, 5)
        if any(
            cell not in board.around(other) for cell in range(board.cells) for other in board.around(cell)
        ):
            raise ValueError("neighbours must be mutual: every step needs its opposite")
        self._rules.grid = (self.name, grid)

    def add_lifeline(self, is_left: Callable[[World], bool], label: str = "") -> None:
        """While `is_left(world)`, the players might get where walking cannot, so all is not lost."""
        self._rules.lifelines.append((self.name, is_left, label or self.name))

    def add_card(self, card: Callable[[World], Card | None]) -> None:
        self._rules.cards.append((self.name, card))

    def add_player_card(self, card: Callable[[World, int], Card | None]) -> None:
        self._rules.player_cards.append((self.name, card))

    def set_ending(self, words: Callable[[World], Card | None]) -> None:
        """The card's title and text are those of the end screen. Where either is empty, the usual stays."""
        self._rules.endings.append((self.name, words))

    def add_tip(self, title: str, text: str, sprite: str = "icon_help") -> None:
        """An entry under How to play, and on the set-up page of the mod's mode."""
        self._rules.tips.append((self.name, Tip(sprite, str(title), str(text))))

    def add_layer(self, name: str, paint: Painter, *, kind: str, before: str = "", after: str = "") -> None:
        """`paint(world, brush)` draws from the world: next to the layer named, or else over all so far."""
        layers = self._rules.layers
        if any(it.name == name and it.mod != self.name for it in layers):
            name = f"{self.name}.{name}"  # so that no stranger's layer, nor a later release's, can clash
        self._refuse_duplicate("layer", name, {it.name: it.mod for it in layers})
        earliest = layers.index(self._layer(after)) + 1 if after else 0
        place = layers.index(self._layer(before)) if before else earliest or len(layers)
        if place < earliest:
            raise ValueError(f"the layer '{name}' cannot be both after '{after}' and before '{before}'")
        layers.insert(place, Layer(name, self.name, check_choice("kind", kind, KINDS), _painter(paint)))

    def replace_layer(self, name: str, paint: Painter) -> None:
        layer = self._layer(name)
        layer.mod, layer.paint = self.name, _painter(paint)
        self._rules.takeovers.append(Takeover(self.name, "layer", name))

    def remove_layer(self, name: str) -> None:
        self._layer(name).paint = None
        self._rules.takeovers.append(Takeover(self.name, "layer", name, removes=True))

    def add_sprite(
        self, name: str, file: str = "", *, rows: Sequence[str] = (), palette: Mapping[str, str] | None = None
    ) -> None:
        if bool(file) == bool(rows):
            raise ValueError(f"sprite '{name}' needs either a file or rows")
        self._refuse_duplicate("sprite", name, {name: it.mod for name, it in self._rules.sprites.items()})
        self._rules.sprites[name] = Picture(self.name, file, tuple(rows), tuple((palette or {}).items()))

    def add_sound(self, event: type, sound: str = "", *, notes: Sequence[float] = ()) -> None:
        """Play a sound whenever this kind of event is emitted."""
        if bool(sound) == bool(notes):
            raise ValueError(f"the sound of {event.__name__} needs either a name or notes")
        self._rules.sounds[event] = Cue(self.name, sound, tuple(notes))

    def _slot(self, name: str) -> Slot:
        for slot in self._rules.schedule:
            if slot.name == name:
                return slot
        names = ", ".join(slot.name for slot in self._rules.schedule)
        raise LookupError(f"there is no system '{name}'; there are {names}")

    def _layer(self, name: str) -> Layer:
        layers = {layer.name: layer for layer in self._rules.layers}
        if name not in layers:
            raise LookupError(f"there is no layer '{name}'; there are {', '.join(layers) or 'none'}")
        return layers[name]

    def _refuse_in_built_in(self, problem: str) -> None:
        if self.name not in self._rules.versions:
            raise ValueError(f"{problem}, so that renaming its class cannot change or break a saved run")

    @staticmethod
    def _refuse_duplicate(what: str, name: str, owners: Mapping[str, str]) -> None:
        if name in owners:
            raise ValueError(f"duplicate {what} '{name}': '{owners[name]}' already has one")


def _put_nothing(world: World, cell: int) -> None:
    """In place of a thing that is left out."""


def _painter(paint: Painter) -> Painter:
    if not callable(paint):
        raise TypeError(f"a layer is a function of the world and a brush, not {paint!r}")
    return paint


def _instance(system: type[System]) -> System:
    if not (isinstance(system, type) and issubclass(system, System)):
        raise TypeError(f"expected a subclass of System, not {system!r}")
    # esper sets `priority` on it, which a frozen dataclass allows only on a subclass's instance.
    return type(system.__name__, (system,), {})() if dataclasses.is_dataclass(system) else system()
