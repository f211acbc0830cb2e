"""Opens the window, or says why it cannot. Nothing here imports arcade until it is called."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.roster import Modes
from game.modding.profile import Profile
from game.modding.source import ModSource
from game.screens.quick_start import skip_unused_decoders, uncollected
from game.storage.library import Library
from game.ui.requests import Request
from systems.core.errors import InputError

if TYPE_CHECKING:
    from game.ui.window import Window

NO_DISPLAY = (
    "there is no display to open a window on. Run this from a desktop, or under `xvfb-run`; "
    "`floodline map`, `solve` and `verify` need none"
)
NO_OPENGL = "this needs OpenGL 3.3, which could not be started ({cause}). Update your graphics driver"
if sys.platform == "linux":
    NO_OPENGL += (
        "; on Debian or Ubuntu, `sudo apt install libgl1 libglu1-mesa libgl1-mesa-dri fontconfig` "
        "gives a software renderer"
    )


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY"))


@uncollected()
def open_window(
    modes: Modes, named_mods: Sequence[ModSource] = (), size: tuple[int, int] | None = None
) -> "Window":
    if not has_display():
        raise InputError(NO_DISPLAY)
    import pyglet

    # It checks for errors after every call, which costs a millisecond a frame.
    pyglet.options.debug_gl = False
    skip_unused_decoders()
    try:
        with _drivers_hushed():  # importing arcade opens the sound device
            import arcade

        pyglet.display.get_display()
    except Exception as error:
        missing_display = type(error).__name__ == "NoSuchDisplayException"
        raise InputError(
            f"{error}: {NO_DISPLAY}" if missing_display else NO_OPENGL.format(cause=error)
        ) from None
    from game.screens.router import GameRouter
    from game.ui.window import Window

    try:
        window = Window(Profile(Library(modes), named_mods), size)
    except (
        arcade.NoOpenGLException,
        pyglet.gl.ContextException,
        pyglet.gl.GLException,
        pyglet.gl.lib.MissingFunctionException,  # how an old driver fails on Windows
        ImportError,
        pyglet.window.WindowException,
    ) as error:
        raise InputError(NO_OPENGL.format(cause=" ".join(str(error).split()))) from None
    GameRouter(window.app)
    return window


def play(modes: Modes, first: Request | None = None, mods: Sequence[ModSource] = ()) -> None:
    """Open on the title screen, and go on from there."""
    window = open_window(modes, mods)
    if first:
        window.app.go(first)
    window.play()


@contextmanager
def _drivers_hushed() -> Iterator[None]:
    """Where there is no device, ALSA writes a page of complaints straight to standard error."""
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
