"""Which key does what in each scheme. In no scheme does a key mean two things."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from game.engine.keys.layout import Layout
from game.engine.keys.names import is_key, is_place
from systems.core.declarations import ActionKeys

WINDOW_KEYS = {
    "ESCAPE": "pause",
    "BACKSPACE": "last run",
    "F3": "inspect",
    "F5": "reload",
    "F11": "fullscreen",
}
BY_PLACE = "place:"
"""Before a chosen key's name. Without it, the name means the key that prints it, wherever that lies."""


@dataclass(frozen=True)
class Binding:
    control: str  # its name in the settings file
    player: int
    action: str
    label: str
    key: str
    mod: str = ""  # empty for a move
    chosen: bool = False  # by the player
    by_print: bool = False  # rather than by place


@dataclass(frozen=True, eq=False)
class Scheme:
    """The keys of one way of playing."""

    id: str
    title: str
    fixed_keys: Mapping[str, str]
    fixed_buttons: Mapping[str, str]
    moves: tuple[Binding, ...] = ()
    seats: tuple[str, ...] = ("alone",)
    """For each player, the field of an action that has their key."""

    def describe(self, binding: Binding) -> str:
        whose = f"player {binding.player + 1}'s " if len(self.seats) > 1 and binding.control else ""
        return f"{whose}{binding.label.lower()}"

    def clash_in_words(self, cap: str, use: str, binding: Binding) -> str:
        return f"key clash: {cap} is for '{use}', not also '{self.describe(binding)}' ({self.title.lower()})"


@dataclass(frozen=True)
class Clash:
    problem: str
    controls: tuple[str, ...]
    mod: str


def is_word(fixed_key: str) -> bool:
    """Whether it is a letter that stands for a word, as H does for hint."""
    return len(fixed_key) == 1 and fixed_key.isalpha()


def read_choice(text: str) -> str | None:
    """A chosen key as a person may have written it; or None if there is no such key."""
    marker, colon, name = (part.strip().upper() for part in text.rpartition(":"))
    if colon:
        return BY_PLACE + name if marker + colon == BY_PLACE.upper() and is_place(name) else None
    return name if is_key(name) else None


def bindings_of(scheme: Scheme, actions: Iterable[ActionKeys], chosen: Mapping[str, str]) -> list[Binding]:
    """With the player's own choices."""

    def as_chosen(binding: Binding) -> Binding:
        if not (choice := chosen.get(binding.control)):
            return binding
        name = choice.removeprefix(BY_PLACE)
        return replace(binding, key=name, chosen=True, by_print=name == choice)

    tools = (
        Binding(f"p{player + 1}_{it.name}", player, it.name, it.label, getattr(it, seat), it.mod)
        for it in actions
        if it.alone or it.wished_for
        for player, seat in enumerate(scheme.seats)
    )
    return [as_chosen(binding) for binding in (*scheme.moves, *tools)]


def first_clash(scheme: Scheme, actions: Iterable[ActionKeys], chosen: Mapping[str, str]) -> Clash | None:
    """Goes by names alone, and so holds for every keyboard."""
    fixed = {key: Binding("", 0, "", use, key) for key, use in scheme.fixed_keys.items()}
    taken: dict[str, Binding] = {}
    for binding in bindings_of(scheme, actions, chosen):
        # On the keyboard where this place was chosen, the word's letter was elsewhere.
        word_is_elsewhere = binding.chosen and not binding.by_print and is_word(binding.key)
        if other := taken.get(binding.key) or (None if word_is_elsewhere else fixed.get(binding.key)):
            problem = scheme.clash_in_words(Layout().cap(binding.key), scheme.describe(other), binding)
            return Clash(problem, (binding.control, other.control), binding.mod)
        if is_key(binding.key):
            taken[binding.key] = binding
        elif binding.key:
            problem = f"there is no key named '{binding.key}', for {scheme.describe(binding)}"
            return Clash(problem, (binding.control,), binding.mod)
    return None


def drop_clashes(scheme: Scheme, actions: list[ActionKeys], chosen: dict[str, str]) -> list[tuple[str, str]]:
    """Remove the player's choices that clash, and return each one's control and problem."""
    dropped = []
    while (clash := first_clash(scheme, actions, chosen)) and (
        own := [it for it in clash.controls if it in chosen]
    ):
        del chosen[own[0]]
        dropped.append((own[0], clash.problem))
    return dropped
