"""arcade's window, without the buffers that a flat game has no use for."""

from typing import Any

import arcade
import pyglet


class _WithoutDepth(pyglet.window.Window):  # type: ignore[misc]
    """Stands between arcade's constructor and pyglet's, which is the only way to reach the configuration."""

    def __init__(self, *, config: pyglet.gl.Config, **options: Any) -> None:
        config.depth_size = config.stencil_size = 0
        super().__init__(config=config, **options)


class PlainWindow(arcade.Window, _WithoutDepth):
    """Even an unused depth buffer makes a software renderer clear and fill two to ten times as slowly."""
