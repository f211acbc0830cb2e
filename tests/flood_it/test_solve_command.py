"""`floodline solve` and the two Flood It benchmarks, as typed."""

import json
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

import game.cli.solve
from game.cli.bench_flood_it import floods, solver
from game.cli.solve import EffortChoice, solve
from game.flood_it.solver import EFFORTS
from systems.core.errors import InputError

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


def test_a_file_gets_a_line_for_each_board(tmp_path: Path) -> None:
    (tmp_path / "ids.txt").write_text("3x1:031,5\n2x1:01,1\n1x1:0,0\n")
    assert run("solve", str(tmp_path / "ids.txt")).splitlines() == [
        "board 1, 3x1: 2 moves (proven best): 3 1",
        "board 2, 2x1: 1 move (proven best): 1",
        "board 3, 1x1: already flooded",
    ]


def test_bad_input_names_its_source_and_line() -> None:
    with pytest.raises(InputError, match="standard input: line 2"):
        run("solve", "-", stdin="123\n12\n")


def test_the_progress_bar_stays_out_of_piped_results(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(game.cli.solve, "REDRAW_SECONDS", 0)
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm"}
    result = CliRunner().invoke(app, ["solve", "3x1:031,5", "--json"], env=terminal)
    assert "Solving" in result.stderr
    assert json.loads(result.stdout)["moves"] == ["3", "1"]


def test_the_solver_benchmark_totals_moves_and_limits() -> None:
    rows = [line.split() for line in run("solver", "-", stdin="3x1:012,4\n4x1:0120,6\n").splitlines()]
    for effort, row in zip(EFFORTS, rows[1:4], strict=True):
        assert (row[:5], row[-1]) == ([effort, "5", "2", "of", "2"], "-50.0%")


def test_the_time_trials_save_results_png(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    output = run("floods", "--first", "2", "--last", "4", "--repeats", "1", "--no-window")
    assert "n is the side of the board" in output
    assert (tmp_path / "results.png").read_bytes().startswith(b"\x89PNG")
