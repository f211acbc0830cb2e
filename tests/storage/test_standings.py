"""Progress along a chart is kept as safely as runs are."""

import json
import shutil
from pathlib import Path

import pytest

from game.modes import MODES
from game.storage import progress_files
from game.storage.charts import charts
from game.storage.library import Library
from game.storage.standings import Standing, Standings

VOYAGE = charts()["voyage"]
FIRST, SECOND, THIRD, FOURTH = VOYAGE.levels[:4]


@pytest.fixture
def library():
    return Library(MODES)


def reopened():
    return Standings(Library(MODES), VOYAGE)


def test_a_win_or_going_round_opens_the_next_island_and_the_last_must_be_won(library):
    standings = Standings(library, VOYAGE)
    assert [standings.is_open(it) for it in (FIRST, SECOND)] == [True, False]
    standings.add(FIRST, Standing(("escape",), 70))
    standings.add(SECOND, Standing())
    library.flush()
    assert (reopened().furthest, reopened().stars, reopened().is_open(FOURTH)) == (THIRD, 1, False)
    standings.add(VOYAGE.levels[-2], Standing())
    assert not standings.can_go_round(VOYAGE.levels[-1]) and not standings.is_finished
    standings.add(VOYAGE.levels[-1], Standing(("escape",)))
    assert standings.is_finished


def test_two_copies_of_the_game_each_keep_what_the_other_earned(library):
    one, other = Standings(library, VOYAGE), Standings(second := Library(MODES), VOYAGE)
    one.add(FIRST, Standing(("escape", "par"), 65))
    library.flush()
    other.add(FIRST, Standing(("castaway", "escape"), 90))
    second.flush()
    assert reopened().of(FIRST) == Standing(("castaway", "escape", "par"), 65)


def test_stars_that_the_disk_refuses_are_kept_in_memory_until_it_takes_them(library, monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(progress_files, "write_atomically", refuse)
        for star in ("par", "castaway"):
            Standings(library, VOYAGE).add(FIRST, Standing((star,)))
            library.flush()
        assert library.trouble_with_runs == "No space left on device"
        assert (Standings(library, VOYAGE).stars, reopened().stars) == (2, 0)
    library.flush()
    assert (library.trouble_with_runs, reopened().stars) == ("", 2)


def test_a_damaged_file_costs_only_its_own_stars_and_a_newer_one_is_left_alone(library, home):
    for level in (FIRST, SECOND, THIRD):
        Standings(library, VOYAGE).add(level, Standing(("escape",)))
    library.flush()
    damaged, newer = (home / "progress" / "voyage" / f"{it}.json" for it in (FIRST, SECOND))
    damaged.write_text(damaged.read_text().replace("escape", "par"))
    newer.write_text(text := json.dumps(json.loads(newer.read_text()) | {"version": 2}))
    standings = Standings(library, VOYAGE)
    assert (standings.stars, standings.furthest) == (1, FOURTH)
    standings.add(SECOND, Standing(("par",)))
    library.flush()
    assert newer.read_text() == text and damaged.with_suffix(".json.damaged").exists()
    assert ["set aside" in library.warnings[0], "newer Floodline" in library.warnings[1]] == [True, True]


def test_stored_progress_opens(home):
    shutil.copytree(
        Path(__file__).parents[1] / "samples" / "home-voyage-1", home, copy_function=shutil.copyfile
    )
    standings = reopened()
    assert (standings.of(FIRST), standings.furthest) == (Standing(("escape", "par"), 65), THIRD)
