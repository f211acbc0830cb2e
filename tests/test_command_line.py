import json
import re
from types import SimpleNamespace

import pytest
from PIL import Image

from game.api import Island
from game.bench import saves
from game.engine.match import Match
from game.island.classic import ClassicIsland
from game.ui.requests import OpenFile


def test_map_prints_the_island_that_the_api_makes_and_draws_it(floodline, tmp_path):
    options = ["--size", 20, "--seed", "abc", "--players", 2, "--grid", "HEX", "--no-scuba"]
    status, output, _ = floodline("map", *options, "--json", "--png", tmp_path / "map.png")
    run, found = (
        Island(size=20, seed="abc", players=2, grid="hex", extras=["engineer", "earthquakes"]),
        json.loads(output),
    )
    assert status == 0 and found["heights"] == run.heights.tolist()
    expected = {
        "players": run.players,
        "pieces": run.pieces,
        "helicopter": run.helicopter,
        "par": run.par,
        "code": run.code,
    }
    assert {name: found[name] for name in expected} == json.loads(json.dumps(expected))
    with Image.open(tmp_path / "map.png") as image:
        red, _, blue = image.getpixel((2, 2))
        assert image.width > 900 and blue > 2 * red and len(image.getcolors(10**6)) > 200


def test_open_takes_a_heightmap_as_a_drop_on_the_window_does(floodline, monkeypatch, tmp_path):
    asked = []
    monkeypatch.setattr("game.screens.launch.play", lambda modes, first, mods: asked.append(first))
    Image.radial_gradient("L").save(path := tmp_path / "Skye.PNG")
    assert floodline("open", path)[0] == 0
    assert asked == [OpenFile(path)]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("island --size 9", "16 to 512"),
        ("island --size big", "--size"),
        ("island --players 3", "1 to 2"),
        ("island --shape atoll", "mountain, random, terrain"),
        ("island --heightmap nowhere.png", "no such file"),
        ("island --mod nothing", "no mod named 'nothing'"),
        ("island --mod diagonals", "not for Forbidden Island"),
        ("island --wings", "--wings"),
        ("map --size 16 --png nowhere/map.png", "nowhere"),
        ("flood-it --size 200x3", "1 to 100"),
        ("flood-it --colors 11", "2 to 10"),
        ("flood-it --board 2x2:012", "game ID"),
        ("flood-it --board nonsense", "no such file, and no bundled level has that name"),
        ("solve nonsense", "no such file, and no bundled level has that name"),
        ("solve first-footing", "not a Flood It board"),
        ("open AAAA-AAAA-AAAA-AAAA", "typo"),
        ("open missing.json", "no such file"),
        ("open missing.png", "no such file"),
        ("verify .", "folder"),
        ("bench islands --count 0", "count"),
        ("island", "no display"),
        ("", "no display"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(floodline, monkeypatch, arguments, words):
    monkeypatch.setattr("game.screens.launch.has_display", lambda: False)
    status, output, errors = floodline(*arguments.split())
    assert (status, output) == (2, "") and words in errors and errors.count("\n") == 1


def test_the_islands_benchmark_plays_its_islands(floodline):
    status, output, _ = floodline("bench", "islands", "--count", 3, "--size", 16)
    assert status == 0 and "3 of 3 islands were won" in output


def test_the_saves_benchmark_times_each_task_against_its_baseline(floodline, monkeypatch):
    """On a clock that ticks only when the work in question is really done."""
    now = [0.0]

    def costing(owner, name, seconds):
        work = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: now.append(now[-1] + seconds) or work(*given))

    monkeypatch.setattr(saves, "time", SimpleNamespace(perf_counter=lambda: now[-1]))
    costing(ClassicIsland, "make", 0.1)
    costing(saves, "write_atomically", 0.02)
    costing(saves, "read_run", 0.03)
    costing(Match, "go_back_to", 0.004)
    costing(saves, "last_winnable_frame", 0.05)
    output = floodline("bench", "saves", "--size", 16, "--repeats", 2)[1]
    assert re.findall(r"(\w[\w ]*\w)  +(\d+) +\d+ +([\d.]+)", output) == [
        ("make the island", "100", "1.00"),
        ("save", "20", "0.20"),
        ("continue", "30", "0.30"),
        ("rewind 5 seconds", "4", "0.04"),
        ("rewind to the last winnable moment", "54", "0.54"),
    ]


def test_no_command_imports_arcade_before_it_opens_a_window(python):
    program = "from game.cli.commands import *; all_commands(); import sys; print('pyglet' in sys.modules)"
    assert python(program) == "False\n"
