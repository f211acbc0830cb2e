from datetime import date, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.modes import MODES
from game.screens.daily_cursor import DayCursor
from game.screens.requests import ShowDay, ShowPage
from game.storage import folders
from game.storage.dailies import FIRST_DAY, Dailies
from game.storage.daily_result import result_text
from game.storage.envelope import wrap
from game.storage.library import Library
from tests.daily_records import CLASSIC, PLAIN_BOARD, at, record

DAY = date(2027, 1, 2)
WILD, BOARD = ("wild", "Polder · Normal · Big Dig"), ("flood_it", "30 × 22 · 3 colours · Normal")
NO_DAILY = ("island", "Terrain 64 · Relaxed")

runs = st.builds(
    lambda ago, game, status, assisted, minutes: record(
        day := DAY - timedelta(ago),
        game,
        status=status,
        assisted=assisted,
        finished=(at(day, 0) + timedelta(minutes=minutes)).astimezone(timezone(timedelta(hours=9))),
    ),
    st.integers(-1, 7),
    st.sampled_from([CLASSIC, PLAIN_BOARD, NO_DAILY]),
    st.sampled_from(["won", "won", "lost"]),
    st.booleans(),
    st.sampled_from([0, 600, 1439, -1, 1440]),
)


def plain_streak(records):
    def was_kept(day):
        return any(
            (it.seed, it.status) == (f"Daily {day}", "won")
            and (it.mode, it.description) != NO_DAILY
            and at(day, 0) <= it.finished < at(day + timedelta(1), 0)
            for it in records
        )

    marks = "".join("x" if was_kept(DAY - timedelta(ago)) else " " for ago in range(10))
    return len(marks.removeprefix(" ").split(" ")[0]), max(map(len, marks.split(" ")))


@given(st.lists(runs, min_size=8, max_size=40))
def test_the_streak_is_what_a_plain_count_gives(records):
    assert Dailies(MODES, records).streak(DAY) == plain_streak(records)


def test_a_streak_lives_until_the_end_of_the_next_day():
    dailies = Dailies(MODES, [record(DAY - timedelta(ago)) for ago in range(3)])
    assert [dailies.streak(DAY + timedelta(later)) for later in range(3)] == [(3, 3), (3, 3), (0, 3)]


def test_the_result_has_each_games_best_and_nothing_else():
    records = [
        record(DAY, WILD, 80, assisted=True),
        record(DAY, WILD, 120, "silver"),
        record(DAY, WILD, 97),
        record(DAY, WILD, 5, status="lost"),
        record(DAY, BOARD, assisted=True, finished=at(DAY + timedelta(1))),
        record(DAY, status="lost"),
        *(record(DAY - timedelta(ago)) for ago in (2, 3)),
    ]
    assert result_text(Dailies(MODES, records), DAY, DAY + timedelta(1)).splitlines() == [
        "Floodline Daily 2027-01-02: Big Dig",
        "Wild island: gold, 3 under par",
        "Board: won with help (on another day)",
        "Classic island: not won",
        "Streak: 1 day (best 2)",
    ]
    assert result_text(Dailies(MODES, records), DAY - timedelta(1), DAY) == ""


def test_the_first_releases_dailies_show_until_the_twisted_board_is_won_too():
    folders.records().mkdir(parents=True)
    for mode, description in (CLASSIC, PLAIN_BOARD):
        old = {"finished": at(DAY), "game": mode, "mode": description, "seed": "Daily 2027-01-02"}
        old |= {"status": "won", "score": 22, "par": 20, "assisted": False}
        (folders.records() / f"{mode}.json").write_bytes(wrap("floodline-record", 1, old))
    records = [it for it, _ in Library(MODES).history()]

    def shown(*more):
        return [(it.name, it.medal) for it in Dailies(MODES, [*records, *more]).standings(DAY)]

    assert shown() == [("Wild island", None), ("Plain board", "silver"), ("Classic island", "gold")]
    assert shown(record(DAY, BOARD, status="lost")) == shown()
    assert shown(record(DAY, BOARD, medal="bronze"))[1] == ("Board", "bronze")
    assert Dailies(MODES, records).streak(DAY) == (1, 1)


def test_the_cursor_keeps_to_the_days_that_can_be_played():
    cursor = DayCursor(date(2026, 4, 10), date(2026, 3, 31))
    assert cursor.months_on(-1) == date(2026, 2, 28)
    assert [cursor.can_turn(months) for months in (-3, -2, 1, 2)] == [False, True, True, False]
    cursor.roll_over(date(2026, 4, 11))
    assert cursor.day == date(2026, 3, 31)
    cursor.choose(cursor.months_on(1))
    assert cursor.day == date(2026, 4, 11)
    cursor.choose(date.min)
    assert cursor.day == FIRST_DAY


@pytest.fixture
def opened(monkeypatch):
    requests = []
    monkeypatch.setattr("game.storage.dailies.now", lambda: at(DAY))
    monkeypatch.setattr("game.screens.launch.play", lambda modes, first: requests.append(first))
    return requests


def test_the_command_opens_the_calendar(floodline, opened):
    assert floodline("daily")[0] == floodline("daily", DAY)[0] == 0
    assert opened == [ShowPage("daily"), ShowDay(DAY)]


@pytest.mark.parametrize(("text", "why"), [("2027-01-03", "to today"), ("2026-02-30", "a real one")])
def test_the_command_refuses_a_day_that_cannot_be_played(floodline, opened, text, why):
    status, _, errors = floodline("daily", text)
    assert status and why in errors and not opened
