"""The keys of an island in play, as they are listed."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.keys.bindings import Binding
from game.engine.keys.claims import BUTTON_CAPS, action_on
from game.engine.keys.keymap import Keymap
from game.screens.play import PlayScreen
from game.ui.widgets import Shortcut
from systems.core.rulebook import Rulebook

SHAPE_KEYS = {"M": "mountain", "R": "random", "T": "terrain"}
SPARE_BUTTONS = ("LEFTSHOULDER", "RIGHTSHOULDER", "B", "RIGHTSTICK")
SWITCH_KEYS = ("TAB", "GRAVE", "1", "2", "3")


class SpareKeys(NamedTuple):
    """These work only where nothing else has them, since a mod may have bound any key that was free.

    Each is a place or a button, or is empty.
    """

    retry: str
    look: str
    look_button: str
    flat_map: str
    switch: str
    switch_button: str

    @classmethod
    def of(cls, keymap: Keymap, rules: Rulebook) -> "SpareKeys":
        def first_free(*places: str) -> str:
            free = (it for it in places if not keymap.binding_at(it) and keymap.command_at(it) == it)
            return next(free, "")

        look, switch, *_ = *(button for button in SPARE_BUTTONS if not action_on(rules, button)), "", ""
        retry, flat_map = (first_free(keymap.layout.place_of(letter), letter) for letter in "YV")
        flat_map = flat_map if flat_map != retry else ""
        retry = "" if keymap.kept_away else retry  # it might lie beside a player's key
        return cls(retry, first_free("SPACE"), look, flat_map, first_free(*SWITCH_KEYS), switch)

    def switch_cap(self, play: PlayScreen) -> str:
        if play.seats.are_on_pads and self.switch_button:
            return BUTTON_CAPS[self.switch_button]
        return self.switch and play.ui.layout.cap(self.switch)

    def look_shortcut(self, play: PlayScreen) -> Shortcut:
        button = play.seats.are_on_pads and self.look_button
        cap = BUTTON_CAPS[button] if button else self.look and play.ui.layout.cap(self.look)
        return Shortcut(cap, "Hold to look ahead")

    def plain_shortcuts(self, play: PlayScreen) -> list[Shortcut]:
        """Those that change nothing in the run."""
        flat_map = self.flat_map and play.ui.layout.cap(self.flat_map)
        menu = "Result" if play.match.is_finished else "Pause"
        return [
            Shortcut("Start" if play.seats.are_on_pads else "Esc", menu, play.pause),
            Shortcut(flat_map, "View", play.commands().get(self.flat_map)),
        ]


def cap_of(play: PlayScreen, player: int, action: str) -> str:
    return next((it.key for it in play.seats.keys_of(player, play.keymap) if it.action == action), "")


def keys_on_cards(play: PlayScreen, spare: SpareKeys) -> list[Binding]:
    """In place of moves, a pilot in nobody's hand shows the computer, or the key that takes them up."""
    seats, shown = play.seats, play.shown_keys()
    if not (seats.stand_in and seats.seating and (idle := seats.seating.empty_seat) is not None):
        return shown
    cap = "Computer" if seats.stand_in.computer else spare.switch_cap(play) or "Waiting"
    return [*(it for it in shown if it.mod or it.player != idle), Binding("", idle, "", "", cap)]


def shortcuts(
    play: PlayScreen, spare: SpareKeys, hint: Shortcut, switch: Callable[[], object]
) -> list[Shortcut]:
    pad, cap, commands = play.seats.are_on_pads, play.keymap.command_cap, play.commands()
    if "shape" in play.match.mode.open_options:
        # Beside a controller's Y, which is the hint, the keyboard's would mislead.
        retry = spare.retry and not pad and play.ui.layout.cap(spare.retry)
        islands = {key: shape.title() for key, shape in SHAPE_KEYS.items()}
    else:
        retry, islands = cap("R"), {"T": play.ANOTHER or "New island"}
    listed = [
        Shortcut("" if play.seats.in_hand is None else spare.switch_cap(play), "Switch pilot", switch),
        hint._replace(cap="Y" if pad else cap(hint.cap)),
        Shortcut("Back" if pad else cap("U"), "Rewind", commands["U"]),
        Shortcut(retry or "", "Retry", play.retry),
        spare.look_shortcut(play),
        *spare.plain_shortcuts(play),
        *(Shortcut(cap(key), label, commands[key]) for key, label in islands.items()),
        Shortcut(play.last_run_cap if play.can_bring_back else "", "Last run", commands["BACKSPACE"]),
    ]
    return [shortcut for shortcut in listed if shortcut.cap]
