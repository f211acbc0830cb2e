"""Making and checking levels for two, with no window."""

from pathlib import Path
from unittest.mock import Mock

import pytest

from game.api import InputError, Level
from game.engine.progress import unwatched
from game.island.editing import beginnings, edits
from game.island.editing.hand import Hand
from game.island.editing.pilots import PARTNER, pilot_names
from game.island.editing.verdicts import trial_of, verdict_on
from game.island.editing.workshop import Workshop
from game.island.levels.checking import findings
from game.island.levels.playing import attempt, run_of
from game.island.levels.reading import level_from, read_level
from game.island.levels.writing import text_of
from game.storage.charts import level_path
from game.storage.level_text import sheet_of

GROUND = """[ground]
. . . . . . . . . . . .
. 5 5 5 . . . 5 5 5 . .
. 5 5 5 . . . 5 5 5 . .
. 5 5 5 . . . 5 5 5 . .
. . . . . . . . . . . .
"""
BRIDGE = "span 4 2, span 5 2, span 6 2"
CREW = "player 1 1, player 1 3"


def sheet(things):
    return sheet_of("Floodline level 1\n[things]\n" + things.replace(", ", "\n") + "\n" + GROUND)


def level_with(things):
    return level_from(sheet(things))


def reread(level):
    return level_from(sheet_of(text_of(level)))


def test_a_stored_level_for_two_keeps_its_par():
    assert Level(Path(__file__).parents[1] / "samples" / "levels-for-two-1" / "drawbridge.level").par == 42


def test_a_second_player_brings_the_rules_for_two_and_takes_them_and_the_runs_away_again():
    alone = level_with("player 1 1, piece 3 3, helicopter 3 1")
    crew = edits.placed(alone, PARTNER, 37)
    assert pilot_names(reread(crew)) == ["diver", "engineer"] and "duo:pulling_out" in crew.features
    crew = edits.placed(edits.placed(crew, PARTNER, 38), "player", 14)
    assert crew.cells_of("player") == [14, 38]
    with pytest.raises(InputError, match="The engineer is there"):
        edits.placed(crew, "player", 38)
    with pytest.raises(InputError, match="The diver is there, and can only be moved"):
        edits.erased(crew, 14)
    proven = verdict_on(crew, unwatched).applied_to(crew)
    assert {player for _, player, _ in proven.solution} == {0, 1}
    again = reread(edits.erased(proven, 38))
    assert (again.cells_of("player"), again.features, again.solution) == ([14], alone.features, ())


def test_two_pilots_of_an_older_level_stay_alike_when_they_are_moved():
    moved = reread(edits.placed(level_with(f"{CREW}, piece 3 3, helicopter 3 1"), PARTNER, 38))
    assert moved.cells_of("player") == [13, 38] and not moved.has_roles
    assert not verdict_on(moved, unwatched).proof.is_timed


def test_a_smaller_board_keeps_both_players_in_their_roles():
    small = edits.resized(level_with("player 9 1, player 1 3, engine 3 3, helicopter 3 1"), 6, 5)
    assert small.cells_of("player") == [7, 19]


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_quick_drag_lays_one_whole_bridge_and_an_engine_is_piece_enough(grid):
    level = level_with(f"{CREW}, winch 2 2, winch 8 1, engine 9 3, helicopter 9 1")
    workshop = Workshop(edits.regridded(level, grid), Mock(), Mock())
    hand = Hand(workshop)
    hand.tool = "span"
    hand.press(28)
    hand.move_to(30)
    hand.lift()
    verdict = verdict_on(workshop.level, unwatched)
    assert workshop.level.cells_of("span") == [28, 29, 30] and verdict.by == "planner" and not verdict.flaw
    workshop.step(-1)
    assert not workshop.level.cells_of("span")


@pytest.mark.parametrize(
    ("things", "line", "cause"),
    [
        (f"{CREW}, winch 2 2", 5, "a winch has no bridge"),
        (f"{CREW}, {BRIDGE}", 5, "this bridge has no winch to lower it"),
        (f"{CREW}, {BRIDGE}, winch 2 2, span 10 2", 9, "this bridge has no winch: each works only"),
        ("player 1 1, engine 2 2", 4, "an engine takes two"),
        (f"player 1 1, winch 2 2, {BRIDGE}", 4, "a winch is held for a partner"),
    ],
)
def test_the_editor_and_the_check_name_a_mistake_alike(things, line, cause):
    text = sheet(f"{things}, piece 3 3, helicopter 3 1")
    level = level_from(text)
    first = next(findings(text, level))
    assert first.is_a_mistake and first.text.startswith(f"line {line}: {cause}")
    assert verdict_on(level, unwatched).flaw.text.startswith(cause)


def test_a_trial_may_begin_with_one_in_the_water_and_from_here_moves_both():
    level = read_level(level_path("man-overboard"))
    assert trial_of(level).par
    pad = level.cells_of("helicopter")[0]
    assert trial_of(level, pad, 1500).start.cells_of("player") == [pad, pad]
    with pytest.raises(InputError, match="They would not last"):
        trial_of(level, None, 60)


def test_a_wild_island_for_two_becomes_a_level_that_its_run_still_wins():
    level = reread(beginnings.from_seed("causeways", "square", "relaxed", "1", unwatched, players=2))
    assert level.has_roles and attempt(run_of(level), level.solution).wins


def test_a_winch_may_be_placed_before_its_bridge_while_the_piece_is_out_of_reach():
    verdict = verdict_on(level_with(f"{CREW}, winch 2 2, piece 9 3, helicopter 3 1"), unwatched)
    assert not verdict.proof and verdict.flaw.text.startswith("a winch has no bridge")
