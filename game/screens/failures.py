"""What the player sees when something fails: bad input, a mod, or the game itself."""

import contextlib
from collections.abc import Callable
from functools import partial

from game.modding.display import suspect
from game.modding.profile import Profile
from game.screens.play import PlayScreen
from game.screens.requests import NewGame, SetUp
from game.storage.log import log_failure, where_to_look
from game.ui.app import App
from game.ui.menu import Row
from game.ui.menus import Dialog
from game.ui.requests import Close, MainMenu, Request
from game.ui.services import Ui
from systems.core.errors import InputError, ModError


class Failure(Dialog):
    """It hides the screen beneath, which may be the very thing that fails to draw."""

    OVERLAY = False
    ICON = "icon_warning"
    WIDTH = 640

    def on_key(self, key: str) -> None:
        shortcut = next((row.act for row in self.menu.rows if row.cap == key), None)
        if shortcut:
            shortcut()
        else:
            super().on_key(key)


def report_failure(app: App, error: Exception, play: PlayScreen | None, retry: Request | None) -> None:
    """The run is saved, the failure logged, and the player told."""
    if isinstance(error, InputError) and not isinstance(error, ModError):
        message = str(error)
        message = (
            message[0].upper() + message[1:] if message[1:2].islower() or message[1:2] == " " else message
        )
        app.push(Dialog(app.ui, "That did not work", message, icon="icon_warning"))
        return
    if isinstance(app.top, Failure):
        app.close(app.top)
    where = where_to_look(log_failure(error))
    is_saved = False
    with contextlib.suppress(Exception):  # the failure being reported may be in saving itself
        is_saved = play is not None and play.session.save_now()
    if not isinstance(error, ModError) and play and play.run.rules.versions and not retry:
        error = ModError(
            suspect(play.run.world), f"The game failed with it in play. {type(error).__name__}: {error}"
        )
    if isinstance(error, ModError):
        app.push(_offer_to_go_on(app.ui, app.profile, error, where, play, retry))
        return
    with contextlib.suppress(Exception):
        app.show_only()
    kept = "Your run is saved: choose Continue to go on with it. " if is_saved else ""
    app.push(
        Failure(
            app.ui, "Something went wrong", f"{type(error).__name__}: {str(error)[:300]}\n\n{kept}{where}"
        )
    )


def _offer_to_go_on(
    ui: Ui, profile: Profile, error: ModError, where: str, play: PlayScreen | None, retry: Request | None
) -> Failure:
    def leave_then(action: Callable[[], object]) -> None:
        ui.go(Close())
        action()

    def go_on_without() -> None:
        profile.shelved.add(error.mod)
        if not retry and play and error.mod in play.run.rules.versions:
            play.drop_mod(error.mod)
        else:
            ui.go(retry or MainMenu())

    rows = [Row(f"Go on without {error.mod}", partial(leave_then, go_on_without), icon="icon_play")]
    rows = [] if _is_the_game_itself(error.mod, profile, play, retry) else rows
    if again := ui.going(retry) if retry else play.reload_mods if play else None:
        rows.append(
            Row(
                "Reload it, now that I have mended it",
                partial(leave_then, again),
                cap="F5",
                icon="icon_retry",
            )
        )
    text = "\n".join(filter(None, [error.where, error.problem[:400]])) + f"\n\n{where}"
    rows.append(Row("Main menu", ui.going(MainMenu()), icon="icon_home"))
    return Failure(ui, f"The mod {error.mod} failed", text, rows)


def _is_the_game_itself(mod: str, profile: Profile, play: PlayScreen | None, retry: Request | None) -> bool:
    """Whether the mode or the level is that mod's, or needs it, so that there is no going on without it."""
    if isinstance(retry, NewGame | SetUp):
        mode = retry.recipe.mode if isinstance(retry, NewGame) else retry.mode
    elif play and not retry:
        mode = play.match.mode
    else:
        return False
    if mode.plays_levels:
        return True
    left = profile.loadout(mode.game, (), mode.mod_name).without(mod).mods
    return bool(mode.mod_name) and all(it.name != mode.mod_name for it in left)
