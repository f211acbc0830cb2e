"""What players have stored must open in every later release. Add samples; never change or remove one."""

import json
import shutil
import zlib
from pathlib import Path

import pytest

from game.api import FloodIt, Island, load
from game.mods.discovery import resolve
from game.storage.library import Library
from game.storage.reviving import loadout_for, replayed
from game.storage.run_files import RULES_VERSION, read_run
from game.storage.settings_file import SettingsFile

SAMPLES = Path(__file__).parent / "samples"
MODS = ["atoll", "diagonals", "sharks", "volcano", *sorted(SAMPLES.glob("mods-*/*.py"))]
CODES = [
    code for path in sorted(SAMPLES.glob("codes-*.json")) for code in json.loads(path.read_text("utf-8"))
]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """This file is also run on its own, against an installed game."""
    monkeypatch.setenv("FLOODLINE_HOME", str(tmp_path))
    return tmp_path


def beginning(game):
    """What a code promises, in terms that no later component can change."""
    if isinstance(game, FloodIt):
        return {"tiles": zlib.crc32(json.dumps(game.tiles.tolist()).encode())}
    places = json.loads(json.dumps([game.helicopter, *game.players, *game.pieces]))
    return {"heights": zlib.crc32(json.dumps(game.heights.tolist()).encode()), "places": places}


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("run-*/*.json")), ids=lambda path: path.stem)
def test_a_stored_run_opens_as_it_was_and_under_the_same_rules_replays_as_recorded(path):
    saved, game = read_run(path), load(path, MODS)
    score = game.steps if isinstance(game, Island) else game.moves
    assert (game.status, score) == (saved.result.status, saved.result.score)
    if saved.rules == RULES_VERSION:
        assert game.digest() == saved.result.digest
        assert replayed(saved, loadout_for(saved, resolve(MODS)).rulebook()) == saved.result


@pytest.mark.parametrize("sample", CODES, ids=lambda sample: sample["code"][:19])
def test_a_code_and_its_seed_still_mean_the_same_game(sample):
    assert beginning(load(sample["code"], MODS)) == sample["beginning"]
    made = (Island if "places" in sample["beginning"] else FloodIt)(**sample["options"])
    assert (made.code, made.par) == (sample["code"], sample["par"])
    assert sample.get("digest") in (None, made.digest())


def test_stored_settings_and_records_open(home):
    shutil.copytree(SAMPLES / "home-1", home, dirs_exist_ok=True, copy_function=shutil.copyfile)
    file, library = SettingsFile(), Library()
    chosen = file.preferences
    assert (file.mistakes, chosen.number("music_volume"), chosen.island_options().grid) == ([], 30, "hex")
    assert (chosen.keys, chosen.enabled_mods) == ({"two": {"p2_up": "Z"}}, ["sharks"])
    assert chosen.mod_settings == {"sharks": {"count": 8}}
    ((record, replay),) = library.history()
    assert (record.medal, record.mode, library.open(replay).result.score) == (
        "gold",
        "6 × 6 · 4 colours · Normal",
        record.score,
    )


def test_stored_keys_by_place_and_marks_of_help_open(home):
    shutil.copytree(SAMPLES / "home-2", home, dirs_exist_ok=True, copy_function=shutil.copyfile)
    file, library = SettingsFile(), Library()
    assert (file.mistakes, file.preferences.keys) == ([], {"two": {"p2_up": "Z", "p1_swim": "place:M"}})
    helped = [Island(size=16, seed="helped"), FloodIt(5, seed="helped"), FloodIt(5, seed="another")]
    assert [library.had_help(game._run.start) for game in helped] == [True, True, False]
