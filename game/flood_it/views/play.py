"""Playing a Flood It board."""

from collections.abc import Callable, Sequence
from functools import partial

from components.core.world import Player
from game.engine.keys.claims import action_on
from game.engine.run import Run
from game.engine.worker import Worker
from game.flood_it.adviser import BoardAdviser
from game.flood_it.board_files import board_id
from game.flood_it.game import colours_played, is_plain
from game.flood_it.jobs import verdicts_on
from game.flood_it.solver import Verdict
from game.flood_it.views import result, sidebar
from game.flood_it.views.pouring import PouringPlay
from game.flood_it.views.review import Review
from game.flood_it.views.tiles import TilesView
from game.modding.display import cards, player_cards
from game.modding.profile import Profile
from game.screens.ending import Report
from game.storage.session import Session
from game.ui import mod_cards
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.requests import Push, ReturnTo, Wait
from game.ui.services import Ui
from game.ui.widgets import Shortcut
from systems.core.declarations import Card
from systems.flood_it.judging import OUT_OF_MOVES
from systems.flood_it.painting import colour_count
from systems.flood_it.terrain import MARKS

SHOWING_SECONDS = 0.45
COACH_ROOM = 72
BUTTONS = {"X": "U", "Y": "H", "RIGHTSHOULDER": "Y", "LEFTSHOULDER": "U", "BACK": "S", "B": "U"}
REPEATED = ("U", "Y", "LEFT", "RIGHT")
TATHAMS_COLOURS = 6


