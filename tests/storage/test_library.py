import errno
import os
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from game.api import FloodIt, Island
from game.engine.match import Match
from game.modes import MODES
from game.storage.files import write_atomically
from game.storage.help_marks import mark_of
from game.storage.library import Library
from game.storage.records import bests, record_of
from game.storage.save_slot import SaveSlot
from game.storage.session import Session
from tests.support import board, follow, island, walk

KILLER = """
import os, random, signal, sys, time
from pathlib import Path
from game.storage.files import write_atomically
from game.api import Island
from game.storage.run_files import encode_run
path, run = Path(sys.argv[1]), Island(size=128, seed="kill")
versions = [encode_run(run._match.saved())]
run.advance(900)
versions.append(encode_run(run._match.saved()))
write_atomically(path, versions[0])
for _ in range(100):
    if (child := os.fork()) == 0:
        while True:
            write_atomically(path, versions[1])
            write_atomically(path, versions[0])
    time.sleep(random.uniform(0.002, 0.02))
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    print(versions.index(path.read_bytes()))
"""
TWO_COPIES = """
import subprocess, sys
program = '''
from game.api import FloodIt
from game.storage.library import Library
from game.storage.records import record_of
from game.storage.save_slot import SaveSlot
from game.modes import MODES
library, match = Library(MODES), FloodIt(board="1x1:0")._match
for _ in range(40):
    library.finish(SaveSlot(), match.saved(), record_of(match))
library.flush()
'''
copies = [subprocess.Popen([sys.executable, "-c", program]) for _ in range(2)]
assert [copy.wait() for copy in copies] == [0, 0]
"""


@pytest.fixture
def run():
    puzzle = FloodIt(board="3x1:012")
    puzzle.flood(1)
    puzzle.flood(2)
    return puzzle._match.saved()


def record_for(run):
    return record_of(Match.resume(run))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="kills forked writers")
def test_a_process_killed_100_times_while_saving_leaves_the_old_or_the_new_file_whole(python, tmp_path):
    found = python(KILLER, tmp_path / "run.json").split()
    assert len(found) == 100 and set(found) == {"0", "1"}


def test_two_copies_running_at_once_lose_no_record(python):
    python(TWO_COPIES)
    history = Library(MODES).history()
    assert len(history) == 80 and all(replay.exists() for _, replay in history)


def test_finishing_keeps_a_replay_and_a_record_and_lets_the_save_go(run):
    library, slot = Library(MODES), SaveSlot()
    library.save(slot, run)
    library.flush()
    assert Library(MODES).unfinished() == [slot.path]
    library.finish(slot, run, record_for(run))
    library.flush()
    library = Library(MODES)
    ((record, replay),) = library.history()
    assert (record.medal, library.unfinished(), library.open(replay).result) == ("gold", [], run.result)


def test_a_damaged_file_is_set_aside_and_a_newer_one_left_alone(run, home):
    library, saves = Library(MODES), home / "saves"
    library.save(SaveSlot(saves / "new.json"), run)
    library.flush()
    newer = (saves / "new.json").read_bytes().replace(b'"version":2', b'"version":9', 1)
    (saves / "new.json").write_bytes(newer)
    for content in (b"{first", b"second"):
        (saves / "bad.json").write_bytes(content)
        assert [library.open(path) for path in library.unfinished()] == [None, None]
    kept = {path.name: path.read_bytes() for path in saves.iterdir()}
    assert kept == {"new.json": newer, "bad.json.damaged": b"{first", "bad.json.damaged1": b"second"}
    assert ["set aside" in warning for warning in library.warnings].count(True) == 2 and len(
        library.warnings
    ) == 3


def after(*colours):
    puzzle = FloodIt(board="6x1:012345")
    for colour in colours:
        puzzle.flood(colour)
    return puzzle._match.saved()


def scores_on_disk():
    library = Library(MODES)
    return sorted(library.open(path).result.score for path in library.unfinished())


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_what_a_full_disk_refuses_is_kept_offered_and_written_later(run, home, monkeypatch, number):
    library, first, second = Library(MODES), SaveSlot(), SaveSlot()
    library.save(first, after(1))
    library.flush()

    def fail(_):
        raise OSError(number, os.strerror(number))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        library.save(first, after(1, 2))
        library.finish(second, run, record_for(run))
        library.flush()
        assert library.trouble_with_runs == os.strerror(number) and not library.is_written(first)
        assert len(library.warnings) == 1 and os.strerror(number) in library.warnings[0]
        assert [path for path in home.rglob("*") if path.is_file()] == [first.path] and scores_on_disk() == [
            1
        ]
        assert library.take_up(*library.unfinished())[0].result.score == 2
        assert library.open(library.history()[0][1]).result == run.result
    library.writer.retry()
    library.flush()
    assert (scores_on_disk(), len(Library(MODES).history()), library.trouble_with_runs) == ([2], 1, "")


@pytest.mark.parametrize(("ending", "left"), [("save", [2, 4]), ("finish", [4]), ("discard", [4])])
def test_a_copy_never_replaces_or_removes_what_another_has_played(ending, left):
    one, other, slot = Library(MODES), Library(MODES), SaveSlot()
    one.save(slot, after(1))
    one.flush()
    other.save(other.take_up(slot.path)[1], after(1, 2, 3, 4))
    other.flush()
    run = after(1, 2)
    getattr(one, ending)(slot, *{"save": [run], "finish": [run, record_for(run)], "discard": []}[ending])
    one.flush()
    assert scores_on_disk() == left


