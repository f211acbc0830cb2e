"""What players have stored must open in every later release. Add samples; never change or remove one."""

import json
import runpy
import shutil
import zlib
from pathlib import Path

import pytest

from game.api import FloodIt, Island, Position, Swimming, load
from game.engine.contest import Opponent
from game.engine.match import Match
from game.engine.mode import Recipe
from game.modding.discovery import enabled, resolve
from game.modes import MODES
from game.storage.codes import share_code
from game.storage.help_marks import mark_of
from game.storage.library import Library
from game.storage.opponents import recall_opponent
from game.storage.records import bests
from game.storage.run_files import read_run
from game.storage.settings_file import SettingsFile

SAMPLES = Path(__file__).parent / "samples"
MODS = ["atoll", "diagonals", "sharks", "volcano", *sorted(SAMPLES.glob("mods-*/*.py"))]
CODES = [
    code for path in sorted(SAMPLES.glob("codes-*.json")) for code in json.loads(path.read_text("utf-8"))
]
WILD_CODES = [
    code for path in sorted(SAMPLES.glob("wild-codes-*.json")) for code in json.loads(path.read_text("utf-8"))
]
MARKED_CODES = json.loads((SAMPLES / "modded-codes-2.json").read_text("utf-8"))
RACE_CODES = json.loads((SAMPLES / "race-codes-2.json").read_text("utf-8"))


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


def unmarked(game):
    """Its code as release 1 wrote it: one with mods has since gained a fingerprint."""
    return share_code(game._match.mode, game.world.start) if game.world.start.mods else game.code


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("run-*/*.json")), ids=lambda path: path.stem)
def test_a_stored_run_opens_as_it_was_and_replays_as_recorded(path):
    saved, game = read_run(path, MODES), load(path, MODS)
    score = game.score if isinstance(game, Island | FloodIt) else game.moves
    assert (game.status, score) == (saved.result.status, saved.result.score)
    assert game.digest() == saved.result.digest
    assert saved.using(resolve(MODS)).replayed() == saved.result and not saved.other_rules(game.world.rules)


@pytest.mark.parametrize("run", ["hex_atoll", "flood_it_diagonals", "square_sharks", "square_volcano"])
def test_a_mod_that_release_1_bundled_still_plays_as_it_did(run):
    """As a player's own copy of it would. The tutorial's mods are in the runs above."""
    saved = read_run(SAMPLES / "run-1" / f"{run}.json", MODES)
    copies = resolve(SAMPLES / "bundled-1" / f"{name}.py" for name in saved.start.mods)
    assert copies and saved.using(copies).replayed() == saved.result


@pytest.mark.parametrize("is_declared", [True, False])
def test_a_mod_built_on_release_1s_sharks_and_volcano_gets_them(is_declared, tmp_path):
    text = (SAMPLES / "bundled-1" / "lifeguard.py").read_text("utf-8")
    (mod := tmp_path / "the_lifeguard.py").write_text(text.replace("dependencies", "#", not is_declared))
    run = Island(size=16, seed="a", mods=["sharks", "volcano", mod], extras=())
    run.advance(60)
    world, sharks, seen = run.world, run.module("sharks"), run.module("the_lifeguard").seen
    (player,) = sharks.prey(world)
    world.add(player, Swimming())
    world.get(player, Position).cell = world.query(sharks.Shark, Position)[0][2].cell
    run.advance()
    assert run.status == "playing" and seen[-1] == world.cell_of(player)
    assert load(run.code, ["sharks", "volcano", mod]).world.start.mods == world.start.mods
    assert (world.start.mods["sharks"], world.start.mods["volcano"]) == ("1.0", "1.0")


def test_what_mods_new_wrote_in_release_1_still_passes_its_own_test():
    runpy.run_path(SAMPLES / "bundled-1" / "test_gems.txt")["test_a_gem_pushes_the_sea_back"]()


