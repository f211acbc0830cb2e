"""The keys that work only where nothing else has them, since a mod may have bound any that was free."""

from typing import NamedTuple

from game.engine.keys.claims import action_on
from game.engine.keys.keymap import Keymap
from systems.core.rulebook import Rulebook

LOOK_BUTTONS = ("LEFTSHOULDER", "RIGHTSHOULDER", "B", "RIGHTSTICK")


class SpareKeys(NamedTuple):
    """Each is a place or a button, and is empty if none is free."""

    retry: str
    look: str
    look_button: str

    @classmethod
    def of(cls, keymap: Keymap, rules: Rulebook) -> "SpareKeys":
        def first_free(*places: str) -> str:
            return next(
                (it for it in places if not keymap.binding_at(it) and keymap.command_at(it) == it), ""
            )

        button = next((button for button in LOOK_BUTTONS if not action_on(rules, button)), "")
        return cls(first_free(keymap.layout.place_of("Y"), "Y"), first_free("SPACE"), button)
