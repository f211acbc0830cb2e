"""Turns an exception in a mod's code into an error that names the mod, the file and the line."""

import traceback
import warnings
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from systems.core.errors import ModError
from systems.core.rulebook import Rulebook
from systems.core.world import World

P = ParamSpec("P")
R = TypeVar("R")

FAILURES = (Exception, SystemExit)


def blamed(mod: str, folder: str, error: BaseException) -> ModError:
    if isinstance(error, ModError):
        return error
    frames = traceback.extract_tb(error.__traceback__)
    own = [(frame.filename, frame.lineno) for frame in frames if frame.filename.startswith(folder)]
    problem = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        own.append((error.filename, error.lineno))
        problem = error.msg
    where = f"{own[-1][0]}, line {own[-1][1]}" if own else folder
    details = "".join(traceback.format_exception(error))
    return ModError(mod, " ".join(f"{type(error).__name__}: {problem}".split()), where, details)


def warn(world: World, problem: str) -> None:
    """Of a mistake that the running mod gets away with. Each line of its code is warned of once."""
    rules, mod = world.rules, world.running_mod
    if mod not in rules.versions:
        warnings.warn(problem, stacklevel=2)
        return
    calls = ((frame.f_code.co_filename, line) for frame, line in traceback.walk_stack(None))
    own = (f"{file}, line {line}" for file, line in calls if file.startswith(rules.folders[mod]))
    where = f"({next(own, rules.folders[mod])})"
    if not any(text.endswith(where) for _, text in rules.warnings):
        rules.warnings.append((mod, f"{problem} {where}"))


def call(rules: Rulebook, mod: str, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    """Call a mod's function. The failure of a built-in one is the game's own bug, and passes through."""
    try:
        return function(*args, **kwargs)
    except FAILURES as error:
        if mod not in rules.versions:
            raise
        raise blamed(mod, rules.folders[mod], error) from error


def call_in(world: World, mod: str, stream: str, function: Callable[..., R], *args: object) -> R:
    """Call `function(world, *args)` with the mod's settings and the named random stream."""
    outer, world.running = world.running, (mod, stream)
    try:
        return call(world.rules, mod, function, world, *args)
    finally:
        world.running = outer
