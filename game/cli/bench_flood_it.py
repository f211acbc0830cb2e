"""`floodline bench solver`, `ladder` and `floods`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from game.bench import ladder as ladder_bench
from game.bench.solver import (
    find_tatham,
    greedy_moves,
    measure,
    measure_in_play,
    peak_megabytes,
    random_boards,
    time_tatham,
    total_limit,
)
from game.cli.progress import progress_bar
from game.cli.solve import EffortChoice
from game.cli.tables import print_table
from game.flood_it.board_files import MAX_COLOURS, MAX_SIDE, Board, located, read_boards
from game.flood_it.board_rows import MAX_LINES
from game.flood_it.levels.solving import boards_or_level
from game.flood_it.options import board_sides
from game.flood_it.time_trials import N_MEANS, run_trials
from game.modes import MODES
from game.screens.launch import has_display, open_window
from game.ui.requests import Quit
from systems.core.errors import InputError, check_range

SOLVER_HEADINGS = ("effort", "moves", "proven", "ms a board", "slowest", "× Tatham's time")


def solver(
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="Boards, in any form that `solve` reads.")
    ] = None,
    effort: Annotated[
        list[EffortChoice] | None,
        typer.Option(case_sensitive=False, help="Measure only this effort; may be repeated."),
    ] = None,
    count: Annotated[int | None, typer.Option(help="With no file: how many random boards (100).")] = None,
    size: Annotated[str | None, typer.Option(metavar="N|WxH", help="Their size (14).")] = None,
    colours: Annotated[int | None, typer.Option("--colors", "--colours", help="Their colours (6).")] = None,
    seed: Annotated[str | None, typer.Option(help="Another seed gives other boards.")] = None,
    review: Annotated[
        bool, typer.Option("--review", help="Also time the first board's proof and review, as in play.")
    ] = False,
) -> None:
    """Count and time the Flood It solver's moves, beside Tatham's solver if it is installed."""
    given: dict[str, Any] = {"count": count, "size": size, "colours": colours, "seed": seed}
    given = {name: value for name, value in given.items() if value is not None}
    if file is not None and given:
        raise InputError(f"--{next(iter(given))} is for random boards, so it cannot go with a file")
    boards = _random_boards(**given) if file is None else read_boards(located(file), boards_or_level)
    program = find_tatham()
    tatham = time_tatham(program, boards) if program else None
    limits = total_limit(boards)
    rows = []
    for choice in effort or EffortChoice:
        with progress_bar(choice.value) as progress:
            score = measure(boards, choice.value, progress)
        rows.append(
            (
                choice.value,
                f"{score.moves:,}",
                f"{score.proven:,} of {len(boards):,}",
                f"{1000 * score.seconds_a_board:,.1f}",
                f"{1000 * score.slowest_seconds:,.0f}",
                f"{score.seconds_a_board / tatham:.2f}" if tatham else "-",
                *([f"{score.moves / limits - 1:+.1%}"] if limits else []),
            )
        )
    print_table((*SOLVER_HEADINGS, *(["against limits"] if limits else [])), rows)
    print(f"Taking the biggest capture each time needs {greedy_moves(boards):,} moves.")
    if review:
        _print_review(boards[0])
    if peak := peak_megabytes():
        print(f"The process held at most {peak:,.0f} MB.")
    if limits:
        print(f"The boards' limits add up to {limits:,} moves.")
    if tatham:
        print(f"Tatham's solver took {1000 * tatham:,.1f} ms a board, on random boards of the same kinds.")
    elif program:
        print("Tatham's solver could not be timed on boards of this kind.")
    else:
        print("Tatham's solver was not found: install sgt-puzzles to compare with it.")


def _print_review(board: Board) -> None:
    found = measure_in_play(board)
    ending, verdicts = "proves par" if found.is_par_proven else "gives up", found.verdicts_proven
    print(f"On the first board, the search for a proof {ending} in {found.seconds_to_prove:.2f} s.")
    print(f"Its review takes {found.seconds_to_review:.2f} s, and proves {sum(verdicts)} of {len(verdicts)}.")


def ladder() -> None:
    """Play the Ladder's boards with bots that take the most tiles they can see a way to."""
    sights = ladder_bench.SIGHTS
    rows = (
        [it.title, f"{min(it.pars)} to {max(it.pars)}", *map(it.summed_up, sights)]
        for it in ladder_bench.measure()
    )
    print_table(["chapter", "par", *(f"{sight} ahead" for sight in sights)], rows)
    print("Mean moves over par, and in brackets the boards on which it made par.")


def _random_boards(count: int = 100, size: str = "14", colours: int = 6, seed: str = "bench") -> list[Board]:
    width, height = (check_range(name, side, 1, MAX_SIDE) for name, side in board_sides(size).items())
    check_range("count", count, 1, MAX_LINES)
    return random_boards(count, width, height, check_range("colours", colours, 2, MAX_COLOURS), seed)


def floods(
    first: Annotated[int, typer.Option(help="The smallest board, in tiles a side.")] = 1,
    last: Annotated[int, typer.Option(help="The largest board, up to 100.")] = 30,
    repeats: Annotated[int, typer.Option(help="Games at each size.")] = 5,
    output: Annotated[Path, typer.Option(help="Where to save the graph, as a PNG.")] = Path("results.png"),
    no_window: Annotated[
        bool, typer.Option("--no-window", help="Save the graph without showing it.")
    ] = False,
) -> None:
    """Time the flood algorithms on the same games, and graph them."""
    from game.flood_it.trials_graph import save_graph

    with progress_bar("Time trials") as progress:
        trials = run_trials(first, last, repeats, progress)
    print_table(
        ("algorithm", f"ms a game at n = {last}", "best fit"),
        ((name, f"{1000 * seconds[-1]:.3f}", trials.fits[name]) for name, seconds in trials.seconds.items()),
    )
    print(f"Here {N_MEANS}. Fastest over all sizes: {trials.fastest}. The game uses: {trials.used}.")
    save_graph(trials, output)
    print(f"Saved {output}", flush=True)
    if not no_window and has_display():
        window = open_window(MODES)
        from game.flood_it.views.picture import PictureScreen

        window.app.push(PictureScreen(window.app.ui, output, then=Quit()))
        window.play()
