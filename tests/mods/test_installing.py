import stat
import zipfile
from pathlib import Path

import pytest

from game.api import InputError, Level
from game.modding import contents, installing
from game.modding.discovery import discover, resolve
from game.modding.parcels import parcel_at
from game.modding.profile import Profile
from game.modes import MODES
from game.storage.library import Library
from game.storage.settings_file import SettingsFile
from tests.packs import PLAIN, RULED, SPIT, STONES, lay_out, tree, zip_of

LITTER = {"__MACOSX/stones/._mod.py": "\0", "stones/.DS_Store": "\0", "stones/__pycache__/mod.pyc": "\0"}


def under(top, files):
    return {top + name: text for name, text in files.items()}


@pytest.mark.parametrize(
    ("called", "files"),
    [
        ("Stones (1).ZIP", RULED),
        ("download", {"stones/": "", **under("stones/", RULED), **LITTER}),
        ("main.zip", under("stones-main/", RULED)),
        ("main.zip", {"repo-main/README.md": "", **under("repo-main/mods/stones/", RULED)}),
        ("a.zip", under("stones\\", RULED)),
        ("a.zip", under("./STONES/", {name.upper(): text for name, text in RULED.items()})),
    ],
)
def test_a_zip_is_taken_as_people_make_it_and_installed_off(called, files, floodline, home, tmp_path):
    status, output, _ = floodline("mods", "install", zip_of(tmp_path / called, files))
    assert status == 0 and "A pack of 2 levels" in output and "It holds Python" in output
    assert {name.lower(): data.decode() for name, data in tree(home).items()} == under("mods/stones/", RULED)
    assert (
        Level(
            resolve(["stones"])[0].path
            / next(it for it in tree(home / "mods/stones") if "gap" in it.lower()),
            mods=["stones"],
        ).par
        == 4
    )


@pytest.mark.parametrize(
    ("files", "installed"),
    [
        ({"x/Stones.PY": STONES}, ["stones.py"]),
        ({"stones.py": STONES, "test_it.py": STONES, "a.png": ""}, ["__init__.py", "a.png", "test_it.py"]),
        ({"stones/mod.py": STONES, "stones/mod.toml": "version = 2"}, ["mod.py", "mod.toml"]),
    ],
)
def test_a_rule_is_installed_with_the_files_beside_it_and_none_of_it_runs(files, installed, home, tmp_path):
    spy = f"open({str(tmp_path / 'ran')!r}, 'w').close()\n"
    files = {name: spy * name.lower().endswith(".py") + text for name, text in files.items()}
    installing.install(parcel_at(zip_of(tmp_path / "a.zip", files)), Profile(Library(MODES)))
    assert sorted(Path(name).name for name in tree(home)) == installed
    assert [it.problem for it in discover() if it.name == "stones"] == [""] and not (
        tmp_path / "ran"
    ).exists()
    assert callable(resolve(["stones"])[0].module().setup)


def test_a_pack_with_no_rule_gets_no_warning_and_keeps_nothing_that_could_run(floodline, home, tmp_path):
    extras = dict.fromkeys(["mod.pyc", "mod.so", "a.pth", "helper.py", "sub/mod.py", "run.bat"], "import os")
    _, output, _ = floodline("mods", "install", zip_of(tmp_path / "stones.zip", PLAIN | extras))
    assert "It holds no code." in output and "Python" not in output
    assert sorted(tree(home / "mods" / "stones")) == sorted(PLAIN)


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        *(
            ({name: ""}, "outside")
            for name in ("../a", "b/../../a", "..\\a", "/a", "C:\\a", "C:a", "\\\\b\\a")
        ),
        *(
            ({name: ""}, "cannot be a file's name")
            for name in ("NUL.txt", "b/com¹", "mod.py.", "b/a:c", "a\nb", "a" * 200)
        ),
        ({link("a.level"): "spit.level"}, "is a link"),
        ({"Spit.level": SPIT}, "would have one name"),
        ({"a": "", "a/b": ""}, "would have one name"),
        ({"A/b": "", "a/c": ""}, "would have one name"),
        ({"é.txt": "", "e\u0301.txt": ""}, "would have one name"),
        ({f"{number}.txt": "" for number in range(1000)}, "too many files"),
        ({"a.txt": "0" * 60_000, "b.txt": "0" * 60_000}, "unpacks to too much"),
        ({"mod.toml": 'name = "../a"'}, "a mod's name is"),
        ({"mod.toml": 'name = "con"'}, "can be named 'con'"),
        ({"mod.toml": 'name = "sharks"'}, "already bundled"),
        ({"chart.toml": "chapters = []"}, "lists 0 levels"),
    ],
)
def test_a_bad_zip_is_refused_with_nothing_written(extra, words, floodline, tmp_path, monkeypatch):
    monkeypatch.setattr(contents, "MOST_BYTES", 100_000)
    file = zip_of(tmp_path / "stones.zip", PLAIN | extra)
    status, _, errors = floodline("mods", "install", file)
    assert status == 2 and words in errors and list(tmp_path.iterdir()) == [file]


