"""Level files: as people save them, with mistakes in them, and through the commands and `game.api`."""

import base64
import re
import zlib
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.core.start import Thing
from game.api import InputError, Level, levels, load
from game.island.levels.blueprint import Blueprint, thing_owners
from game.island.levels.reading import level_from, read_level
from game.island.levels.writing import text_of
from game.storage.level_text import MAX_BYTES, packed, sheet_of
from tests.support import follow

SAMPLE = Path(__file__).parents[1] / "samples" / "levels-1" / "ford.level"
TEXT = SAMPLE.read_text("utf-8")
CLEAN = text_of(read_level(SAMPLE))
HEAD, GROUND = TEXT.split("[ground]\n")
ROWS, TAIL = [row.split() for row in GROUND.split("\n\n")[0].split("\n")], GROUND.split("\n\n", 1)[1]


def with_ground(spell):
    return f"{HEAD}[ground]\n" + "".join(f"{spell(row)}\n" for row in ROWS) + f"\n{TAIL}"


def line_of(text, words):
    return next(number for number, line in enumerate(text.split("\n"), 1) if words in line)


def test_the_stored_sample_is_the_level_that_it_always_was():
    game = Level(SAMPLE)
    assert (game.name, game.par, game.players, game.pieces, game.helicopter) == (
        "The Ford",
        9,
        [(1, 1)],
        [(8, 1)],
        (8, 3),
    )
    assert (game.heights[2, 8], game.water_level, game.code) == (7.25, 1, None)
    assert follow(game, game.solution).status == "won" and game.steps == 9


def test_a_bundled_level_is_found_by_its_name_however_that_is_spelled():
    assert len(levels()) >= 30 and levels()[0] == "first-footing"
    game = Level("First  Footing!")
    assert game.digest() == Level(levels()[0]).digest() and follow(game, game.plan()).status == "won"
    with pytest.raises(InputError, match="no such file, and no bundled level"):
        Level("atlantis")


def test_a_run_of_a_level_is_saved_whole_and_needs_no_file_beside_it(tmp_path, floodline):
    (path := tmp_path / "gone.level").write_text(TEXT, "utf-8")
    game = load(path)
    follow(game, game.solution[:4]).save(tmp_path / "run.json")
    path.unlink()
    again = load(tmp_path / "run.json")
    assert isinstance(again, Level) and (again.name, again.digest()) == ("The Ford", game.digest())
    assert follow(again, again.solution[4:]).status == "won"
    assert floodline("verify", tmp_path / "run.json")[0] == 0


AS_PEOPLE_SAVE_IT = {
    "CRLF and a mark": ("\ufeff" + TEXT.replace("\n", "\r\n")).encode(),
    "UTF-16": TEXT.encode("utf-16"),
    "Windows-1252": TEXT.encode("cp1252"),
    "from a chat": f"Try this!\n```\n{TEXT}```\n".encode(),
    "indented, with blank rows": TEXT.replace("\n", "\n\n    ").encode(),
    "no-break spaces": TEXT.replace(" ", "\xa0").encode(),
    "capitals": TEXT.replace("[ground]", "[Ground]")
    .replace("kit", "KIT")
    .replace("grid: square", "Grid = Square")
    .encode(),
    "commas": with_ground(",".join).encode(),
    "commas and spaces": with_ground(", ".join).encode(),
    "decimal commas": with_ground(
        lambda row: " ".join(it.replace(".", ",") if it != "." else "0" for it in row)
    ).encode(),
    "semicolons": with_ground(
        lambda row: ";".join(it.replace(".", ",") if it != "." else "0" for it in row)
    ).encode(),
    "a spreadsheet's tabs": with_ground(
        lambda row: "\t".join("" if it == "." else it for it in row)
    ).encode(),
    "packed": packed(TEXT).encode(),
    "packed, and wrapped by a mail": (
        "Here: " + "\n".join(packed(TEXT).split("x")).replace("\n", "x\n") + " Bye"
    ).encode(),
}


@pytest.mark.parametrize("how", AS_PEOPLE_SAVE_IT)
def test_a_file_as_people_save_it_reads_as_the_clean_one(how, tmp_path):
    (path := tmp_path / "any name.txt").write_bytes(AS_PEOPLE_SAVE_IT[how])
    assert text_of(read_level(path)) == CLEAN and load(path).par == 9


