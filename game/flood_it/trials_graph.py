"""Draws the time trials. The only module that imports matplotlib."""

from itertools import cycle
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, NullFormatter, StrMethodFormatter

from game.flood_it.time_trials import COLOURS, N_MEANS, Trials
from systems.core.errors import InputError

BACKGROUND = "#0d1b2a"
TEXT = "#eef4fa"
GRID = "#24384d"
RED = "#ff4545"
GREY = "#a8a8a8"
GREY_STYLES = (("-", "s"), ("--", "^"), (":", "D"))
"""The grey curves differ by dash and marker."""

PIXELS = (1280, 720)
DPI = 100


def save_graph(trials: Trials, path: Path) -> None:
    """Save time against size as a PNG, with the game's algorithm in red."""
    figure = Figure((PIXELS[0] / DPI, PIXELS[1] / DPI), DPI, facecolor=BACKGROUND, layout="constrained")
    FigureCanvasAgg(figure)
    games = "one game" if trials.repeats == 1 else f"mean of {trials.repeats} games"
    figure.suptitle(f"Flood It time trials: {games} a size, {COLOURS} colours", color=TEXT, fontsize=20)
    # The slowest curve flattens the rest on a linear scale, so they are drawn again on a logarithmic one.
    linear, logarithmic = figure.subplots(1, 2)
    logarithmic.set_yscale("log")
    logarithmic.yaxis.set_major_formatter(StrMethodFormatter("{x:g}"))
    logarithmic.yaxis.set_minor_formatter(NullFormatter())
    for axes, scale in ((linear, ""), (logarithmic, ", logarithmic")):
        _plot(axes, trials)
        _style(axes, f"Time for a whole game (ms{scale})")
    legend = linear.legend(
        title=f"Best fit, where {N_MEANS}",
        title_fontsize=13,
        fontsize=14,
        loc="upper left",
        labelcolor=TEXT,
        facecolor=BACKGROUND,
        edgecolor=GRID,
        handlelength=3,
    )
    legend.get_title().set_color(TEXT)
    try:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        figure.savefig(path, format="png", dpi=DPI, facecolor=BACKGROUND)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror or error}") from None


def _plot(axes: Axes, trials: Trials) -> None:
    greys = cycle(GREY_STYLES)
    for name, seconds in trials.seconds.items():
        used = name == trials.used
        dashes, marker = ("-", "o") if used else next(greys)
        axes.plot(
            trials.sizes,
            [1000 * time for time in seconds],
            label=f"{name}{' (the game’s)' if used else ''}: {trials.fits[name]}",
            color=RED if used else GREY,
            linestyle=dashes,
            linewidth=3 if used else 1.6,
            marker=marker,
            markersize=4.5,
            zorder=3 if used else 2,
        )


def _style(axes: Axes, time_label: str) -> None:
    axes.set_facecolor(BACKGROUND)
    axes.set_xlabel("Board size n (tiles a side)", color=TEXT, fontsize=15)
    axes.set_ylabel(time_label, color=TEXT, fontsize=15)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
    axes.tick_params(which="both", colors=TEXT, labelsize=13)
    axes.grid(color=GRID)
    for spine in axes.spines.values():
        spine.set_color(GRID)
