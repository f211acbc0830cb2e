"""Picks the desktop. Each one's module can be imported only there."""

import sys

from game.ui.desktop.base import Desktop


def this_desktop() -> Desktop:
    if sys.platform == "win32":
        from game.ui.desktop.windows import Windows as Ours
    elif sys.platform == "darwin":
        from game.ui.desktop.mac import Mac as Ours
    else:
        from game.ui.desktop.x11 import X11 as Ours
    return Ours()
