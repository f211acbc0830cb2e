import errno
import os
from dataclasses import replace

import pytest

from game.api import FloodIt
from game.storage.library import Library
from game.storage.records import bests, record_of
from game.storage.run_files import saved

KILLER = """
import os, random, signal, sys, time
from pathlib import Path
from game.storage.files import write_atomically
from game.api import Island
from game.storage.run_files import encode_run, saved
path, run = Path(sys.argv[1]), Island(size=128, seed="kill")
versions = [encode_run(saved(run._run))]
run.advance(900)
versions.append(encode_run(saved(run._run)))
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
from game.storage.run_files import saved
library, run = Library(), saved(FloodIt(board="1x1:0")._run)
for _ in range(40):
    library.finish("same.json", run)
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
    return saved(puzzle._run)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="kills forked writers")
def test_a_process_killed_100_times_while_saving_leaves_the_old_or_the_new_file_whole(python, tmp_path):
    found = python(KILLER, tmp_path / "run.json").split()
    assert len(found) == 100 and set(found) == {"0", "1"}


def test_two_copies_running_at_once_lose_no_record(python):
    python(TWO_COPIES)
    history = Library().history()
    assert len(history) == 80 and all(replay.exists() for _, replay in history)


def test_finishing_keeps_a_replay_and_a_record_and_lets_the_save_go(run):
    library = Library()
    library.save("a.json", run)
    assert [path.name for path in library.unfinished()] == ["a.json"]
    library.finish("a.json", run)
    ((record, replay),) = library.history()
    assert (record.medal, library.unfinished(), library.open(replay).result) == ("gold", [], run.result)


def test_a_damaged_file_is_set_aside_and_a_newer_one_left_alone(run, home):
    library, saves = Library(), home / "saves"
    library.save("new.json", run)
    library.flush()
    newer = (saves / "new.json").read_bytes().replace(b'"version":1', b'"version":9', 1)
    (saves / "new.json").write_bytes(newer)
    for content in (b"{first", b"second"):
        (saves / "bad.json").write_bytes(content)
        assert [library.open(path) for path in library.unfinished()] == [None, None]
    kept = {path.name: path.read_bytes() for path in saves.iterdir()}
    assert kept == {"new.json": newer, "bad.json.damaged": b"{first", "bad.json.damaged1": b"second"}
    assert ["set aside" in warning for warning in library.warnings].count(True) == 2 and len(
        library.warnings
    ) == 3


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_gives_one_warning_and_spoils_nothing(run, home, monkeypatch, number):
    library = Library()
    library.save("a.json", run)
    library.flush()

    def fail(_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", fail)
    library.save("a.json", run)
    library.finish("a.json", run)
    assert library.open(library.unfinished()[0]).result == run.result
    assert len(library.warnings) == 1 and os.strerror(number) in library.warnings[0]
    assert [path.name for path in home.rglob("*") if path.is_file()] == ["a.json"]


@pytest.mark.parametrize(
    ("game", "par", "medals"),
    [
        ("island", 100, {90: "gold", 105: "gold", 106: "silver", 125: "silver", 126: "bronze"}),
        ("flood_it", 20, {20: "gold", 22: "silver", 23: "bronze"}),
    ],
)
def test_medals_are_against_par(run, game, par, medals):
    record = replace(record_of(run), game=game, par=par)
    assert {score: replace(record, score=score).medal for score in medals} == medals
    assert replace(record, status="lost").medal is None


def test_a_best_is_the_unassisted_win_that_did_best_against_par(run):
    record = record_of(run)
    best, other_mode = replace(record, score=30, par=30), replace(record, mode="z", score=9)
    records = [
        replace(record, score=5),
        best,
        replace(record, score=1, assisted=True),
        replace(record, score=0, status="lost"),
        other_mode,
    ]
    assert bests(records) == [best, other_mode]
