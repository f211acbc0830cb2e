"""Why a board has no par, or its par no proof, in plain words."""

from game.engine.run import Run
from game.flood_it.generation import searches_for_par
from game.flood_it.modded.rules import counts_only_moves, rule_changers
from game.flood_it.solver import out_of_reach, unreachable_cells
from systems.flood_it.terrain import terrain_of

NO_PAR = "This board has no par, limit or medal, because"


def par_note(run: Run) -> str:
    """A sentence; or nothing, if par is proven."""
    if not (par := run.start.par):
        return f"{NO_PAR} {why_no_par(run)}."
    return "" if par.proven else f"Par is the best that was found. There is no proof: {why_no_proof(run)}."


def why_no_par(run: Run) -> str:
    mods, blocked = _named(rule_changers(run.rules)), obstacle(run.again())
    if not searches_for_par(run):
        return blocked or f"the solver's line does not win with {mods or 'these mods'} on"
    causes = [f"no line that was tried wins with {mods} on", blocked and f"at the start {blocked}"]
    return "; ".join(filter(None, [*causes, "par presses no mod's key" if run.rules.actions else ""]))


def why_no_proof(run: Run) -> str:
    """Short enough for a line of the report."""
    if not rule_changers(run.rules):
        return "the board is too large"
    if run.rules.actions:
        return "a mod's key may do better"
    if _scores_oddly(run):
        return "a mod changes the score"
    if not searches_for_par(run):
        return "it is an older code"
    return "too many lines to try"


def obstacle(run: Run) -> str:
    """Why the board could not be flooded from here, unless a mod were to change it."""
    lost = unreachable_cells(terrain_of(run.world))
    return out_of_reach(lost) if lost else ""


def _scores_oddly(run: Run) -> bool:
    par = run.start.par
    return not counts_only_moves(run.rules) or bool(par and par.score != len(par.solution))


def _named(mods: list[str]) -> str:
    return " and ".join(f"'{mod}'" for mod in mods)
