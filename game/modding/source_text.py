"""What a mod's Python says, read without running it."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from game.modding.contents import Member, file_member
from game.storage.zips import shown
from systems.core.errors import InputError

ASSET_SUFFIXES = (".png", ".wav")
_HEADER = re.compile(r"^# /// *mod", re.MULTILINE)
_FILE_NAME = re.compile(r".{1,200}\.(?!py$)\w{1,8}", re.IGNORECASE)


def has_setup(source: str) -> bool:
    """Whether it has a manifest, or defines, assigns or imports `setup` at its top level."""
    if _HEADER.search(source):
        return True
    if "setup" not in source and "*" not in source:
        return False
    tree = _tree_of(source)
    return _binds_setup(tree) if tree else bool(re.search(r"def +setup\b", source))


def imports(source: str, module: str) -> bool:
    found = (it for it in _nodes_of(source) if isinstance(it, ast.alias | ast.ImportFrom))
    return any((it.name if isinstance(it, ast.alias) else it.module) == module for it in found)


def files_named_in(source: str, picture: str, folder: Path) -> list[Member]:
    """Those that a one-file mod needs from beside it. Raises InputError for one that cannot go with it."""
    nodes = _nodes_of(source)
    named = {it for it in map(_text_of, nodes) if _FILE_NAME.fullmatch(it)}
    needed = {it for it in (picture, *_assets_in(nodes)) if it.lower().endswith(ASSET_SUFFIXES)}
    beside = {it for it in named | needed if _lies_in(folder, it)}
    if lost := sorted(needed - beside):
        raise InputError(f"it needs {shown(lost[0])!r}, which is not a file beside it")
    paths = sorted({Path(it) for it in beside})
    return [file_member(folder, it.parts) for it in paths]


def _assets_in(nodes: list[ast.AST]) -> Iterator[str]:
    for call in (it for it in nodes if isinstance(it, ast.Call)):
        if isinstance(call.func, ast.Attribute) and call.func.attr in ("add_sprite", "add_sound"):
            for argument in (*call.args, *(it.value for it in call.keywords)):
                yield _text_of(argument)
    for node in nodes:
        if _is_a_built_name(node):
            raise InputError(
                f"line {getattr(node, 'lineno', 1)} builds the name of a picture or sound, so its files "
                "cannot be told from others: put them in a folder, with the mod as its __init__.py"
            )


def _is_a_built_name(node: ast.AST) -> bool:
    """Such as f"{name}.png", name + ".png", "%d.png" % n or "{}.png".format(n)."""
    parts: list[ast.expr] = []
    if isinstance(node, ast.JoinedStr):
        parts = node.values[-1:]
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Mod):
        parts = [node.left, node.right]
    elif isinstance(node, ast.Attribute) and node.attr == "format":
        parts = [node.value]
    return any(_text_of(it).lower().endswith(ASSET_SUFFIXES) for it in parts)


def _lies_in(folder: Path, name: str) -> bool:
    path = Path(name)
    try:
        is_inside = not path.anchor and not any(part.startswith(".") for part in path.parts)
        return is_inside and (folder / path).is_file() and (folder / path).resolve().is_relative_to(folder)
    except (OSError, ValueError):
        return False


def _binds_setup(node: ast.AST) -> bool:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return node.name == "setup"
    if isinstance(node, ast.ImportFrom):
        names = {it.asname or it.name for it in node.names}
        return "setup" in names or ("*" in names and node.level > 0)
    if isinstance(node, ast.Name):
        return node.id == "setup" and isinstance(node.ctx, ast.Store)
    is_shallow = isinstance(node, ast.Tuple) or not isinstance(node, ast.expr)
    return is_shallow and any(map(_binds_setup, ast.iter_child_nodes(node)))


def _text_of(node: ast.AST) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _nodes_of(source: str) -> list[ast.AST]:
    return list(ast.walk(tree)) if (tree := _tree_of(source)) else []


def _tree_of(source: str) -> ast.Module | None:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None  # reported, with its line, when the mod is loaded