class BoardPlay(PouringPlay):
    def __init__(self, ui: Ui, profile: Profile, worker: Worker, session: Session) -> None:
        super().__init__(ui, profile, worker, session, TilesView(ui))
        self.adviser = self._new_adviser()
        self._sidebar = sidebar.KeptSidebar(ui, "board sidebar")
        self.hinting = self.showing = False
        self._next_shown_move = 0.0
        self._spilled: Sequence[Card] = ()
        rival = session.rival
        self._rival_score = rival.result.score if rival and rival.result.status == "won" else None

    @property
    def pace(self) -> Pace:
        if self.showing and self.is_on_top:
            return Pace.FULL
        if self.adviser.par_progress is not None or self.hinting:
            return max(self.tiles.pace, Pace.CALM)
        return self.tiles.pace if self.is_on_top or self.match.is_finished else Pace.STILL

    def repeats(self, key: str) -> bool:
        return self.keymap.command_at(key) in REPEATED

    def commands(self) -> dict[str, Callable[[], object]]:
        return {**super().commands(), "U": self.undo, "R": self.retry, "N": self.another}

    def next_rows(self) -> list[Row]:
        cap = self.keymap.command_cap
        is_perfect = self.run.status == "won" and self.run.score == self.run.par
        review = Row("Review", self._review, "" if is_perfect else "See your slips", icon="icon_review")
        rows = [Row("New board", self.another, cap=cap("N")), Row("Restart", self.retry, cap=cap("R"))]
        if self.match.is_over and not self.match.mode.is_finished_with(self.run.world):
            return [
                Row("Undo", self.undo, cap=cap("U"), icon="icon_rewind"),
                Row(
                    "Play on",
                    self._play_on,
                    "Past the limit" if self.run.outcome.reason == OUT_OF_MOVES else "",
                ),
                review,
                *rows[::-1],
            ]
        copy = Row(
            "Copy game ID",
            self._copy_id,
            "" if self.match.is_over else "For Tatham's Flood",
            icon="icon_code",
        )
        rows = [rows[0], review, rows[1]] if self.match.is_over else rows[::-1]
        return [*rows, copy] if self._has_game_id else rows

    def verdict(self) -> tuple[str, str]:
        advice, reason = "The review shows where it slipped away.", self.run.outcome.reason
        if self.run.status == "won":
            return "Flooded!", ""
        if reason != OUT_OF_MOVES:
            return "Game over", reason
        is_finished = self.match.mode.is_finished_with(self.run.world)
        return "Past the limit" if is_finished else "Out of moves", advice

    def reporter(self) -> Callable[[], Report]:
        return partial(result.report_of, self.run, self.session.seconds_played)

    def ending_delay(self) -> float:
        return result.ARRIVES if self.medal_earned() and not self.ui.still else super().ending_delay()

    def show_events(self, events: list[object]) -> None:
        self.hinting = False
        self.showing &= not self.match.is_over
        self.tiles.react(self.run, events)

    def rules_changed(self) -> None:
        super().rules_changed()
        self.adviser.stop()
        self.adviser = self._new_adviser()

    def pick(self, colour: int) -> None:
        self.showing = False
        if colour < colour_count(self.run.start):
            self.match.press(0, str(colour))

    def undo(self) -> None:
        if self.run.frame:
            self.go_back_to(self.run.frame - 1)

    def go_back_to(self, frame: int) -> None:
        self.match.go_back_to(frame)
        self.hinting = self.showing = False
        self.ui.audio.play("undo")
        self.ui.go(ReturnTo(self))

    def on_close(self) -> None:
        super().on_close()
        self.adviser.stop()

    def on_copy(self) -> None:
        if self._has_game_id and not self.run.start.origin.seed:
            self._copy_id()
        else:
            super().on_copy()

    def on_key(self, key: str) -> None:
        if binding := self.keymap.binding_at(key):
            self.match.press(0, binding.action)
        else:
            self.on_command(self.keymap.command_at(key))

    def on_command(self, key: str) -> None:
        if key in ("ENTER", "SPACE") and self.hinting:
            if (colour := self._hint()) is not None:
                self.pick(colour)
        elif key in ("H", "S") and (obstacle := self.adviser.obstacle()):
            self.ui.toasts.add(f"There is no hint, because {obstacle}")
        elif key in ("H", "S"):
            self.hinting, self.showing = key == "H" and not self.hinting, key == "S" and not self.showing
            if not self.match.is_over:
                self.match.note_help()
            self.ui.audio.play("hint")
        elif key == "Y":
            if not self.match.is_over:
                self.match.redo()
        else:
            super().on_command(key)

    def on_button(self, pad: int, button: str) -> None:
        if action := action_on(self.run.rules, button):
            self.match.press(0, action)
        elif button in BUTTONS:
            self.on_command(BUTTONS[button])
        else:
            super().on_button(pad, button)

    def update(self, seconds: float) -> None:
        self.adviser.work()
        if self.adviser.has_hint_failed:
            self.hinting = self.showing = self.adviser.has_hint_failed = False
        if self.showing and self.age >= self._next_shown_move and (colour := self._hint()) is not None:
            self._next_shown_move = self.age + SHOWING_SECONDS
            self.match.press(0, str(colour))
        self.match.pass_time(seconds)
        self.keep_up(seconds)

    def draw(self, canvas: Canvas) -> None:
        area, side = self.split(canvas)
        hinted = self._hint() if self.hinting else None
        lit = None if self.match.is_over else self.pointed if hinted is None else hinted
        self.tiles.is_under_dialog = not self.is_on_top
        self.tiles.draw(canvas, area, self.run, lit, COACH_ROOM if self.session.lesson else 0)
        self.draw_over_tiles(canvas, self.tiles, self.run)
        self.offer_tiles(canvas)
        self._show_sidebar(canvas, side)
        self.offer_buttons(canvas, hinted)
        if (medal := self.medal_earned()) and self.is_on_top and not self.ui.still:
            result.draw_medal(canvas, medal, self.tiles.rect, side, self.ui.time - self.tiles.won_at)
        cell = self.tiles.cell_under(self.run, *self.ui.pointer)
        self.draw_overlays(canvas, area, cell)

    def draw_over_tiles(self, canvas: Canvas, tiles: TilesView, run: Run) -> None:
        """What a mode adds to the board, here and in the review."""

    def _show_sidebar(self, canvas: Canvas, side: Rect) -> None:
        caps = {it.action: it.key for it in self.shown_keys() if it.mod}
        ui, cards, shortcuts, progress = self.ui, self.cards(), self.shortcuts(), self.adviser.par_progress

        def draw() -> None:
            room = sidebar.draw_standing(canvas, side, self.match, ui.palette, progress)
            self.buttons, room = sidebar.draw_palette(canvas, room, self.run, ui)
            room, self._spilled = mod_cards.draw_cards(canvas, room, cards, caps)
            sidebar.draw_foot(canvas, room, self.run, ui.palette, shortcuts)

        self._sidebar.show(side, self.match, shortcuts, draw, besides=(cards, progress))
        if not self.match.is_over:
            mod_cards.spill_cards(canvas, side, self._spilled, caps)

    def medal_earned(self) -> str | None:
        return None if self.match.assisted else self.match.medal

    def _new_adviser(self) -> BoardAdviser:
        return BoardAdviser(self.match, self.worker, partial(self.ui.toasts.add, urgent=True))

    def _review(self) -> None:
        def show(verdicts: list[Verdict]) -> None:
            self.ui.go(Push(Review(self.ui, self.match, verdicts, self.go_back_to, self.draw_over_tiles)))

        if colours_played(self.run):
            self.ui.go(Wait("Reviewing your moves", partial(verdicts_on, self.match.saved(1)), show))
        else:
            self.ui.toasts.add("There are no moves to review")

    def _hint(self) -> int | None:
        return None if self.match.is_over else self.adviser.next_colour()

    def _play_on(self) -> None:
        self.match.play_on()
        self.ui.go(ReturnTo(self))

    @property
    def _has_game_id(self) -> bool:
        """An ID holds only colours, so it would lose a mod's marks or its grid."""
        run = self.run
        return is_plain(run.start) and not run.rules.grid and not any(map(run.world.query, MARKS))

    def _copy_id(self) -> None:
        start, note = self.run.start, "Copied the game ID"
        limit = start.par.limit if start.par else None
        self.ui.clipboard.set_clipboard_text(
            board_id(start.width, start.height, start.ground.tolist(), limit)
        )
        if colour_count(start) > TATHAMS_COLOURS:
            note += ". In Tatham's Flood, first raise the number of colours."
        self.ui.toasts.add(note)

    def cards(self) -> list[Card]:
        world = self.run.world
        shown = [
            *cards(world),
            *(it for player, _ in world.query(Player) for it in player_cards(world, player)),
        ]
        if self._rival_score is not None:
            shown.append(Card("To beat", self.match.mode.scoring(self.run.start).amount(self._rival_score)))
        if (self.hinting or self.showing) and self._hint() is None and not self.match.is_over:
            shown.append(Card("Hint", "thinking…"))
        return shown

    def shortcuts(self, without: tuple[str, ...] = ()) -> list[Shortcut]:
        keys = {"H": "Hint", "S": "Stop" if self.showing else "Show me", "U": "Undo", "Y": "Redo"}
        keys |= {"R": "Restart", "N": self.ANOTHER or "New board", "ESCAPE": "Pause"}
        buttons = {"H": "Y", "S": "Back", "U": "X", "Y": "RB", "ESCAPE": "Start"} if 0 in self.ui.pads else {}
        keymap = self.keymap
        return [
            *(
                Shortcut(it.key, it.label, partial(self.match.press, 0, it.action))
                for it in self.shown_keys()
                if it.mod
            ),
            *(
                Shortcut(buttons.get(key, keymap.command_cap(key)), label, partial(self.on_command, key))
                for key, label in keys.items()
                if key not in without
            ),
        ]
