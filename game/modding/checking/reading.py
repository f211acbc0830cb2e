"""Reads a mod's source, for mistakes on lines that a trial may never reach, and to say where one is."""

import ast
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from components.core.events import BURST_KINDS
from game.engine.roster import Modes, one_for_each_game
from game.modding.importer import source_files
from game.storage.pack_folders import MAX_BYTES
from game.storage.text import read_text

BURST_ARGUMENTS = {"Burst": "kind", "Deadly": "burst"}
"""In both, it is the second."""


def burst_mistake(kind: object) -> str:
    if kind in BURST_KINDS:
        return ""
    return f"there is no burst {kind!r}, so a sparkle may be shown: use one of {', '.join(BURST_KINDS)}"


class ModText:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._nodes: list[tuple[Path, ast.expr | ast.stmt]] = []
        for file in source_files(path):
            if file == path or not file.name.startswith("test_"):
                with suppress(SyntaxError, ValueError, RecursionError):  # loading reports those that matter
                    nodes = ast.walk(ast.parse(read_text(file, MAX_BYTES)))
                    found = [node for node in nodes if isinstance(node, ast.expr | ast.stmt)]
                    self._nodes += [(file, node) for node in sorted(found, key=lambda node: node.lineno)]

    def mistakes(self, games: Collection[str], modes: Modes) -> Iterator[str]:
        yield from self._of_other_games(games, modes)
        for _, node in self._nodes:
            if isinstance(node, ast.Call) and (name := BURST_ARGUMENTS.get(self._api_name(node.func))):
                for kind in (*node.args[1:2], *(it.value for it in node.keywords if it.arg == name)):
                    if isinstance(kind, ast.Constant) and (problem := burst_mistake(kind.value)):
                        yield f"{problem} ({self.place_of(kind.value)})"

    def place_of(self, text: object, maker: str = "Burst") -> str:
        """Where it is given to `maker`; or else where it is written, or where `maker` is called."""
        calls = [
            it for it in self._nodes if isinstance(it[1], ast.Call) and self._api_name(it[1].func) == maker
        ]
        given = [(file, call) for file, call in calls if any(_is(node, text) for node in ast.walk(call))]
        written = [(file, node) for file, node in self._nodes if _is(node, text)]
        places = (f"{file}, line {node.lineno}" for file, node in (*given, *written, *calls))
        return next(places, str(self._path))

    def _of_other_games(self, games: Collection[str], modes: Modes) -> Iterator[str]:
        others = {mode.game.id: mode.game for mode in one_for_each_game(modes) if mode.game.id not in games}
        for file, node in self._nodes:
            name = self._api_name(node)
            home = getattr(getattr(sys.modules.get("game.api"), name, None), "__module__", "").split(".")
            if home[0] in ("components", "systems") and (game := others.pop(home[1], None)):
                yield (
                    f"it uses {name}, which only {game.title} has, but it is never on there: "
                    f'put "{game.id}" in its manifest\'s `games` ({file}, line {node.lineno})'
                )

    def _api_name(self, node: ast.AST) -> str:
        """`Rock` or `api.Rock`, unless the mod has a `Rock` of its own."""
        if isinstance(node, ast.Attribute):
            return node.attr if ast.unparse(node.value) in ("api", "game.api") else ""
        return node.id if isinstance(node, ast.Name) and node.id not in self._own_names else ""

    @cached_property
    def _own_names(self) -> set[str]:
        nodes = [node for _, node in self._nodes]
        names = {node.name for node in nodes if isinstance(node, ast.ClassDef | ast.FunctionDef)}
        names |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        imports = (node for node in nodes if isinstance(node, ast.ImportFrom) and node.module != "game.api")
        return names | {alias.asname or alias.name for node in imports for alias in node.names}


def _is(node: ast.AST, value: object) -> bool:
    return isinstance(node, ast.Constant) and node.value == value
