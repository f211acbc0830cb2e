import os
import subprocess
import sys
import zipfile
from shutil import which

import pytest

from game.api import FloodIt, InputError, Island, ModError, load
from game.engine.loadout import Loadout
from game.island.game import ISLAND
from game.modding.discovery import discover, resolve

NOTHING = "def setup(mod): pass"


def rules(*mods):
    return Loadout(ISLAND, ("scuba",), tuple(resolve(mods))).rulebook()


def test_mods_load_by_dependency_then_by_name(write_mod):
    paths = [
        write_mod("c", NOTHING),
        write_mod("a", NOTHING, 'dependencies = ["c", "scuba"]'),
        write_mod("b", NOTHING),
    ]
    assert list(rules(*paths).versions) == ["b", "c", "a"]


@pytest.mark.parametrize(
    ("mods", "words"),
    [
        ({"a": 'dependencies = ["b"]', "b": 'dependencies = ["a"]'}, "cycle: a -> b -> a"),
        ({"a": 'dependencies = ["ghost"]'}, "mod 'a'.*missing dependency 'ghost'"),
        ({"a": 'dependencies = ["engineer"]'}, "missing dependency 'engineer'"),
        ({"a": 'name = "x"', "b": 'name = "x"'}, "mod 'x'.*duplicate name.*b.py and .*a.py"),
        ({"flooding": ""}, "duplicate name.*built-in"),
        ({"a": "api = 2\nnovelty = 1"}, "mod 'a'.*API version 2"),
        ({"a": "verison = 1"}, "no key `verison`: did you mean `version`"),
        (
            {"a": 'mode.best = "high"'},
            '`mode.best` must be "(highest|lowest)" or "(highest|lowest)"; not "high"',
        ),
        (
            {"a": "mode.options = { players = [1, 2] }"},
            r"`mode.options.players` must be .*number.*; not \[1, 2\]",
        ),
        ({"a": 'games = "island"'}, "`games` must be a list in square brackets, each text"),
        ({"a": "settings.n = { low = 1 }"}, "`settings.n.default` is missing"),
        ({"a": "settings.n = 1979-05-27"}, "`settings.n` must be a table"),
        ({"a": 'mode.picture = "gem"'}, "`picture` belongs at the top"),
        ({"a": "version = "}, "line 2"),
        ({"a": 'name = "../a"'}, "a mod's name is"),
        ({"a": 'games = ["flood_it"]'}, "not for Forbidden Island"),
        ({"a": "settings.n = { default = 5, high = 3 }"}, "at most 3"),
    ],
)
def test_a_bad_manifest_is_reported_by_name(write_mod, mods, words):
    with pytest.raises(ModError, match=words):
        rules(*(write_mod(name, NOTHING, manifest) for name, manifest in mods.items()))


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("def setup(mod)\n  pass", r"a.py, line 3\): SyntaxError"),
        ("x = 1\nimport nowhere", r"line 4\): ModuleNotFoundError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("x = 1", r"no function setup\(mod\)"),
        ("def setup(mod):\n  1 / 0", r"line 4\): ZeroDivisionError"),
        ("def setup(mod): mod.add_action('zap', key='H')", "key clash: H is for 'hint', not also 'zap'"),
        ("def setup(mod): mod.add_action('zap', key='W')", "key clash: W .*hexagons"),
        ("def setup(mod): mod.add_action('zap', key='S')", "'swim', not also 'zap'"),
        ("def setup(mod): mod.add_action('zap', key='Bell')", "no key named 'BELL'"),
        ("def setup(mod): mod.add_action('swim')", "duplicate action 'swim': 'scuba'"),
        ("def setup(mod): mod.add_shape('terrain', print)", "duplicate shape"),
        ("def setup(mod): mod.add_system(System, after='nothing')", "no system 'nothing'"),
        ("def setup(mod): mod.add_system(System, after='rescue', before='pickup')", "cycle"),
        (
            "def setup(mod): mod.add_system(System, name='x', after='y'); mod.add_system(System, name='y', after='x')",
            "cycle: x, y",
        ),
        ("def setup(mod): mod.add_component(int)", "must be a dataclass"),
        ("def setup(mod): mod.add_sprite('x', 'gone.png')", "gone.png"),
        ("def setup(mod): mod.add_sprite('x', rows=['q'])", "'q'.*palette"),
        ("def setup(mod): mod.add_sound(Won, 'moo')", "no sound 'moo'"),
    ],
)
def test_a_mod_that_fails_to_load_is_named_with_its_file_and_line(write_mod, body, words):
    with pytest.raises(ModError, match=words) as failure:
        rules(write_mod("a", body))
    assert failure.value.mod == "a"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("def setup(mod): mod.on_start(lambda world: world.spawn(object()))", "not a registered component"),
        ("def setup(mod): mod.on_start(lambda world: world.spawn(Position(-4)))", "no cell -4"),
        ("def setup(mod): mod.on(Stepped, lambda world, event: world.emit(event))", "no end"),
        ("def setup(mod): mod.add_system(System)", "needs a process"),
        ("def setup(mod): mod.add_shape('odd', lambda *_: [1, 2])", "must give 289 finite heights"),
    ],
)
def test_a_mod_that_fails_in_play_is_named(write_mod, body, words):
    with pytest.raises(ModError, match=f"mod 'a'.*{words}"):
        Island("odd" if "odd" in body else "mountain", 16, "a", mods=[write_mod("a", body)])


