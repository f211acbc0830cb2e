"""The seats of a game in play: whose press moves which player, and which caps are theirs."""

from dataclasses import replace

from game.engine.keys.bindings import Binding
from game.engine.keys.claims import BUTTON_CAPS
from game.engine.keys.keymap import Keymap
from game.engine.match import Match
from game.engine.seating import Device, Seating, StandIn, Table
from game.engine.worker import Worker
from game.modding.profile import Profile
from game.ui.services import Ui

STICK = "Stick"
LULL_SECONDS = 0.7
"""Presses that come closer together than this are taken to be from the game that has just ended."""


class Seats:
    """With no table, or until people have sat down, the first keys and controller are the first player's."""

    def __init__(self, ui: Ui, profile: Profile, match: Match, table: Table | None) -> None:
        self._ui, self._profile, self._match, self.table = ui, profile, match, table
        self.seating: Seating | None = None
        self._pressed_at = -LULL_SECONDS

    @property
    def stand_in(self) -> StandIn | None:
        seating = self.seating
        return self.table.stand_in(seating.stand_in) if self.table and seating and seating.is_alone else None

    @property
    def in_hand(self) -> int | None:
        """If one person plays both."""
        return self.pointed if self.stand_in and not self.stand_in.computer else None

    @property
    def pointed(self) -> int:
        return self.seating.pointed if self.seating else 0

    @property
    def are_on_pads(self) -> bool:
        """Whether the game's own commands should be shown as buttons."""
        return all(map(self._has_pad, self.seating.taken if self.seating else [0]))

    def take(self, seating: Seating, worker: Worker) -> None:
        assert self.table
        self.seating = self._profile.seatings[self.table.id] = seating
        make, empty = self.stand_in and self.stand_in.computer, seating.empty_seat
        self._match.seat([make(self._match, empty, worker)] if make and empty is not None else [])

    def switch(self) -> None:
        if self.seating and self.in_hand is not None and (device := self.seating.people[self.in_hand]):
            self.seating = self.seating.with_person(device, 1 - self.in_hand)

    def note_press(self) -> None:
        self._pressed_at = self._ui.time

    def is_stray(self, is_a_players: bool) -> bool:
        """Whether a press comes while people have yet to take their hands off the game."""
        is_stray = self.table is not None and self._ui.time - self._pressed_at < LULL_SECONDS
        if is_stray and is_a_players:
            self.note_press()
        return is_stray

    def pressed(self, device: Device) -> int | None:
        """The player that it moves. One person's caps become those of what they are really using."""
        self.note_press()
        if not (self.table and self.seating):
            return min(device.number, self._match.run.start.players - 1)
        if self.seating.is_alone and device not in self.seating.people:
            kept = self._profile.seatings
            self.seating = self.seating.taken_up_on(device)
            kept[self.table.id] = kept[self.table.id].taken_up_on(device)
        return self.seating.player_at(device)

    def is_computer(self, player: int) -> bool:
        return any(computer.player == player for computer in self._match.computers)

    def keys_of(self, player: int, keymap: Keymap) -> list[Binding]:
        """With each key as its cap shows it. Whoever has a controller moves with its stick."""
        if self.is_computer(player):
            return []
        holder = player if self.in_hand is None else self.in_hand
        key_set, has_pad = self.seating.key_sets[holder] if self.seating else holder, self._has_pad(holder)
        lacking = self.table.seats[player].lacks if self.table else ()
        useful = (it for it in keymap.bindings if it.player == key_set and it.action not in lacking)
        own = (it for it in useful if it.mod or not has_pad)
        stick = [Binding("", player, "", "", STICK)] if has_pad else []
        return [*stick, *(replace(it, player=player, key=self._cap(it, has_pad)) for it in own)]

    def move_keys(self, keymap: Keymap) -> str:
        own = (self.keys_of(player, keymap) for player in range(self._match.run.start.players))
        hands = (" ".join(it.key for it in keys if not it.mod) for keys in own if keys)
        return " or ".join(dict.fromkeys("the stick" if it == STICK else it for it in hands))

    def _cap(self, binding: Binding, has_pad: bool) -> str:
        button = self._match.run.rules.actions[binding.action].button if has_pad else ""
        return BUTTON_CAPS[button] if button else self._ui.layout.cap(binding.key)

    def _has_pad(self, player: int) -> bool:
        device = self.seating.people[player] if self.seating else Device(True, player)
        return device is not None and device.is_pad and device.number in self._ui.pads
