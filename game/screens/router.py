"""Follows screens' requests: opening pages, and starting, resuming and watching runs of any mode."""

import gc
from collections.abc import Callable
from functools import partial, singledispatchmethod
from pathlib import Path

from components.core.start import Start
from game.engine.lesson import LESSON_SEED, Lesson
from game.engine.loadout import Loadout
from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.roster import set_up_modes
from game.engine.run import Run
from game.engine.saved_run import SavedRun
from game.engine.seating import Device, Seating
from game.modding.installing import install
from game.modding.parcels import Parcel, parcel_at
from game.screens import requests
from game.screens.daily import Daily
from game.screens.failures import report_failure
from game.screens.how_to_play import HowToPlay
from game.screens.install import InstallOffer
from game.screens.keys import KeysPage
from game.screens.mods import ModsPage
from game.screens.open_code import OpenCode
from game.screens.play import PlayScreen
from game.screens.records import RecordsPage
from game.screens.registry import ForOneOrTwo, screens_of
from game.screens.replay import ReplayOffer
from game.screens.settings import SettingsPage
from game.screens.setup import SetupPage
from game.screens.shelf import Shelf
from game.screens.title import Title
from game.screens.unsaved import Unsaved
from game.storage import fingerprints
from game.storage.opening import dropped, opened
from game.storage.opponents import recorded_opponent
from game.storage.save_slot import SaveSlot
from game.storage.session import Session
from game.ui.app import App
from game.ui.requests import OpenFile, OpenText, Quit, Request, ReturnTo, Wait
from game.ui.screen import Screen


