"""A level's file or text goes to its own game, from the command line and from scripts."""

from pathlib import Path

import pytest

from game.api import FloodIt, InputError, Level, load
from game.flood_it.levels.reading import read_level
from game.screens.requests import Edit, Open
from game.storage.charts import charts
from game.storage.level_text import packed

ISLAND = (Path(__file__).parent / "samples" / "levels-1" / "ford.level").read_text("utf-8")
BOARD = "Floodline level 1\ngame: flood it\nname: Pond\n[tiles]\n2 2 3@ 1 2\n"


@pytest.fixture
def asked(floodline, monkeypatch, tmp_path):
    """What a command asks of the window."""
    requests = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.screens.launch.play", lambda modes, first, *_: requests.append(first))

    def ask(*arguments):
        status, _, error = floodline(*arguments)
        assert status == 0, error
        return requests.pop()

    return ask


def written(tmp_path, text, name="a.level"):
    (path := tmp_path / name).write_text(text, "utf-8")
    return path


@pytest.mark.parametrize(
    ("text", "mode", "kind", "par"),
    [
        (BOARD, "board_level", FloodIt, 2),
        (packed(BOARD), "board_level", FloodIt, 2),
        (BOARD.replace("game: flood it", "GAME = Flood-It;;"), "board_level", FloodIt, 2),
        (ISLAND, "level", Level, 9),
        (ISLAND.replace("name:", "game: island\nname:"), "level", Level, 9),
    ],
)
def test_a_level_is_opened_edited_and_loaded_by_its_own_game(asked, tmp_path, text, mode, kind, par):
    path = written(tmp_path, text, "sent.txt")
    for request in (asked("open", path), asked("open", text)):
        assert isinstance(request, Open) and request.what.mode.id == mode
    assert asked("edit", path).mode.id == asked("edit", "--board", path).mode.id == mode
    assert type(game := load(path)) is kind and game.par == par


def test_edit_begins_a_board_from_nothing_a_plain_file_an_id_or_the_ladder(asked, tmp_path):
    assert asked("edit", "--board") == Edit(asked("edit", "--board", "new.level").mode)
    assert [asked("edit", *it, "new.level").mode.id for it in ([], ["--board"])] == ["level", "board_level"]
    for source in (written(tmp_path, "0 1\n1 2\n", "plain.txt"), "2x2:0112,5"):
        request = asked("edit", source)
        assert (request.mode.id, request.path, list(request.level.tiles)) == (
            "board_level",
            None,
            [0, 1, 1, 2],
        )
    table = written(tmp_path, "0,1\n1,2\n", "table.csv")
    assert [asked("edit", *it, table).mode.id for it in ([], ["--board"])] == ["level", "board_level"]
    assert asked("edit", charts()["ladder"].levels[0]).mode.id == "board_level"


def test_check_solves_a_board_and_then_passes_it(floodline, tmp_path):
    status, output, _ = floodline("level", "check", path := written(tmp_path, BOARD))
    assert status == 1 and output.startswith("Pond: 5 × 1, 3 colours") and "no [solution]" in output
    assert floodline("level", "check", path, "--solve")[0] == 0 and read_level(path).solution == (0, 1)


@pytest.mark.parametrize("command", [["open"], ["edit"], ["level", "check"]])
def test_an_unknown_game_is_named_with_its_line(floodline, tmp_path, command):
    status, _, error = floodline(*command, written(tmp_path, BOARD.replace("flood it", "chess")))
    assert status == 2 and "a.level: line 2: the game must be" in error and "not 'chess'" in error


def test_a_board_is_not_taken_for_an_island(floodline, tmp_path):
    with pytest.raises(InputError, match="line 2: this level is not an island: its game is 'flood it'"):
        Level(written(tmp_path, BOARD))
    error = floodline("level", "check", written(tmp_path, BOARD.replace("game: flood it\n", "")))[2]
    assert 'a board needs the field "game: flood it"' in error


def test_a_bad_game_id_is_refused_before_a_window_opens(floodline):
    status, _, error = floodline("edit", "2x2:011,5")
    assert status == 2 and "has 4 tiles, not 3" in error
