"""Plays a run again under its mods as they now are: a task for the worker."""

from components.core.start import Settings
from game.engine.loadout import Loadout, ModCode
from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.progress import Progress
from game.engine.run import Run
from game.engine.saved_run import SavedRun
from systems.core.world import FRAMES_PER_SECOND

MARGIN_FRAMES = 2 * FRAMES_PER_SECOND


def reloaded(
    saved: SavedRun, mods: tuple[ModCode, ...], mod_settings: Settings, progress: Progress
) -> SavedRun:
    """The same actions up to the same frame, or to just before the end if that now comes sooner."""
    mode, origin = saved.mode, saved.start.origin
    recipe = Recipe(mode, origin.options, origin.seed, mods, origin.tuning | mod_settings)
    start = recipe.mode.remake(recipe, saved.start, progress)
    run = Run(Loadout(mode.game, start.features, mods).rulebook(), start, saved.actions)
    run.play_out(saved.result.frame)
    if run.status != "playing":
        run.seek(max(run.frame - (1 if mode.game.foundation.turn_based else MARGIN_FRAMES), 0))
    run.forget_future()
    return Match(recipe.mode, run, mods).saved()
