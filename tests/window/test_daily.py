import subprocess
from datetime import date, timedelta

import pytest

from game.modes import MODES
from game.screens.requests import ShowPage
from game.storage import folders
from game.storage.records import encode_record
from tests.daily_records import at, record

TODAY = date(2026, 3, 31)


@pytest.fixture
def clock(monkeypatch):
    """A minute before midnight."""
    times = [at(TODAY, 23, 59)]
    monkeypatch.setattr("game.storage.dailies.now", lambda: times[-1])
    return times


def chosen(game):
    return game.app.top.cursor.day


def pasted(game):
    reader = subprocess.Popen(["xclip", "-selection", "clipboard", "-out"], stdout=subprocess.PIPE, text=True)
    game.wait(lambda: game.pump() or reader.poll() is not None)
    return reader.communicate()[0].splitlines()


def test_an_earlier_days_board_is_left_continued_won_and_pasted(game, clock):
    folders.records().mkdir(parents=True)
    (folders.records() / "today.json").write_bytes(encode_record(record(TODAY)))
    game.go(ShowPage("daily"))
    game.press("LEFT", "ENTER", "DOWN", "ENTER")
    game.wait(lambda: game.run.par)
    day = TODAY - timedelta(1)
    assert game.run.start.origin.options == MODES["flood_it"].daily(day).recipe.options
    first, *rest = (str(colour + 1) for colour in game.run.start.par.solution)
    game.press(first, "ESCAPE")
    game.choose("Main menu")
    game.choose("Daily")
    game.press("LEFT", "ENTER", "DOWN", "ENTER", *rest)
    game.until(lambda: game.screen == "Ending")

    game.control("c")
    assert pasted(game) == [
        "Floodline Daily 2026-03-30: Slack Water",
        "Board: gold, on par (on another day)",
        "Streak: 1 day",
    ]
    game.choose("Calendar")
    assert (game.screen, chosen(game), game.app.top.menu.focused.label) == ("Daily", day, "Wild island")
    game.press("HOME", "ENTER")
    game.choose("Copy result")
    assert pasted(game)[:2] == [
        "Floodline Daily 2026-03-31: Sixes and Sevens",
        "Classic island: gold, on par",
    ]


def test_tomorrow_is_out_of_reach_of_keys_mouse_and_controller_until_midnight(game, clock):
    def place_of_focus():
        game.window.frame(0)
        return game.app.top.view.focus

    game.go(ShowPage("daily"))
    today = place_of_focus()
    game.press("DOWN", "PAGEDOWN")
    game.click(today.centre_x + today.width, today.centre_y)
    assert chosen(game) == TODAY
    game.click(today.centre_x, today.centre_y - today.height)
    assert chosen(game) == TODAY - timedelta(7)
    for button, day in (("LEFTSHOULDER", date(2026, 2, 24)), ("RIGHT", date(2026, 2, 25)), ("Y", TODAY)):
        game.app.press(button, 0)
        game.app.release(button, 0)
        assert chosen(game) == day

    clock.append(clock[0] + timedelta(minutes=1))
    game.frames(1)
    assert chosen(game) == date(2026, 4, 1) and place_of_focus().y < today.y
    assert "Sandbars" in game.app.top.menu.rows[0].help
    game.press("ENTER", "ESCAPE")
    assert game.screen == "Daily"
    game.press("ESCAPE")
    assert game.screen == "Title"
