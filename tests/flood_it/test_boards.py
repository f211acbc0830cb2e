"""Reading boards as people write and save them."""

import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bench.solver import find_tatham
from game.flood_it.board_files import MAX_FILE_BYTES, Board, board_id, parse_boards, read_boards
from systems.core.errors import InputError
from tests.flood_it.plain_flood import Plain, boards, quick

GRID = Board(3, 2, bytes([0, 1, 2, 2, 0, 1]), ("1", "2", "5"))
LINE_OF_196 = "123456" * 32 + "1234"


@pytest.mark.parametrize(
    "text",
    [
        "125\n512",
        "1 2 5\n5  1  2\n",
        "1,2,5\r\n5,1,2\r\n",
        "1;2;5;\r5;1;2;\r;;;\r",
        "\n\n1\t2\t5\n\n5\t1\t2\n\n",
        "| 1 | 2 | 5 |\n|---|---|---|\n| 5 | 1 | 2 |",
        '"1", "2", "5"\n"5", "1", "2"',
        "[[1, 2, 5],\n [5, 1, 2]]",
        "1.0,2.0,5.0\n5.0,1.0,2.0",
        "1.00e+00 2.00e+00 5.00e+00\n5E+00 1E+00 2E+00",
        "```text\n125\n512\n```",
        "My board, 3 May\n125\n512",
        "Tiny\n125\n512",
        "sep=;\n1;2;5\n# a comment\n5;1;2",
        "\ufeff1\u00a02\u00a05\n\uff15 1 2",
    ],
)
def test_a_grid_reads_the_same_however_it_is_written(text: str) -> None:
    assert parse_boards(text) == [GRID]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_usual_encoding(tmp_path: Path, encoding: str) -> None:
    (tmp_path / "board.txt").write_bytes("Café board\r\n125\r\n512\r\n".encode(encoding))
    assert read_boards(str(tmp_path / "board.txt")) == [GRID]


def test_letters_ignore_case_and_keep_their_first_spelling() -> None:
    assert parse_boards("Level one\nRgb\nrGB") == [Board(3, 2, bytes([2, 1, 0] * 2), ("b", "g", "R"))]


def test_separated_numbers_may_reach_ten() -> None:
    assert parse_boards("10 9\n1 10") == [Board(2, 2, bytes([2, 1, 0, 2]), ("1", "9", "10"))]


def test_an_id_keeps_its_digits_as_colours() -> None:
    assert read_boards("2x2:0330,5") == [Board(2, 2, bytes([0, 3, 3, 0]), ("0", "1", "2", "3"), 5)]
    assert [board.limit for board in parse_boards("2x1c6m5:01,7\n1x2:ab")] == [7, None]


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("7", [(1, 1)]),
        ("12121", [(5, 1)]),
        ("1\n2\n1", [(1, 3)]),
        ("123123123\n" * 9, [(9, 9)]),
        ("1231231231231231\n" * 16, [(16, 16)]),
        ("1 2 3 1 2 3 1 2 3\n" * 2, [(9, 2)]),
        ("123123123\n" * 101, [(3, 3)] * 101),
        (f"{LINE_OF_196}\n{'1' * 100}\n{LINE_OF_196}", [(14, 14), (10, 10), (14, 14)]),
        (",".join(LINE_OF_196), [(14, 14)]),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_grid_is_told_from_a_board_a_line(text: str, sizes: list[tuple[int, int]]) -> None:
    assert [(board.width, board.height) for board in parse_boards(text)] == sizes


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n \n", "empty"),
        ("123\n\n12\n123", "line 3: this row has 2 tiles, but others have 3"),
        ("12\n123\n123", "line 1: this row has 2"),
        ("rgbyy\nrgb\nrgb", "line 1: this row has 5"),
        ("rgb rg\nrgbrg\nrgbrg", "line 1: tile 1 is 'rgb'"),
        ("NaN,2,3\n1,2,3", "line 1: tile 1 is 'NaN'"),
        ("#DIV/0!,2,3\n1,2,3", "line 1: tile 1 is '#DIV/0!'"),
        ("1.5,2,3\n1,2,3", "line 1: tile 1 is '1.5'"),
        ("first: 2x1:01,1\n2x1:01,1", "line 1: not a game ID"),
        ("abcdef\nghijkl", "line 2: too many colours at 'k'"),
        ("1,,2\n1,2,3", "line 1: tile 2 is empty"),
        ("123\n1?3", r"line 2: tile 2 is '\?'"),
        ("123\n1O3", "line 2: 'O' mixes digits and letters"),
        ("1" * 101, "line 1: 101 tiles are too many"),
        ("12\n" * 101, "line 101: too many rows"),
        (("1" * 121 + "\n") * 121, "line 1: a grid of 121 × 121 is over 100"),
        ("1" * 101**2, "line 1: a board is 1 to 100 tiles a side"),
        (f"{LINE_OF_196}\n{LINE_OF_196[1:]}", "line 2: 195 tiles do not make a square"),
        ("123123123\n" * 3, "line 1: this could be a grid of 9 × 3, or a 3 × 3 board on each line"),
        ("12\n21\n\n11\n22", "line 4: a second grid"),
        ("2x2:011,3", "line 1: a board of 2 × 2 has 4 tiles, not 3"),
        ("2x2:0110,x", "line 1: not a game ID"),
        ("2x2:0110,3\n0110", "line 2: not a game ID"),
        ("0x5:,1", "line 1: a board is 1 to 100"),
        ("14x14c6m5#1234", "line 1: this is a random seed"),
        ("1x1:0\n" * 20_001, "line 20001: a file may hold 20,000"),
    ],
    ids=lambda value: value[:24],
)
def test_errors_name_the_line_and_the_cause(text: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        parse_boards(text)


def test_files_that_hold_no_text_are_refused(tmp_path: Path) -> None:
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    (tmp_path / "huge").write_bytes(b"1" * (MAX_FILE_BYTES + 1))
    for name, cause in {
        "picture": "not a text",
        "huge": "too large",
        "gone": "no such",
        "": "folder",
    }.items():
        with pytest.raises(InputError, match=cause):
            read_boards(str(tmp_path / name))


@quick
@given(st.text("012ab x:,;#.\n\t'[²٣", max_size=30))
def test_any_text_is_a_whole_board_or_a_one_line_error(text: str) -> None:
    try:
        found = parse_boards(text)
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert all(len(board.tiles) == board.width * board.height > 0 for board in found)


@quick
@given(boards(side=12, colours=10))
def test_an_id_reads_back(plain: Plain) -> None:
    [board] = read_boards(board_id(plain.width, plain.height, plain.tiles, 25))
    assert (board.width, board.height, board.limit) == (plain.width, plain.height, 25)
    assert tuple(board.tiles) == plain.colours


@pytest.mark.parametrize("limit", [4, None])
def test_tathams_flood_accepts_an_id(limit: int | None) -> None:
    program = find_tatham()
    if program is None:
        pytest.skip("sgt-puzzles is not installed")
    game_id = board_id(3, 2, bytes([0, 1, 2, 3, 4, 5]), limit)
    echoed = subprocess.run([program, "--generate", "1", game_id], capture_output=True, text=True, check=True)
    assert echoed.stdout.strip() == game_id
