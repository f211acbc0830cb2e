"""How a seat looks while people sit down: empty, offered to a stand-in, or with its holder's keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.keys.claims import BUTTON_CAPS
from game.engine.keys.keymap import Keymap
from game.engine.seating import Seat, StandIn
from game.screens.seats import STICK
from game.ui import theme, widgets
from game.ui.buttons import slab
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.rect import Rect
from game.ui.theme import Paint
from systems.core.rulebook import Rulebook

HEADER = 128
KEY, PITCH = 52, 58
MOST_TOOLS = 3
ARROWS = {"up": "↑", "left": "←", "down": "↓", "right": "→"}
CROSS = {"up": (0, -0.5), "left": (-1, 0.5), "down": (0, 0.5), "right": (1, 0.5)}
RING = {
    "up_left": (-0.5, -1),
    "up_right": (0.5, -1),
    "left": (-1, 0),
    "right": (1, 0),
    "down_left": (-0.5, 1),
    "down_right": (0.5, 1),
}
COMPASS = {
    "up_left": (-1, -1),
    "up": (0, -1),
    "up_right": (1, -1),
    "left": (-1, 0),
    "right": (1, 0),
    "down_left": (-1, 1),
    "down": (0, 1),
    "down_right": (1, 1),
}
"""Where each move's key is drawn, in keys from the middle."""


class Hand(NamedTuple):
    """What one person plays with."""

    name: str
    sprite: str
    moves: dict[str, str]  # caps, by action
    tools: dict[str, tuple[str, str]]  # with their labels
    lit: set[str]

    @classmethod
    def of_keys(cls, number: int, keymap: Keymap, lit: set[str]) -> "Hand":
        own, cap = [it for it in keymap.bindings if it.player == number and it.key], keymap.layout.cap
        moves = {it.action: cap(it.key) for it in own if not it.mod}
        tools = {it.action: (cap(it.key), it.label) for it in own if it.mod}
        return cls("Keyboard", "icon_keys", moves, tools, lit)

    @classmethod
    def of_pad(cls, number: int, rules: Rulebook, lit: set[str]) -> "Hand":
        tools = {it.name: (BUTTON_CAPS[it.button], it.label) for it in rules.actions.values() if it.button}
        return cls(f"Controller {number + 1}", "icon_controller", ARROWS, tools, lit)

    @property
    def up_and_down(self) -> list[str]:
        if self.moves is ARROWS:
            return [STICK]
        ways = ("up", "down") if "up" in self.moves else ("up_left", "down_left")
        return [self.moves[it] for it in ways if it in self.moves]

    @property
    def in_short(self) -> list[str]:
        caps = list(self.moves.values())
        return caps[:4] if len(caps) == len(COMPASS) else caps


def draw_card(canvas: Canvas, rect: Rect, seat: Seat, player: int, standing: str, *, is_taken: bool) -> Rect:
    """A `standing` is shown in place of what the seat is about. Returns the room beneath its heading."""
    paint = theme.PLAYERS[player]
    canvas.panel(rect, theme.mixed(theme.CARD, paint, 0.1) if is_taken else theme.DEEP, 18)
    canvas.panel(rect, paint if is_taken else theme.RAISED, 18, border=3 if is_taken else 1.5)
    heading, room = rect.inset(16, 14).split_top(HEADER - 14, 6)
    picture, words = heading.split_left(112, 10)
    if is_taken:
        canvas.sprite("glow", picture.centre_x, picture.centre_y, 150, theme.faded(paint, 0.55))
    canvas.sprite(seat.sprite, picture.centre_x, picture.centre_y, 104)
    canvas.text(seat.name, words.x, words.y + 22, theme.TITLE, paint, bold=True, room=words.width)
    words = words.split_top(46)[1]
    if standing:
        widgets.paragraph(canvas, standing, words, theme.LARGE, theme.TEXT)
    else:
        widgets.paragraph(canvas, seat.about, words, paint=theme.TEXT if is_taken else theme.MUTED)
    return room


def draw_hand(canvas: Canvas, room: Rect, hand: Hand, seat: Seat, player: int) -> None:
    canvas.panel(room, theme.WELL)
    paint, y = theme.PLAYERS[player], room.centre_y + 18
    canvas.sprite(hand.sprite, room.x + 28, room.y + 24, 32)
    canvas.text(hand.name, room.x + 52, room.y + 24, bold=True)
    tools = [it for it in hand.tools if it not in seat.lacks][:MOST_TOOLS]
    places = next(it for it in (CROSS, RING, COMPASS) if hand.moves.keys() <= it.keys())
    x = room.x + 20 + 1.5 * PITCH if tools else room.centre_x
    for action, cap in hand.moves.items():
        across, down = places[action]
        _key(canvas, cap, x + across * PITCH, y + down * PITCH, paint, is_lit=action in hand.lit)
    x += 2.5 * PITCH - 4
    for number, action in enumerate(tools):
        (cap, label), down = hand.tools[action], y + (number - (len(tools) - 1) / 2) * PITCH
        _key(canvas, cap, x, down, paint, is_lit=action in hand.lit)
        canvas.text(label, x + KEY / 2 + 10, down, bold=True, room=room.right - x - KEY / 2 - 18)


