"""Nothing is lost, and what the game says about saving is true."""

import errno
import os
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from components.flood_it.painting import Tiles
from game.api import FloodIt, load
from game.modes import MODES
from game.screens.requests import Continue, Teach
from game.storage.library import Library
from game.storage.save_slot import SaveSlot
from game.ui.requests import OpenFile, OpenText
from tests.support import board, island

BOARD = board(seed="saving", difficulty="zen")


@contextmanager
def full_disk():
    def fail(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        yield


def puzzle_after(moves, seed="saving"):
    puzzle = FloodIt(6, 6, seed, "zen")
    for _ in range(moves):
        puzzle.flood((puzzle.tiles[0, 0] + 1) % 2)
    return puzzle


def move(game, times=1):
    for _ in range(times):
        game.press("2" if game.run.world.single(Tiles).colours[0] == 0 else "1")


def moves_saved(game, home):
    game.app.library.flush()
    return sorted(load(path).moves for path in home.glob("saves/*.json"))


def said_of_saving(game):
    game.wait(lambda: game.app.top.menu.rows[-1].value != "Saving…")
    return game.app.top.menu.rows[-1].value


def test_on_a_full_disk_the_pause_menu_tells_the_truth_and_the_run_is_saved_once_there_is_room(game, home):
    game.new_game(BOARD)
    with full_disk():
        move(game, 3)
        game.press("ESCAPE")
        assert said_of_saving(game) == "The run is not saved yet"
        game.choose("Main menu")
        game.choose("Continue")
        game.press("ESCAPE")
        assert game.run.score == 3 and said_of_saving(game) == "The run is not saved yet"
    game.wait(lambda: game.frames(10) or said_of_saving(game) == "The run is saved")
    assert [load(path).moves for path in home.glob("saves/*.json")] == [3]


def test_quitting_with_an_unsaved_run_asks_first(game, home, monkeypatch):
    closed = []
    monkeypatch.setattr(game.window, "close", lambda: closed.append(True))
    game.new_game(BOARD)
    with full_disk():
        move(game, 2)
        game.window.on_close()
        game.choose("Try again")
        assert not closed and "No space left" in game.app.top.text
    game.choose("Try again")
    assert closed and moves_saved(game, home) == [2]


def test_a_save_that_another_copy_has_changed_is_not_called_this_runs(game):
    game.new_game(BOARD)
    move(game, 5)
    game.press("ESCAPE")
    assert said_of_saving(game) == "The run is saved"
    puzzle_after(1).save(game.play.session.slot.path)
    game.window.on_activate()
    assert said_of_saving(game) == ""


def test_opening_the_save_that_is_being_played_changes_nothing(game, home):
    game.new_game(BOARD)
    move(game, 3)
    game.play.session.save_now()
    move(game, 4)
    game.go(OpenFile(game.play.session.slot.path))
    assert game.run.score == 7
    game.app.show_only()
    assert moves_saved(game, home) == [7]


def test_ctrl_s_out_of_habit_does_not_show_the_solution(game):
    game.new_game(BOARD)
    game.control("s")
    assert not game.play.showing and not game.match.assisted


def test_a_lesson_does_not_claim_to_be_saved(game):
    game.go(Teach(MODES["flood_it"]))
    move(game)
    game.press("ESCAPE")
    assert said_of_saving(game) == "A lesson is not saved"


def test_continue_takes_up_what_another_copy_has_played_meanwhile(game, home):
    puzzle_after(3).save(path := home / "saves" / "run.json")
    game.restart()
    assert game.labels[0] == "Continue"
    puzzle_after(13).save(path)
    game.press("ENTER")
    move(game)
    game.app.show_only()
    assert moves_saved(game, home) == [14]


def test_a_run_that_two_copies_play_at_once_becomes_two_runs(game, home):
    puzzle_after(3).save(path := home / "saves" / "run.json")
    game.go(Continue(path))
    puzzle_after(13).save(path)
    move(game)
    game.app.show_only()
    assert moves_saved(game, home) == [4, 13]


@pytest.mark.parametrize("how", [OpenText, lambda text: OpenFile(Path(text))])
def test_opening_a_save_goes_on_in_that_save(game, home, monkeypatch, how):
    puzzle_after(3).save(home / "saves" / "run.json")
    monkeypatch.chdir(home / "saves")
    game.go(how("../saves/run.json"))
    move(game)
    game.app.show_only()
    assert moves_saved(game, home) == [4]


def test_a_save_from_elsewhere_is_left_alone_and_copied_only_once_it_is_played(game, home, tmp_path):
    puzzle = puzzle_after(3)
    puzzle._match.take_par(replace(puzzle._run.start.par, proven=False))
    puzzle.save(path := tmp_path / "friend.json")
    for moves, expected in ((0, []), (1, [4])):
        game.go(OpenText(str(path)))
        game.wait(lambda: game.run.start.par.proven)  # the worker's doing is not play
        move(game, moves)
        game.app.show_only()
        assert moves_saved(game, home) == expected and load(path).moves == 3


def test_runs_left_as_soon_as_they_are_begun_do_not_pile_up(game, home):
    game.new_game(BOARD)
    move(game, 7)
    game.frames(6 * 60)
    for _ in range(10):
        game.press("N")
        move(game)
    game.app.show_only()
    assert moves_saved(game, home) == [
        1,
        1,
        7,
    ]  # the last, the one that Backspace brings back, and the long one


def test_a_brief_run_that_is_opened_again_is_not_thrown_away(game, home):
    game.new_game(BOARD)
    move(game, 2)
    brief = game.play.session.slot.path
    game.press("N")
    move(game)
    game.app.library.flush()
    game.go(OpenFile(brief))
    game.app.show_only()
    assert moves_saved(game, home) == [1, 2]


def test_every_unfinished_run_is_listed_with_its_seed_and_date_and_can_be_deleted(game, home):
    puzzle_after(2, "the oldest").save(oldest := home / "saves" / "old.json")
    os.utime(oldest, (0, 1_781_524_800))
    library, run = Library(MODES), puzzle_after(1)._match.saved()
    for _ in range(40):
        library.save(SaveSlot(), run)
    library.flush()
    game.choose("Records")
    game.press("LEFT", "END", "UP", "UP")
    row = game.app.top.menu.focused
    assert len(game.labels) == 44 and "the oldest" in row.value and "Jun 2026" in row.help
    game.window.set_size(960, 600)
    game.press("ENTER")
    game.window.frame(0)
    assert all(spot.rect.right < game.ui.canvas.rect.width - 30 for spot in game.ui.canvas.hotspots)
    game.choose("Delete it")
    assert moves_saved(game, home) == [1] * 40
    game.press("END", "UP", "ENTER")
    game.choose("Delete them")
    assert moves_saved(game, home) == [1] and len(game.labels) == 3


def win_board(game):
    game.wait(lambda: game.run.par)
    game.press(*(str(colour + 1) for colour in game.run.start.par.solution))
    game.until(lambda: game.screen == "Ending")
    return game.app.library.history()[0][0]


@pytest.mark.parametrize("help_key", ["S", "H"])
def test_help_stays_with_the_board_through_a_restart_and_in_a_later_game(game, help_key):
    game.new_game(board(5, 5, 4, "helped"))
    game.press(help_key, "R")
    assert win_board(game).assisted
    game.restart()
    game.new_game(board(5, 5, 4, "helped", "hard"))
    assert game.match.assisted and win_board(game).assisted
    game.new_game(board(5, 5, 4, "another"))
    assert not win_board(game).assisted


def test_help_in_one_run_reaches_an_earlier_run_on_the_same_island(game):
    game.new_game(island("helped", shape="mountain", size=24))
    game.settle()
    game.press("LEFT", "ESCAPE")
    game.choose("Retry")
    game.press("H", "BACKSPACE")
    assert game.run.actions and game.match.assisted


def test_a_review_is_help_but_an_undo_is_forgotten_on_a_restart(game):
    game.new_game(board(5, 5, 4, "undone", "hard"))
    move(game)
    game.press("U", "R")
    game.wait(lambda: game.run.par)
    while game.run.status == "playing":
        move(game)
    assert not game.match.assisted
    game.until(lambda: game.screen == "Ending")
    game.choose("Review")
    game.press("ESCAPE", "R")
    assert game.run.frame == 0 and game.match.assisted
