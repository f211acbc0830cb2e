"""Where everything lies on one keyboard, in one scheme. Whatever the layout, no key means two things."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.keys.bindings import Binding, Scheme, is_word
from game.engine.keys.layout import Layout
from game.engine.keys.names import US_CHARACTERS, is_place, places_in, us_place
from game.engine.keys.neighbours import neighbours_of

SPARE_PLACES = [*places_in("pkljiognvcfy"), *US_CHARACTERS]
MIDDLE_PLACES = [*places_in("ynbgjiop"), *US_CHARACTERS]
"""Between two players' hands, by choice."""


class Keymap:
    """Moves and tools keep their places. A letter that stands for a word follows the layout, if it can."""

    def __init__(
        self, scheme: Scheme, bindings: Sequence[Binding], layout: Layout, kept_away: Sequence[str] = ()
    ) -> None:
        """The commands that are `kept_away` move, if they would lie beside a player's key."""
        self.scheme, self.layout, self.kept_away = scheme, layout, kept_away
        fixed = scheme.fixed_keys
        words = [key for key in fixed if is_word(key)]
        # The player's own choices come first, and the words last.
        keyed = sorted((it for it in bindings if it.key), key=lambda it: not it.chosen)
        wishes = [
            *(self._wishes(it.key, it.by_print) for it in keyed),
            *(self._wishes(it, True) for it in words),
        ]
        places = _shared_out(wishes, taken={key for key in fixed if not is_word(key)})
        placed = dict(zip(keyed, places, strict=False))
        self.bindings = [replace(it, key=placed.get(it, ""), by_print=False) for it in bindings]
        """Each `key` is now a place."""
        self._command_places = dict(zip(words, places[len(keyed) :], strict=True))
        for command in kept_away:
            self._keep_away(command)

    @property
    def word_caps(self) -> dict[str, str]:
        """For filling in a text such as "Press {H}"."""
        return {word: self.command_cap(word) for word in self._command_places}

    def binding_at(self, place: str) -> Binding | None:
        return next((binding for binding in self.bindings if binding.key == place), None)

    def command_at(self, place: str) -> str:
        """The command that is at this place; or the place, unless it names one that lies elsewhere."""
        command = next((command for command, its in self._command_places.items() if its == place), "")
        return command or ("" if place in self._command_places else place)

    def command_cap(self, command: str) -> str:
        return self.layout.cap(self._command_places.get(command, command))

    def _keep_away(self, command: str) -> None:
        """If the players' keys leave no safe place, it has none."""
        bound = {binding.key for binding in self.bindings}
        near = bound.union(*map(neighbours_of, bound))
        if self._command_places.get(command, command) in near:
            taken = near | set(self._command_places.values())
            self._command_places[command] = next((it for it in MIDDLE_PLACES if it not in taken), "")

    def _wishes(self, name: str, by_print: bool) -> list[str]:
        printed, usual = self.layout.place_of(name), us_place(name)
        return [printed, usual] if by_print or not is_place(name) else [usual, printed]


def _shared_out(wishes: Sequence[Sequence[str]], taken: set[str]) -> list[str]:
    """A place for each: all first wishes are heard before any second one, and spare keys come last."""
    places = [""] * len(wishes)
    for choices in zip(*([*own, *SPARE_PLACES] for own in wishes), strict=True):
        for index, place in enumerate(choices):
            if place and not places[index] and place not in taken:
                places[index] = place
                taken.add(place)
    return places
