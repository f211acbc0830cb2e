from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.modes import MODES
from game.storage.preferences import declared_settings
from game.storage.settings_file import SettingsFile, text_of

SETTINGS = declared_settings(MODES)


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.toml"


def test_settings_come_back_as_they_were_saved():
    file = SettingsFile(MODES)
    file.preferences.values |= {"music_volume": 10, "island.grid": "hex", "fullscreen": True}
    file.preferences.keys["two"] = {"p2_up": "Z", "p2_left": "Q", "p2_swim": "A"}
    file.preferences.enabled_mods.append("sharks")
    file.preferences.mod_settings["my-mod"] = {"a b": 'é "x"\n', "rate": 0.5}
    file.write(file.preferences)
    again = SettingsFile(MODES)
    assert (again.preferences, again.mistakes) == (file.preferences, [])


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ("sea_volume = 900", "sea_volume"),
        ('sea_volume = "loud"', "sea_volume"),
        ("sea_volume = loud", "line 2"),
        ("sea_volum = 3", "sea_volum"),
        ("enabled_mods = [", "line 2"),
        ('palette = "soft', "line 2"),
        ("music_volume = 20", "line 2"),
        ("My settings", "line 2"),
        ('keys.two.p2_up = "H"', "keys.two.p2_up"),
        ('keys.two.p2_up = "A"', "key clash"),
        ('keys.two.p2_up = "Bell"', "Bell"),
        ('keys.two.p2_up = "place:É"', "place:É"),
        ('keys.two.p2_up = "place:A"', "key clash"),
        ('keys.two.p2_up = "place:F11"', "key clash"),
    ],
)
def test_a_mistake_costs_only_that_setting_is_named_and_is_not_overwritten(path, mistake, named):
    text = f"music_volume = 10\n{mistake}\nvsync = false\n"
    path.write_text(text, "utf-8")
    file = SettingsFile(MODES)
    changed = {
        name: value for name, value in file.preferences.values.items() if value != SETTINGS[name].default
    }
    assert changed == {"music_volume": 10, "vsync": False} and not any(file.preferences.keys.values())
    assert len(file.mistakes) == 1 and named in file.mistakes[0]
    file.write(file.preferences)
    assert (
        path.with_name("settings.toml.damaged").read_text("utf-8") == text
        and not SettingsFile(MODES).mistakes
    )


def test_a_file_as_people_save_it_reads_as_the_clean_one_does(path):
    path.write_bytes(
        'version = "1"\r\nMusic_Volume\xa0= "10"\r\nPalette = "Soft"\r\n\r\n[island]\r\nsize = 32\r\n'.encode(
            "utf-16"
        )
    )
    file = SettingsFile(MODES)
    assert [file.preferences.values[name] for name in ("music_volume", "palette", "island.size")] == [
        10,
        "soft",
        32,
    ]
    assert not file.mistakes


def test_a_file_from_a_newer_version_is_left_alone(path):
    path.write_text(text := "version = 99\nmusic_volume = 10\nholograms = true\n")
    file = SettingsFile(MODES)
    file.write(file.preferences)
    assert (
        file.preferences.number("music_volume") == 10
        and "newer" in file.mistakes[0]
        and path.read_text() == text
    )


@given(
    st.integers(0, 900),
    st.integers(0, 30),
    st.text(max_size=4) | st.sampled_from(['"""', "[[", "{", "\n[x]\n"]),
)
def test_any_damage_leaves_usable_settings(path, place, cut, inserted):
    path.unlink(missing_ok=True)
    text = text_of(SettingsFile(MODES).preferences, SETTINGS)
    path.write_text(text[:place] + inserted + text[place + cut :], "utf-8")
    for name, value in SettingsFile(MODES).preferences.values.items():
        assert SETTINGS[name].checked(name, value) == value


def test_two_copies_keep_each_others_changes(path):
    path.write_text('enabled_mods = ["atoll"]\nkeys.alone.p1_swim = "G"\n')
    first, second = SettingsFile(MODES), SettingsFile(MODES)
    first.preferences.values["music_volume"] = 10
    first.preferences.keys = {"two": {"p2_up": "place:I"}}
    first.preferences.enabled_mods = ["sharks"]
    second.preferences.values["island.taught"] = True
    second.preferences.enabled_mods.append("volcano")
    for file in (first, second, first, second):
        file.write(file.preferences)
    both = SettingsFile(MODES).preferences
    assert (both.number("music_volume"), both.flag("island.taught")) == (10, True)
    assert (both.keys, sorted(both.enabled_mods)) == ({"two": {"p2_up": "place:I"}}, ["sharks", "volcano"])


@pytest.mark.parametrize(
    ("written", "read"),
    [(" Place: m ", "place:M"), ("place:key_108", "place:KEY_108"), ("é", "É"), ("num_add", "NUM_ADD")],
)
def test_a_key_is_chosen_by_what_it_prints_or_by_its_place(path, written, read):
    path.write_text(f'keys.alone.p1_swim = "{written}"\n', "utf-8")
    assert SettingsFile(MODES).preferences.keys == {"alone": {"p1_swim": read}}


def test_a_file_with_a_mistake_stays_until_its_successor_is_written_and_keeps_its_good_lines(
    path, monkeypatch
):
    path.write_text("sea_volume = 20\n")
    file = SettingsFile(MODES)
    file.preferences.values["vsync"] = False
    path.write_text("music_volume = 10\nsea_volume = loud\n")
    with monkeypatch.context() as patch, pytest.raises(OSError, match="full"):
        patch.setattr("os.fsync", Mock(side_effect=OSError("full")))
        file.write(file.preferences)
    assert list(path.parent.iterdir()) == [path]
    file.write(file.preferences)
    values = SettingsFile(MODES).preferences.values
    assert (values["music_volume"], values["sea_volume"], values["vsync"]) == (10, 20, False)
