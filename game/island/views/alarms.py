"""The tense moments: the water at a player's feet, a piece about to go under, and the last ten seconds."""

import math

from components.core.world import Player
from game.engine.run import Run
from game.engine.words import counted
from game.island.almanac import Almanac
from game.island.crew import figure_of
from game.island.dangers import dangers
from game.island.threats import threats
from game.island.views.goals import WARNING_SECONDS
from game.island.views.stage import Stage
from game.island.views.tide_card import TENSE_SECONDS
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.seconds import seconds_in
from systems.core.world import FRAMES_PER_SECOND

DIAL = 104
LOOK_EVERY = 6  # frames
COUNTED_SECONDS = 3
SOUND_GAP = FRAMES_PER_SECOND * 2 // 3
"""Running along a shore goes in and out of danger at every step."""


class Alarms:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._warned: set[int] = set()
        self._last_seconds: int | None = None
        self._counts: dict[int, int] = {}
        self._call: tuple[int, int] | None = None  # who needs pulling out, and their seconds left
        self._next_look = self._next_sound = 0
        self.level = 0.0
        """How pressing things are, from 0 to 1."""

    def update(self, run: Run, almanac: Almanac | None, running: bool) -> None:
        if not running or run.status != "playing":
            self._last_seconds, self._call, self.level = None, None, 0.0
            return
        self._listen_for_help(run, almanac)
        self._watch_players(run, almanac)
        if run.frame >= self._next_look:
            self._next_look = (run.frame // LOOK_EVERY + 1) * LOOK_EVERY
            self._watch_goals(run, almanac)

    def draw(self, canvas: Canvas, area: Rect, run: Run, stage: Stage) -> None:
        if run.status != "playing" or not (self._call or self._last_seconds is not None):
            return
        sprite, seconds = "helicopter", self._last_seconds
        if self._call:
            sprite, seconds = figure_of(run.world, self._call[0], "cheer"), self._call[1]
        beat = 0.5 if self._ui.still else math.exp(-3 * (run.frame % FRAMES_PER_SECOND) / FRAMES_PER_SECOND)
        widgets.frame(canvas, area, theme.faded(theme.DANGER, 0.3 + 0.5 * beat), 5 + 7 * beat)
        if room := stage.room_for("dial", (DIAL, DIAL)):
            dial = room.inset(5 - 5 * beat)
            canvas.panel(dial, theme.faded(theme.WELL, 0.85), DIAL)
            canvas.panel(dial, theme.DANGER, DIAL, border=4)
            canvas.sprite(sprite, dial.centre_x, dial.centre_y - 24, 40)
            x, y = dial.centre_x, dial.centre_y + 14
            canvas.text(str(seconds), x, y, theme.FIGURE, bold=True, align=CENTRE)

    def _listen_for_help(self, run: Run, almanac: Almanac | None) -> None:
        """A call for each second, and each higher than the last."""
        caller = next((it for it in threats(run.world, almanac) if it.can_be_pulled), None)
        before = self._call
        self._call = (
            (run.world.get(caller.player, Player).index, seconds_in(caller.frames)) if caller else None
        )
        if self._call and self._call != before:
            self._ui.audio.play("help", 1.3 - 0.06 * min(self._call[1], 5))

    def _watch_players(self, run: Run, almanac: Almanac | None) -> None:
        """A sound on stepping into danger, and for each of its last seconds."""
        coming = (it for it in threats(run.world, almanac) if not it.is_caught)
        counts = {it.player: min(seconds_in(it.frames), COUNTED_SECONDS + 1) for it in coming}
        if counts.items() - self._counts.items() and run.frame >= self._next_sound:
            self._next_sound = run.frame + SOUND_GAP
            self._ui.audio.play("danger", 1.24 - 0.06 * min(counts.values()))
        self._counts = counts

    def _watch_goals(self, run: Run, almanac: Almanac | None) -> None:
        before, self._last_seconds, self.level = self._last_seconds, None, float(bool(self._call))
        for danger in dangers(run.world, almanac, run.frame):
            seconds = danger.seconds or 0
            if danger.kind == "piece" and danger.is_within(WARNING_SECONDS):
                self.level = max(self.level, 0.7)
                if danger.cell not in self._warned:
                    self._warned.add(danger.cell)
                    self._ui.audio.play("warning")
                    text = f"The {danger.name} goes under in {counted(seconds, 'second')}"
                    self._ui.toasts.report(text, urgent=True)
            elif danger.kind == "helicopter" and danger.is_within(TENSE_SECONDS):
                self._last_seconds, self.level = seconds, 1.0
                if seconds != before:
                    self._ui.audio.play("tick", 1 + (TENSE_SECONDS - seconds) / 25)
