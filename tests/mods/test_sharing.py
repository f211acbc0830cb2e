"""What is packed and installed is the mod that its author meant, whole and under its own name."""

import pytest
from PIL import Image

from game.api import InputError
from game.modding.discovery import resolve
from game.modding.parcels import parcel_at
from tests.packs import PLAIN, lay_out, tree, zip_of

IDLE = "def setup(mod): pass\n"
PRETTY = """# /// mod
# picture = "icon.png"
# ///
WORDS = "words.txt"
def setup(mod): mod.add_sprite("pic", "art/pic.png")
"""


@pytest.fixture
def here(tmp_path, monkeypatch):
    (folder := tmp_path / "here").mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.mark.parametrize("sent", ["pretty.py", "pretty.zip"])
def test_a_one_file_mod_takes_the_files_that_it_names_and_no_others(sent, floodline, here, home, glance):
    lay_out(here, {"pretty.py": PRETTY, "words.txt": "", "diary.txt": "", "art/other.png": ""})
    for name in ("icon.png", "art/pic.png"):
        Image.new("RGB", (4, 4)).save(here / name)
    assert "with art/pic.png, icon.png, words.txt" in floodline("mods", "pack", "pretty")[1]
    assert floodline("mods", "install", sent)[0] == 0
    assert sorted(tree(home / "mods/pretty")) == ["__init__.py", "art/pic.png", "icon.png", "words.txt"]
    assert glance("pretty") == [] and resolve(["pretty"])[0].picture == str(home / "mods/pretty/icon.png")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ('add_sprite("a", "gone.png")', "needs 'gone.png'"),
        ('add_sound(int, "../up.wav")', "needs '../up.wav'"),
        ('add_sprite("a", f"{mod}.png")', "line 1 builds the name"),
        ('add_sprite("a", mod.name + ".png")', "line 1 builds the name"),
    ],
)
def test_one_whose_files_cannot_go_with_it_is_refused(call, words, floodline, here):
    lay_out(here.parent, {"here/a.py": f"def setup(mod): mod.{call}", "up.wav": ""})
    for command in ("pack", "install"):
        status, _, errors = floodline("mods", command, "a.py")
        assert status == 2 and words in errors


@pytest.mark.parametrize(
    ("name", "words"),
    [("beacon", 'write "beacon.png"'), ("../a.png", "PNG beside"), ("b.png", "no such file")],
)
def test_a_picture_that_cannot_be_used_fails_the_check(name, words, floodline, write_mod):
    status, _, errors = floodline("mods", "check", write_mod("a", IDLE, f'picture = "{name}"'))
    assert status == 1 and words in errors


@pytest.mark.parametrize(
    "path", ["tide_master.py", "tide-main.py", "tide_master/__init__.py", "tide-main/__init__.py"]
)
def test_a_name_that_ends_as_a_download_does_is_kept(path, floodline, here):
    lay_out(here, {path: IDLE})
    name = path.partition("/")[0].removesuffix(".py")
    assert floodline("mods", "pack", name)[0] == 0
    assert parcel_at(here / f"{name}.zip").name == parcel_at(here / path).name == name


def test_a_script_beside_a_zipped_mod_is_not_run_in_its_place(floodline, here):
    files = {"proj/wave.py": IDLE, "proj/main.py": "raise SystemExit"}
    assert "left out: main.py" in floodline("mods", "install", zip_of(here / "proj.zip", files))[1]
    assert callable(resolve(["wave"])[0].module().setup)
    with pytest.raises(InputError, match=r"imports main\.py"):
        parcel_at(zip_of(here / "proj.zip", files | {"proj/wave.py": f"import main\n{IDLE}"}))


@pytest.mark.parametrize(
    ("files", "origin"),
    [
        ({"night/__init__.py": "from .core import (\n    setup,\n)"}, "path"),
        ({"night.py": "from mine import (\n    begin as setup,\n)"}, "path"),
        ({"night.py": "if True:\n\tdef setup(mod): pass"}, "path"),
        ({"night.py": "from game.api import *\nclass A:\n    def setup(self): pass"}, "bundled"),
        ({"night/stars.png": ""}, "bundled"),
    ],
)
def test_a_local_mod_hides_a_newly_bundled_one_however_it_gets_its_setup(files, origin, here):
    lay_out(here, files)
    assert resolve(["night"])[0].origin == origin


@pytest.mark.parametrize("chart", ["tides = [1, 2]", '[[chapters]]\nlevels = ["a"]'])
def test_a_mod_with_a_chart_toml_of_its_own_is_no_pack(chart, floodline, here):
    lay_out(here / "charted", {"mod.toml": "", "mod.py": IDLE, "chart.toml": chart})
    assert not resolve(["charted"])[0].is_pack and "A rule" in floodline("mods", "install", "charted")[1]


def test_an_installed_copy_is_not_silently_taken_for_the_one_being_edited(floodline, here, home):
    lay_out(home / "mods", {"tide.py": "def setup(mod): 1 / 0"})
    lay_out(here, {"tide.py": IDLE})
    _, output, errors = floodline("mods", "check", "tide")
    assert f"Using {home / 'mods' / 'tide.py'}" in output and "For the one in this folder" in errors
    assert floodline("mods", "pack", "tide")[0] == 0
    assert list(parcel_at(here / "tide.zip").files.values()) == [(here / "tide.py").read_bytes()]


def test_a_pack_says_once_whether_what_it_needs_is_missing_or_off(floodline, here, home):
    lay_out(here / "storm", PLAIN | {"mod.toml": 'dependencies = ["thunder", "portals"]'})
    assert "needs 'thunder', which the zip does not hold" in floodline("mods", "pack", "storm")[1]
    assert "It needs 'thunder', which is not installed." in floodline("mods", "install", "storm.zip")[1]
    lay_out(home / "mods", {"thunder.py": IDLE})
    status, output, errors = floodline("mods", "check", "./storm")
    assert status == 1 and "'thunder', which is switched off" in errors and "line 1" not in output + errors
