"""Builds dist/Floodline, which runs with no Python: uv run --group standalone scripts/build_standalone.py"""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"

FOR_MODS = (
    "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions", "functools", "graphlib",
    "heapq", "itertools", "json", "math", "operator", "statistics", "string", "textwrap", "typing",
    "numpy.typing", "game.api",
)  # fmt: skip
"""What a mod may import, whether or not the game itself does."""
UNUSED = ("tkinter", "scipy", "pytest", "hypothesis", "mypy", "setuptools")
MACHINES_OWN = (
    "libstdc++.so*",
    "libgcc_s.so*",
    "libGL*.so*",
    "libX*.so*",
    "libxcb*.so*",
    "libfontconfig.so*",
)
"""The player's graphics driver needs their own versions of these, not the building machine's."""


def package_folder(name: str) -> Path:
    spec = importlib.util.find_spec(name)
    assert spec and spec.origin
    return Path(spec.origin).parent


def modules_of(package: str) -> list[str]:
    """pyglet and arcade pick their back ends by name as they run, which PyInstaller cannot see."""
    folder = package_folder(package)
    parts = (file.relative_to(folder.parent).with_suffix("").parts for file in folder.rglob("*.py"))
    skipped = {"examples", "experimental", "future", "resources", "__pyinstaller", "__init__", "__main__"}
    return [".".join(names) for names in parts if skipped.isdisjoint(names)]


def build() -> Path:
    hidden = [*FOR_MODS, *modules_of("pyglet"), *(name for name in modules_of("arcade") if ".gl." in name)]
    arguments = [
        *("--name", "Floodline", "--noconfirm", "--log-level", "WARN", "--copy-metadata", "floodline"),
        *("--distpath", DIST, "--workpath", BUILD, "--specpath", BUILD, "--paths", ROOT),
        *(
            "--additional-hooks-dir",
            ROOT / "scripts" / "hooks",
            "--add-data",
            f"{ROOT / 'resources'}{os.pathsep}resources",
        ),
        *(("--icon", ROOT / "resources" / "sprites" / "icon.png") if sys.platform == "win32" else ()),
        *(word for name in hidden for word in ("--hidden-import", name)),
        *(word for name in UNUSED for word in ("--exclude-module", name)),
    ]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", *map(str, arguments), ROOT / "game" / "__main__.py"], check=True
    )
    folder = DIST / "Floodline"
    for pattern in MACHINES_OWN:
        for library in (folder / "_internal").glob(pattern):
            if not library.is_symlink():  # links lead to a wheel's private copies
                library.unlink()
    shutil.copy(ROOT / "LICENSE", folder)
    shutil.copytree(ROOT / "docs", folder / "docs")
    return folder


if __name__ == "__main__":
    print(f"Built {build()}")
