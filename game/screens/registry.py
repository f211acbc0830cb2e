"""What a mode gives the window. Its `screens` names one of these."""

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, runtime_checkable

from game.engine.mode import Mode, Recipe
from game.engine.worker import Worker
from game.modding.profile import Profile
from game.screens.editor.door import Door
from game.screens.help import Guide
from game.screens.play import PlayScreen
from game.screens.replay import ReplayScreen
from game.storage.session import Session
from game.ui.art import UNKNOWN_PICTURE, art_for
from game.ui.screen import Screen
from game.ui.services import Backdrop, Ui
from game.ui.theme import Paint


@runtime_checkable
class ForOneOrTwo(Protocol):
    """The page of a mode whose progress is kept apart for one player and for two."""

    def choose_players(self, players: int) -> None: ...


@dataclass(frozen=True)
class Screens:
    setup: Callable[[Ui, Profile, Worker, Mode], Screen]
    play: Callable[[Ui, Profile, Worker, Session], PlayScreen]
    replay: type[ReplayScreen]
    guide: Guide
    backdrop: Callable[[Ui], Backdrop] | None = None
    """The first mode's is behind the menus."""
    picture: str = UNKNOWN_PICTURE
    """A square sprite, for its card on the title."""
    swatches: Mapping[str, Sequence[Paint]] = field(default_factory=dict)
    """For each palette, some of the colours that it gives this mode."""
    take_file: Callable[[Ui, Recipe], None] | None = None
    """Goes on from a dropped file, where the player may have to be asked about it first."""
    door: Callable[[Ui, Profile, Worker, Screen], Door[Any]] | None = None
    """To its editor, from the shelf that it is given."""
    for_mods: "Screens | None" = None
    """Those of a mode that a mod has made from it."""


def screens_of(mode: Mode) -> Screens:
    screens: Screens = pkgutil.resolve_name(mode.screens)
    if mode.mod_name:
        screens = (mode.billing and screens.for_mods) or screens
        return replace(screens, picture=mode.picture or art_for("mod", mode.mod_name) or UNKNOWN_PICTURE)
    return screens
