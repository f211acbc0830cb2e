import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.keys.bindings import bindings_of
from game.engine.keys.keymap import Keymap
from game.engine.keys.layout import Layout
from game.engine.keys.names import US_CHARACTERS, is_place, places_in
from game.engine.keys.neighbours import neighbours_of
from game.engine.loadout import Loadout
from game.island.game import ISLAND
from systems.core.declarations import ActionKeys

ACTIONS = list(Loadout(ISLAND, ISLAND.optional_features).rulebook().actions.values())
BY_NAME = {scheme.id: scheme for scheme in ISLAND.schemes}
US_LETTERS = "qwertyuiopasdfghjkl;zxcvbnm,./"


def layout(letters):
    return Layout({**US_CHARACTERS, **dict(zip(places_in(US_LETTERS), letters, strict=True))})


COLEMAK, FRENCH = layout("qwfpgjluy;arstdhneiozxcvbkm,./"), layout("azertyuiopqsdfghjklmwxcvbn,;:!")


def keymap(mode, on, actions=ACTIONS, **chosen):
    return Keymap(BY_NAME[mode], bindings_of(BY_NAME[mode], actions, chosen), on)


def places(keymap):
    return {binding.control: binding.key for binding in keymap.bindings}


@given(
    st.sampled_from([*BY_NAME]),
    st.permutations(US_LETTERS + "éßцж").map(lambda letters: layout(letters[: len(US_LETTERS)])),
    st.dictionaries(
        st.sampled_from(["p1_up", "p1_swim", "p2_left", "p2_build"]),
        st.sampled_from([*"AQWZGÉ", "COLON", "place:H", "place:S", "place:SEMICOLON"]),
    ),
)
def test_on_any_layout_everything_has_a_key_and_no_key_means_two_things(mode, on, chosen):
    made, fixed = keymap(mode, on, **chosen), BY_NAME[mode].fixed_keys
    bound = list(places(made).values())
    commands = {
        place: made.command_at(place) for place in (*US_CHARACTERS, *fixed) if made.command_at(place) in fixed
    }
    assert sorted(commands.values()) == sorted(fixed)
    assert all(map(is_place, bound)) and len({*bound, *commands}) == len(bound) + len(fixed)


def test_a_word_whose_letter_lies_on_a_move_goes_to_its_us_place_and_says_so():
    made = keymap("two", COLEMAK)
    assert (places(made)["p2_down"], made.command_at("R"), made.command_cap("R")) == ("S", "R", "P")
    assert (made.command_at("F"), made.command_at("T"), made.command_cap("T")) == ("T", "", "T")


def test_a_key_chosen_in_release_1_keeps_its_letter_and_the_move_now_there_goes_back_to_its_own():
    made = places(keymap("alone_hex", FRENCH, p1_swim="Q"))
    assert (made["p1_swim"], made["p1_hex_left"]) == ("A", "Q")


@pytest.mark.parametrize(("on", "place"), [(Layout(), "SEMICOLON"), (FRENCH, "PERIOD")])
def test_a_mods_key_that_a_us_keyboard_needs_shift_for_needs_none(on, place):
    assert places(keymap("alone", on, [ActionKeys("mod", "jump", "Jump", "COLON")]))["p1_jump"] == place


def test_a_turkish_keyboard_has_two_kinds_of_i():
    turkish = Layout({**US_CHARACTERS, "I": "\u0131", "APOSTROPHE": "i"})
    assert (turkish.cap("I"), turkish.cap("APOSTROPHE"), Layout().cap("I")) == ("I", "İ", "I")


def test_labels_say_cmd_on_a_mac(python):
    program = "import sys; sys.platform = 'darwin'; from game.engine.keys.names import *; print(SHORTCUT_KEY)"
    assert python(program) == "Cmd\n" and Layout().cap("LCOMMAND") == "LCmd"


def test_neighbours_are_the_keys_that_touch():
    assert neighbours_of("D") == set("WERSFXC") and neighbours_of("T") == set("56RYFGH")
    assert neighbours_of("UP") == {"LEFT", "DOWN", "RIGHT"}
    assert {"EQUAL", "BACKSLASH", "ENTER", "HOME"} <= neighbours_of("BACKSPACE")
    for place in US_CHARACTERS:
        assert neighbours_of(place) and all(place in neighbours_of(it) for it in neighbours_of(place))
        assert all(map(is_place, neighbours_of(place)))


@given(
    st.sampled_from(["two", "two_hex"]),
    st.sampled_from([Layout(), COLEMAK, FRENCH]) | st.permutations(US_LETTERS).map(layout),
    st.dictionaries(
        st.sampled_from(["p1_up", "p1_swim", "p1_build", "p2_build"]),
        st.sampled_from([f"place:{it}" for it in (*US_CHARACTERS, "ENTER", "DELETE", "F4")]),
    ),
)
def test_with_seats_no_key_that_ends_a_run_lies_on_or_beside_a_players(mode, on, chosen):
    enders = ("R", "T", "BACKSPACE", "F5")
    made = Keymap(BY_NAME[mode], bindings_of(BY_NAME[mode], ACTIONS, chosen), on, enders)
    bound = set(places(made).values())
    assert bound == set(places(keymap(mode, on, **chosen)).values())
    assert not {made.command_at(it) for key in bound for it in (key, *neighbours_of(key))} & {*enders}
    assert {made.command_at(it) for it in (*US_CHARACTERS, *enders)} >= {*enders, "H", "U"}