@pytest.mark.parametrize("sample", CODES, ids=lambda sample: sample["code"][:19])
def test_a_code_and_its_seed_still_mean_the_same_game(sample):
    opened = load(sample["code"], MODS)
    made = (Island if "places" in sample["beginning"] else FloodIt)(**sample["options"])
    assert beginning(made) == sample["beginning"]
    if made.world.start.mods != opened.world.start.mods:  # a bundled mod has changed, and its par with it
        made = Island(**sample["options"] | {"mods": [mod.path for mod in opened._match.mods]})
    assert (beginning(opened), opened.par) == (sample["beginning"], sample["par"])
    assert unmarked(opened) == sample["code"]
    assert (beginning(made), made.par) == (sample["beginning"], sample["par"])
    if isinstance(opened, FloodIt) and opened.world.start.origin.generator == 1:
        spare = {"relaxed": 5, "normal": 2, "hard": 0}.get(sample["options"].get("difficulty", "normal"))
        assert opened.limit == (None if spare is None else opened.par + spare)
    else:
        assert (unmarked(made), getattr(opened, "limit", None)) == (sample["code"], sample.get("limit"))
    assert sample.get("digest") in (None, made.digest())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("sample", MARKED_CODES, ids=lambda sample: sample["name"])
def test_a_codes_fingerprint_still_fits_its_mods(sample):
    assert load(sample["code"], MODS).code == sample["code"]


@pytest.mark.parametrize("sample", WILD_CODES + RACE_CODES, ids=lambda sample: sample["name"])
def test_a_wild_or_race_code_still_means_the_same_island(sample):
    """Its par is left out, since a better planner may lower it."""
    game = load(sample["code"])
    start = game.world.start
    assert beginning(game) == sample["beginning"] and game.code == sample["code"]
    assert [[thing.kind, thing.cell] for thing in start.things] == sample["things"]
    assert start.settings["wild:tide_table"]["turns"] == sample["tide"]


@pytest.mark.parametrize("sample", json.loads((SAMPLES / "duel-codes-2.json").read_text("utf-8")))
def test_a_duels_code_still_means_the_same_board(sample):
    duel = load(sample["code"])
    assert (zlib.crc32(json.dumps(duel.tiles.tolist()).encode()), duel.code) == (
        sample["tiles"],
        sample["code"],
    )


def test_stored_settings_and_records_open(home):
    shutil.copytree(SAMPLES / "home-1", home, dirs_exist_ok=True, copy_function=shutil.copyfile)
    file, library = SettingsFile(MODES), Library(MODES)
    chosen = file.preferences
    assert (file.mistakes, chosen.number("music_volume"), chosen.text("island.grid")) == ([], 30, "hex")
    assert (chosen.keys, chosen.enabled_mods) == ({"two": {"p2_up": "Z"}}, ["sharks"])
    assert chosen.mod_settings == {"sharks": {"count": 8}}
    ((record, replay),) = library.history()
    assert (record.medal, record.description, library.open(replay).result.score) == (
        "gold",
        "6 × 6 · 4 colours · Normal",
        record.score,
    )


def test_stored_keys_by_place_and_marks_of_help_open(home):
    shutil.copytree(SAMPLES / "home-2", home, dirs_exist_ok=True, copy_function=shutil.copyfile)
    file, library = SettingsFile(MODES), Library(MODES)
    assert (file.mistakes, file.preferences.keys) == ([], {"two": {"p2_up": "Z", "p1_swim": "place:M"}})
    helped = [Island(size=16, seed="helped"), FloodIt(5, seed="helped"), FloodIt(5, seed="another")]
    assert [library.had_help(mark_of(game._match.mode, game._run.start)) for game in helped] == [
        True,
        True,
        False,
    ]


def test_release_1s_records_are_told_apart_by_their_replays_and_keep_their_medals(home):
    shutil.copytree(SAMPLES / "home-1-extras", home, dirs_exist_ok=True, copy_function=shutil.copyfile)
    assert [(it.description, it.medal) for it in bests(it for it, _ in Library(MODES).history())] == [
        ("Terrain 16 · Normal", "gold"),
        ("Terrain 16 · Normal · no extras", "gold"),
        ("Terrain 16 · Normal · quake reach island", "gold"),
    ]


