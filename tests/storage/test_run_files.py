import base64
import contextlib
import json
import random
import tracemalloc
import zlib
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.api import FloodIt, InputError, Island, load
from game.storage import envelope
from game.storage.run_files import encode_run
from tests.support import follow

SAMPLES = Path(__file__).parents[1] / "samples" / "run-1"
MODS = [["sharks"], ["volcano"], ["atoll"], ["sharks", "volcano"], ["sharks", "atoll"], ["volcano", "atoll"]]
ISLANDS = 25
"""Making one takes far longer than playing it, so each has several runs."""
GO_ON = """
import sys
from pathlib import Path
from game.api import Island, load
for path in sorted(Path(sys.argv[1]).glob("*.json")):
    game = load(path, mods=["sharks", "volcano", "atoll", "diagonals"])
    first = game.digest()
    game.advance(200) if isinstance(game, Island) else game.redo() or game.flood(1)
    print(first, game.digest())
"""


@cache
def random_island(number):
    pick = random.Random(f"island {number}")
    mods = MODS[number] if number < len(MODS) else []
    return Island(
        "atoll" if "atoll" in mods else pick.choice(["mountain", "random", "terrain"]),
        pick.randint(16, 22),
        number,
        pick.randint(1, 2),
        pick.choice(["square", "hex"]),
        pick.choice(["relaxed", "normal", "hard"]),
        [extra for extra in ("scuba", "engineer", "earthquakes") if pick.random() < 0.7],
        mods,
    )._match


def random_game(number):
    pick = random.Random(number)
    if number % 4 == 0:
        game = FloodIt(
            (pick.randint(1, 9), pick.randint(1, 9)),
            4,
            number,
            pick.choice(["zen", "hard"]),
            mods=["diagonals"] * (number % 8 == 0),
        )
        for _ in range(pick.randint(0, 25)):
            game.undo() if pick.random() < 0.2 else game.flood(pick.randrange(4))
        return game
    game = Island._around(random_island(number % ISLANDS).again())
    players = len(game.players)
    for _ in range(pick.randint(0, 60)):
        game.advance(pick.choice([0, 1, 5, 40]))
        game.send(pick.randrange(players), pick.choice(["up", "down", "left", "right", "swim", "build"]))
    if pick.random() < 0.3:
        game.landslide()
        game.advance(2)
    return game


def test_200_random_runs_are_the_same_after_loading_in_another_process(tmp_path, python):
    expected = []
    for number in range(200):
        game = random_game(number)
        game.save(tmp_path / f"{number:03}.json")
        first = game.digest()
        game.advance(200) if isinstance(game, Island) else game.redo() or game.flood(1)
        expected.append(f"{first} {game.digest()}")
    assert python(GO_ON, tmp_path, PYTHONHASHSEED="4242").splitlines() == expected


@pytest.fixture(scope="module")
def files():
    run, puzzle = Island(size=16, seed="file"), FloodIt(5, 3, "file")
    follow(run, run.plan()[:30]).advance(130)
    puzzle.flood(puzzle.suggest())
    of_version_1 = (SAMPLES / f"{name}.json" for name in ("square_swimming", "flood_it_after_an_undo"))
    return [*(encode_run(game._match.saved()) for game in (run, puzzle)), *map(Path.read_bytes, of_version_1)]


def resealed(data, change):
    whole = json.loads(data)
    change(whole["content"])
    return envelope.wrap(whole["format"], whole["version"], whole["content"])


def test_verify_passes_a_true_replay_and_fails_one_that_ends_otherwise(files, tmp_path, floodline):
    (path := tmp_path / "run.json").write_bytes(files[0])
    assert floodline("verify", path)[0] == 0
    path.write_bytes(resealed(files[0], lambda content: content["actions"].pop()))
    status, output, _ = floodline("verify", path)
    assert status == 1 and "does not end as recorded" in output


def test_a_run_made_under_other_rules_opens_with_its_result_and_says_so(files, tmp_path, floodline):
    (path := tmp_path / "run.json").write_bytes(files[0])
    digest = load(path).digest()
    path.write_bytes(resealed(files[0], lambda content: content["start"].update(rules=0)))
    assert load(path).digest() == digest
    assert "made under rules version 0" in floodline("verify", path)[1]


