"""`floodline solve` and the two Flood It benchmarks, as typed."""

import json
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

import game.cli.progress
from game.cli.bench_flood_it import floods, solver
from game.cli.solve import EffortChoice, solve
from game.engine import spreading
from game.flood_it.solver import EFFORTS
from systems.core.errors import InputError
from tests.flood_it.plain_flood import random_board

app = typer.Typer()
for command in (solve, solver, floods):
    app.command()(command)


def run(*arguments: str, stdin: str | None = None) -> str:
    result = CliRunner().invoke(app, arguments, input=stdin, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_every_effort_is_offered() -> None:
    assert list(EffortChoice) == list(EFFORTS)


def test_json_spells_colours_as_the_input_does() -> None:
    output = run("solve", "-", "--json", "--effort", "prove", stdin="R G G B\n")
    assert json.loads(output) == {"moves": ["G", "B"], "count": 2, "proven": True}


def test_a_board_of_the_ladder_is_solved_by_its_name() -> None:
    assert run("solve", "First Drop").startswith("5x5: 4 moves")


def test_a_file_gets_a_line_for_each_board(tmp_path: Path) -> None:
    (tmp_path / "ids.txt").write_text("3x1:031,5\n2x1:01,1\n1x1:0,0\n")
    assert run("solve", str(tmp_path / "ids.txt")).splitlines() == [
        "board 1, 3x1: 2 moves (proven best): 3 1",
        "board 2, 2x1: 1 move (proven best): 1",
        "board 3, 1x1: already flooded",
    ]


def test_a_file_spread_over_processes_prints_the_same_lines(monkeypatch: pytest.MonkeyPatch) -> None:
    boards = [random_board(side, side, 6, seed=side) for side in (16, 3, 12, 4, 5)]
    text = "".join(f"{it.width}x{it.height}:{''.join(map(str, it.colours))}\n" for it in boards)
    monkeypatch.setattr(spreading, "ALONE_SECONDS", 0)
    assert run("solve", "-", "--jobs", "2", stdin=text) == run("solve", "-", "--jobs", "1", stdin=text)


def test_a_level_is_solved_with_its_terrain() -> None:
    level = "Floodline level 1\ngame: flood it\n[tiles]\n2 3 * 3 1@ 4\n"
    assert json.loads(run("solve", "-", "--json", stdin=level))["count"] == 3
    with pytest.raises(InputError, match="not a Flood It board"):
        run("solve", "-", stdin="Floodline level 1\nname: An island\n")


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("solve 2x1:01 --jobs 0", "jobs"),
        ("solver --size 101", "width"),
        ("solver --colours 11", "colours"),
        ("solver --count 0", "count"),
        ("solver 2x1:01 --size 5", "cannot go with a file"),
    ],
)
def test_impossible_options_are_refused(arguments: str, problem: str) -> None:
    with pytest.raises(InputError, match=problem):
        run(*arguments.split())


def test_the_solver_benchmark_makes_its_own_boards() -> None:
    arguments = ["solver", "--count", "7", "--size", "9x1", "--colours", "2", "--effort", "prove"]
    rows = [run(*arguments, "--seed", seed).splitlines()[1].split()[:5] for seed in "aab"]
    assert rows[0] == rows[1] != rows[2]
    assert rows[0][2:] == ["7", "of", "7"]


def test_bad_input_names_its_source_and_line() -> None:
    with pytest.raises(InputError, match="standard input: line 2"):
        run("solve", "-", stdin="123\n12\n")


def test_the_progress_bar_stays_out_of_piped_results(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(game.cli.progress, "REDRAW_SECONDS", 0)
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm"}
    result = CliRunner().invoke(app, ["solve", "3x1:031,5", "--json"], env=terminal)
    assert "Solving" in result.stderr
    assert json.loads(result.stdout)["moves"] == ["3", "1"]


def test_the_solver_benchmark_totals_moves_and_limits() -> None:
    rows = [line.split() for line in run("solver", "-", stdin="3x1:012,4\n4x1:0120,6\n").splitlines()]
    for effort, row in zip(EFFORTS, rows[1:4], strict=True):
        assert (row[:5], row[-1]) == ([effort, "5", "2", "of", "2"], "-50.0%")


def test_the_solver_benchmark_reviews_a_greedy_game() -> None:
    output = run("solver", "3x1:012", "--effort", "hint", "--review")
    assert "needs 2 moves" in output and "proves par" in output and "proves 2 of 2" in output


def test_the_time_trials_save_results_png(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    output = run("floods", "--first", "2", "--last", "4", "--repeats", "1", "--no-window")
    assert "n is the side of the board" in output
    assert (tmp_path / "results.png").read_bytes().startswith(b"\x89PNG")