@pytest.mark.parametrize(
    ("sound", "mistaken", "says"),
    [
        ("grid: square", "grid: round", "grid must be one of square, hex"),
        ("scenery: polder", "colour: red", "a field must be one of"),
        ("scenery: polder", "just some words", "expected a field"),
        ("needs: kit", "name: Twice", "also on line 4"),
        ("name: The Ford", "name: " + "x" * 41, "the limit is 40"),
        ("tide: 0:1 6:2 20:12", "tide: 0:1 6:2 5:12", "seconds must rise"),
        ("features: cliffs, floundering", "features: os.system", "a feature must be one of"),
        ("kit.uses: 2", "kit.uses: 99", "at most 9"),
        ("kit.uses: 2", "kit.size: 2", "a setting must be one of"),
        ("piece 8 1", "piece 10 1", "off the ground"),
        ("piece 8 1", "dragon 8 1", "a thing must be one of"),
        ("piece 8 1", "piece 8", "its column and its row"),
        ("piece 8 1", "kit  2 1", "also on line"),
        ("helicopter 8 3", "helicopter 8 3\nhelicopter 7 3", "one helicopter too many"),
        (". 3.5   4   . . . . 6 7.25 .", ". 3.5 4 . . . 6 7.25 .", "9 cells, and most have 10"),
        ("7.25", "-7", "'.' for sea, or 0 to 250 feet"),
        ("7.25", "1e999", "'.' for sea, or 0 to 250 feet"),
        ("[rescue]", "[script]", "a block must be one of"),
        ("80 down x2\n", "80 sideways\n", "no action 'sideways'"),
        ("80 down x2\n", "80 p2 down\n", "no player 2"),
        ("80 down x2\n", "80 down x999999999\n", "at most 20,000 actions"),
    ],
)
def test_a_mistake_is_named_by_its_line(sound, mistaken, says, tmp_path, floodline):
    (path := tmp_path / "bad.level").write_text(text := TEXT.replace(sound, mistaken), "utf-8")
    status, _, error = floodline("level", "check", path)
    line = line_of(text, mistaken.strip().split("\n")[-1])
    assert status == 2 and f"{path}: line {line}: " in error and says in error


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (TEXT.replace("level 1", "level 2"), "newer Floodline"),
        (TEXT.replace("piece 8 1", ""), "no piece"),
        ("Dear diary", "not a level"),
        (packed(TEXT)[:-30], "cut short"),
        (
            "Floodline-level:" + base64.b64encode(zlib.compress(b" " * 40 * MAX_BYTES)).decode(),
            "unpacks to more",
        ),
        (TEXT + " " * MAX_BYTES, "too large"),
    ],
    ids=range(6),
)
def test_what_cannot_be_a_level_is_refused_with_the_cause(text, says, tmp_path):
    (path := tmp_path / "bad.level").write_text(text, "utf-8")
    with pytest.raises(InputError, match=says):
        load(path)


def test_check_gives_par_and_names_the_line_at_which_a_run_goes_wrong(tmp_path, floodline):
    status, output, _ = floodline("level", "check", SAMPLE)
    assert status == 0 and "Par is 9." in output and "no win with no kit" in output
    (path := tmp_path / "bad.level").write_text(text := TEXT.replace("80 down x2\n", "80 down\n"), "utf-8")
    status, output, _ = floodline("level", "check", path)
    assert status == 1 and f"line {line_of(text, '80 down')}: the solution ends before" in output
    assert Level(path).par > 9, "it is still played, with the planner's par"

    assert floodline("level", "check", path, "--solve")[0] == 0
    mended = read_level(path)
    assert mended.comments == ("Bridge the ford.",) and mended.rescue == read_level(SAMPLE).rescue

    path.write_text(TEXT.replace("4 3.5 . . .", "4 3.5 3 3 3"), "utf-8")
    status, output, _ = floodline("level", "check", path)
    assert status == 1 and f"line {line_of(TEXT, 'needs:')}: it can be won with no kit" in output


WORDS = st.text(st.characters(categories=["L", "N", "P", "S"]) | st.just(" "), max_size=40).map(str.strip)


@given(st.data(), WORDS.filter(bool), WORDS, st.sampled_from(["square", "hex"]))
def test_whatever_is_written_is_read_back_exactly(data, name, story, grid):
    width, height = data.draw(st.integers(4, 7)), data.draw(st.integers(4, 7))
    cells, kinds = (
        st.integers(0, width * height - 1),
        sorted(thing_owners().keys() - {"player", "helicopter"}),
    )
    things = data.draw(st.lists(st.builds(Thing, st.sampled_from(kinds), cells), unique=True, max_size=9))
    actions = st.tuples(
        st.sampled_from([0, 7, 10, 14, 20, 30]), st.integers(0, 1), st.sampled_from(["left", "swim"])
    )
    level = Blueprint(
        name=name,
        story=story,
        grid=grid,
        width=width,
        height=height,
        ground=np.array(
            data.draw(st.lists(st.integers(0, 15_000), min_size=width * height, max_size=width * height))
        ),
        things=(Thing("player", 0), Thing("player", 1), *things),
        settings={"peril:upheavals": {"feet": -3}},
        solution=tuple(sorted(data.draw(st.lists(actions, max_size=12)), key=lambda it: it[0])),
    )
    for text in (text_of(level), packed(text_of(level))):
        read = level_from(sheet_of(text), may_be_unfinished=True)
        assert {**vars(read), "ground": read.ground.tolist()} == {
            **vars(level),
            "ground": level.ground.tolist(),
        }


@given(
    st.integers(0, len(TEXT)),
    st.integers(0, 12),
    st.text(max_size=6) | st.sampled_from(["\n", "9" * 5000, "[", ":"]),
)
def test_any_damage_gives_a_level_or_one_line_that_says_why_not(place, length, junk):
    try:
        level = level_from(sheet_of(TEXT[:place] + junk + TEXT[place + length :]))
    except InputError as error:
        assert "\n" not in str(error) and len(str(error)) < 600
    else:
        assert level.ground.size == level.width * level.height and not level.lacking


@pytest.mark.parametrize("junk", ["9" * 5000, "x" * 5000])
def test_no_message_quotes_the_whole_of_a_long_line(junk):
    for end in (found.end() for found in re.finditer(r"(?m):|.$", TEXT)):
        try:
            level_from(sheet_of(TEXT[:end] + junk + TEXT[end:]))
        except InputError as error:
            assert len(str(error)) < 600
