"""Lists all that `game.api` and the commands offer. Run it at a release, and keep its output in samples/."""

import ast
import contextlib
import dataclasses
import inspect
import io
import json
import re
import sys

from game import api
from game.cli.main import main

ENGINES_OWN = {
    api.World: """add_processors attach clear clock detach emitted forget_stack handled last_entity
        needs_handover on_system_done outcome reset revision rows rules run_processors running running_mod
        set_stack spawn_permanent stack_of stacks start""",
    api.Geometry: "heading spread",
    api.Ground: "moved revision water_mark",
    api.Patrol: "first",
    api.Vent: "eruptions flows on_land",
}
"""Members that have no underscore only because the engine's other modules use them. Every other member of an
exported class must be documented, which tests/docs/test_reference.py holds.
"""
BRUSHES = (api.Brush, api.DecorBrush, api.LightBrush)


def parameters(function):
    return [
        [it.name, it.kind.name, None if it.default is it.empty else repr(it.default)]
        for it in inspect.signature(function).parameters.values()
        if not it.name.startswith("_")
    ]


def unprefixed_members(kind):
    """With its fields, and whatever its methods assign to `self`."""
    own = [it for it in kind.__mro__ if it.__module__.startswith(("components.", "systems.", "game."))]
    names = {name for it in (kind, *own) for name in (*vars(it), *inspect.get_annotations(it))}
    for it in (it for it in own if "__init__" in vars(it) and not dataclasses.is_dataclass(it)):
        nodes = (
            node for node in ast.walk(ast.parse(inspect.getsource(it))) if isinstance(node, ast.Attribute)
        )
        names |= {
            node.attr
            for node in nodes
            if isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "self"
        }
    return {name for name in names if name[0] != "_"}


def public_members(kind):
    """`SAVED_AS` is told once, for every component."""
    return sorted(unprefixed_members(kind) - {"SAVED_AS", *ENGINES_OWN.get(kind, "").split()})


def members(kind):
    names = public_members(kind) if kind is api.World else (name for name in dir(kind) if name[0] != "_")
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
