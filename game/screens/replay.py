"""Watching a run again, with pause, speed and seeking."""

from functools import partial
from typing import ClassVar

from game.engine.contest import Opponent
from game.engine.match import Match
from game.engine.playback import Playback
from game.engine.run import Run
from game.engine.saved_run import SavedRun
from game.engine.worker import Worker
from game.screens.requests import Play, Watch
from game.ui import theme, widgets
from game.ui.buttons import slab
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.menu import Row
from game.ui.menus import Dialog
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.screen import Screen
from game.ui.services import Ui
from game.ui.widgets import Shortcut

BAR_HEIGHT, BUTTON = 56, 40
RACE_IT = "Race it"


class ReplayOffer(Dialog):
    def __init__(self, ui: Ui, saved: SavedRun, again: str, opponent: Opponent | None) -> None:
        match, mode, result = Match.resume(saved), saved.mode, saved.result
        score = mode.scoring(saved.start).amount(result.score)
        how = verdict.words if (verdict := mode.verdict(match.run, opponent)) else result.status.title()
        told = f"{how} {'with' if mode.billing else 'in'} {score}"
        if mode.is_contest or mode.is_endless:
            told = how if mode.is_contest else score
        lines = [mode.describe(saved.start), told]
        lines = [line for line in lines if line != mode.title]
        if saved.assisted:
            lines[-1] += ", assisted"
        if difference := saved.other_rules(match.run.rules):
            lines.append(f"It was {difference}.")
        rows = [
            Row(
                again,
                lambda: ui.go(Play(match.again(), None if difference else saved)),
                "The same start",
                icon="icon_race" if again == RACE_IT else "icon_play",
            ),
            Row("Watch it", ui.going(Watch(saved, opponent)), icon="icon_replay"),
        ]
        rows = [*(rows if again == RACE_IT else reversed(rows)), self.back_row()]
        super().__init__(ui, mode.title, "\n".join(lines), rows, "icon_replay")


class ReplayScreen(Screen):
    PLAY_AGAIN: ClassVar[str] = RACE_IT
    """Words for playing from the same start. Where there is no run to race, watching is offered first."""

    def __init__(self, ui: Ui, worker: Worker, saved: SavedRun) -> None:
        super().__init__(ui)
        self.playback = Playback(saved)
        self.opponent: Opponent | None = None
        self.playback.match.attach(self.show_events)
        self.caveat = saved.other_rules(self.run.rules)
        ui.canvas.textures.use_sprites_of(self.run.rules)

    @property
    def run(self) -> Run:
        return self.playback.match.run

    @property
    def pace(self) -> Pace:
        return Pace.CALM if self.playback.paused or self.playback.is_at_end else Pace.FULL

    @property
    def _race_key(self) -> str:
        return self.ui.layout.place_of("R")

    def show_events(self, events: list[object]) -> None:
        raise NotImplementedError

    def jumped(self) -> None:
        raise NotImplementedError

    def time_text(self, frame: int) -> str:
        raise NotImplementedError

    def draw_run(self, canvas: Canvas, area: Rect, side: Rect, shortcuts: list[Shortcut]) -> None:
        raise NotImplementedError

    def seek(self, frame: int) -> None:
        self.playback.seek(frame)
        self.jumped()

    def message_area(self, canvas: Canvas) -> Rect:
        return Rect(0, 0, canvas.rect.width - theme.SIDEBAR, canvas.rect.height - BAR_HEIGHT)

    def on_key(self, key: str) -> None:
        playback, frame = self.playback, self.run.frame
        jumps = {
            "LEFT": frame - playback.skip,
            "RIGHT": frame + playback.skip,
            "HOME": 0,
            "END": playback.last,
        }
        if key in jumps:
            self.seek(jumps[key])
        elif key in ("UP", "DOWN"):
            playback.change_speed(1 if key == "UP" else -1)
        elif key in ("SPACE", "ENTER") and playback.is_at_end:
            playback.paused = False
            self.seek(0)
        elif key in ("SPACE", "ENTER"):
            playback.paused = not playback.paused
        elif key == self._race_key:
            self.ui.go(Play(playback.match.again(), None if self.caveat else playback.saved))
        else:
            super().on_key(key)

    def on_button(self, pad: int, button: str) -> None:
        if button == "Y":
            self.on_key(self._race_key)
        else:
            super().on_button(pad, button)

    def update(self, seconds: float) -> None:
        self.playback.pass_time(seconds)

    def draw(self, canvas: Canvas) -> None:
        area, playback = self.message_area(canvas), self.playback
        keys = {
            "Space": ("Play" if playback.paused else "Pause", "SPACE"),
            "Esc": ("Back", "ESCAPE"),
            "←": ("Earlier", "LEFT"),
        }
        keys |= {
            "→": ("Later", "RIGHT"),
            "↓": ("Slower", "DOWN"),
            "↑": ("Faster", "UP"),
            self.ui.layout.cap(self._race_key): (self.PLAY_AGAIN, self._race_key),
        }
        shortcuts = [Shortcut(cap, label, partial(self.on_key, key)) for cap, (label, key) in keys.items()]
        self.draw_run(canvas, area, canvas.rect.split_left(area.width)[1], shortcuts)
        self._draw_bar(canvas, Rect(0, area.bottom, area.width, BAR_HEIGHT).inset(12, 8))
        if self.caveat:
            saved = playback.saved
            score = saved.mode.scoring(saved.start).figure(saved.result.score)
            text = f"This was {self.caveat}. As recorded: {saved.result.status}, score {score}."
            self.ui.toasts.floor = (
                area.bottom - 8 - widgets.banner(canvas, text, area, area.bottom - 14, urgent=True)
            )
        canvas.flush()

    def _draw_bar(self, canvas: Canvas, bar: Rect) -> None:
        playback, y = self.playback, bar.centre_y
        middle = "play" if playback.paused or playback.is_at_end else "pause"
        for glyph, way, key in (("later", -1, "LEFT"), (middle, 1, "SPACE"), ("later", 1, "RIGHT")):
            button, bar = bar.split_left(BUTTON + 12 * (key == "SPACE"), 6)
            paint, ink = (theme.GOLD, theme.GOLD_INK) if key == "SPACE" else (theme.RAISED, theme.TEXT)
            slab(canvas, button, paint)
            canvas.sprite(f"icon_glyph_{glyph}", button.centre_x, y - 1, 21, ink, stretch=way)
            canvas.hotspot(button, partial(self.on_key, key))
        bar, speed = bar.split_left(bar.width - 126, 12)
        canvas.panel(speed, theme.CARD)
        canvas.text(f"×{playback.speed:g}", speed.centre_x, y, paint=theme.ACCENT, bold=True, align=CENTRE)
        for way, key in ((-1, "DOWN"), (1, "UP")):
            button = Rect.around(speed.centre_x + way * 39, y, 28, 32)
            canvas.panel(button, theme.BUTTON, 8)
            canvas.text("+" if way > 0 else "–", button.centre_x, y - 1, theme.LARGE, bold=True, align=CENTRE)
            canvas.hotspot(button, partial(self.on_key, key))
        time = f"{self.time_text(self.run.frame)} / {self.time_text(playback.last)}"
        canvas.text(time, bar.right, y, paint=theme.MUTED, bold=True, align=RIGHT)
        track = Rect(bar.x + 16, y - 4, bar.width - 128, 8)
        widgets.slider(canvas, track, self.run.frame / max(playback.last, 1), theme.RAISED)
        canvas.hotspot(
            track.inset(-8, -20),
            lambda: self.seek(round((self.ui.pointer[0] - track.x) / track.width * playback.last)),
        )
