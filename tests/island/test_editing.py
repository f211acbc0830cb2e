"""The editor with no window."""

from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.core.start import Thing
from components.island.ground import FOOT, Ground
from components.island.water_rise import Tide
from game.api import InputError, WildIsland
from game.engine.progress import unwatched
from game.island.editing import beginnings, edits
from game.island.editing.brushes import BRUSHES, Stroke
from game.island.editing.hand import TOOLS, Hand
from game.island.editing.verdicts import trial_of, verdict_on, with_win
from game.island.editing.water import water_at
from game.island.editing.workshop import Workshop
from game.island.levels.playing import attempt, run_of
from game.island.levels.reading import read_level
from game.island.levels.writing import text_of
from game.modes import MODES
from game.storage.library import Library
from game.storage.own_levels import LevelFile, own_levels

SAMPLE = Path(__file__).parents[1] / "samples" / "levels-1" / "ford.level"
FORD = read_level(SAMPLE)
GRIDS = st.sampled_from(["square", "hex"])


def workshop_for(level, path=None):
    library = Library(MODES)
    return Workshop(level, LevelFile(library, path), Mock()), library


def stroked(level, brush, size, *places):
    stroke = Stroke(level.geometry, level.ground, brush, size)
    for x, y in places:
        stroke.go_to(level.geometry.cell(x, y))
    return stroke.heights.reshape(level.height, level.width) / FOOT


def test_the_smallest_brush_moves_one_cell_by_a_foot_and_a_quick_stroke_leaves_no_gap():
    before = FORD.ground.reshape(5, 10) / FOOT
    assert np.argwhere(stroked(FORD, "raise", 1, (8, 2)) - before).tolist() == [[2, 8]]
    assert [stroked(FORD, it, 1, (8, 2))[2, 8] for it in ("raise", "lower")] == [8.25, 6.25]
    assert stroked(FORD, "terrace", 1, (3, 1), (6, 1))[1].tolist() == [0, 4, 4, 3.5, 3.5, 3.5, 3.5, 5, 6, 0]


def test_smoothing_wears_a_cliff_into_a_slope():
    level = beginnings.from_nothing("square")
    level = replace(level, ground=np.where(level.geometry.xs < 20, 2, 14).astype(np.int32) * FOOT)
    row = stroked(level, "smooth", 4, *[(20, 5)] * 12)[5]
    assert np.diff(row).max() <= 4 and (row[10], row[30]) == (2, 14)


@given(
    GRIDS,
    st.lists(
        st.tuples(st.sampled_from(TOOLS), st.booleans(), st.integers(0, 49), st.integers(0, 49)), max_size=14
    ),
)
def test_any_work_can_be_undone_to_the_start_and_redone_and_is_always_a_level(grid, presses):
    workshop = Workshop(edits.regridded(FORD, grid), Mock(), Mock())
    hand, states = Hand(workshop), [workshop.level]
    for hand.tool, is_opposite, first, last in presses:
        try:
            hand.press(first, is_opposite=is_opposite)
            hand.move_to(last)
        except InputError as refusal:
            assert "can only be moved" in str(refusal)
        hand.lift()
        states += [workshop.level] if workshop.level is not states[-1] else []
        assert [len(workshop.level.cells_of(kind)) for kind in ("player", "helicopter")] == [1, 1]
        workshop.run.advance(25)
    for way, expected in ((-1, states[-2::-1]), (1, states[1:])):
        assert [workshop.step(way) or workshop.level for _ in expected] == expected


@given(
    GRIDS,
    st.lists(st.integers(0, 9), min_size=50, max_size=50),
    st.lists(st.integers(0, 9), min_size=2, max_size=5),
)
def test_the_quick_water_is_what_the_real_rules_give(grid, feet, tide):
    level = replace(edits.regridded(FORD, grid), ground=np.array(feet, np.int32) * FOOT)
    run = run_of(level := edits.with_turns(level, list(enumerate(tide))))
    for _ in range(8):
        flooded, feet = water_at(level, run.frame)
        assert (flooded == run.world.single(Ground).flooded).all() and feet == run.world.single(Tide).level
        run.advance(37)


def test_the_verdict_follows_the_ground():
    assert (verdict := verdict_on(FORD, unwatched)).by == "planner" and verdict.proof.steps == 9
    assert verdict.applied_to(FORD) is FORD
    no_kit = edits.erased(FORD, FORD.cells_of("kit")[0])
    assert verdict_on(no_kit, unwatched).applied_to(no_kit).solution == () == no_kit.needs
    assert "Place a piece" in verdict_on(FORD.without("piece"), unwatched).trouble


