"""Playing an island."""

from collections.abc import Callable
from functools import partial

from components.island.ground import FOOT
from components.island.water_rise import Tide
from game.engine.keys.bindings import Binding
from game.engine.keys.claims import action_on
from game.engine.seating import Device, Table
from game.engine.worker import Worker
from game.island.adviser import IslandAdviser
from game.island.crew import role_of
from game.island.debrief import Debrief
from game.island.scenery.terrain import peak_of
from game.island.views.alarms import Alarms
from game.island.views.farewell import OVER, has_flown
from game.island.views.keys import SHAPE_KEYS, SpareKeys, cap_of, keys_on_cards, shortcuts
from game.island.views.look_ahead import LookAhead
from game.island.views.messages import standing_message
from game.island.views.pilots import Pilots
from game.island.views.report import report_of, verdict_on
from game.island.views.rewinding import offer_rows, rewind_rows
from game.island.views.sidebar import Sidebar
from game.island.views.stage import Showing, Stage
from game.island.views.tables import CREW
from game.island.views.tide_card import Scrubbing
from game.modding.profile import Profile
from game.screens.ending import Report
from game.screens.play import PlayScreen
from game.storage.session import Session
from game.ui import mod_cards, theme, widgets
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.requests import ReturnTo
from game.ui.services import Ui
from game.ui.widgets import Shortcut
from systems.core.teams import is_anyone_missing
from systems.core.world import FRAMES_PER_SECOND
from systems.island.rescue import has_helicopter

CORNER_WIDTH = 310


