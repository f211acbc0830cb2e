"""Real layouts, with keys pressed by their codes: the same code is the same place on every keyboard."""

import subprocess

import pytest

from components.flood_it.painting import Tiles
from game.api import FloodIt
from game.flood_it.game import colours_played
from game.screens.requests import Play
from tests.support import board, island, made_match

ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 52: "zxcvbnm,./"}
CODES = {us: code for first, row in ROWS.items() for code, us in enumerate(row, first)}
RIGHT_ALT, KEYPAD_PLUS, KEYPAD_3 = 108, 86, 89


@pytest.fixture
def use_layout(game):
    def use(name):
        # The fake keyboard must have sent something, or its own layout would come back with its first key.
        game.press("Shift_L")
        subprocess.run(["setxkbmap", name], check=True)
        game.hands.rest()
        game.press("Shift_L")

    yield use
    use("us")


def press(game, *places, frames=7):
    for place in places:
        game.xdotool("key", "--delay", 0, CODES.get(place, place), events=2)
        game.frames(frames)


def start_for_two(game):
    extras = ("scuba", "engineer")
    game.go(Play(made_match(players=[(4, 4), (10, 10)], extras=extras)))


def caps(game):
    shown = {it.control: it.key for it in game.play.shown_keys()}
    return " ".join(shown[it.control] for it in game.play.keymap.bindings[4:])


def actions(game):
    return [(player, action) for _, player, action in game.run.actions]


@pytest.mark.parametrize(
    ("layout", "printed"),
    [
        ("us", "W A S D . Q / E"),
        ("fr", "Z Q S D : A ! E"),
        ("de", "W A S D . Q - E"),
        ("ru", "Ц Ф Ы В Ю Й . У"),
        ("gr", "ς Α Σ Δ . ; / Ε"),
        ("il", "W A S D . Q / E"),
    ],
)
def test_moves_and_tools_go_by_place_and_are_labelled_as_printed(game, use_layout, layout, printed):
    use_layout(layout)
    start_for_two(game)
    game.press("UP")
    press(game, *"wasdqe./")
    moves = [(1, action) for action in ("up", "left", "down", "right", "swim", "build")]
    assert (actions(game), caps(game)) == ([*moves, (0, "swim"), (0, "build")], printed)


@pytest.mark.parametrize(
    ("layout", "mountain", "hint", "printed"),
    [("us", "m", "h", "M H"), ("fr", ";", "h", "M H"), ("de", "m", "h", "M H"), ("ru", "m", "h", "Ь Р")],
)
def test_a_letter_for_a_word_follows_the_layout_or_else_its_us_place(
    game, use_layout, layout, mountain, hint, printed
):
    use_layout(layout)
    game.new_game(island(size=16))
    game.settle()
    press(game, hint, *{"m", ";"} - {mountain})
    assert (
        game.play.adviser.hinting
        and game.screen == "IslandPlay"
        and game.run.start.origin.options["shape"] == "terrain"
    )
    assert " ".join(game.play.keymap.command_cap(word) for word in "MH") == printed
    game.press("ESCAPE")
    press(game, mountain, frames=0)
    game.settle()
    assert game.run.start.origin.options["shape"] == "mountain"


@pytest.mark.parametrize(("layout", "redo"), [("us", "y"), ("fr", "y"), ("de", "z"), ("ru", "y")])
def test_the_digit_row_picks_colours_and_redo_and_copy_are_where_they_are_printed(
    game, use_layout, layout, redo
):
    use_layout(layout)
    game.new_game(board(8, 8, 10, "keys", "zen"))
    others = [colour for colour in range(10) if colour != game.run.world.single(Tiles).colours[0]]
    press(game, *("1234567890"[colour] for colour in others), KEYPAD_3, "u", "u", redo, frames=1)
    assert colours_played(game.run) == others
    game.window.set_clipboard_text("")
    game.xdotool("key", f"37+{CODES['c']}", events=4)
    assert game.window.get_clipboard_text() == FloodIt(8, 10, "keys", "zen").code


def test_labels_follow_a_switch_of_layout_in_the_middle_of_a_game(game, use_layout):
    from pyglet.libs.x11 import xlib

    use_layout("us,ru")
    start_for_two(game)
    for group, printed in ((1, "Ц Ф Ы В"), (0, "W A S D")):
        xlib._lib.XkbLockGroup(game.window.display._display, 0x100, group)
        game.pump()
        press(game, "x")
        assert caps(game).startswith(printed)


def test_keys_saved_by_release_1_on_a_french_keyboard_are_where_they_were(game, use_layout, home):
    home.mkdir(exist_ok=True)
    chosen = {"p2_up": "É", "p2_left": "Q", "p2_swim": "W", "p1_swim": "COLON", "p1_build": "EXCLAMATION"}
    lines = ["version = 1", *(f'keys.two.{control} = "{key}"' for control, key in chosen.items())]
    (home / "settings.toml").write_text("\n".join(lines), "utf-8")
    use_layout("fr")
    game.restart()
    start_for_two(game)
    game.press("UP")
    press(game, *"2az./")
    assert actions(game) == [(1, "up"), (1, "left"), (1, "swim"), (0, "swim"), (0, "build")]


@pytest.mark.parametrize(
    ("layout", "place", "cap"),
    [
        ("de", "-", "ß"),
        ("fr", "[", "^"),
        ("fr", "m", ","),
        ("ru", "[", "Х"),
        ("de", RIGHT_ALT, "Key 108"),
        ("us", KEYPAD_PLUS, "Num+"),
    ],
)
def test_any_key_can_be_bound_and_is_kept(game, use_layout, layout, place, cap):
    use_layout(layout)
    for label in ("Settings", "Keys", "Move left"):
        game.choose(label)
    press(game, place)
    assert game.app.top.menu.focused.cap == cap
    game.restart()
    game.go(Play(made_match()))
    press(game, place)
    assert actions(game) == [(0, "left")] and not game.ui.toasts.texts


def test_text_is_typed_as_the_layout_has_it(game, use_layout):
    use_layout("ru")
    game.choose("Code")
    press(game, *"vjht")
    assert game.app.top.menu.focused.value == "море"


def test_a_key_held_while_the_focus_leaves_works_at_its_next_press(game):
    game.go(Play(made_match()))
    game.xdotool("keydown", "Right", events=1)
    game.xdotool("windowfocus", game.window._get_root(), events=1)
    game.xdotool("keyup", "Right")
    game.focus()
    game.press("ESCAPE", "RIGHT", frames=30)
    assert actions(game) == [(0, "right")] * 2


def test_a_key_released_under_another_shift_than_it_was_pressed_with_is_released(game):
    start_for_two(game)
    game.press("UP", "W")
    game.xdotool(
        "keydown", CODES["/"], "keydown", "Shift_L", "keyup", CODES["/"], "keyup", "Shift_L", events=4
    )
    press(game, "/")
    assert actions(game).count((0, "build")) == 2


def test_a_move_still_works_while_ctrl_is_down(game):
    start_for_two(game)
    game.press("UP")
    game.control("w")
    assert actions(game) == [(1, "up")]