def test_a_stored_record_of_version_2_opens(home):
    shutil.copytree(SAMPLES / "home-3", home, dirs_exist_ok=True, copy_function=shutil.copyfile)
    ((record, replay),) = (library := Library(MODES)).history()
    assert (record.description, record.medal) == (
        "Terrain 16 · Normal · no scuba · frames per step 5",
        "gold",
    )
    assert library.open(replay).result.score == record.score


def test_a_stored_record_of_a_race_keeps_its_verdict(home):
    shutil.copytree(SAMPLES / "home-4", home, dirs_exist_ok=True, copy_function=shutil.copyfile)
    ((record, _),) = Library(MODES).history()
    assert (record.verdict.winner, record.verdict.words) == (0, "Orange won 3–2")
    assert record.scoring(MODES[record.mode]).figure(record.score) == "35.2 s"


def test_a_stored_record_of_a_mods_mode_is_told_without_the_mod(home):
    shutil.copytree(SAMPLES / "home-6", home, dirs_exist_ok=True, copy_function=shutil.copyfile)
    ((record, _),) = Library(MODES).history()
    assert (record.billing.title, record.status, bests([record])) == ("Forage", "ended", [record])
    assert record.scoring(MODES[record.mode]).amount(record.score) == "7 berries"


def test_a_stored_switch_tells_a_bundled_mod_from_the_players_own(home):
    shutil.copytree(SAMPLES / "home-7", home, dirs_exist_ok=True, copy_function=shutil.copyfile)
    assert [it.name for it in enabled(SettingsFile(MODES).preferences.enabled_mods)] == ["night", "sharks"]


def test_stored_races_say_who_the_computer_was(home):
    shutil.copytree(SAMPLES / "home-5", home, dirs_exist_ok=True, copy_function=shutil.copyfile)
    library = Library(MODES)
    assert [record.verdict.computer for record, _ in library.history()] == [Opponent(1, "normal")] * 2
    assert recall_opponent(Match.begin(Recipe(MODES["race"], seed="abc")), library, ["normal"]) == Opponent(
        1, "normal"
    )


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("run-1/*.json"))[::4], ids=lambda path: path.stem)
def test_a_run_of_version_1_is_the_same_after_it_is_saved_again(path, home):
    load(path, MODS).save(home / "again.json")
    again = read_run(home / "again.json", MODES).using(resolve(MODS))
    assert again.replayed() == again.result == read_run(path, MODES).result


def test_a_wader_saved_by_release_1_can_go_on_without_the_stilts():
    run = load(SAMPLES / "run-1" / "wading_on_stilts.json", MODS)
    for mod in ("dog", "stilts"):
        run._match.drop_mod(mod)
    run.advance(1)
    assert run.status == "lost"


def test_renaming_every_built_in_class_changes_no_stored_run():
    rules = Island(size=16).world.rules
    names = {kind: kind.__name__ for kind in (*rules.components, *(type(it.system) for it in rules.schedule))}
    try:
        for kind, name in names.items():
            kind.__name__ = f"Renamed{name}"
        for sample in ("hex_swam", "square_quaking"):
            saved = read_run(SAMPLES / "run-1" / f"{sample}.json", MODES)
            assert saved.revive().digest() == saved.replayed().digest == saved.result.digest
    finally:
        for kind, name in names.items():
            kind.__name__ = name


def test_a_run_of_version_1_is_described_by_the_settings_that_it_changed():
    runs = (
        read_run(SAMPLES / "run-1" / f"{name}.json", MODES)
        for name in ("hex_volcano", "hex_sharks", "quick_steps")
    )
    assert [run.mode.describe(run.start).split(" · ")[-1] for run in runs] == [
        "volcano (seconds 4)",
        "sharks",
        "frames per step 3",
    ]
