"""Brings a saved run back to life, using only mods that the player has already chosen to trust."""

from collections.abc import Iterable

import msgspec

from components.core import Outcome
from components.flood_it import Tiles
from components.island import Ground, Helicopter, Tide, Walker
from components.start import IslandStart
from game.mods.discovery import ModSource
from game.mods.loadout import Loadout
from game.progress import Progress, unwatched
from game.runs.board_run import BoardRun
from game.runs.island_run import IslandRun
from game.storage.files import DamagedFileError
from game.storage.run_files import RULES_VERSION, Result, SavedRun
from systems.core.errors import InputError
from systems.core.rulebook import Rulebook

PROGRESS_FRAMES = 600


def pick_mods(needed: Iterable[str], allowed: Iterable[ModSource]) -> tuple[ModSource, ...]:
    by_name = {source.name: source for source in allowed}
    if missing := [f"'{name}'" for name in needed if name not in by_name]:
        names = " and ".join(missing)
        raise InputError(
            f"this needs the mod {names}, which is missing or off: switch it on in Mods, or use --mod"
        )
    return tuple(by_name[name] for name in needed)


def loadout_for(saved: SavedRun, allowed: Iterable[ModSource]) -> Loadout:
    extras = saved.start.options.extras if isinstance(saved.start, IslandStart) else ()
    return Loadout(saved.game, extras, pick_mods(saved.start.mods, allowed))


def other_rules(saved: SavedRun, rules: Rulebook) -> str:
    """How the rules differ from those that a run was played under; empty if they do not."""
    if saved.rules != RULES_VERSION:
        return f"made under rules version {saved.rules}; these are version {RULES_VERSION}"
    for name, version in saved.start.mods.items():
        if rules.versions[name] != version:
            return f"made under other rules: mod '{name}' was {version}, and is now {rules.versions[name]}"
    return "" if saved.faithful else "made under other rules: they were changed while it was being played"


def revive(saved: SavedRun, rules: Rulebook) -> IslandRun | BoardRun:
    """The run exactly as it was, from its last snapshot."""
    run: IslandRun | BoardRun
    try:
        if isinstance(saved.start, IslandStart):
            run = IslandRun(rules, saved.start, saved.actions, saved.checkpoints, saved.pending)
        else:
            run = BoardRun(rules, saved.start, saved.actions, saved.checkpoints, saved.pending)
        _check_whole(run, saved)
    except (LookupError, ValueError, TypeError, msgspec.ValidationError) as error:
        if saved.start.mods:
            mods = ", ".join(saved.start.mods)
            raise InputError(
                f"the saved state does not fit its mods ({mods}) as they are now: {error}"
            ) from None
        raise DamagedFileError(f"the saved state is damaged: {error}") from None
    run.assisted, run.faithful = saved.assisted, not other_rules(saved, rules)
    return run


def replayed(saved: SavedRun, rules: Rulebook, progress: Progress = unwatched) -> Result:
    """How the run ends when its actions are played again from its start."""
    run = revive(saved, rules).replay()
    while run.frame < saved.result.frame:
        run.advance(min(PROGRESS_FRAMES, saved.result.frame - run.frame))
        progress(run.frame / saved.result.frame)
    return Result(run.status, run.frame, run.score, run.digest())


def _check_whole(run: IslandRun | BoardRun, saved: SavedRun) -> None:
    world = run.world
    world.single(Outcome)
    run.rules.with_defaults(
        {mod: it for mod, it in saved.start.settings.items() if mod not in saved.start.mods}
    )
    if isinstance(run, IslandRun):
        ground = world.single(Ground)
        arrays = [ground.heights, ground.flooded, ground.ocean]
        world.single(Helicopter)
        whole = (
            world.single(Tide).frames_per_tick > 0 and len(world.query(Walker)) == len(run.player_cells) > 0
        )
    else:
        tiles = world.single(Tiles)
        arrays, whole = [tiles.colours, tiles.region], True
    if (
        not whole
        or run.frame != saved.result.frame
        or any(it.shape != (world.geometry.cells,) for it in arrays)
    ):
        raise ValueError("its parts do not fit together")
