"""What playing any mode has in common: pausing, saving, sharing, reloading mods, and ending."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from components.core.events import Notice
from components.core.start import Value
from game.engine.keys.bindings import Binding
from game.engine.mode import Recipe
from game.engine.reloading import reloaded
from game.engine.run import Run
from game.engine.saved_run import SavedRun
from game.engine.seating import Resumed, Seating, Table
from game.engine.worker import Worker
from game.modding.display import ending_of
from game.modding.profile import Profile
from game.screens.coach import draw_coaching
from game.screens.daily_sharing import copy_result, day_ended, with_daily_rows
from game.screens.ending import Ending, Report
from game.screens.inspector import Inspector
from game.screens.pause import PauseMenu
from game.screens.requests import BringBack, LeaveLesson, NewGame, Play, ShowHelp, ShowPage, Watch
from game.screens.seats import Seats
from game.screens.sitting_down import SittingDown
from game.storage.codes import code_of, share_code
from game.storage.session import Session
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.rect import Rect
from game.ui.requests import MainMenu, Push, ReturnTo, Wait
from game.ui.rows import with_icon
from game.ui.screen import Screen
from game.ui.services import Ui
from systems.core.declarations import Card

AUTOSAVE_SECONDS = 3.0
QUICK_TO_SAVE = 129
"""A board wider than this is saved less often: it costs more, and a run on it is longer."""
RUN_ENDERS = ("R", "T", "BACKSPACE", "F5")
"""Where people sit down together, these commands keep away from their keys."""
SHORTCUT_PLACES = ("LCTRL", "RCTRL", "LCOMMAND", "RCOMMAND")


class PlayScreen(Screen):
    COVERS_WINDOW = True
    REPEATED_KEYS: ClassVar[tuple[str, ...]] = ()
    ANOTHER: ClassVar[str] = ""
    """Where `another` leads, if not to a new game."""

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, session: Session) -> None:
        super().__init__(ui)
        self.profile, self.worker, self.session, self.match = profile, worker, session, session.match
        self.inspector: Inspector | None = None
        self.can_bring_back = False
        """Whether there is an earlier run for Backspace."""
        self._ended_at: float | None = None
        self._next_save = AUTOSAVE_SECONDS
        self._last_words: list[Notice] = []
        self.match.attach(self._hear)
        self.seats = Seats(ui, profile, self.match, self.table())
        self._take_up_rules()
        ui.canvas.warm_up()

    @property
    def run(self) -> Run:
        return self.match.run

    def show_events(self, events: list[object]) -> None:
        raise NotImplementedError

    def table(self) -> Table | None:
        """If people must first sit down to this game."""
        return None

    def resumed(self) -> Resumed | None:
        """If those who sit down must know how the game stands."""
        return None

    def next_rows(self) -> list[Row]:
        """The ways on from here, for the pause menu and the end screen."""
        raise NotImplementedError

    def verdict(self) -> tuple[str, str]:
        """The end screen's title, and anything that it should say before it comes to the score."""
        raise NotImplementedError

    def reporter(self) -> Callable[[], Report]:
        """What gives the latest that the end screen has to say."""
        raise NotImplementedError

    def commands(self) -> dict[str, Callable[[], object]]:
        """The keys that also work while a dialog is over the game."""
        return {"BACKSPACE": self.ui.going(BringBack()), "F3": self._toggle_inspector, "F5": self.reload_mods}

    def take_over_from(self, earlier: "PlayScreen") -> bool:
        """Whether this is a quick retry of that, and has taken what it had drawn."""
        return False

    def on_seated(self) -> None:
        """People have taken their seats, or changed them."""

    def on_finished(self) -> None:
        """The run has ended and has been recorded. After a rewind it may end again."""

    def ending_delay(self) -> float:
        return 1.0

    def shown_keys(self) -> list[Binding]:
        """By the player that they move, and with each key as its cap shows it."""
        return [
            it for player in range(self.run.start.players) for it in self.seats.keys_of(player, self.keymap)
        ]

    @property
    def has_last_run(self) -> bool:
        """If not, this game is neither left for the last run, nor brought back as that."""
        return "BACKSPACE" in self.commands()

    @property
    def last_run_cap(self) -> str:
        is_in_place = self.keymap.command_at("BACKSPACE") == "BACKSPACE"
        return "Backspace" if is_in_place else self.keymap.command_cap("BACKSPACE")

    def rules_changed(self) -> None:
        self.ui.audio.forget_mods_sounds()
        self._take_up_rules()

    def is_bound(self, key: str) -> bool:
        return self.keymap.binding_at(key) is not None

    def is_stray(self, key: str, pad: int | None = None) -> bool:
        return self.seats.is_stray(pad is not None or key == "SPACE" or self.is_bound(key))

    def split(self, canvas: Canvas) -> tuple[Rect, Rect]:
        return widgets.beside_sidebar(canvas)

    def message_area(self, canvas: Canvas) -> Rect:
        return self.split(canvas)[0]

    def on_show(self) -> None:
        if self.seats.table and not self.seats.seating:
            seating, resumed = self.profile.seatings.get(self.seats.table.id), self.resumed()
            if seating and (not resumed or resumed.fits(seating)):
                self._seat(seating)
            else:
                self._sit_down(self.leave, resumed)
        self.on_layout()  # the keys or the seats may have been changed meanwhile

    def on_layout(self) -> None:
        scheme = self.match.mode.game.scheme_for(self.run.start.players, self.run.start.grid)
        enders = RUN_ENDERS if self.seats.table else ()
        self.keymap = self.profile.keymap(scheme, self.run.rules.actions.values(), self.ui.layout, enders)

    def on_command(self, key: str) -> None:
        """A letter here is the one that stands for a word, wherever the layout has it."""
        if key == "ESCAPE":
            self.pause()
        elif key == "TAB" and self.session.lesson:
            self.leave_lesson()
        elif command := self.commands().get(key):
            command()

    def run_command_at(self, key: str) -> bool:
        if command := self.commands().get(self.keymap.command_at(key)):
            command()
        return command is not None

    def on_copy(self) -> None:
        if day := day_ended(self.session):
            copy_result(self.ui, self.session.library, day)
        elif code := code_of(self.match.mode, self.run):
            self.ui.clipboard.set_clipboard_text(code)
            self.ui.toasts.add(f"Copied {code if len(code) < 40 else 'the share code'}")
        else:
            self.ui.toasts.add("This came from a file, so it has no code. Share the file, or your replay.")

    def on_paste(self, text: str) -> None:
        """If a player holds Ctrl to play, a slip onto V must not open another game."""
        if not (self.seats.table and any(map(self.is_bound, SHORTCUT_PLACES))):
            super().on_paste(text)

    def on_close(self) -> None:
        self.ui.toasts.forget_the_run()
        self.match.attach(None)
        self.session.autosave()

    def on_unplugged(self) -> None:
        if not self.match.is_over:
            self.pause()

    def pause(self) -> None:
        if self.match.is_finished:
            self._ended_at = None
            self.show_ending()
        else:
            self.session.autosave()
            self.ui.go(Push(PauseMenu(self.ui, self, self.session, self._pause_rows)))

    def retry(self) -> None:
        """The same start again, racing this run."""
        rival = self.match.saved(1) if self.run.score and self.match.faithful else self.session.rival
        self.ui.go(Play(self.match.again(), rival, self.session.lesson))

    def another(self, **changes: Value) -> None:
        """A new game with the same options, and a new seed."""
        if self.session.lesson:
            self.leave_lesson()
        else:
            self.ui.go(NewGame(Recipe(self.match.mode, self.run.start.origin.options | changes)))

    def leave_lesson(self) -> None:
        self.ui.go(LeaveLesson(self.match.mode))

    def keep_up(self, seconds: float) -> None:
        """Save now and then; record the run when it ends, and soon after show how it went."""
        self.session.seconds_played += seconds if self.run.actions else 0
        if (stand_in := self.seats.stand_in) and stand_in.assists:
            self.match.note_company()
        self._show_warnings()
        self._next_save -= seconds
        if self._next_save <= 0:
            self._next_save = AUTOSAVE_SECONDS * max(self.run.start.width / QUICK_TO_SAVE, 1)
            self.session.autosave()
        if not self.match.is_over:
            self._ended_at = None
        elif not self.match.is_finished:
            self.session.finish()
            self.on_finished()
            self.ui.toasts.clear()
            for notice in self._last_words:
                self.ui.toasts.report(str(notice.text), notice.urgent)
            self._ended_at = self.age
        elif self._ended_at is not None and self.age - self._ended_at >= self.ending_delay():
            self._ended_at = None
            self.show_ending()

    def show_ending(self) -> None:
        ui, session, mode = self.ui, self.session, self.match.mode
        assert session.replay
        won = self.run.status == "won"
        share = replace(self.share_row(), value="")  # a sidebar is narrow
        rows = [
            *([Row("Play for real", self.leave_lesson, icon="icon_play")] if session.lesson and won else []),
            *self.next_rows(),
            Row("Watch the replay", ui.going(Watch(session.replay)), icon="icon_replay"),
            *([] if session.lesson else [share]),
            Row("Main menu", ui.going(MainMenu()), icon="icon_home"),
        ]
        if day := day_ended(session):
            rows = with_daily_rows(ui, session, day, [row for row in rows if row is not share])
        ui.go(Push(Ending(ui, self, session, self._last_card(), rows, self.reporter())))
        if won:
            ui.audio.play("medal")
            self.profile.mark_taught(mode)

    def draw_overlays(self, canvas: Canvas, area: Rect, cell: int | None) -> None:
        if self.session.lesson and self.is_on_top and not self.match.is_over:
            tip = self.session.lesson.coach(self.run)
            tip = replace(
                tip, text=tip.text.format(**self.keymap.word_caps, moves=self.seats.move_keys(self.keymap))
            )
            draw_coaching(canvas, area, tip, self.leave_lesson)
        if self.inspector:
            self.inspector.draw(canvas, area, self.run.world, cell)

    def reload_mods(self) -> None:
        mods = tuple(mod.reread() for mod in self.match.mods)
        if not mods:
            self.ui.toasts.add("No mod is in play, so there is nothing to reload")
            return
        settings = self.profile.mod_settings(replace(self.match.loadout, mods=mods).rulebook())
        self.ui.go(
            Wait("Reloading mods", partial(reloaded, self.match.saved(1), mods, settings), self._reloaded)
        )

    def drop_mod(self, name: str) -> None:
        self.match.drop_mod(name)
        self.rules_changed()
        self.ui.go(ReturnTo(self))

    def _last_card(self) -> Card:
        """In a mod's words, if it has any."""
        own, (title, text) = ending_of(self.run.world), self.verdict()
        return Card(own.title or title, own.text or text)

    def _hear(self, events: list[object]) -> None:
        """What is said as the run ends outlasts the other messages."""
        if self.run.world.ended_at == self.run.frame:
            self._last_words = [event for event in events if isinstance(event, Notice)]
        self.show_events(events)

    def _reloaded(self, saved: SavedRun) -> None:
        sooner = saved.result.frame < self.run.frame and not self.match.is_over
        self.match.adopt(saved)
        self.rules_changed()
        self.ui.go(ReturnTo(self))
        self.ui.toasts.add(
            "Mods reloaded. The run now ends sooner, so it stops just before." if sooner else "Mods reloaded"
        )

    def _take_up_rules(self) -> None:
        self.ui.canvas.textures.use_sprites_of(self.run.rules)
        self.on_layout()
        self._show_warnings()

    def _show_warnings(self) -> None:
        rules = self.run.rules
        for mod, warning in rules.warnings:
            self.session.library.warn_once(warning if warning in rules.clashes else f"Mod {mod}: {warning}")

    def _seat(self, seating: Seating) -> None:
        self.seats.take(seating, self.worker)
        self.on_seated()

    def _sit_down(self, back: Callable[[], object] | None = None, resumed: Resumed | None = None) -> None:
        def take(seating: Seating) -> None:
            self._seat(seating)
            self.ui.go(ReturnTo(self))

        ui, table = self.ui, self.seats.table
        assert table
        ui.go(Push(SittingDown(ui, table, self.run.rules, lambda: self.keymap, take, back, resumed)))

    def _pause_rows(self) -> list[Row]:
        tips = tuple(tip for _, tip in self.run.rules.tips)
        return [
            *map(with_icon, self.next_rows()),
            *([Row("Change seats", self._sit_down, icon="icon_switch")] if self.seats.table else []),
            self.share_row(),
            Row("Settings", self.ui.going(ShowPage("settings")), icon="icon_settings"),
            Row("How to play", self.ui.going(ShowHelp(self.match.mode, self.keymap, tips)), icon="icon_help"),
        ]

    def share_row(self) -> Row:
        code = share_code(self.match.mode, self.run.start) or ""
        return Row("Copy share code", self.on_copy, code if len(code) < 24 else "", icon="icon_copy")

    def _toggle_inspector(self) -> None:
        self.inspector = None if self.inspector else Inspector(self.ui)
        self.match.on_system_done = self.inspector.system_done if self.inspector else None
