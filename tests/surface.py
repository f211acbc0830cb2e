"""Lists all that `game.api` and the commands offer. Run it at a release, and keep its output in samples/."""

import contextlib
import dataclasses
import inspect
import io
import json
import re
import sys

from game import api
from game.cli.main import main

WORLD = """spawn despawn exists add remove get find has components query single cell_entity cell_of emit
events actions frame every status win lose ended_at option setting random geometry"""
"""The rest of a World's members are not documented, and so not promised."""
BRUSHES = (api.Brush, api.DecorBrush, api.LightBrush)


def parameters(function):
    return [
        [it.name, it.kind.name, None if it.default is it.empty else repr(it.default)]
        for it in inspect.signature(function).parameters.values()
        if not it.name.startswith("_")
    ]


def members(kind):
    names = WORLD.split() if kind is api.World else (name for name in dir(kind) if name[0] != "_")
    inherited = {*dir(Exception), *dir(tuple), "priority"}
    found = {name: getattr(kind, name, None) for name in names if name not in inherited}
    listed = {name: parameters(it) if inspect.isfunction(it) else [] for name, it in found.items()}
    if kind not in (api.World, api.Mod, api.Random, api.Cell, api.Tile, api.InputError, api.System, *BRUSHES):
        listed["()"] = parameters(kind)
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    return listed | {field.name: [] for field in fields if field.name[0] != "_"}


def exported():
    found = {}
    for name in api.__all__:
        thing = getattr(api, name)
        if inspect.isclass(thing):
            found |= {f"{name}.{member}": its for member, its in members(thing).items()}
        found[name] = parameters(thing) if inspect.isfunction(thing) else [] if callable(thing) else thing
    return found


def commands(words=()):
    """Read from --help, as a user would: each flag with its default."""
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.suppress(SystemExit):
        arguments, sys.argv = sys.argv, ["floodline", *words, "--help"]
        try:
            main()
        finally:
            sys.argv = arguments
    options, _, below = output.getvalue().partition("\nOptions:\n")[2].partition("\nCommands:\n")
    flags = {}
    for entry in re.split(r"\n(?=  -)", options):
        default = re.search(r"\[default: (.*?)\]", " ".join(entry.split()))
        flags |= dict.fromkeys(
            re.findall(r"(?<![\w-])--?[a-z][\w-]*", entry.strip().split("  ")[0]), default and default[1]
        )
    found = {" ".join(("floodline", *words)): flags}
    for word in re.findall(r"(?m)^  (\S+)", below):
        found |= commands((*words, word))
    return found


if __name__ == "__main__":
    parts = (
        f'"{part}": {{\n'
        + ",\n".join(f" {json.dumps(name)}: {json.dumps(it)}" for name, it in listed.items())
        + "\n}"
        for part, listed in (("api", exported()), ("commands", commands()))
    )
    print("{" + ",\n".join(parts) + "}")
