import contextlib
import datetime
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import FloodIt, InputError, Island, load
from game.engine.seeds import ALPHABET, daily_seed
from game.modding.scripting import named_mods
from game.modes import MODES
from game.storage import codes
from game.storage.codes import read_code, share_code


@given(
    st.sampled_from(["mountain", "random", "terrain"]),
    st.integers(16, 24),
    st.text(max_size=9),
    st.integers(1, 2),
    st.sampled_from(["square", "hex"]),
    st.sampled_from(["relaxed", "normal", "hard"]),
    st.sets(st.sampled_from(["scuba", "engineer", "earthquakes"])),
    st.sampled_from([None, "local", "island"]),
)
def test_a_code_makes_the_same_island(shape, size, seed, players, grid, difficulty, extras, reach):
    run = Island(shape, size, seed, players, grid, difficulty, extras, quake_reach=reach)
    twin = load(run.code)
    assert len(run.code) == 19 and (twin.digest(), twin.par, twin.code) == (run.digest(), run.par, run.code)


def test_the_largest_options_fit_a_code():
    start = Island(size=16, seed="ZZZ-ZZZ", players=2, grid="hex", difficulty="hard")._run.start
    largest = replace(start.origin, attempt=127, options=start.origin.options | {"size": 512})
    code = share_code(MODES["island"], replace(start, origin=largest))
    recipe, _ = read_code(code, MODES)
    assert (len(code), recipe.options, recipe.attempt) == (19, largest.options, 127)


def test_a_code_makes_the_same_board_and_forgives_case_spaces_and_lookalikes():
    puzzle = FloodIt((100, 2), 10, "board", "zen")
    sloppy = f" {puzzle.code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\r\n"
    assert load(sloppy).digest() == puzzle.digest()


def test_a_code_carries_mods_and_their_settings_but_switches_none_on():
    run = Island("atoll", 32, "m", mods=["atoll", "sharks"], mod_settings={"sharks": {"count": 9}})
    assert load(run.code).digest() == run.digest()
    named_mods.clear()
    with pytest.raises(InputError, match="'atoll' and 'sharks'"):
        load(run.code)


def test_every_wrong_missing_extra_or_swapped_letter_is_detected():
    code = Island(size=16, seed="typo").code.replace("-", "")
    typos = {
        code[:at] + letter + code[at + skip :]
        for at in range(17)
        for letter in ["", *ALPHABET]
        for skip in (0, 1)
    }
    typos |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(15)}
    for typo in typos - {code}:
        with pytest.raises(InputError, match=r"typo|at least 16"):
            read_code(typo, MODES)


def test_a_code_from_a_later_generator_says_so():
    start = FloodIt(3, seed="a")._run.start
    with pytest.raises(InputError, match="newer Floodline"):
        load(share_code(MODES["flood_it"], replace(start, origin=replace(start.origin, generator=4))))


@given(st.text(max_size=30) | st.text(ALPHABET, min_size=16, max_size=40))
def test_any_text_is_a_code_or_gets_a_clear_error(text):
    with contextlib.suppress(InputError):
        assert read_code(text, MODES)[0].options


def test_the_daily_seed_comes_from_the_date():
    assert daily_seed(datetime.date(2027, 1, 2)) == "Daily 2027-01-02"


@pytest.mark.parametrize(
    "tuning",
    [
        {"movement": {"frames_per_step": 3}},
        {"water_rise": {"frames_per_tick": 60}},
        {"earthquakes": {"local_steps": 2, "reach": "island"}, "scuba": {"seconds": 1}},
        {"engineer": {"uses": 9}, "sharks": {"count": 1}},
    ],
)
def test_every_setting_takes_effect_and_is_carried_by_the_code(tuning):
    run = Island(size=20, seed="tuned", mods=tuning.keys() & {"sharks"}, mod_settings=tuning)
    twin = load(run.code)
    for game in (run, twin):
        assert {
            mod: {name: game.world.setting(name, mod) for name in its} for mod, its in tuning.items()
        } == tuning
        game.advance(700)
    assert (twin.digest(), twin.par, twin.code) == (run.digest(), run.par, run.code)
    assert run.water_level == (1 if "water_rise" in tuning else 3)


def test_a_setting_that_contradicts_its_option_is_refused():
    with pytest.raises(InputError, match=r"quake_reach is 'local', but earthquakes\.reach is 'island'"):
        Island(quake_reach="local", mod_settings={"earthquakes": {"reach": "island"}})


def named(**tail):
    letters = codes._spelled(codes._joined([0, 0, 1, 2], (*codes._HEAD, 32)), tail)
    return letters + codes._check(letters)


@pytest.mark.parametrize(
    ("tail", "words"),
    [
        ({"mode": "chess"}, "newer Floodline .mode 'chess'"),
        ({"mode": "island", "options": {"jetpack": True}}, "newer Floodline .option 'jetpack'"),
        ({"mode": "island", "tuning": {"movement": {"hop": 1}}}, "newer Floodline .setting 'movement.hop'"),
        ({"mode": "island", "options": {"size": 9999}}, "16 to 512"),
        ({"mode": "island", "options": {"shape": 7}}, "shape"),
        ({"mode": "island", "attempt": -1}, "attempt"),
        ({"mode": "island", "tuning": {"movement": {"frames_per_step": 0}}}, "at least 1"),
        ({"mode": "island", "tuning": {"water_rise": {"frames_per_tick": 10**9}}}, "at most"),
    ],
)
def test_a_code_with_named_fields_that_cannot_be_played_says_why(tail, words):
    with pytest.raises(InputError, match=words):
        load(named(**tail))
