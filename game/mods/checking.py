"""Plays a mod with no window, to catch exceptions and anything that would break a replay."""

import multiprocessing
import os
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from components.core import Player
from components.start import BoardOptions, IslandOptions
from game.generation.boards import with_par
from game.mods import display
from game.mods.discovery import ModSource
from game.mods.loadout import Loadout
from game.requests import BoardRequest, IslandRequest
from game.runs.board_run import BoardRun
from game.runs.island_run import IslandRun
from game.runs.run import Run, Stamped
from game.solvers.island.planner import advise
from game.storage.reviving import revive
from game.storage.run_files import encode_run, read_run, saved
from systems.core.errors import InputError, ModError
from systems.core.random import Random
from systems.core.snapshot import Snapshot, take
from systems.island.setup import EXTRAS

Request = IslandRequest | BoardRequest

ISLAND_FRAMES, BOARD_MOVES = 4500, 30
SAMPLES = 30
ADVICE = "use world.random, keep all state in components, and do not depend on the clock or on a set's order"


def check_mod(subject: ModSource, trusted: Sequence[ModSource]) -> Iterator[str]:
    """Yields a line for each game that passes, and raises ModError for the first that does not."""
    mods = _with_dependencies(subject, {source.name: source for source in trusted})
    # A second process has other hashes, and none of the state that this one's modules have gathered.
    os.environ["PYTHONHASHSEED"] = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as elsewhere:
        for title, request in _trials(subject, mods):
            try:
                other = elsewhere.submit(_states, request, True)
                here, there = _states(request, False), other.result()
            except ModError:
                raise
            except Exception as error:
                raise ModError(
                    subject.name, f"the game failed with it ({title}): {type(error).__name__}: {error}"
                ) from error
            for frame, state in here.items():
                if differing := _differences(state, there[frame]):
                    problem = f"in two runs ({title}), {', '.join(differing[:4])} differed by frame {frame}"
                    raise ModError(subject.name, f"it is not deterministic: {problem}; {ADVICE}")
            yield f"ok  {title}: {max(here)} frames, the same in another process, and across saves"


def _differences(one: Snapshot, other: Snapshot) -> list[str]:
    def fields(state: Snapshot) -> dict[tuple[int, str], object]:
        return {
            (entity, f"{name}.{field}"): value
            for entity, parts in state.entities.items()
            for name, data in parts.items()
            for field, value in (data or {"": None}).items()
        }

    ours, theirs = fields(one), fields(other)
    differing = (key for key in ours.keys() | theirs.keys() if ours.get(key, ...) != theirs.get(key, ...))
    return sorted({name.rstrip(".") for _, name in differing})


def _with_dependencies(subject: ModSource, trusted: dict[str, ModSource]) -> tuple[ModSource, ...]:
    mods = [subject]
    for source in mods:
        mods += [
            trusted[name]
            for name in source.manifest.dependencies
            if name in trusted.keys() - {it.name for it in mods}
        ]
    return tuple(mods)


def _trials(subject: ModSource, mods: tuple[ModSource, ...]) -> Iterator[tuple[str, Request]]:
    if "island" in subject.manifest.games:
        shapes = Loadout("island", tuple(EXTRAS), mods).rulebook().shapes
        own = [name for name, (mod, _) in shapes.items() if mod == subject.name]
        for number, shape in enumerate(["terrain", "mountain", "random", *own, *own]):
            grid, players = ("square", 1) if number % 2 == 0 else ("hex", 2)
            options = IslandOptions(shape, 40, f"check {number}", players, grid)
            yield f"{shape}, {grid}, {players} playing", IslandRequest(options, mods)
    if "flood_it" in subject.manifest.games:
        for width, height, colours in ((14, 14, 6), (9, 4, 3)):
            yield (
                f"Flood It {width} × {height}",
                BoardRequest(BoardOptions(width, height, colours, "check"), mods),
            )


def _states(request: Request, through_saves: bool) -> dict[int, Snapshot]:
    """The state at regular frames; if asked, saving and loading at each, so that hidden state is lost."""
    run, frames = _scripted(request)
    script, states = run.actions, {}
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(SAMPLES):
            run.advance(frames // SAMPLES)
            states[run.frame] = take(run.world, order="sorted")
            _draw(run)
            if through_saves:
                (file := Path(folder, "run.json")).write_bytes(encode_run(saved(run, 1)))
                run = revive(read_run(file), request.loadout.rulebook())
                run.actions = script
    return states


def _scripted(request: Request) -> tuple[Run[Any], int]:
    """A run with its actions to come: a planned win, if there is one, and the actions that mods add."""
    random = Random(0, "check")
    if isinstance(request, BoardRequest):
        rules = request.loadout.rulebook()
        start = with_par(rules, request.deal(rules))
        names = [*map(str, range(start.options.colours)), *rules.actions]
        moves = [
            *rules.actions,
            *map(str, start.solution[:-1]),
            *(random.choice(names) for _ in range(BOARD_MOVES)),
        ]
        return BoardRun(rules, start, [(frame, 0, move) for frame, move in enumerate(moves)]), BOARD_MOVES
    made = request.make()
    run, players = made.run, request.options.players
    route = advise(run, made.forecast, rehearse=False).route
    actions: list[Stamped] = list(route.actions) if route else []
    names = [name for name in run.rules.actions if name != "landslide"] + (
        [] if route else list(run.world.geometry.directions)
    )
    actions += [
        (frame, random.integer(0, players - 1), random.choice(names))
        for frame in range(20, ISLAND_FRAMES, 45)
    ]
    return IslandRun(run.rules, run.start, sorted(actions)), ISLAND_FRAMES


def _draw(run: Run[Any]) -> None:
    before = run.digest()
    display.cards(run.world)
    display.looks(run.world)
    for entity, _ in run.world.query(Player):
        display.player_cards(run.world, entity)
    if run.digest() != before:
        raise InputError("a card's function changed the world; it may only read it")
