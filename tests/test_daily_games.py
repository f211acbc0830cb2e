"""What a date gives is promised for ever."""

import hashlib
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.run import Run
from game.engine.twists import Twist, twist_of
from game.modding.discovery import resolve
from game.modes import MODES
from game.storage.dailies import Dailies
from game.storage.records import record_of
from systems.core.errors import InputError
from tests.support import follow, plateau

PINNED = [
    ("2026-12-28", "wild", "Mesa · Relaxed", "302d9204bf8e"),
    ("2026-12-29", "wild", "Sandbars · Normal · Hex", "cb690f27b28e"),
    ("2026-12-30", "wild", "Sandbars · Normal", "2754baa8f6b0"),
    ("2026-12-24", "wild", "Mesa · Normal", "890503fd2f7f"),
    ("2027-01-01", "wild", "Causeways · Normal · No Lifebelt", "647a9d360488"),
    ("2027-01-02", "wild", "Polder · Normal · Big Dig", "7f1f9e46b14c"),
    ("2027-01-03", "wild", "Causeways · Hard", "24d27dc6172e"),
    ("2026-12-28", "flood_it", "12 × 12 · 4 colours · Relaxed", "579df3276e94"),
    ("2026-12-29", "flood_it", "11 × 11 · 7 colours · Normal", "fb9700fafb15"),
    ("2026-12-30", "flood_it", "28 × 7 · 5 colours · Normal", "430038f7503c"),
    ("2026-12-31", "flood_it", "8 × 20 · 5 colours · Normal", "79a9cf43441f"),
    ("2027-01-01", "flood_it", "9 × 9 · 5 colours · Hard", "11175ed39de9"),
    ("2027-01-02", "flood_it", "30 × 22 · 3 colours · Normal", "ab50eaa6ab3d"),
    ("2027-01-03", "flood_it", "16 × 16 · 8 colours · Normal", "5ee544c684fc"),
    ("2026-12-25", "island", "Terrain 64 · Normal", "4b62baee3120"),
]
FRIDAY = date(2027, 1, 1)


def fingerprint(start):
    things = [(it.kind, int(it.cell)) for it in start.things]
    level = start.ground.tolist(), things, start.settings.get("wild:tide_table")
    return hashlib.sha256(repr(level).encode()).hexdigest()[:12]


def day_counted(recipe, run):
    return Dailies(MODES).day_of(record_of(Match(recipe.mode, run, recipe.mods)))


@pytest.mark.parametrize(("day", "mode", "description", "expected"), PINNED)
def test_a_date_gives_the_same_game_for_ever_and_its_record_counts(day, mode, description, expected):
    day = date.fromisoformat(day)
    recipe = MODES[mode].daily(day).recipe
    run = recipe.make().run
    assert (recipe.mode.describe(run.start), fingerprint(run.start)) == (description, expected)
    assert run.par and day_counted(recipe, run) == day
    if mode == "wild":
        played = follow(Run(run.rules, run.start), run.start.par.run)
        played.advance(60)
        assert (played.status, played.score) == ("won", run.par)


def test_each_weekday_has_its_own_twist_on_the_wild_island_and_the_board():
    week = [FRIDAY + timedelta(days) for days in range(7)]
    assert {twist_of(day) for day in week} == set(Twist)
    for mode in (MODES["wild"], MODES["flood_it"]):
        recipes = [Recipe(mode), *(mode.daily(day).recipe for day in week)]
        assert len({repr((it.options, it.tuning)) for it in recipes}) == 8


def test_a_tuned_daily_is_searched_for_after_any_other_tuning_would_be_given_up(monkeypatch):
    monkeypatch.setattr("game.island.wild.generation.MOST_TRIED_IF_CHANGED", 1)
    recipe = MODES["wild"].daily(FRIDAY).recipe  # its first draft is refused
    assert recipe.make().run.par
    with pytest.raises(InputError, match="no wild island"):
        replace(recipe, tuning={"wild:floundering": {"frames": 2}}).make()


@pytest.mark.parametrize(
    ("mode", "changes"),
    [
        ("flood_it", {"options": {"width": 9, "height": 9, "colours": 5, "difficulty": "zen"}}),
        ("flood_it", {"mods": ["diagonals"]}),
        ("flood_it", {"seed": "Daily 20270101"}),
        ("flood_it", {"seed": "Daily 2027-01-02"}),
        ("island", {"options": {"earthquakes": False}}),
        ("island", {"tuning": {"engineer": {"uses": 9}}}),
        ("island", {"imported": plateau().repeat(4, 0).repeat(4, 1)[:65, :65]}),
    ],
)
def test_the_seed_with_other_options_or_with_mods_is_no_daily(mode, changes):
    mods = tuple(resolve(changes.get("mods", ())))
    recipe = replace(MODES[mode].daily(FRIDAY).recipe, **changes | {"mods": mods})
    assert day_counted(recipe, recipe.make().run) is None