def draw_invitation(canvas: Canvas, room: Rect, free: Sequence[Hand]) -> None:
    canvas.panel(room, theme.WELL)
    canvas.text("To join, press any of", room.centre_x, room.y + 36, theme.LARGE, bold=True, align=CENTRE)
    for number, hand in enumerate(free):
        caps = hand.in_short
        for place, cap in enumerate(caps):
            x = room.centre_x + (place - (len(caps) - 1) / 2) * 46
            _key(canvas, cap, x, room.y + 88 + number * 54, theme.WHITE, 42, is_lit=False)
    words, y = "or a button, or click here", room.bottom - 48
    width = canvas.text(words, room.centre_x + 22, y, paint=theme.MUTED, bold=True, align=CENTRE)
    canvas.sprite("icon_controller", room.centre_x - width / 2 - 4, y, 38)


def draw_second_invitation(canvas: Canvas, rect: Rect, free: Sequence[Hand]) -> None:
    canvas.panel(rect, theme.WELL)
    canvas.text("A friend joins by pressing", rect.centre_x, rect.y + 20, bold=True, align=CENTRE)
    caps, words, y = free[-1].in_short, "or a button", rect.y + 50
    width = sum(widgets.keycap_width(canvas, cap) + 3 for cap in caps) + 6 + canvas.measure(words, bold=True)
    x = rect.centre_x - width / 2
    for cap in caps:
        x += widgets.keycap(canvas, cap, x, y) + 3
    canvas.text(words, x + 6, y, paint=theme.MUTED, bold=True)


def draw_offer_to_one(canvas: Canvas, rect: Rect, stand_ins: Sequence[StandIn]) -> None:
    both = ", or play both" if any(not it.computer for it in stand_ins) else ""
    words = f"On your own? Join, and the computer takes the other seat{both}."
    width = canvas.text(words, rect.right - 8, rect.centre_y, bold=True, align=RIGHT, room=rect.width - 60)
    canvas.sprite("icon_computer", rect.right - width - 36, rect.centre_y, 42)


def draw_choosing_keys(canvas: Canvas, rect: Rect, hand: Hand) -> None:
    """A friend's keys are shown just above, so these are named."""
    words, caps, y = "Or choose with your", hand.up_and_down, rect.centre_y - 2
    width = canvas.measure(words, bold=True) + 6 + sum(widgets.keycap_width(canvas, it) + 3 for it in caps)
    x = rect.centre_x - width / 2
    x += canvas.text(words, x, y, bold=True) + 6
    for cap in caps:
        x += widgets.keycap(canvas, cap, x, y) + 3


def draw_stand_ins(
    canvas: Canvas, room: Rect, stand_ins: Sequence[StandIn], chosen: str, choose: Callable[[str], object]
) -> None:
    height = min((room.height + 5) / len(stand_ins) - 5, 80)
    width = room.width - 64
    size = (
        theme.NOTE if all(canvas.measure(it.about, theme.NOTE) <= width for it in stand_ins) else theme.SMALL
    )
    for stand_in in stand_ins:
        rect, room = room.split_top(height, 5)
        is_chosen = stand_in.id == chosen
        slab(canvas, rect, theme.ACCENT if is_chosen else theme.CARD)
        ink, faint = (theme.WELL, theme.WELL) if is_chosen else (theme.TEXT, theme.MUTED)
        canvas.sprite(stand_in.sprite, rect.x + 32, rect.centre_y - 1, min(height - 8, 46))
        x, y = rect.x + 60, rect.centre_y - 2
        canvas.text(stand_in.name, x, y - 9, theme.BODY, ink, bold=True, room=width)
        canvas.text(stand_in.about, x, y + 10, size, faint, room=width)
        canvas.hotspot(rect, partial(choose, stand_in.id))


def _key(
    canvas: Canvas, cap: str, x: float, y: float, paint: Paint, side: float = KEY, *, is_lit: bool
) -> None:
    """One that is lit has also sunk."""
    rect, face = Rect.around(x, y, side, side), paint if is_lit else theme.BUTTON
    sunk = 4 * is_lit
    slab(canvas, rect.split_top(sunk)[1], face, 5 - sunk)
    sizes = (theme.HEADING, theme.LARGE, theme.LABEL)[side < KEY :]
    size = next((it for it in sizes if canvas.measure(cap, it, True) <= side - 8), theme.SMALL)
    canvas.text(cap, x, y - 2 + sunk, size, theme.ink_on(face), bold=True, align=CENTRE, room=side - 2)