def test_a_file_that_is_refused_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    refusals, replace_file = [PermissionError()] * 3, os.replace

    def held_open(*paths):
        if refusals:
            raise refusals.pop()
        replace_file(*paths)

    monkeypatch.setattr(Path, "replace", held_open)
    write_atomically(tmp_path / "run.json", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"] and not refusals


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses")
def test_a_file_that_another_program_holds_open_is_replaced_once_it_lets_go(tmp_path):
    (path := tmp_path / "run.json").write_bytes(b"old")
    with path.open("rb") as reader:
        with pytest.raises(PermissionError):
            path.unlink()
        threading.Timer(0.2, reader.close).start()
        write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


@pytest.mark.parametrize(
    ("game", "par", "medals"),
    [
        ("island", 100, {90: "gold", 105: "gold", 106: "silver", 125: "silver", 126: "bronze"}),
        ("flood_it", 20, {20: "gold", 22: "silver", 23: "bronze"}),
        ("flood_it", 78, {84: "gold", 85: "silver", 99: "silver", 100: "bronze"}),
    ],
)
def test_medals_are_against_par(game, par, medals):
    assert {score: MODES[game].medal(score, par) for score in medals} == medals


def test_a_loss_earns_no_medal():
    puzzle = FloodIt(board="3x1:012", difficulty="hard")
    puzzle.flood(2)
    puzzle.flood(1)
    assert (puzzle.status, puzzle.moves, record_of(puzzle._match).medal) == ("lost", puzzle.par, None)


def test_a_best_is_the_unassisted_win_that_did_best_against_par(run):
    record = record_for(run)
    best, other_mode = replace(record, score=30, par=30), replace(record, description="z", score=9)
    records = [
        replace(record, score=5),
        best,
        replace(record, score=1, assisted=True),
        replace(record, score=0, status="lost", medal=None),
        other_mode,
    ]
    assert bests(records) == [best, other_mode]


def test_bests_keep_apart_runs_whose_extras_quakes_or_settings_differ():
    kinds = {
        "": {},
        " · no scuba · no earthquakes": {"extras": ["engineer"], "quake_reach": "island"},
        " · quake reach island": {"quake_reach": "island"},
        " · frames per step 3": {"mod_settings": {"movement": {"frames_per_step": 3}}},
        " · atoll": {"mods": ["atoll"]},
        " · volcano (seconds 30)": {"mods": ["volcano"], "mod_settings": {"volcano": {"seconds": 30}}},
    }
    runs = [Island(size=16, seed=seed, **options) for options in kinds.values() for seed in "ab"]
    records = [record_of(follow(run, run.plan())._match) for run in runs]
    assert [it.description for it in bests(records)] == sorted(f"Terrain 16 · Normal{kind}" for kind in kinds)


@pytest.mark.parametrize("when", ["mod.on_start(World.win)", "mod.on(Action, lambda world, _: world.win())"])
def test_a_win_that_a_mod_hands_out_earns_no_medal(write_mod, when):
    mod = write_mod("cheat", f"def setup(mod): {when}", 'games = ["island", "flood_it"]')
    run, puzzle = Island(size=16, seed="a", mods=[mod]), FloodIt(6, seed="a", mods=[mod])
    walk(run, "left")
    puzzle.flood(puzzle.suggest())
    records = [record_of(game._match) for game in (run, puzzle)]
    assert [(it.status, it.medal) for it in records] == [("won", None)] * 2 and not bests(records)


def test_a_save_or_record_of_a_mode_that_this_release_lacks_is_left_alone(run, home):
    library = Library(MODES)
    library.save(SaveSlot(), run)
    library.finish(SaveSlot(), run, record_for(run))
    library.flush()
    before, older = set(home.rglob("*")), Library({"island": MODES["island"]})
    assert ([older.open(path) for path in older.unfinished()], older.history()) == ([None], [])
    assert set(home.rglob("*")) == before and all("newer Floodline" in it for it in older.warnings)


def test_help_marks_the_level_that_is_being_played_even_after_a_reload_has_made_another():
    first, second = (Match.begin(island(seed, size=16)) for seed in "ab")
    before, library = mark_of(first.mode, first.run.start), Library(MODES)
    session = Session(first, library)
    first.adopt(second.saved())
    session.match.note_help()
    assert library.had_help(mark_of(second.mode, second.run.start)) and not library.had_help(before)


@pytest.mark.parametrize("is_continued", [False, True])
def test_a_loss_that_is_played_on_has_one_record_and_a_win_after_an_undo_another(is_continued):
    library, match = Library(MODES), Match.begin(board(5, 5, 4, "on", "hard"))
    session, line = Session(match, library), match.run.start.par.solution

    def play_to_the_end(colours):
        for colour in colours:
            match.send(0, str(colour))
            if match.is_over:
                break
        session.finish()
        return sorted(record.status for record, _ in library.history())

    assert play_to_the_end([0, 1] * 20) == ["lost"]
    match.play_on()
    session.autosave()
    if is_continued:
        saved, slot = library.take_up(*library.unfinished())
        match = Match.resume(saved)
        session = Session(match, library, slot)
    assert play_to_the_end(line) == ["lost"]
    library.flush()
    assert library.unfinished() == []
    match.go_back_to(0)
    assert play_to_the_end(line) == ["lost", "won"]
