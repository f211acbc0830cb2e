"""The keys of an island in play, as they are listed."""

from typing import NamedTuple

from game.engine.keys.claims import BUTTON_CAPS, action_on
from game.engine.keys.keymap import Keymap
from game.screens.play import PlayScreen
from game.ui.widgets import Shortcut
from systems.core.rulebook import Rulebook

SHAPE_KEYS = {"M": "mountain", "R": "random", "T": "terrain"}
LOOK_BUTTONS = ("LEFTSHOULDER", "RIGHTSHOULDER", "B", "RIGHTSTICK")


class SpareKeys(NamedTuple):
    """These work only where nothing else has them, since a mod may have bound any key that was free.

    Each is a place or a button, or is empty.
    """

    retry: str
    look: str
    look_button: str
    flat_map: str

    @classmethod
    def of(cls, keymap: Keymap, rules: Rulebook) -> "SpareKeys":
        def first_free(*places: str) -> str:
            free = (it for it in places if not keymap.binding_at(it) and keymap.command_at(it) == it)
            return next(free, "")

        button = next((button for button in LOOK_BUTTONS if not action_on(rules, button)), "")
        retry, flat_map = (first_free(keymap.layout.place_of(letter), letter) for letter in "YV")
        return cls(retry, first_free("SPACE"), button, flat_map if flat_map != retry else "")


def cap_of(play: PlayScreen, player: int, action: str) -> str:
    own = (it for it in play.keymap.bindings if (it.player, it.action) == (player, action))
    return next((play.cap_for(binding) for binding in own), "")


def shortcuts(play: PlayScreen, spare: SpareKeys, hint: Shortcut) -> list[Shortcut]:
    pad, cap, commands = 0 in play.ui.pads, play.keymap.command_cap, play.commands()
    look = BUTTON_CAPS[spare.look_button] if pad and spare.look_button else spare.look and cap(spare.look)
    if "shape" in play.match.mode.options:
        # Beside a controller's Y, which is the hint, the keyboard's would mislead.
        retry = spare.retry and not pad and play.ui.layout.cap(spare.retry)
        islands = {key: shape.title() for key, shape in SHAPE_KEYS.items()}
    else:
        retry, islands = cap("R"), {"T": play.ANOTHER or "New island"}
    listed = [
        hint._replace(cap="Y" if pad else cap(hint.cap)),
        Shortcut("Back" if pad else cap("U"), "Rewind", commands["U"]),
        Shortcut(retry or "", "Retry", play.retry),
        Shortcut(look, "Hold to look ahead"),
        Shortcut("Start" if pad else "Esc", "Pause", play.pause),
        Shortcut(spare.flat_map and play.ui.layout.cap(spare.flat_map), "View", commands.get(spare.flat_map)),
        *(Shortcut(cap(key), label, commands[key]) for key, label in islands.items()),
        Shortcut("Backspace" if play.can_bring_back else "", "Last run", commands["BACKSPACE"]),
    ]
    return [shortcut for shortcut in listed if shortcut.cap]