class IslandPlay(PlayScreen):
    def __init__(self, ui: Ui, profile: Profile, worker: Worker, session: Session) -> None:
        super().__init__(ui, profile, worker, session)
        self.adviser = IslandAdviser(self.match, worker, session.rival)
        self.pilots, self._look = Pilots(ui, self.match, self.seats), LookAhead()
        self.stage, self._alarms, self.sidebar = Stage(ui, self.run), Alarms(ui), Sidebar()
        self.debrief: Debrief | None = None
        self.shows_routes = False

    @property
    def is_advised(self) -> bool:
        """Whether the planner keeps looking for a way to win."""
        world = self.run.world
        return self.match.mode.has_par and has_helicopter(world) and not is_anyone_missing(world)

    @property
    def is_studying(self) -> bool:
        return bool(self.match.waiting_for) and self.run.status == "playing"

    @property
    def can_look_ahead(self) -> bool:
        return self.run.status == "playing"

    @property
    def ahead(self) -> int:
        """How many frames ahead the island is being shown."""
        almanac = self.adviser.almanac
        return self._look.frames(almanac.last - self.run.frame) if almanac and self.can_look_ahead else 0

    @property
    def six_way(self) -> bool:
        return self.run.start.grid == "hex"

    @property
    def pace(self) -> Pace:
        is_paused = not self.is_on_top and self.run.status == "playing"
        return Pace.STILL if is_paused else Pace.FULL

    @property
    def _speed(self) -> float:
        return self.ui.preferences.number("game_speed") / 100

    def table(self) -> Table | None:
        return CREW if role_of(self.run.world, 0) else None

    def commands(self) -> dict[str, Callable[[], object]]:
        shapes = {key: partial(self.another, shape=shape) for key, shape in SHAPE_KEYS.items()}
        own = shapes if "shape" in self.match.mode.open_options else {"R": self.retry, "T": self.another}
        retry = {self._spare.retry: self.retry} if self._spare.retry else {}
        flat = {self._spare.flat_map: self.toggle_flat_map} if self._spare.flat_map else {}
        return {**super().commands(), **retry, **flat, **own, "U": self.offer_rewind}

    def retry_row(self) -> Row:
        if "shape" in self.match.mode.open_options:  # where R makes a new island
            return Row("Retry", self.retry, "Race your ghost" if self.run.score else "")
        label = "Retry against your ghost" if self.run.score else "Retry"
        return Row(label, self.retry, cap=self.keymap.command_cap("R"))

    def next_rows(self) -> list[Row]:
        fresh = [self.retry_row(), Row(f"New {self.match.mode.noun}", self.another)]
        if self.run.status == "won":
            return fresh[::-1]
        return [*self.rewind_rows_if_stuck(), *fresh]

    def rewind_rows_if_stuck(self) -> list[Row]:
        is_stuck = self.run.status == "lost" or (self.run.status == "playing" and self.adviser.stuck)
        return self._rewind_rows() if is_stuck else []

    def verdict(self) -> tuple[str, str]:
        return verdict_on(self.run)

    def reporter(self) -> Callable[[], Report]:
        return partial(report_of, self.run, self._debriefed())

    def show_ending(self) -> None:
        self.shows_routes = True
        super().show_ending()
        if self.run.status != "won":
            self.ui.audio.play("lose")

    def show_events(self, events: list[object]) -> None:
        self.stage.effects.react(self.run, events, aloud=not self.match.is_finished)

    def ending_delay(self) -> float:
        return OVER / self._speed if has_flown(self.run) and not self.ui.still else 1.3

    def rules_changed(self) -> None:
        super().rules_changed()
        self.adviser.almanac, self.stage = None, Stage(self.ui, self.run)
        self._start_over()

    def offer_rewind(self) -> None:
        if self.run.frame and self.run.status != "won":
            offer_rows(self, self._rewind_rows())

    def toast_area(self, canvas: Canvas) -> Rect:
        """How wide a message may be, and where it goes if the map has no free room."""
        return canvas.rect.split_left(CORNER_WIDTH)[0]

    def toast_spot(self, text: str, size: tuple[float, float]) -> Rect | None:
        return self.stage.room_for(text, size)

    def on_layout(self) -> None:
        super().on_layout()
        self._spare = SpareKeys.of(self.keymap, self.run.rules)

    def on_show(self) -> None:
        super().on_show()
        self._let_go()

    def on_close(self) -> None:
        super().on_close()
        self.adviser.stop()
        if self.debrief:
            self.debrief.stop()

    def on_key(self, key: str) -> None:
        if binding := self.keymap.binding_at(key):
            self.pilots.press(Device(False, binding.player), binding.key, binding.action)
        elif key == self._spare.switch and self.seats.in_hand is not None:
            self.pilots.switch()
        elif key == self._spare.look:
            self.seats.note_press()
            self._look.hold(key)
        else:
            self.on_command(self.keymap.command_at(key))

    def on_command(self, key: str) -> None:
        if key == "H":
            self.toggle_hint()
        else:
            super().on_command(key)

    def on_key_up(self, key: str) -> None:
        self.pilots.release(key)
        self._look.release(key)

    def on_button(self, pad: int, button: str) -> None:
        is_move = self.run.world.geometry.heading(button.lower(), "left")
        if action := button.lower() if is_move else action_on(self.run.rules, button):
            self.pilots.press(Device(True, pad), f"{pad} {button}", action)
        elif button == self._spare.switch_button and self.seats.in_hand is not None:
            self.pilots.switch()
        elif button == self._spare.look_button:
            self._look.hold(f"{pad} {button}")
        elif command := {"START": self.pause, "Y": self.toggle_hint, "BACK": self.offer_rewind}.get(button):
            command()

    def on_button_up(self, pad: int, button: str) -> None:
        self.on_key_up(f"{pad} {button}")

    def on_scroll(self, notches: int) -> None:
        if self.is_studying:
            self._look.scrub_to(self.ahead - notches * FRAMES_PER_SECOND)

    def on_interrupted(self) -> None:
        self._let_go()
        if self.run.status == "playing":
            self.pause()

    def toggle_hint(self) -> None:
        if not self.is_advised:
            self.ui.toasts.add("There are no hints in this game")
        elif self.run.status == "playing":
            self.adviser.toggle_hint()
            self.ui.audio.play("hint")

    def toggle_flat_map(self) -> None:
        self.profile.put("flat_map", not self.ui.preferences.flag("flat_map"))

    def update(self, seconds: float) -> None:
        self._advance(seconds)
        if self.is_advised and not self.match.is_catching_up:
            self.adviser.watch_players()
        self._look.update(seconds, self.is_studying)
        self._alarms.update(self.run, self.adviser.almanac, not self.match.is_held)
        peak = max(peak_of(self.run.start), 1)
        tide = 2 * self.run.world.single(Tide).level * FOOT / peak
        self.ui.audio.tension = min(max(tide, self._alarms.level), 1) * (self.run.status == "playing")
        self.keep_up(seconds)
        if self.match.is_finished:
            self._debriefed()

    def linger(self, seconds: float) -> None:
        if self.run.status != "playing":
            self._advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        area, side = self.split(canvas)
        ahead = self.ahead
        covered = (
            [mod_cards.spilled_place(canvas, side, self.sidebar.spilled)] if self.sidebar.spilled else []
        )
        routes, caps = self.debrief if self.shows_routes else None, partial(cap_of, self)
        showing = Showing(self.match.is_held, ahead, self.pilots.company, routes, caps, covered)
        self.stage.draw(canvas, area, self.run, self.adviser, showing)
        canvas.hotspot(area, self._walk_to_pointer)
        self._alarms.draw(canvas, area, self.run, self.stage)
        if ahead:
            widgets.frame(canvas, area, theme.GOLD, 4)
        if self.is_on_top:
            self._draw_message(canvas, area, ahead)
        canvas.flush()
        scrubbing = Scrubbing(ahead, self._scrub_to_pointer if self.is_studying else None)
        self.sidebar.draw(canvas, side, self.match, self.adviser.almanac, self._keys, scrubbing)
        self.draw_overlays(
            canvas, area, self.stage.cell_under(self.run, *self.ui.pointer) if self.inspector else None
        )

    def shortcuts(self, spare: SpareKeys) -> list[Shortcut]:
        hint = Shortcut("H", "Hide route" if self.adviser.hinting else "Hint", self.toggle_hint)
        listed = shortcuts(self, spare, hint, self.pilots.switch)
        return [it for it in listed if self.is_advised or it.label != hint.label]

    def standing_message(self, ahead: int) -> str:
        if self.shows_routes:  # the result has been shown, and put away
            return f"Press {'Start' if self.seats.are_on_pads else 'Esc'} to see the result again"
        is_alone = self.run.start.players == 1 or self.seats.stand_in is not None
        rewind = "Back" if self.seats.table and self.seats.are_on_pads else self.keymap.command_cap("U")
        return standing_message(self.match, self.adviser, ahead, rewind, is_alone)

    def _draw_message(self, canvas: Canvas, area: Rect, ahead: int) -> None:
        if message := self.standing_message(ahead):
            corner, urgent = self.toast_area(canvas), self.adviser.stuck and not ahead
            top = widgets.banner(
                canvas,
                message,
                corner,
                area.bottom - 14,
                urgent,
                spot=lambda _, size: self.toast_spot("", size),
            )
            self.ui.toasts.floor = area.bottom - 8 - top

    def _advance(self, seconds: float) -> None:
        self.match.pass_time(seconds * self._speed)
        self.stage.effects.update(seconds, self._speed)
        if not self.match.is_catching_up:
            self.adviser.watch_ground()

    def _walk_to_pointer(self) -> None:
        if (cell := self.stage.cell_meant(self.run, *self.ui.pointer)) is not None:
            self.pilots.walk_to(cell)

    def _scrub_to_pointer(self, chart: Rect, first: int, last: int) -> None:
        frame = first + (last - first) * (self.ui.pointer[0] - chart.x) / chart.width
        self._look.scrub_to(round((frame - self.run.frame) / FRAMES_PER_SECOND) * FRAMES_PER_SECOND)

    def _let_go(self) -> None:
        self.pilots.let_go()
        self._look.stop()

    def _keys(self) -> tuple[list[Binding], list[Shortcut]]:
        return keys_on_cards(self, self._spare), self.shortcuts(self._spare)

    def _debriefed(self) -> Debrief:
        self.debrief = self.debrief or Debrief(self.match, self.worker, self.adviser.forecast)
        return self.debrief

    def _rewind_rows(self) -> list[Row]:
        rows = rewind_rows(self, self._rewind, self.debrief, self.adviser.forecast)
        return rows if self.is_advised else rows[1:]  # only the planner can tell what was winnable

    def _rewind(self, frame: int) -> None:
        self.match.go_back_to(frame)
        self.stage.landscape.show_whole()
        self._start_over()
        self.ui.audio.play("rewind")
        self.ui.go(ReturnTo(self))

    def _start_over(self) -> None:
        self.adviser.start_over()
        self.ui.toasts.forget_the_run()
        self._let_go()
        if self.debrief:
            self.debrief.stop()
        self.debrief, self.shows_routes = None, False
        self._alarms = Alarms(self.ui)
