"""Two mods that take over the same thing, and a code whose mod has changed since."""

import warnings

import pytest

from game.api import FloodIt, Island, load
from game.engine.loadout import Loadout
from game.island.game import ISLAND
from game.modding.discovery import resolve
from game.modding.scripting import named_mods

STILL = "class Still(System):\n  def process(self, world): pass\n"
REPLACE, REMOVE = "mod.replace_system('water_rise', Still)", "mod.remove_system('water_rise')"
PAINT, SCORE = "mod.replace_layer('gulls', max)", "mod.add_score(max, replaces='movement')"


@pytest.fixture
def doing(write_mod):
    return lambda name, call, manifest="": write_mod(name, f"{STILL}def setup(mod): {call}", manifest)


def warnings_of(*mods):
    return Loadout(ISLAND, (), tuple(resolve(mods))).rulebook().warnings


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        (REPLACE, REPLACE, "'a' and 'b' both replace the system 'water_rise'; that of 'b' holds"),
        (REPLACE, REMOVE, "'b' removes the system 'water_rise', and 'a' replaces it; it is removed"),
        (REMOVE, REPLACE, "'a' removes the system 'water_rise', and 'b' replaces it; that of 'b' holds"),
        (PAINT, PAINT, "'a' and 'b' both replace the layer 'gulls'; that of 'b' holds"),
        (SCORE, SCORE, "'a' and 'b' both replace the score of 'movement'; both of theirs are counted"),
    ],
)
def test_a_clash_names_both_mods_and_what_holds(doing, first, second, words):
    assert warnings_of(doing("b", second), doing("a", first)) == [
        (mod, f"Mods clash: {words}") for mod in "ab"
    ]


def test_mods_that_agree_or_depend_on_each_other_do_not_clash(doing):
    assert warnings_of(doing("a", REMOVE), doing("b", REMOVE), doing("c", f"{PAINT}; {PAINT}")) == []
    between = doing("b", "pass", 'dependencies = ["c"]')
    assert warnings_of(doing("a", REPLACE, 'dependencies = ["b"]'), between, doing("c", REPLACE)) == []


def test_scripts_and_commands_hear_of_a_clash(doing, floodline, tmp_path):
    mods = [doing("a", REPLACE), doing("b", REPLACE)]
    with pytest.warns(UserWarning, match="'a' and 'b'") as heard:
        Island(size=16, seed="a", mods=mods).save(tmp_path / "run.json")
        load(tmp_path / "run.json")
    assert [it.filename for it in heard] == [__file__] * 2
    status, _, errors = floodline("verify", tmp_path / "run.json", "--mod", mods[0], "--mod", mods[1])
    assert status == 0 and errors.startswith("floodline: warning: Mods clash: 'a' and 'b'")


CHEST = """
@dataclass
class Chest:
    coins: int
def bury(world):
    world.spawn(Chest(5), Position(20), Look("gem"))
    if world.query(Ground):
        reshape(world, 40, 90)
    else:
        world.add(world.cell_entity(7), Wild())
def setup(mod):
    mod.add_component(Chest)
    mod.on_start(bury)
"""
MANIFEST = 'version = "1.0"\ngames = ["island", "flood_it"]'


@pytest.mark.parametrize(
    ("game", "old", "new", "words"),
    [
        (Island, "(20)", "(21)", "not the island that the code was made from: mod 'chest' has been edited"),
        (Island, "40, 90", "40, 95", "not the island"),
        (FloodIt, "Chest(5)", "Chest(6)", "not the board"),
        (FloodIt, "Wild", "Rock", "not the board"),
        (FloodIt, "1.0", "1.1", "may play differently: mod 'chest' was 1.0, and is now 1.1"),
        (Island, "\n", "\r\n", ""),
        (FloodIt, "def bury", "# Treasure.\ndef bury", ""),
        (FloodIt, "Chest", "Coffer", ""),
        (FloodIt, "gem", "star", ""),
    ],
)
def test_a_code_says_when_its_mod_has_changed(write_mod, game, old, new, words):
    mod = write_mod("chest", CHEST, MANIFEST)
    code = game(size=16 if game is Island else 5, seed="a", mods=[mod]).code
    mod.write_bytes(mod.read_text().replace(old, new).encode())
    named_mods.clear()
    with warnings.catch_warnings(record=True, action="always") as heard:
        assert load(code, [mod]).status == "playing"
    assert [words in str(it.message) for it in heard] == ([True] if words else [])


def test_a_pip_mod_has_its_packages_version_and_fits_a_save_that_recorded_0(
    write_mod, tmp_path, monkeypatch, floodline
):
    FloodIt(3, mods=[write_mod("calm", "def setup(mod): pass", 'games = ["flood_it"]')]).save(
        save := tmp_path / "run.json"
    )
    (about := tmp_path / "tides-2.5.dist-info").mkdir()
    (about / "METADATA").write_text("Name: tides\nVersion: 2.5\n")
    (about / "entry_points.txt").write_text("[floodline.mods]\ncalm = calm\nrough = rough\n")
    write_mod("rough", "def setup(mod): pass", 'version = "7"')
    monkeypatch.syspath_prepend(tmp_path)
    listing = floodline("mods", "list")[1]
    assert "calm 2.5 (" in listing and "rough 7 (" in listing
    assert resolve(["calm"])[0].reread().manifest.version == "2.5"
    status, output, _ = floodline("verify", save, "--mod", "calm")
    assert status == 0 and "other rules" not in output
