"""The ways back from a run that has gone wrong."""

from collections.abc import Callable
from functools import partial

from game.engine.run import MAX_CHECKPOINTS
from game.island.debrief import Debrief
from game.island.jobs import last_winnable_frame
from game.island.planner.forecast import Forecast
from game.screens.pause import RunDialog
from game.screens.play import PlayScreen
from game.ui.menu import Row
from game.ui.requests import Push, ReturnTo, Wait
from systems.core.world import FRAMES_PER_SECOND

REWIND_SECONDS = 5


def rewind_rows(
    play: PlayScreen, rewind: Callable[[int], object], debrief: Debrief | None, forecast: Forecast | None
) -> list[Row]:
    def to_winnable() -> None:
        if debrief and debrief.last_chance is not None:
            rewind(debrief.last_chance)
        else:
            task = partial(last_winnable_frame, play.match.saved(MAX_CHECKPOINTS), forecast)
            play.ui.go(Wait("Looking back", task, rewind))

    end = play.run.frame if play.run.status == "playing" else play.run.outcome.frame
    shortly_before = max(end - REWIND_SECONDS * FRAMES_PER_SECOND, 0)
    return [
        Row("Back to the last winnable moment", to_winnable, icon="icon_rewind"),
        Row(f"Back {REWIND_SECONDS} seconds", partial(rewind, shortly_before), icon="icon_rewind"),
    ]


def offer_rows(play: PlayScreen, rows: list[Row]) -> None:
    ui, text = play.ui, "A run that is rewound counts as assisted."
    cancel = Row("Cancel", ui.going(ReturnTo(play)), cap="Esc")
    ui.go(ReturnTo(play))
    ui.go(Push(RunDialog(ui, play, "Rewind", text, [*rows, cancel], "icon_rewind")))
