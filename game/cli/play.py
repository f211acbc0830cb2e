"""A command for each mode, `floodline open` and `floodline verify`."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from game.cli.flags import Mods, named_mods, print_warnings, trusted
from game.cli.progress import progress_bar
from game.engine.mode import Mode, Recipe
from game.engine.saved_run import Result, SavedRun
from game.modding.parcels import parcel_at
from game.modding.source import ModSource
from game.modes import MODES
from game.screens import launch
from game.screens.requests import NewGame, Open, SetUp
from game.storage.opening import is_importable, opened
from game.storage.run_files import read_run
from game.ui.requests import OpenFile
from systems.core.errors import InputError, check_choice, check_range


def new_game(recipe: Recipe) -> None:
    """A choice that is not the default may need a mod, and is refused here rather than in the window."""
    mode = recipe.mode
    plain = mode.choices_under(replace(recipe.loadout, mods=()).rulebook())
    if any(recipe.options[name] not in choices for name, choices in plain.items()):
        mods = {mod.name: mod for mod in (*trusted([]), *recipe.mods) if mode.game.id in mod.games}
        for name, choices in mode.choices_under(
            replace(recipe.loadout, mods=tuple(mods.values())).rulebook()
        ).items():
            check_choice(name, recipe.options[name], choices)
    launch.play(MODES, NewGame(recipe), [mod for mod in recipe.mods if isinstance(mod, ModSource)])


def opening_page_of(mode: Mode) -> Callable[..., None]:
    def for_one_or_two(
        players: Annotated[
            int | None, typer.Option(help="1 or 2; by default, as it was last played.")
        ] = None,
    ) -> None:
        chosen = None if players is None else check_range("players", players, 1, 2)
        launch.play(MODES, SetUp(mode, players=chosen))

    return for_one_or_two if "players" in mode.own_options else lambda: launch.play(MODES, SetUp(mode))


def open_(
    source: Annotated[
        list[str],
        typer.Argument(metavar="FILE|CODE", help="A save, a replay, a level, a heightmap or a share code."),
    ],
    mod: Mods = None,
) -> None:
    """Continue a save, watch or race a replay, or play a level, a heightmap or a share code."""
    named = named_mods(mod)
    launch.play(MODES, _request_to_open(" ".join(source), named), named)


def _request_to_open(text: str, named: list[ModSource]) -> Open | OpenFile:
    try:
        found = opened(text, MODES, trusted(named))
    except InputError:
        if parcel_at(Path(text)) or is_importable(Path(text), MODES):
            return OpenFile(Path(text))
        raise
    if isinstance(found, SavedRun):
        found.revive()  # to refuse a bad file before a window opens
    return Open(found, text, tell=print_warnings)


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay or a save.")], mod: Mods = None
) -> None:
    """Play a run again with no window. Exits with 0 if it ends as recorded, and 1 if not."""

    def in_words(result: Result) -> str:
        return f"{result.status} at frame {result.frame}, score {result.score}, state {result.digest[:12]}"

    saved = read_run(file, MODES).using(trusted(named_mods(mod)))
    rules = saved.loadout.rulebook()
    print_warnings(rules.clashes)
    if difference := saved.other_rules(rules):
        print(f"This run was {difference}.")
    with progress_bar("Replaying") as progress:
        result = saved.replayed(progress)
    if result != saved.result:
        print(
            f"It does not end as recorded.\nRecorded: {in_words(saved.result)}\nReplayed: {in_words(result)}"
        )
        if saved.start.mods:
            print(f"One of its mods may have been edited since: {', '.join(saved.start.mods)}.")
        raise typer.Exit(1)
    print(f"It ends as recorded: {in_words(result)}")
    if result.status != "playing" and (verdict := saved.mode.verdict(saved.revive())):
        print(f"The verdict: {verdict.words}")
