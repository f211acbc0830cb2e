"""What the result screen says of an island, beside the map."""

from components.island.castaways import Rescued
from game.engine.run import Run
from game.engine.words import clock, counted
from game.island.crew import title_of
from game.island.debrief import Debrief
from game.island.views.trails import PAR_PAINT
from game.screens.ending import Fact, Report
from game.ui import theme
from systems.core.world import FRAMES_PER_SECOND
from systems.island.castaways import CASTAWAY
from systems.island.pickup import pieces_left
from systems.island.rescue import has_helicopter


def verdict_on(run: Run) -> tuple[str, str]:
    is_rescue, left = has_helicopter(run.world), len(pieces_left(run.world))
    if run.status == "won":
        return "Rescued!" if is_rescue else "You won!", ""
    rest = f"{counted(left, 'piece')} still missing." if left else "So close!"
    return ("No escape", f"{run.outcome.reason} {rest}") if is_rescue else ("Game over", run.outcome.reason)


def report_of(run: Run, debrief: Debrief) -> Report:
    tenths = run.world.tenths
    facts = []
    if debrief.track:
        for index in range(run.start.players):
            whose = "Your route" if run.start.players == 1 else title_of(run.world, index)
            facts.append(Fact(whose, "line", theme.PLAYERS[index % 2]))
    if debrief.par:
        facts.append(Fact("Par's route", "dots", PAR_PAINT))
    if debrief.last_chance is not None:
        when = clock(debrief.last_chance / FRAMES_PER_SECOND)
        facts.append(Fact(f"Lost at {when}, the last winnable moment", "cross", theme.DANGER))
    elif run.status == "lost" and debrief.is_working:
        facts.append(Fact("Finding when it was lost…", "wait"))
    if run.laid_out(CASTAWAY):
        is_saved = run.status == "won" and bool(run.world.query(Rescued))
        facts.append(Fact(f"Castaway {'rescued' if is_saved else 'left behind'}", CASTAWAY))
    return Report(f"{clock(tenths // 10)}.{tenths % 10}", facts)
