"""Sitting down: each person presses a key of their own to join, and picks a seat."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from game.engine.keys.claims import action_on
from game.engine.keys.keymap import Keymap
from game.engine.seating import Device, Resumed, Seating, Table
from game.screens import seat_cards
from game.screens.seat_cards import Hand
from game.ui import theme, widgets
from game.ui.buttons import draw_button
from game.ui.canvas import CENTRE, Canvas
from game.ui.menu import Row, Style
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.services import Ui
from systems.core.rulebook import Rulebook

WIDTH, HEIGHT = 900, 572


class SittingDown(Screen):
    """It has no focus to fight over. Left and right pick a seat, and up and down a stand-in."""

    OVERLAY = True
    REPEATED_KEYS: ClassVar[tuple[str, ...]] = ()

    def __init__(
        self,
        ui: Ui,
        table: Table,
        rules: Rulebook,
        keymap: Callable[[], Keymap],
        done: Callable[[Seating], object],
        back: Callable[[], object] | None = None,
        resumed: Resumed | None = None,
    ) -> None:
        super().__init__(ui)
        self.table, self._resumed = table, resumed
        self.seating = Seating(resumed.opponent.level if resumed and resumed.opponent else table.usual)
        self._rules, self._keymap, self._done, self._back = rules, keymap, done, back or self.leave
        self._newest: list[Device] = []
        self._held: dict[tuple[int | None, str], tuple[Device, str]] = {}

    @property
    def pace(self) -> Pace:
        return Pace.CALM if self._held else Pace.STILL

    def is_bound(self, key: str) -> bool:
        return self._keymap().binding_at(key) is not None

    def hand_of(self, device: Device) -> Hand:
        lit = {action for whose, action in self._held.values() if whose == device}
        if device.is_pad:
            return Hand.of_pad(device.number, self._rules, lit)
        return Hand.of_keys(device.number, self._keymap(), lit)

    def on_key(self, key: str) -> None:
        binding = self._keymap().binding_at(key)
        if key == "ENTER" or (key == "SPACE" and not binding):
            self._start()
        elif binding:
            self._press(Device(False, binding.player), (None, key), binding.action)
        elif key == "ESCAPE":
            self._step_back()

    def on_button(self, pad: int, button: str) -> None:
        device = Device(True, pad)
        if button == "START" and (device in self.seating.people or self.seating.empty_seat is None):
            self._start()
        elif button == "B" and device in self.seating.people:
            self._stand_up(device)
        elif button == "B":
            self._step_back()
        else:
            self._press(device, (pad, button), action_on(self._rules, button) or button.lower())

    def on_key_up(self, key: str) -> None:
        self._held.pop((None, key), None)

    def on_button_up(self, pad: int, button: str) -> None:
        self._held.pop((pad, button), None)

    def on_interrupted(self) -> None:
        self._held.clear()

    def on_unplugged(self) -> None:
        for device in [it for it in self._newest if it.is_pad and it.number not in self.ui.pads]:
            self._stand_up(device)

    def draw(self, canvas: Canvas) -> None:
        sheet = Rect.around(canvas.rect.centre_x, canvas.rect.centre_y, WIDTH, HEIGHT)
        canvas.panel(canvas.rect, theme.faded(theme.WELL, 0.72), 0)
        widgets.sheet(canvas, sheet)
        heading, room = sheet.inset(22, 18).split_top(66)
        cards, foot = room.split_top(room.height - 66, 14)
        canvas.text(self.table.title, heading.centre_x, heading.y + 16, theme.TITLE, bold=True, align=CENTRE)
        canvas.text(self._advice(), heading.centre_x, heading.y + 47, paint=theme.MUTED, align=CENTRE)
        for player, rect in zip(
            self.table.left_to_right, cards.split_left((cards.width - 16) / 2, 16), strict=True
        ):
            self._draw_seat(canvas, rect, player)
        self._draw_foot(canvas, foot)
        canvas.flush()

    def _advice(self) -> str:
        if self._resumed and self._resumed.opponent and (own := self._resumed.own_seat) is not None:
            return (
                f"You were {self.table.seats[own].name}, against the {self._resumed.opponent.level} computer."
            )
        if self._resumed:
            return f"This match is under way: take the {self.table.choice} that you had."
        if not self.seating.taken:
            return "One player or two: press one of your own keys, or a button."
        return f"Try your keys. Left and right pick your {self.table.choice}."

    def _draw_seat(self, canvas: Canvas, rect: Rect, player: int) -> None:
        seat, device = self.table.seats[player], self.seating.people[player]
        canvas.hotspot(rect, partial(self._click_seat, player))
        standing = self._resumed.standings[player] if self._resumed else ""
        room = seat_cards.draw_card(canvas, rect, seat, player, standing, is_taken=device is not None)
        if device:
            seat_cards.draw_hand(canvas, room, self.hand_of(device), seat, player)
            return
        free = [self.hand_of(it) for it in self._free_keys()]
        if not self.seating.taken:
            seat_cards.draw_invitation(canvas, room, free)
            return
        offer, room = room.split_top(74, 6)
        seat_cards.draw_second_invitation(canvas, offer, free)
        canvas.hotspot(offer, partial(self._join_by_click, player))
        label, room = room.split_top(30)
        seat_cards.draw_choosing_keys(canvas, label, self.hand_of(self._newest[0]))
        seat_cards.draw_stand_ins(canvas, room, self.table.stand_ins, self.seating.stand_in, self._choose)

    def _draw_foot(self, canvas: Canvas, foot: Rect) -> None:
        people = self._newest
        on_pads = all(it.is_pad for it in people) if people else bool(self.ui.pads)
        back, rest = foot.split_left(200, 16)
        label = "Stand up" if people else "Back"
        draw_button(canvas, Row(label, cap="B" if on_pads else "Esc", icon="icon_back"), back, False)
        canvas.hotspot(back, self._step_back)
        if people:
            start = rest.split_left(rest.width - (foot.width - 16) / 2)[1]
            draw_button(canvas, Row("Start", style=Style.MAIN), start, False)
            caps = {"Start" if it.is_pad else "Enter" for it in people}
            right = start.right - 16
            for cap in sorted(caps, reverse=True):
                right -= widgets.keycap_width(canvas, cap) + 4
                widgets.keycap(canvas, cap, right, start.centre_y - 2, theme.GOLD_INK)
            canvas.hotspot(start, self._start)
        else:
            seat_cards.draw_offer_to_one(canvas, rest, self.table.stand_ins)

    def _free_keys(self) -> list[Device]:
        sets = (Device(False, number) for number in range(len(self.table.seats)))
        return [it for it in sets if it not in self.seating.people]

    def _press(self, device: Device, what: tuple[int | None, str], action: str) -> None:
        self._held[what] = device, action
        sides = dict(zip(("left", "right"), self.table.left_to_right, strict=True))
        if device not in self.seating.people:
            self._join(device, self._first_seat(sides.get(action, device.number)))
        elif action in sides:
            self._move(device, sides[action])
        elif self.seating.is_alone and (way := action.partition("_")[0]) in ("up", "down"):
            names = [it.id for it in self.table.stand_ins]
            place = names.index(self.seating.stand_in) + (1 if way == "down" else -1)
            self._choose(names[min(max(place, 0), len(names) - 1)])

    def _first_seat(self, usual: int) -> int:
        """One person gets back the seat that they had, whichever key they join by."""
        own = self._resumed.own_seat if self._resumed and not self._newest else None
        return usual if own is None else own

    def _join(self, device: Device, player: int) -> None:
        if self.seating.empty_seat is None:
            self.ui.audio.play("refuse")
            return
        self.seating = self.seating.with_person(device, player)
        self._newest.append(device)
        self.ui.audio.play("ui_select")

    def _join_by_click(self, player: int) -> None:
        """A double click can land on an invitation that has just been taken up."""
        if self.seating.empty_seat is not None:
            device = self._free_keys()[0]
            self._join(device, player)
            self.seating = replace(self.seating, with_pointer=self.seating.with_pointer or device)

    def _click_seat(self, player: int) -> None:
        if not self._newest:
            self._join_by_click(player)
        elif not self.seating.is_alone:
            self._move(self._newest[0], 1 - self.seating.people.index(self._newest[0]))
        else:
            self._move(self._newest[0], player)

    def _move(self, device: Device, player: int) -> None:
        if self.seating.people[player] != device:
            self.seating = self.seating.with_person(device, player)
            self.ui.audio.play("ui_move")

    def _choose(self, stand_in: str) -> None:
        if stand_in != self.seating.stand_in:
            self.seating = replace(self.seating, stand_in=stand_in)
            self.ui.audio.play("ui_move")

    def _stand_up(self, device: Device) -> None:
        self.seating = self.seating.without(device)
        self._newest.remove(device)
        self.ui.audio.play("ui_back")

    def _step_back(self) -> None:
        if self._newest:
            self._stand_up(self._newest[-1])
        else:
            self.ui.audio.play("ui_back")
            self._back()

    def _start(self) -> None:
        if self._newest:
            self.ui.audio.play("ui_select")
            self._done(self.seating)
        else:
            self._join(self._free_keys()[0], self._first_seat(0))
