"""The board editor with no window."""

from dataclasses import replace
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import Gap, InputError, Key, Lock, Rock, Tiles, Wild
from game.engine.mode import Recipe
from game.engine.progress import unwatched
from game.flood_it.classic import ClassicBoard
from game.flood_it.editing import beginnings, edits
from game.flood_it.editing.easel import Easel
from game.flood_it.editing.hand import TOOLS, BoardHand
from game.flood_it.editing.verdicts import glance_at, looked_closer, with_win
from game.flood_it.editing.workshop import BoardWorkshop
from game.flood_it.game import FLOOD_IT
from game.flood_it.levels.playing import run_of
from game.flood_it.levels.reading import level_from, read_level
from game.flood_it.levels.writing import text_of
from game.modding.discovery import resolve
from game.modes import MODES
from game.storage.level_text import sheet_of
from game.storage.library import Library
from game.storage.own_levels import LevelFile, own_levels
from systems.flood_it.terrain import terrain_of


def read(text):
    return level_from(sheet_of(text), may_be_unfinished=True)


def board(*rows):
    return read("Floodline level 1\ngame: flood it\ncolours: 4\n[tiles]\n" + "\n".join(rows))


def rows_of(level):
    return [" ".join(line.text.split()) for line in sheet_of(text_of(level)).blocks["tiles"].lines]


def stroked(level, tool, *cells, colour=3, size=1, is_opposite=False):
    hand = BoardHand(workshop := BoardWorkshop(level, Mock(), Mock()))
    hand.tool, hand.colour, hand.size = tool, colour, size
    hand.press(cells[0], is_opposite=is_opposite)
    for cell in cells[1:]:
        hand.move_to(cell)
    return workshop.level


def verdict_on(level):
    verdict = glance_at(level, unwatched)
    while not verdict.is_final:
        verdict = looked_closer(level, verdict, unwatched)
    return verdict


def seen_in(world):
    return bytes(world.single(Tiles).colours), terrain_of(world).spring, marks_in(world)


def as_painted(level):
    return level.tiles, level.spring, marks_in(run_of(level).world)


def marks_in(world):
    return {entry for kind in (Rock, Gap, Wild, Key, Lock) for entry in world.query(kind)}


CELLS = st.integers(0, 99)
STROKES = st.tuples(st.sampled_from(TOOLS), st.booleans(), st.integers(0, 9), st.integers(1, 3), CELLS, CELLS)
MEASURES = st.tuples(st.integers(1, 7), st.integers(1, 7), st.integers(2, 10))


@given(st.sampled_from(["square", "hex"]), st.lists(STROKES | MEASURES, max_size=10))
def test_any_edits_leave_a_file_that_reads_back_equal_and_can_be_undone_and_redone(grid, steps):
    workshop = BoardWorkshop(replace(beginnings.from_nothing(5, 4, grid), solution=(5, 1)), Mock(), Mock())
    hand, states, easel = BoardHand(workshop), [workshop.level], Easel(workshop.level)
    for step in steps:
        level = workshop.level
        if len(step) == 3:
            workshop.change(edits.with_colours(edits.resized(level, *step[:2]), step[2]))
        else:
            hand.tool, is_opposite, hand.colour, hand.size, first, last = step
            try:
                hand.press(first % len(level.tiles), is_opposite=is_opposite)
                hand.move_to(last % len(level.tiles))
            except InputError as refusal:
                assert "can only be moved" in str(refusal)
            hand.lift()
        states += [workshop.level] if workshop.level is not states[-1] else []
        assert read(workshop.text) == workshop.level and len(workshop.level.cells_of("player")) == 1
        assert seen_in(easel.run_for(workshop.level).world) == as_painted(workshop.level)
    for way, expected in ((-1, states[-2::-1]), (1, states[1:])):
        assert [workshop.step(way) or workshop.level for _ in expected] == expected


ROW = board("1@ 2 x * 2g . 1")


@pytest.mark.parametrize(
    ("tool", "cells", "expected"),
    [
        ("paint", (0, 6), "4@ 4 x * 4g . 4"),
        ("paint", (2, 6), "1@ 2 4 4 4g 4 4"),
        ("erase", (1, 6), "1@ 2 4 4 2 4 1"),
        ("player", (1, 6), "1 2 x * 2g . 1@"),
        ("player", (2,), "1 2 4@ * 2g . 1"),
        ("rock", (4, 0), "1@ x x x x . 1"),
        ("silver_lock", (1, 2), "1@ 2(s) 4(s) * 2g . 1"),
        ("copper_key", (1, 6), "1@ 2c x * 2g . 1"),
    ],
)
def test_what_a_quick_stroke_of_each_tool_does(tool, cells, expected):
    assert rows_of(stroked(ROW, tool, *cells)) == [expected]


