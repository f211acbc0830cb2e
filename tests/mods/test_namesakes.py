"""A mod that a later release bundles never takes the place of a player's own."""

import pytest

import resources
from game.modding.discovery import discover, enabled, resolve

NOTHING = "def setup(mod): pass"


@pytest.fixture(autouse=True)
def bundled(write_mod, tmp_path, monkeypatch):
    monkeypatch.setattr(resources, "MODS", tmp_path / "bundled")
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return {name: write_mod(name, NOTHING, folder=resources.MODS) for name in ("portals", "sharks")}


@pytest.fixture(params=["mods folder", "installed", "file", "folder"])
def own_portals(request, write_mod, home, tmp_path, monkeypatch):
    if request.param == "installed":
        (about := tmp_path / "site/gates-1.dist-info").mkdir(parents=True)
        (about / "METADATA").write_text("Name: gates\nVersion: 1\n")
        (about / "entry_points.txt").write_text("[floodline.mods]\nportals = gates_of_mine\n")
        path = write_mod("gates_of_mine", NOTHING, folder=about.parent)
        monkeypatch.syspath_prepend(about.parent)
        return path
    if request.param == "folder":
        return write_mod("__init__", NOTHING, folder=tmp_path / "here/portals").parent
    return write_mod(
        "portals", NOTHING, folder=tmp_path / "here" if request.param == "file" else home / "mods"
    )


def test_a_players_own_mod_wins(own_portals):
    assert [source.path for source in resolve(["portals"])] == [own_portals]
    assert [source.problem for source in discover() if source.name == "portals"] == [""]


def test_a_mod_of_release_1_keeps_its_name(write_mod, bundled, tmp_path):
    write_mod("sharks", NOTHING, folder=tmp_path / "here")
    assert resolve(["sharks"])[0].path == bundled["sharks"]


def test_a_script_or_a_folder_that_only_has_its_name_does_not_hide_it(bundled, tmp_path):
    (tmp_path / "here/portals").mkdir()
    (tmp_path / "here/portals.py").write_text("from game.api import Island\nIsland(mods=['portals'])")
    assert resolve(["portals"])[0].path == bundled["portals"]


def test_to_switch_one_on_is_never_to_switch_on_the_other(write_mod, bundled, home):
    (the_games,) = resolve(["portals"])
    assert enabled(["portals"]) == [] and enabled([the_games.switch]) == [the_games]
    own = write_mod("portals", NOTHING, folder=home / "mods")
    assert [source.path for source in enabled(["portals"])] == [own] and enabled([the_games.switch]) == []