class GameRouter:
    def __init__(self, app: App) -> None:
        self._app, self._ui, self._profile, self._library = app, app.ui, app.profile, app.library
        self._last_run: Session | None = None
        self._retry: Request | None = None
        """What to ask for again, if starting a game fails and the player mends the cause."""
        self._after_lesson: Recipe | None = None
        self._title = Title(app.ui, app.profile)
        backdrop = screens_of(next(iter(app.profile.modes.values()))).backdrop
        app.ui.backdrop = backdrop(app.ui) if backdrop else None
        app.open(self, self._title)

    @property
    def playing(self) -> PlayScreen | None:
        return next((screen for screen in self._app.stack if isinstance(screen, PlayScreen)), None)

    def report(self, error: Exception) -> None:
        retry, self._retry = self._retry, None
        report_failure(self._app, error, self.playing, retry)

    @singledispatchmethod
    def follow(self, request: Request) -> None:
        raise TypeError(f"nothing follows a {type(request).__name__}")

    @follow.register
    def _show_page(self, request: requests.ShowPage) -> None:
        ui, profile = self._ui, self._profile
        pages: dict[str, Callable[[], Screen]] = {
            "daily": lambda: Daily(ui, self._library),
            "code": lambda: OpenCode(ui),
            "records": lambda: RecordsPage(ui, self._library),
            "mods": lambda: ModsPage(ui, profile),
            "settings": lambda: SettingsPage(ui, profile),
            "keys": lambda: KeysPage(ui, profile),
        }
        self._app.push(pages[request.page]())

    @follow.register
    def _show_day(self, request: requests.ShowDay) -> None:
        self._app.show_only(Daily(self._ui, self._library, request.day))

    @follow.register
    def _show_help(self, request: requests.ShowHelp) -> None:
        self._app.push(HowToPlay(self._ui, self._profile, request))

    @follow.register
    def _set_up(self, request: requests.SetUp) -> None:
        self._retry = request
        screens = screens_of(request.mode)
        page = screens.setup(self._ui, self._profile, self._app.worker, request.mode)
        if isinstance(page, SetupPage):
            page.picture = screens.picture
        if request.players and isinstance(page, ForOneOrTwo):
            page.choose_players(request.players)
        if request.is_fresh:
            self._app.show_only()
        self._app.push(page)
        self._retry = None

    @follow.register
    def _edit(self, request: requests.Edit) -> None:
        self._app.push(shelf := Shelf(self._ui, self._profile, self._app.worker, request.mode))
        shelf.edit(request)

    @follow.register
    def _new_game(self, request: requests.NewGame) -> None:
        mode = request.recipe.mode
        if level := request.recipe.computer:
            self._profile.seatings[mode.id] = Seating(level, (Device(False, 0), None))
        if request.teach_first and not self._profile.was_taught(mode):
            self._teach(requests.Teach(mode))
            self._after_lesson = request.recipe
        else:
            self._retry = request
            self._make(self._profile.modded(request.recipe))

    @follow.register
    def _teach(self, request: requests.Teach) -> None:
        if lesson := request.mode.lesson:
            self._after_lesson = None
            self._make(Recipe(request.mode, lesson.options, LESSON_SEED), lesson)

    @follow.register
    def _leave_lesson(self, request: requests.LeaveLesson) -> None:
        recipe = self._after_lesson or self._profile.usual(request.mode)
        self._profile.mark_taught(request.mode)
        self._new_game(requests.NewGame(eased := recipe.eased()))
        if eased is not recipe:
            self._ui.toasts.add(f"A small {recipe.mode.noun} to begin with. The main menu has larger ones.")

    @follow.register
    def _open_text(self, request: OpenText) -> None:
        text = request.text.strip()
        self._open(requests.Open(opened(text, self._profile.modes, self._profile.trusted_mods()), text))

    @follow.register
    def _open_file(self, request: OpenFile) -> None:
        if parcel := parcel_at(request.path):
            self._app.push(InstallOffer(self._ui, self._profile, parcel, partial(self._install, parcel)))
            return
        usual = [self._profile.usual(mode) for mode in set_up_modes(self._profile.modes)]
        found = dropped(request.path, usual)
        if isinstance(found, str):
            self.follow(OpenText(found))
        elif take_file := screens_of(found.mode).take_file:
            take_file(self._ui, found)
        else:
            self.follow(requests.NewGame(found))

    @follow.register
    def _open(self, request: requests.Open) -> None:
        if isinstance(request.what, Recipe):
            self._make(request.what, tell=request.tell)
        elif request.path and (own := self._library.own_save(Path(request.path))):
            self._continue(requests.Continue(own))
        elif request.what.result.status == "playing":
            self._resume(request.what, SaveSlot())
        else:
            saved = request.what.using(self._profile.trusted_mods())
            again, opponent = (
                screens_of(saved.mode).replay.PLAY_AGAIN,
                recorded_opponent(saved, self._library),
            )
            self._app.push(ReplayOffer(self._ui, saved, again, opponent))

    @follow.register
    def _continue(self, request: requests.Continue) -> None:
        """The save is read only now, since another copy of the game may have played on."""
        if (play := self.playing) and play.session.slot.path == request.path:
            self._ui.go(ReturnTo(play))
        elif found := self._library.take_up(request.path):
            self._resume(*found)
        else:
            self._ui.toasts.add("That run has gone, or can no longer be opened", urgent=True)
            self._app.show_only()

    @follow.register
    def _play(self, request: requests.Play) -> None:
        session = Session(request.match, self._library)
        session.rival, session.lesson = request.rival, request.lesson
        self._show(session)

    @follow.register
    def _watch(self, request: requests.Watch) -> None:
        screen = screens_of(request.saved.mode).replay(self._ui, self._app.worker, request.saved)
        screen.opponent = request.opponent
        self._app.push(screen)

    @follow.register
    def _bring_back(self, request: requests.BringBack) -> None:
        if self._last_run is None:
            self._ui.toasts.add("There is no earlier run to bring back")
        else:
            session, self._last_run = self._last_run, None
            self._show(session)

    @follow.register
    def _quit(self, request: Quit) -> None:
        """At once, unless that would lose a run and the player has not yet been told."""
        app = self._app
        if not request.at_any_cost:
            app.interrupt()
            with app.guarded():
                if play := self.playing:
                    play.session.autosave()
            self._library.flush()
            if (cause := self._library.trouble_with_runs) and not isinstance(app.top, Unsaved):
                app.push(Unsaved(self._ui, cause))
                return
        app.close_window()

    def _install(self, parcel: Parcel) -> None:
        """Any game is saved and left first: if it had the old mod, it would load the new one unasked."""
        self._app.show_only()
        self._last_run = None
        install(parcel, self._profile)
        self._app.push(ModsPage(self._ui, self._profile, parcel.name))
        self._ui.toasts.add("It is installed, and switched off")

    def _make(
        self, recipe: Recipe, lesson: Lesson | None = None, tell: Callable[[list[str]], None] | None = None
    ) -> None:
        def compare_with_code(run: Run) -> None:
            if words := fingerprints.difference(recipe, run.world):
                self._library.warnings.append(words)
                if tell:
                    tell([words])

        def play_made(made: tuple[Start, object]) -> None:
            mods = recipe.mods_in(made[0])
            run = Run(Loadout(recipe.mode.game, made[0].features, mods).rulebook(), made[0])
            compare_with_code(run)
            self._ui.go(requests.Play(Match(recipe.mode, run, mods, made[1]), lesson=lesson))
            if run.par is None and recipe.mode.has_par:
                why = "With these mods the planned route does not win" if mods else "No win is known"
                self._ui.toasts.add(f"{why}, so there is no par, and no promise.")

        if run := recipe.mode.make_at_once(recipe):
            compare_with_code(run)
            self._play(requests.Play(Match(recipe.mode, run, recipe.mods), lesson=lesson))
        else:
            self._ui.go(
                Wait(recipe.mode.making, recipe.make_start, play_made, partial(setattr, self, "_retry", None))
            )

    def _resume(self, saved: SavedRun, slot: SaveSlot) -> None:
        match = Match.resume(saved.using(self._profile.trusted_mods()))
        self._show(Session(match, self._library, slot))
        if difference := saved.other_rules(match.run.rules):
            self._ui.toasts.add(f"This run was {difference}")

    def _show(self, session: Session) -> None:
        leaving = self.playing
        if session.recall_help() and not session.lesson:
            self._ui.toasts.add("You have had help with this one, so it still counts as assisted")
        screen = screens_of(session.match.mode).play(self._ui, self._profile, self._app.worker, session)
        if self._last_run and self._last_run.slot.path == session.slot.path:
            self._last_run = None  # it is being continued from its save, which an older copy must not replace
        if leaving and leaving.run.actions and leaving.has_last_run and not leaving.session.lesson:
            self._keep_for_backspace(leaving.session, screen.last_run_cap if screen.has_last_run else "")
        screen.can_bring_back = screen.has_last_run and self._last_run is not None
        self._retry, self._title.menu.focus = None, 0
        is_retry = leaving is not None and screen.take_over_from(leaving)
        self._app.show_only(screen)
        if is_retry:
            return
        # A full collection over a large board's cells would cost several frames, so they are put beyond it.
        del leaving
        gc.unfreeze()
        gc.collect()
        gc.freeze()

    def _keep_for_backspace(self, leaving: Session, cap: str) -> None:
        if self._last_run:
            self._last_run.abandon()
        self._last_run = leaving
        if cap and not leaving.match.is_over:
            self._ui.toasts.add(f"{cap} brings your last run back")