def test_a_zip_that_lies_about_a_size_or_is_cut_short_or_holds_two_mods_is_refused(tmp_path):
    data = zip_of(tmp_path / "a.zip", PLAIN | {"a.txt": "0" * 70_000}).read_bytes()
    for damaged in (data.replace((70_000).to_bytes(4, "little"), (7).to_bytes(4, "little")), data[:-30]):
        (tmp_path / "a.zip").write_bytes(damaged)
        with pytest.raises(InputError, match="damaged or cut short"):
            parcel_at(tmp_path / "a.zip")
    with pytest.raises(InputError, match="more than one mod"):
        parcel_at(zip_of(tmp_path / "a.zip", under("a/", PLAIN) | under("b/", PLAIN)))


def test_a_zip_of_heightmaps_is_no_mod(tmp_path):
    files = {"skye.asc": "ncols 1", "plot.py": "import numpy", "setup.py": "from setuptools import setup"}
    assert parcel_at(zip_of(tmp_path / "skye.zip", files)) is None


def test_replacing_asks_keeps_the_old_and_leaves_the_new_off(floodline, home, tmp_path, monkeypatch):
    lay_out(
        home,
        {
            "mods/old name.py": '# /// mod\n# name = "stones"\n# ///',
            "settings.toml": 'enabled_mods = ["stones"]',
        },
    )
    file, before = zip_of(tmp_path / "stones.zip", RULED), tree(home)
    status, output, errors = floodline("mods", "install", file)
    assert status == 2 and "replaces old name.py" in output and "--replace" in errors and tree(home) == before

    with monkeypatch.context() as patch:
        rename = Path.rename
        patch.setattr(
            Path, "rename", lambda it, to: rename(it, to / "a" / "b" if to.name == "stones" else to)
        )
        assert "could not be installed" in floodline("mods", "install", file, "--replace")[2]
    assert tree(home / "mods") == {"old name.py": before["mods/old name.py"]}

    lay_out(home, {"settings.toml": 'enabled_mods = ["stones"]'})
    assert [floodline("mods", "install", file, "--replace")[0] for _ in range(2)] == [0, 0]
    kept = tree(home / "mods" / "_replaced")
    assert kept["old name-1.py"] == before["mods/old name.py"] and "stones-1/mod.py" in kept
    assert SettingsFile(MODES).preferences.enabled_mods == [] and not resolve(["stones"])[0].problem


def test_nothing_is_installed_under_a_switch_that_cannot_be_turned_off(floodline, home, tmp_path):
    lay_out(home, {"settings.toml": 'version = 99\nenabled_mods = ["stones"]'})
    status, _, errors = floodline("mods", "install", zip_of(tmp_path / "stones.zip", RULED))
    assert status == 2 and "switched off" in errors and list(tree(home)) == ["settings.toml"]


@pytest.mark.parametrize("name", ["skerries", "survival"])
def test_a_packed_mod_is_installed_as_it_was(name, floodline, home, tmp_path):
    (bundled,) = resolve([name])
    assert floodline("mods", "pack", name, "--dir", tmp_path)[0] == 0
    assert "hides the bundled" in floodline("mods", "install", tmp_path / f"{name}.zip")[1]
    (own,) = resolve([name])
    assert (own.origin, own.manifest) == ("mods folder", bundled.manifest)
    assert parcel_at(own.path).files == parcel_at(bundled.path).files
