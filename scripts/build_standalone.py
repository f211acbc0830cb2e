"""Builds dist/Floodline, which runs with no Python: uv run --group standalone scripts/build_standalone.py"""

import importlib.util
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
ICON = str(ROOT / "resources" / "sprites" / "icon.png")
SPEC = f"import runpy; runpy.run_path({str(Path(__file__).resolve())!r})['describe'](globals())\n"
"""Only a spec file can put two programs in one folder. It is run with PyInstaller's classes at hand."""

FOR_MODS = (
    "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions", "functools", "graphlib",
    "heapq", "itertools", "json", "math", "operator", "statistics", "string", "textwrap", "typing",
    "numpy.typing", "game.api",
)  # fmt: skip
"""What a mod may import, whether or not the game itself does."""
TYPEFACES = ("font_fredoka_one", "fontpkg_nunito")
"""Packages of fonts, with their licences."""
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
    """Features, screens and the libraries' back ends are found by name, which PyInstaller cannot see."""
    folder = package_folder(package)
    parts = (file.relative_to(folder.parent).with_suffix("").parts for file in folder.rglob("*.py"))
    skipped = {"examples", "experimental", "future", "resources", "__pyinstaller", "__init__", "__main__"}
    return [".".join(names) for names in parts if skipped.isdisjoint(names)]


def describe(spec: dict[str, Any]) -> None:
    from PyInstaller.utils.hooks import collect_data_files, copy_metadata

    contents = spec["Analysis"](
        [str(ROOT / "game" / "__main__.py")],
        pathex=[str(ROOT)],
        datas=[
            (str(ROOT / "resources"), "resources"),
            *copy_metadata("floodline"),
            *(file for package in TYPEFACES for file in collect_data_files(package)),
        ],
        hiddenimports=[
            *FOR_MODS,
            *TYPEFACES,
            *modules_of("game"),
            *modules_of("systems"),
            *modules_of("pyglet"),
            *(it for it in modules_of("arcade") if ".gl." in it),
        ],
        hookspath=[str(ROOT / "scripts" / "hooks")],
        excludes=list(UNUSED),
    )
    code = spec["PYZ"](contents.pure)

    def program(name: str, console: bool) -> Any:
        icon = None if sys.platform == "linux" else ICON
        return spec["EXE"](
            code, contents.scripts, exclude_binaries=True, name=name, console=console, icon=icon
        )

    programs = [program("Floodline", console=False)]
    if sys.platform == "win32":
        programs.append(program("terminal", console=True))
    folder = spec["COLLECT"](*programs, contents.binaries, contents.datas, name="Floodline")
    if sys.platform == "darwin":
        about = {"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.games"}
        spec["BUNDLE"](
            folder, name="Floodline.app", icon=ICON, version=version("floodline"), info_plist=about
        )


def build() -> Path:
    BUILD.mkdir(exist_ok=True)
    (spec := BUILD / "Floodline.spec").write_text(SPEC, "utf-8")
    options = ("--noconfirm", "--log-level", "WARN", "--distpath", DIST, "--workpath", BUILD)
    subprocess.run([sys.executable, "-m", "PyInstaller", *map(str, options), spec], check=True)
    folder = DIST / "Floodline"
    if sys.platform == "win32":
        # A terminal does not wait for a windowed program; but it looks for a .com before an .exe.
        (folder / "terminal.exe").rename(folder / "Floodline.com")
    for pattern in MACHINES_OWN:
        for library in (folder / "_internal").glob(pattern):
            if not library.is_symlink():  # links lead to a wheel's private copies
                library.unlink()
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE")
    shutil.copytree(ROOT / "docs", folder / "docs", copy_function=shutil.copyfile)
    return folder


if __name__ == "__main__":
    print(f"Built {build()}")
