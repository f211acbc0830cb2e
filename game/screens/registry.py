"""What a mode gives the window. Its `screens` names one of these."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

from game.engine.mode import Mode
from game.engine.saved_run import SavedRun
from game.engine.worker import Worker
from game.modding.profile import Profile
from game.screens.help import Guide
from game.screens.play import PlayScreen
from game.screens.replay import ReplayScreen
from game.screens.setup import SetupPage
from game.storage.session import Session
from game.ui.services import Backdrop, Ui


@dataclass(frozen=True)
class Screens:
    setup: Callable[[Ui, Profile, Worker, Mode], SetupPage]
    play: Callable[[Ui, Profile, Worker, Session], PlayScreen]
    replay: Callable[[Ui, Worker, SavedRun], ReplayScreen]
    guide: Guide
    backdrop: Callable[[Ui], Backdrop] | None = None
    """The first mode's is behind the menus."""


def screens_of(mode: Mode) -> Screens:
    screens: Screens = pkgutil.resolve_name(mode.screens)
    return screens