def test_a_fill_keeps_to_its_patch_which_on_hexagons_has_more_ways_out():
    level = board("1@ 2 1", "1 x 1", "2 1 2")
    assert rows_of(stroked(level, "fill", 0)) == ["4@ 2 1", "4 x 1", "2 1 2"]
    assert rows_of(stroked(replace(level, grid="hex"), "fill", 0)) == ["4@ 2 1", "4 x 1", "2 4 2"]
    assert rows_of(stroked(level, "fill", 4)) == ["1@ 2 1", "1 4 1", "2 1 2"]


def test_painting_adds_a_colour_and_the_random_brush_keeps_to_those_there_are():
    level = beginnings.from_nothing(20, 20, colours=3)
    assert stroked(level, "paint", 5, colour=7).colours == 8
    scattered = stroked(level, "random", 0, colour=7, size=8)
    changed = [level.geometry.xy(cell) for cell, colour in enumerate(scattered.tiles) if colour]
    assert set(scattered.tiles) == {0, 1, 2} and scattered.colours == 3 and max(map(max, changed)) == 7


def test_the_right_button_takes_up_a_colour_or_erases():
    hand = BoardHand(workshop := BoardWorkshop(ROW, Mock(), Mock()))
    hand.press(6, is_opposite=True)
    assert hand.colour == 0 and workshop.level is ROW
    assert rows_of(stroked(ROW, "wild", 4, is_opposite=True)) == ["1@ 2 x * 2 . 1"]


def test_a_board_that_shrinks_past_its_spring_gets_another():
    assert rows_of(edits.resized(board("x 2 3", "1 1 4@"), 2, 1)) == ["x 2@"]
    assert rows_of(edits.resized(board("x 2@"), 1, 1)) == ["1@"]


def test_the_verdict_gives_par_its_proof_its_captures_and_what_greed_takes():
    level = board("2 2 3@ 1 2")
    verdict = verdict_on(level)
    assert (verdict.line, verdict.captures, verdict.greedy) == ((0, 1), [[3], [0, 1, 4]], 3)
    assert verdict.is_proven and verdict.applied_to(level).solution == (0, 1)


def test_a_par_that_a_glance_cannot_prove_is_proven_by_a_closer_look():
    level = beginnings.from_seed({"width": 12, "height": 12, "colours": 8}, "c")
    glance, verdict = glance_at(level, unwatched), verdict_on(level)
    assert not glance.is_proven and verdict.is_proven and len(verdict.line) <= len(glance.line)


def test_a_board_that_cannot_be_flooded_has_its_mistakes_and_loses_its_solution():
    level = replace(board("1@ 2(g) x 3"), solution=(1, 2))
    verdict = glance_at(level, unwatched)
    assert [flaw.cells for flaw in verdict.flaws] == [[3], [1]] and verdict.applied_to(level).solution == ()


def test_the_authors_win_is_kept_only_if_it_is_the_shortest_known():
    level = board("2 2 3@ 1 2")
    longer = with_win(level, [1, 0, 1])
    assert longer.solution == (1, 0, 1) and with_win(longer, [0, 1]).solution == (0, 1)
    assert with_win(replace(level, solution=(0, 1)), [1, 0, 1]).solution == (0, 1)


def test_a_board_from_a_seed_is_the_one_that_is_dealt():
    options = {"grid": "hex", "start": "centre", **dict.fromkeys(FLOOD_IT.optional_features, True)}
    level = beginnings.from_seed(options, "abc")
    dealt = ClassicBoard().make_at_once(Recipe(ClassicBoard(), options, "abc")).start
    blank = {*level.cells_of("rock"), *level.cells_of("gap"), *level.cells_of("wild")}
    assert set(level.things) == set(dealt.things) and blank and read(text_of(level)) == level
    assert all(it == dealt.ground[cell] for cell, it in enumerate(level.tiles) if cell not in blank)
    assert run_of(level).world.geometry is level.geometry


def test_a_stroke_is_saved_before_it_ends_and_leaving_keeps_no_solution_that_it_spoilt():
    library = Library(MODES)
    workshop = BoardWorkshop(replace(board("1@ 2 2"), solution=(1,)), LevelFile(library), Mock())
    hand = BoardHand(workshop)
    hand.take_colour(2)
    hand.press(2)
    workshop.update(0.5)
    library.flush()
    assert rows_of(read_level(own_levels()[0])) == ["1@ 2 3"]
    workshop.close()
    library.flush()
    assert read_level(own_levels()[0]).solution == ()


def test_a_mods_thing_can_be_erased_from_the_spring():
    level = replace(board("1@ 2 3"), mods=tuple(resolve(["bombs"])))
    armed = stroked(level, "bomb", 0)
    assert armed.mod_things and stroked(armed, "erase", 0) == level
