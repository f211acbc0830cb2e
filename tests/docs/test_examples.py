"""Every example in the manual is run, or read as the game would read it."""

import json
import re
import shlex
import tomllib
from unittest.mock import ANY

import pytest

from game.api import FloodIt, load
from game.island.heightmaps import open_heightmap
from game.modding.manifest import read_manifest
from game.modes import MODES
from game.storage.level_text import is_level
from game.storage.settings_file import SettingsFile
from tests.docs.manual import FLOODLINE, ROOT, examples, text_of

EXAMPLES = list(examples())
RECIPE_OF_A_PACK = re.findall(r"(?s)## A pack of levels.*?\n## ", text_of(ROOT / "docs" / "recipes.md"))[0]


def kind_of(example):
    if example.language != "python" and example.text in RECIPE_OF_A_PACK:
        return "text"  # tests/mods/test_packs.py tries its files together
    if example.language == "python":
        return "mod" if "def setup(" in example.text else "script"
    return "level" if is_level(example.text) else example.language


def every(kind):
    chosen = [it for it in EXAMPLES if kind_of(it) == kind]
    return pytest.mark.parametrize("text", [it.text for it in chosen], ids=[it.place for it in chosen])


def test_no_example_is_of_a_kind_that_nothing_tries():
    """`text` is a picture of something, such as a folder."""
    assert {kind_of(it) for it in EXAMPLES} == {"mod", "script", "sh", "toml", "level", "csv", "json", "text"}


@every("mod")
def test_a_mod_passes_the_check_with_no_warning(text, glance, tmp_path):
    (mod := tmp_path / "example.py").write_text(text, "utf-8")
    assert glance(mod) == []


def test_the_scripts_run_with_no_display_and_no_arcade(python, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    program = (
        "import sys\nfor it in sys.argv[1:]: exec(it, {})\nprint({'arcade', 'pyglet'} & set(sys.modules))"
    )
    scripts = [it.text for it in EXAMPLES if kind_of(it) == "script"]
    assert python(program, *scripts, DISPLAY="").endswith("set()\n")


def parse(words):
    """As far as the command's own function, which is not called."""
    command = FLOODLINE
    while words and words[0] in getattr(command, "commands", ()):
        command, *words = command.commands[words[0]], *words[1:]
    command.make_context("floodline", list(words))
    assert not (hasattr(command, "commands") and words), words


@every("sh")
def test_a_command_line_is_understood(text, floodline):
    for line in text.splitlines():
        words = [word for word in shlex.split(line, comments=True) if not re.match(r"[A-Z_]+=", word)]
        if words[0] in ("floodline", "scripts/play"):
            parse(words[1:])
        assert all((ROOT / word).exists() for word in words if word.startswith(("scripts/", "tests/")))
        if printed := re.search(r"# (\{.*)", line):
            assert json.loads(floodline(*words[1:])[1]) == json.loads(printed[1])


@every("toml")
def test_settings_or_a_manifest_are_read_with_no_mistake(text, home):
    home.mkdir()
    if isinstance(tomllib.loads(text).get("version"), int):
        (home / "settings.toml").write_text(text, "utf-8")
        file = SettingsFile(MODES)
        assert file.path.exists() and file.mistakes == []
    else:
        (home / "mod.toml").write_text(text, "utf-8")
        assert read_manifest(home, "example").name


@every("level")
def test_a_level_passes_its_check_and_can_be_played(text, floodline, tmp_path):
    (level := tmp_path / "example.level").write_text(text, "utf-8")
    assert floodline("level", "check", level)[::2] == (0, "") and load(level).status == "playing"


@every("csv")
def test_a_table_of_heights_is_read(text, tmp_path):
    (table := tmp_path / "example.csv").write_text(text, "utf-8")
    assert open_heightmap(table).values.tolist() == [[0, 2.5, 0], [4, 992, 6], [ANY, 7, 1]]


@every("json")
def test_a_run_files_envelope_is_todays(text, tmp_path):
    FloodIt(2).save(file := tmp_path / "run.json")
    shown, real = json.loads(text), json.loads(file.read_bytes())
    assert shown.keys() == real.keys() and all(shown[it] == real[it] for it in ("format", "version"))