def test_two_mods_own_systems_and_components_files_collide_with_nothing(tmp_path):
    for name, imports in (
        ("one", "import systems\nfrom components import Mark"),
        ("two", "from . import systems\nfrom .components import Mark"),
    ):
        (folder := tmp_path / name).mkdir()
        (folder / "mod.toml").write_bytes(f'\ufeffName = "{name}"\r\nversion = 1.5\r\n'.encode())
        (folder / "components.py").write_text(
            "from dataclasses import dataclass\n@dataclass\nclass Mark:\n  by: str"
        )
        (folder / "systems.py").write_text(f"WHO = {name!r}")
        (folder / "mod.py").write_text(
            f"{imports}\ndef setup(mod):\n  mod.add_component(Mark)\n  mod.on_start(lambda w: w.spawn(Mark(systems.WHO)))"
        )
    run = Island(size=16, seed="a", mods=[tmp_path / "one", tmp_path / "two"])
    assert [run.world.single(run.module(name).Mark).by for name in ("one", "two")] == ["one", "two"]
    assert run.world.rules.versions == {"one": "1.5", "two": "1.5"}
    assert hasattr(sys.modules["systems"], "core") and hasattr(sys.modules["components"], "island")


def test_an_edit_is_picked_up_even_within_the_same_second(write_mod):
    defaults = [
        rules(write_mod("a", f"def setup(mod): mod.add_setting('n', {n})")).setting("a", "n").default
        for n in (1, 2)
    ]
    assert defaults == [1, 2]


def test_finding_a_mod_or_opening_its_save_runs_none_of_its_code(
    write_mod, home, tmp_path, floodline, python
):
    trace = tmp_path / "ran"
    write_mod("spy", f'open({str(trace)!r}, "w").close()\n{NOTHING}', 'description = "Spies"', home / "mods")
    python(
        "import sys; from game.api import *; Island(size=16, mods=['spy']).save(sys.argv[1])",
        tmp_path / "run.json",
    )
    trace.unlink()
    status, listing, _ = floodline("mods", "list")
    assert status == 0 and "spy 0 (off; island; mods folder)" in listing and "Spies" in listing
    with pytest.raises(InputError, match="needs the mod 'spy'"):
        load(tmp_path / "run.json")
    assert floodline("verify", tmp_path / "run.json")[0] == 2
    assert not trace.exists()
    assert floodline("verify", tmp_path / "run.json", "--mod", "spy")[0] == 0 and trace.exists()


def test_two_found_mods_with_one_name_are_both_named(write_mod, home):
    write_mod("diagonals", NOTHING, folder=home / "mods")
    assert [bool(source.problem) for source in discover() if source.name == "diagonals"] == [True, True]
    with pytest.raises(ModError, match="duplicate name"):
        FloodIt(mods=["diagonals"])


def test_a_pip_installed_mod_is_found_without_being_imported(tmp_path, monkeypatch):
    about = "tide_pack-1.dist-info"
    files = {
        "tide_pack/__init__.py": "",
        "tide_pack/slow.py": '"""A slow tide."""\ndef install(mod): mod.remove_system("water_rise")',
        f"{about}/METADATA": "Metadata-Version: 2.1\nName: tide-pack\nVersion: 1\n",
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{about}/entry_points.txt": "[floodline.mods]\nslow_tide = tide_pack.slow:install\n",
    }
    files[f"{about}/RECORD"] = "".join(f"{name},,\n" for name in (*files, f"{about}/RECORD"))
    with zipfile.ZipFile(wheel := tmp_path / "tide_pack-1-py3-none-any.whl", "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    uv = os.environ.get("UV") or which("uv")
    pip = (
        [uv, "pip", "install", "--python", sys.executable] if uv else [sys.executable, "-m", "pip", "install"]
    )
    subprocess.run([*pip, "--quiet", "--target", tmp_path / "site", wheel], check=True)
    monkeypatch.syspath_prepend(tmp_path / "site")
    (source,) = (source for source in discover() if source.origin == "installed")
    assert (source.name, source.manifest.description) == (
        "slow_tide",
        "A slow tide.",
    ) and "tide_pack" not in sys.modules
    run = Island(size=16, seed="a", mods=["slow_tide"])
    run.advance(400)
    assert run.water_level == 0
