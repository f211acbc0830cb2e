"""Playing an island."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from components.island.ground import FOOT
from components.island.movement import Swimming
from components.island.water_rise import Tide
from game.engine.keys.bindings import Binding
from game.engine.keys.claims import action_on
from game.engine.run import MAX_CHECKPOINTS
from game.engine.worker import Worker
from game.island.adviser import IslandAdviser
from game.island.controls import Controls
from game.island.jobs import last_winnable_frame
from game.island.planner.routes import lifelines
from game.island.scenery.layout import peak_of
from game.island.views.alarms import Alarms
from game.island.views.sidebar import Sidebar
from game.island.views.stage import Stage
from game.modding.profile import Profile
from game.screens.pause import RunDialog
from game.screens.play import PlayScreen
from game.storage.session import Session
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.requests import Push, ReturnTo, Wait
from game.ui.services import Ui
from game.ui.widgets import Shortcut
from systems.core.world import FRAMES_PER_SECOND
from systems.island.pickup import pieces_left

SHAPE_KEYS = {"M": "mountain", "R": "random", "T": "terrain"}
REWIND_SECONDS = 5
CORNER_WIDTH = 310


class IslandPlay(PlayScreen):
    def __init__(self, ui: Ui, profile: Profile, worker: Worker, session: Session) -> None:
        super().__init__(ui, profile, worker, session)
        self.adviser = IslandAdviser(self.match, worker, session.rival)
        self._shape_keys = SHAPE_KEYS if "shape" in self.match.mode.options else {}
        self.controls = Controls(self.run.start.players)
        self.match.sources.append(self.controls)
        self.stage, self._alarms, self._sidebar = Stage(ui, self.run), Alarms(ui), Sidebar()

    @property
    def six_way(self) -> bool:
        return self.run.start.grid == "hex"

    @property
    def pace(self) -> Pace:
        is_paused = not self.is_on_top and self.run.status == "playing"
        return Pace.STILL if is_paused else Pace.FULL

    def commands(self) -> dict[str, Callable[[], object]]:
        islands = {key: partial(self.another, shape=shape) for key, shape in self._shape_keys.items()}
        return {**super().commands(), **islands, "U": self.offer_rewind}

    def next_rows(self) -> list[Row]:
        fresh = [
            Row("Retry", self.retry, "Race your ghost" if self.run.score else ""),
            Row(f"New {self.match.mode.noun}", self.another),
        ]
        if self.run.status == "won":
            return fresh[::-1]
        return [*self._rewind_rows(), *fresh] if self.run.status == "lost" or self.adviser.stuck else fresh

    def verdict(self) -> tuple[str, str]:
        left = len(pieces_left(self.run.world))
        rest = f"{theme.counted(left, 'piece')} still missing." if left else "So close!"
        return "Rescued!" if self.run.status == "won" else "No escape", f"{self.run.outcome.reason} {rest}"

    def show_ending(self) -> None:
        super().show_ending()
        if self.run.status != "won":
            self.ui.audio.play("lose")

    def show_events(self, events: list[object]) -> None:
        self.stage.effects.react(self.run, events, aloud=not self.match.is_finished)

    def shown_keys(self) -> list[Binding]:
        """With each key as its cap shows it. A player who has a controller moves with its stick."""
        pads = self.ui.pads
        sticks = [
            Binding("", player, "", "", "Stick") for player in range(self.run.start.players) if player in pads
        ]
        keyed = (it for it in self.keymap.bindings if it.mod or it.player not in pads)
        return [*sticks, *(replace(it, key=self.cap_for(it)) for it in keyed)]

    def ending_delay(self) -> float:
        return 3.0 if self.run.status == "won" else 1.3

    def move_keys(self) -> str:
        caps = [binding.key for binding in self.shown_keys() if not binding.mod]
        return "the stick" if "Stick" in caps else " ".join(caps)

    def rules_changed(self) -> None:
        super().rules_changed()
        self.adviser.forecast = None
        self._start_over()

    def offer_rewind(self) -> None:
        if self.run.frame and self.run.status != "won":
            rows = [*self._rewind_rows(), Row("Cancel", self.ui.going(ReturnTo(self)), cap="Esc")]
            self.ui.go(ReturnTo(self))
            self.ui.go(
                Push(RunDialog(self.ui, self, "Rewind", "A run that is rewound counts as assisted.", rows))
            )

    def toast_area(self, canvas: Canvas) -> Rect:
        """In the corner, where there is only sea."""
        return canvas.rect.split_left(CORNER_WIDTH)[0]

    def on_show(self) -> None:
        super().on_show()
        self.controls.release_all()

    def on_close(self) -> None:
        super().on_close()
        self.adviser.stop()

    def on_key(self, key: str) -> None:
        if binding := self.keymap.binding_at(key):
            self._press(binding.player, binding.key, binding.action)
        else:
            self.on_command(self.keymap.command_at(key))

    def on_command(self, key: str) -> None:
        self.toggle_hint() if key == "H" else super().on_command(key)

    def on_key_up(self, key: str) -> None:
        self.controls.release(key)

    def on_button(self, pad: int, button: str) -> None:
        is_move = self.run.world.geometry.heading(button.lower(), "left")
        if action := button.lower() if is_move else action_on(self.run.rules, button):
            self._press(min(pad, self.run.start.players - 1), f"{pad} {button}", action)
        elif command := {"START": self.pause, "Y": self.toggle_hint, "BACK": self.offer_rewind}.get(button):
            command()

    def on_button_up(self, pad: int, button: str) -> None:
        self.controls.release(f"{pad} {button}")

    def on_interrupted(self) -> None:
        self.controls.release_all()
        if self.run.status == "playing":
            self.pause()

    def toggle_hint(self) -> None:
        if self.run.status == "playing":
            self.adviser.toggle_hint()
            self.ui.audio.play("hint")

    def update(self, seconds: float) -> None:
        self._advance(seconds)
        if not self.match.is_catching_up:
            self.adviser.watch_players()
        self._alarms.update(self.run, self.adviser.forecast, not self.match.waiting_for)
        peak = max(peak_of(self.run.start), 1)
        tide = 2 * self.run.world.single(Tide).level * FOOT / peak
        self.ui.audio.tension = min(max(tide, self._alarms.level), 1) * (self.run.status == "playing")
        self.keep_up(seconds)

    def linger(self, seconds: float) -> None:
        if self.run.status != "playing":
            self._advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        area, side = self.split(canvas)
        studying = bool(self.match.waiting_for) and self.run.status == "playing"
        self.stage.draw(canvas, area, self.run, self.adviser, studying)
        self._alarms.draw(canvas, area, self.run)
        if self.is_on_top and (message := self._message()):
            self.ui.toasts.floor = (
                area.bottom
                - 8
                - widgets.banner(
                    canvas, message, self.toast_area(canvas), area.bottom - 14, self.adviser.stuck
                )
            )
        canvas.flush("messages")
        self._sidebar.draw(
            canvas, side, self.match, self.adviser.forecast, lambda: (self.shown_keys(), self._shortcuts())
        )
        self.draw_overlays(
            canvas, area, self.stage.cell_under(self.run, *self.ui.pointer) if self.inspector else None
        )

    def _advance(self, seconds: float) -> None:
        speed = self.ui.preferences.number("game_speed") / 100
        self.match.pass_time(seconds * speed)
        self.stage.effects.update(seconds, speed)
        if not self.match.is_catching_up:
            self.adviser.watch_ground()

    def _press(self, player: int, key: str, action: str) -> None:
        if self.match.waiting_for and action in self.run.rules.actions and not self.match.is_over:
            self.ui.toasts.add("The clock starts with a move")
        self.controls.press(self.match, player, key, action)

    def _message(self) -> str:
        advice, waiting = self.adviser.advice, sorted(self.match.waiting_for)
        to_rewind = f"{self.keymap.command_cap('U')} to rewind."
        if self.run.status != "playing":
            return ""
        if advice and advice.hopeless:
            return f"There is no way out. Press {to_rewind}"
        if self.adviser.stuck and not self.run.world.query(Swimming):
            ways = " or ".join(lifelines(self.run.world))
            return f"No route found on foot. {f'Try {ways}, or press' if ways else 'Press'} {to_rewind}"
        if self.adviser.thinking:
            return "Looking for a route…"
        if len(waiting) == 1 and self.run.start.players == 2:
            return f"Waiting for player {waiting[0] + 1} to press a movement key"
        if waiting and not self.session.lesson:
            when = "you move" if len(waiting) == 1 else "you have both pressed a movement key"
            return f"The clock starts when {when}"
        return ""

    def _shortcuts(self) -> list[Shortcut]:
        pad, cap = 0 in self.ui.pads, self.keymap.command_cap
        return [
            Shortcut(
                "Y" if pad else cap("H"), "Hide route" if self.adviser.hinting else "Hint", self.toggle_hint
            ),
            Shortcut("Start" if pad else "Esc", "Pause", self.pause),
            Shortcut("Back" if pad else cap("U"), "Rewind", self.offer_rewind),
            *(
                Shortcut(cap(key), shape.title(), partial(self.another, shape=shape))
                for key, shape in self._shape_keys.items()
            ),
        ]

    def _rewind_rows(self) -> list[Row]:
        end = self.run.frame if self.run.status == "playing" else self.run.outcome.frame
        return [
            Row("Back to the last winnable moment", self._rewind_to_winnable),
            Row(
                f"Back {REWIND_SECONDS} seconds",
                partial(self._rewind, max(end - REWIND_SECONDS * FRAMES_PER_SECOND, 0)),
            ),
        ]

    def _rewind_to_winnable(self) -> None:
        task = partial(last_winnable_frame, self.match.saved(MAX_CHECKPOINTS), self.adviser.forecast)
        self.ui.go(Wait("Looking back", task, self._rewind))

    def _rewind(self, frame: int) -> None:
        self.match.go_back_to(frame)
        self._start_over()
        self.ui.audio.play("rewind")
        self.ui.go(ReturnTo(self))

    def _start_over(self) -> None:
        self.adviser.start_over()
        self.stage, self._alarms = Stage(self.ui, self.run), Alarms(self.ui)
