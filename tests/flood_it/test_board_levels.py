"""A board's level file: reading, writing, checking and playing it."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.core.start import PLAYER, Thing
from game.api import load
from game.engine.match import Match
from game.flood_it.board_files import read_boards
from game.flood_it.levels.blueprint import COLOURLESS, MOST_MOVES, Blueprint, blueprint_of, thing_owners
from game.flood_it.levels.checking import findings, solved
from game.flood_it.levels.mode import BoardLevel
from game.flood_it.levels.reading import level_from, read_level
from game.flood_it.levels.writing import text_of
from game.modes import MODES
from game.storage.level_text import packed, sheet_of
from game.storage.opening import opened
from game.storage.run_files import encode_run, read_run
from systems.core.errors import InputError
from tests.flood_it.plain_flood import quick

GATE = """Floodline level 1
# The key is the long way round.

game: flood it
name: The Gate
story: One way in.
grid: square
colours: 4
difficulty: hard

[tiles]
1@   2    3(g) 4
3    x    x    4
*    2    1g   .

[solution]
3 2 1 3 4
"""


def read(text, **options):
    return level_from(sheet_of(text), **options)


def board(rows, more=""):
    return f"Floodline level 1\ngame: flood it\n[tiles]\n{rows}\n{more}"


def found_in(text):
    return list(findings(sheet_of(text), read(text, may_be_unfinished=True)))


@st.composite
def blueprints(draw):
    width, height, colours = draw(st.integers(1, 5)), draw(st.integers(1, 5)), draw(st.integers(2, 10))
    cells, colour = width * height, st.integers(0, colours - 1)
    kind = st.just("") | st.sampled_from(sorted(set(thing_owners()) - {PLAYER}))
    kinds = draw(st.lists(kind, min_size=cells, max_size=cells))
    kinds[draw(st.integers(0, cells - 1))] = PLAYER
    words = st.from_regex(r"[A-Zé#\[]([a-z ,:#]{0,9}[a-z.])?", fullmatch=True)
    return Blueprint(
        name=draw(words),
        tip=draw(st.just("") | words),
        width=width,
        height=height,
        colours=colours,
        tiles=bytes(0 if it in COLOURLESS else draw(colour) for it in kinds),
        things=tuple(Thing(it, cell) for cell, it in enumerate(kinds) if it),
        grid=draw(st.sampled_from(["square", "hex"])),
        solution=tuple(draw(st.lists(colour, max_size=60))),
    )


@quick
@given(blueprints())
def test_what_is_written_is_read_back(level):
    assert read(text_of(level), may_be_unfinished=True) == level


def test_a_file_is_a_picture_of_its_board():
    level = read(GATE)
    assert list(level.tiles) == [0, 1, 2, 3, 2, 0, 0, 3, 0, 1, 0, 0]
    assert {thing.cell: thing.kind for thing in level.things} == {
        0: "player", 2: "gold_lock", 5: "rock", 6: "rock", 8: "wild", 10: "gold_key", 11: "gap",
    }  # fmt: skip
    assert (level.solution, text_of(level)) == ((2, 1, 0, 2, 3), GATE)


@pytest.mark.parametrize(
    "rows",
    [
        "1@23(g)4\n3xx4\n*21g.",
        "1@, 2, 3(G), 4\n3, X, X, 4\n*, 2, 1G, .",
        "1@;2.0;3(g);4;;\n3;x;x;4;;\n*;2;1g;;;",
        "1@\t2\t3(g)\t4\n3\tx\tx\t4\n*\t2\t1g\t",
        '"1","2","3(g)","4"\n"3","x","x","4"\n"*","2","1g",""',
    ],
)
def test_rows_are_read_as_people_and_spreadsheets_write_them(rows):
    level, usual = read(board(rows)), read(GATE)
    assert (level.width, level.tiles, level.things, level.colours) == (4, usual.tiles, usual.things, 4)


def test_encodings_line_endings_and_packing_do_not_matter(tmp_path):
    (path := tmp_path / "gate.txt").write_bytes(GATE.replace("\n", "\r\n").encode("utf-16"))
    assert read_level(path) == read(packed(GATE)) == read(GATE)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("colours: 4", "colours: 3", "line 12: this row has colour 4, and the board has 3"),
        ("colours: 4", "colours: many", "line 8: colours must be a whole number from 2 to 10"),
        ("grid: square", "grid: round", "line 7: grid must be one of"),
        ("grid: square", "tide: 0:1", "line 7: a field must be one of"),
        ("The Gate", "n" * 41, "line 5: the name has 41 letters"),
        ("[tiles]", "[ground]", "line 11: a block must be one of tiles, things, solution"),
        ("3    x", "3@   x", "line 13: a board has one spring, and there is one on line 12"),
        ("3    x", "0    x", "line 13: the colours are 1 to 10, not '0'"),
        ("3    x", "3(b) x", "line 13: a tile is a colour such as 3"),
        ("3    x", "x", "line 13: this row has 3 cells, and most have 4"),
        ("3    x", "3(g) x", "line 14: the water cannot get to a gold key"),
        ("3(g)", "x", "line 12: the water can never reach 2 tiles"),
        ("3 2 1 3 4", "3 2 5", "line 17: the colours are 1 to 4, not '5'"),
        ("3 2 1 3 4", "1 2 " * 1001, "line 17: a solution has at most 2,000 moves"),
        (GATE, board(""), "line 3: the board has 0 rows"),
        (GATE, board("12" * 51), "line 4: this row has 102 cells, and must have 1 to 100"),
        (GATE, board("1 1\n1 *"), "line 4: the board is flooded before any move"),
        (GATE, board("x ."), "line 4: the board has no spring"),
        (GATE, "Floodline level 1\ngame: flood it", r"line 1: this board has no \[tiles\]"),
    ],
    ids=lambda it: it[:16],
)
def test_a_mistake_is_named_by_its_line(old, new, complaint):
    with pytest.raises(InputError, match=complaint):
        read(GATE.replace(old, new))


def test_the_checker_tells_of_par_its_proof_and_the_biggest_capture():
    assert [it.text for it in found_in(GATE)] == [
        "Its solution wins. Par is 5.",
        "The solver wins in 5, and proves that no line is shorter.",
        "Taking the biggest capture each time can make par.",
    ]
    decoy = board("2 2 1@ 3 2 1", "[solution]\n3 2 1")
    assert "misses par by 1 or more, however its ties are broken" in found_in(decoy)[-1].text


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ("1g", "1", "line 12: a gold lock has no key, so it holds nothing back"),
        ("3(g)", "3", "line 14: a gold key has no lock to open"),
        ("3(g)", "x", "line 12: the water can never reach 2 tiles | line 14: a gold key has no lock to open"),
        ("3 2 1 3 4", "3 2 1 3", "line 17: the solution ends before the board is flooded"),
        ("3 2 1 3 4", "", "line 1: this board has no [solution]; --solve stores the solver's"),
    ],
)
def test_the_checker_names_mistakes(old, new, mistake):
    assert [it.text for it in found_in(GATE.replace(old, new)) if it.is_a_mistake] == mistake.split(" | ")


def test_solving_replaces_only_a_line_that_fails_or_is_longer():
    level = read(GATE)
    assert solved(level) == level
    assert all(len(solved(replace(level, solution=it)).solution) == 5 for it in ((), (1, *level.solution)))


def test_a_stored_solution_is_replayed_and_never_taken_as_proven():
    level = read(GATE)
    par = BoardLevel().recipe(replace(level, solution=(1, *level.solution))).make().run.start.par
    assert (par.score, par.proven, par.limit) == (6, False, 6)
    assert BoardLevel().recipe(replace(level, solution=(1, 2))).make().run.par == 5


def test_a_save_needs_no_file_beside_it(tmp_path):
    level = read(GATE)
    match = Match.begin(BoardLevel().recipe(level))
    match.send(0, "2")
    (path := tmp_path / "save.json").write_bytes(encode_run(match.saved()))
    again = Match.resume(read_run(path, MODES))
    for colour in level.solution[1:]:
        again.send(0, str(colour))
    assert again.medal == "gold"
    assert blueprint_of(again.run.start, "The Gate") == replace(level, comments=())


def test_a_line_too_long_to_be_read_is_not_written():
    level = read(GATE)
    assert read(text_of(replace(level, solution=(0, 1) * MOST_MOVES))) == replace(level, solution=())


def test_a_level_says_why_its_par_is_not_proven(tmp_path):
    (file := tmp_path / "gate.level").write_text(GATE)
    assert not (run := load(file)).proven and "level check" in run.par_note


@pytest.mark.parametrize("game_id", ["3x3:012301230,9", " 3X3c4m5:012301230,9"])
def test_a_game_id_is_opened_wherever_its_reader_takes_it(game_id):
    assert opened(game_id, MODES, []).imported == read_boards(game_id)[0].tiles