def test_where_the_planner_fails_the_authors_win_is_the_proof():
    """The planner takes no tool to a place from which a second use is needed to reach any land."""
    ground = np.zeros((5, 14), np.int32)
    ground[2, [1, 2, 10, 11]] = 5 * FOOT
    things = (Thing("player", 29), Thing("kit", 30), Thing("piece", 38), Thing("helicopter", 39))
    level = replace(FORD, width=14, ground=ground.ravel(), things=things, solution=(), rescue=(), needs=())
    assert not verdict_on(level, unwatched).proof
    steps = [(frame, 0, "right") for frame in range(0, 100, 10)]
    level = with_win(level, attempt(run_of(level), sorted([*steps, (5, 0, "build"), (45, 0, "build")])))
    assert (verdict := verdict_on(level, unwatched)).by == "author" and verdict.proof.steps == 10


def test_a_trial_can_begin_on_any_cell_that_lasts_until_the_time_shown():
    run = trial_of(FORD, cell=28, frame=600)
    assert (run.frame, run.start.cells_of("player"), run.par, trial_of(FORD).par) == (600, [28], None, 9)
    with pytest.raises(InputError, match="would not last"):
        trial_of(FORD, cell=32, frame=600)


@pytest.mark.parametrize("source", ["polder", "terrain"])
def test_a_level_begun_from_a_seed_can_be_won_as_it_stands(source):
    level = beginnings.from_seed(source, "hex", "relaxed", "abc", unwatched)
    assert verdict_on(level, unwatched).proof
    if source == "polder":
        assert (level.ground == WildIsland("polder", "abc", 1, "hex", "relaxed").world.start.ground).all()


def test_shrinking_the_board_keeps_the_pilot_and_the_helicopter():
    small = edits.resized(FORD, 4, 4)
    assert {thing.kind for thing in small.things} == {"player", "kit", "castaway", "helicopter"}
    assert (small.ground.reshape(4, 4) == FORD.ground.reshape(5, 10)[:4, :4]).all()


def test_a_stroke_is_on_the_disk_before_it_ends_and_the_file_follows_the_name():
    workshop, library = workshop_for(FORD)
    hand = Hand(workshop)
    hand.tool, hand.size = BRUSHES[0], 1
    hand.press(0)
    workshop.update(0.5)
    library.flush()
    assert [(it.name, read_level(it).ground[0]) for it in own_levels()] == [("the-ford.level", FOOT)]
    for name, stem in (("../../CON", "con-level"), ("Île: 2", "île-2"), ("?", "level")):
        workshop.change(replace(workshop.level, name=name))
        workshop.save()
        library.flush()
        assert [(it.stem, read_level(it).name) for it in own_levels()] == [(stem, name)]


def test_a_file_that_was_changed_elsewhere_is_never_overwritten(tmp_path):
    (path := tmp_path / "mine.level").write_text(text_of(FORD), "utf-8")
    workshop, library = workshop_for(FORD, path)
    workshop.change(edits.placed(FORD, "raft", 0))
    workshop.save()
    library.flush()
    assert read_level(path).cells_of("raft") == [0]
    path.write_text(theirs := text_of(replace(FORD, story="Theirs")), "utf-8")
    workshop.change(edits.placed(FORD, "raft", 1))
    workshop.save()
    library.flush()
    assert path.read_text("utf-8") == theirs and read_level(tmp_path / "the-ford.level").cells_of("raft") == [
        1
    ]
    assert "changed elsewhere" in library.warnings[0]


def test_leaving_before_the_verdict_keeps_no_proof_that_has_been_spoilt():
    workshop, library = workshop_for(FORD)
    workshop.change(edits.placed(FORD, "piece", 27))
    workshop.close()
    library.flush()
    assert read_level(own_levels()[0]).solution == ()


@pytest.mark.parametrize(
    "edit",
    [
        lambda kit: edits.erased(FORD, kit),
        lambda kit: edits.placed(FORD, "spade", kit),
        lambda kit: edits.resized(FORD, kit % FORD.width, FORD.height),
    ],
    ids=["erased", "covered", "cut off"],
)
def test_a_level_no_longer_needs_a_tool_that_is_gone(edit):
    assert FORD.needs == ("kit",) and edit(FORD.cells_of("kit")[0]).needs == ()
