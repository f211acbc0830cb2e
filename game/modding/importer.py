"""Runs a mod's code under a package name of its own, so that its modules collide with nobody's."""

import builtins
import hashlib
import importlib
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

from game.storage.pack_folders import ENTRY_FILES, MAX_BYTES
from game.storage.text import read_text
from systems.core.mod import Mod

_fingerprints: dict[str, str] = {}


class _ModModules(MetaPathFinder, Loader):
    """Compiles from source each time: cached bytecode can hide an edit made within the same second."""

    def __init__(self) -> None:
        self.roots: dict[str, Path] = {}

    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, *parts = fullname.split(".")
        if package not in self.roots:
            return None
        place = self.roots[package].joinpath(*parts)
        if parts and (file := place.with_suffix(".py")).is_file():
            place = file
        if not place.exists():
            return None
        spec = ModuleSpec(fullname, self, origin=str(place / "__init__.py" if place.is_dir() else place))
        spec.has_location = True
        spec.submodule_search_locations = [] if place.is_dir() else None
        return spec

    def exec_module(self, module: ModuleType) -> None:
        file = Path(module.__file__ or "")
        if file.is_file():
            package = module.__name__.partition(".")[0]
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": self._own_files_first(package)}
            exec(compile(read_text(file, MAX_BYTES), file, "exec", dont_inherit=True), vars(module))

    def _own_files_first(self, package: str) -> Callable[..., ModuleType]:
        """Inside a mod, `import systems` means the mod's own systems.py if it has one."""
        root = self.roots[package]

        def import_module(
            name: str,
            globals: Mapping[str, object] | None = None,
            locals: Mapping[str, object] | None = None,
            fromlist: Sequence[str] | None = (),
            level: int = 0,
        ) -> ModuleType:
            top = name.partition(".")[0]
            if level or not ((root / f"{top}.py").is_file() or any((root / top).glob("*.py"))):
                return builtins.__import__(name, globals, locals, fromlist or (), level)
            module = builtins.__import__(f"{package}.{name}", globals, locals, fromlist or ())
            return module if fromlist else sys.modules[f"{package}.{top}"]

        return import_module


_modules = _ModModules()


def import_mod(path: Path, entry_point: str) -> ModuleType:
    """The module with the mod's `setup`. It is run again only if its files have changed."""
    if entry_point:
        package = entry = entry_point.partition(":")[0]
    else:
        package = f"floodline_mod_{hashlib.sha256(bytes(path)).hexdigest()[:12]}"
        entry = package + _entry_of(path)
        _modules.roots[package] = path
        if _modules not in sys.meta_path:
            sys.meta_path.insert(0, _modules)
    fingerprint = _fingerprint(path)
    if _fingerprints.get(package, fingerprint) != fingerprint:
        for name in [name for name in sys.modules if name == package or name.startswith(f"{package}.")]:
            del sys.modules[name]
    _fingerprints[package] = fingerprint
    return importlib.import_module(entry)


def setup_of(path: Path, entry_point: str) -> Callable[[Mod], None]:
    name = entry_point.partition(":")[2] or "setup"
    setup: Callable[[Mod], None] | None = getattr(import_mod(path, entry_point), name, None)
    if not callable(setup):
        raise AttributeError(f"it has no function {name}(mod)")
    return setup


def _entry_of(path: Path) -> str:
    if not path.is_dir():
        return ""
    for file in ENTRY_FILES:
        if (path / file).is_file():
            return "" if file == "__init__.py" else f".{file.removesuffix('.py')}"
    raise FileNotFoundError(f"its folder needs one of {', '.join(ENTRY_FILES)}")


def source_files(path: Path) -> list[Path]:
    files = sorted(path.rglob("*.py")) if path.is_dir() else [path]
    return [file for file in files if not any(part.startswith(".") for part in file.relative_to(path).parts)]


def _fingerprint(path: Path) -> str:
    return hashlib.sha256(b"\0".join(file.read_bytes() for file in source_files(path))).hexdigest()