def test_a_save_outlives_changes_to_generators_and_tuning(files, tmp_path, floodline, monkeypatch):
    (path := tmp_path / "run.json").write_bytes(files[0])
    monkeypatch.setattr("game.island.classic.make_island", None)
    monkeypatch.setattr("systems.core.rulebook.Rulebook.setting", None)
    assert floodline("verify", path)[0] == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_is_the_same_run(files, tmp_path, encoding):
    (clean := tmp_path / "clean.json").write_bytes(files[0])
    (edited := tmp_path / "edited.json").write_bytes(
        json.dumps(json.loads(files[0]), indent=2, sort_keys=True).replace("\n", "\r\n").encode(encoding)
    )
    assert load(edited).digest() == load(clean).digest()


@settings(max_examples=150)
@given(st.integers(0, 1), st.data())
def test_a_truncated_or_altered_file_opens_unchanged_or_gets_a_clear_error(files, tmp_path, which, data):
    original, path = files[which], tmp_path / "run.json"
    path.write_bytes(original)
    digest, place = load(path).digest(), data.draw(st.integers(0, len(original) - 1))
    path.write_bytes(
        original[:place]
        + data.draw(st.binary(max_size=3))
        + original[place + data.draw(st.sampled_from([0, 1, 10**6])) :]
    )
    try:
        assert load(path).digest() == digest
    except InputError as error:
        assert "run.json" in str(error) and "\n" not in str(error)


def leaves(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from leaves(value[key])


@settings(max_examples=300)
@given(
    st.integers(0, 3), st.integers(0, 10**6), st.sampled_from([None, -1, 0, 10**12, "x", [], {}, True, 1.5])
)
def test_wrong_values_behind_a_right_checksum_are_never_a_crash(files, tmp_path, which, place, value):
    def change(content):
        found = [
            (holder, key)
            for holder, key in leaves(content)
            if not isinstance(holder, list) or len(holder) < 3
        ]
        holder, key = found[place % len(found)]
        holder[key] = value

    (path := tmp_path / "run.json").write_bytes(resealed(files[which], change))
    with contextlib.suppress(InputError):
        assert load(path).status in ("playing", "won", "lost")


def bomb(content):
    content["arrays"]["uint8:999999999:00"] = base64.b64encode(zlib.compress(bytes(10**6))).decode()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda data: b" " * (envelope.MAX_BYTES + 1), "too large"),
        (lambda data: b"[" + b"0," * 3_000_000 + b"0]", "2,000,000 values"),
        (lambda data: b"[" * 100_000, "nested more than 64"),
        (lambda data: b"[" * 70 + b"]" * 70, "nested more than 64"),
        (lambda data: data.replace(b'"version":2', b'"version":3', 1), "newer Floodline"),
        (lambda data: resealed(data, bomb), "over the limit"),
        (lambda data: resealed(data, lambda content: content["result"].update(frame=10**9)), "<= 2160000"),
    ],
)
def test_a_file_past_a_limit_is_refused_with_little_memory(files, tmp_path, make, words):
    (path := tmp_path / "run.json").write_bytes(make(files[0]))
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=words):
            load(path)
        assert tracemalloc.get_traced_memory()[1] < 2 * envelope.MAX_BYTES
    finally:
        tracemalloc.stop()


def test_seeking_anywhere_gives_the_state_that_play_gave():
    run, digests = Island(size=32, seed="seek", difficulty="relaxed", mods=["volcano"])._run, {}
    run.actions = [
        (frame, 0, random.Random(frame).choice(["left", "right", "up", "down"]))
        for frame in range(0, 4000, 9)
    ]
    for frame in range(0, 4000, 250):
        run.seek(frame)
        digests[frame] = run.digest()
    assert len(run.checkpoints) <= 24
    for frame in random.Random(1).sample(sorted(digests), len(digests)):
        run.seek(frame)
        assert run.digest() == digests[frame]
