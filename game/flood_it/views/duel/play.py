"""Playing a duel."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from components.core.start import Value
from game.engine.contest import Opponent
from game.engine.seating import Device, Seating
from game.engine.worker import Worker
from game.flood_it.duel.computer import SKILLS, Duellist
from game.flood_it.duel.seats import FRIENDS, opponent_in, seating_for, swapped
from game.flood_it.duel.standing import NAMES, allowed_colours
from game.flood_it.views import sidebar
from game.flood_it.views.duel import scoreboard
from game.flood_it.views.duel.board import DuelBoard, holdings_in
from game.flood_it.views.duel.opponent import OpponentDialog
from game.flood_it.views.duel.result import DuelResult
from game.flood_it.views.duel.sitting import NO_WINS, Sitting
from game.flood_it.views.pouring import PouringPlay
from game.modding.profile import Profile
from game.screens.requests import Play, Watch
from game.storage.opponents import recall_opponent, remember_unless_in_doubt
from game.storage.session import Session
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.requests import MainMenu, Push, ReturnTo
from game.ui.services import Ui
from game.ui.widgets import Shortcut
from systems.core.teams import winner_of
from systems.flood_it.duel import colour_of, taken_by, turn_of
from systems.flood_it.painting import colour_count

PAUSE_SECONDS = 0.6
"""Before the computer moves, so that the last move can be seen to land."""
BUTTONS = {"X": "U", "B": "U", "LEFTSHOULDER": "U", "BACK": "TAB"}
REPEATED = ("U", "LEFT", "RIGHT")


class DuelPlay(PouringPlay):
    """It has no hint, redo or last run."""

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, session: Session) -> None:
        self._board = DuelBoard(ui)
        super().__init__(ui, profile, worker, session, self._board.tiles)
        self._sidebar = sidebar.KeptSidebar(ui, "duel sidebar")
        self._moved_at, self._refusal = 0.0, ""
        self._sitting: Sitting = profile.tallies.setdefault(self.match.mode.id, Sitting())
        self._earlier_wins = self._sitting.take_wins()
        if self.run.actions:
            self._take_seats(seating_for(recall_opponent(self.match, session.library, SKILLS)))
        else:
            self._take_seats(profile.seatings.get(self.match.mode.id, FRIENDS))

    @property
    def is_computers_turn(self) -> bool:
        opponent = self.match.opponent
        return bool(opponent and opponent.player == turn_of(self.run.world) and not self.match.is_over)

    @property
    def wins(self) -> tuple[int, ...]:
        """By seat. This duel counts only while it stands won, as its end can be undone."""
        winner = winner_of(self.run.world)
        return tuple(won + (seat == winner) for seat, won in enumerate(self._earlier_wins))

    @property
    def pace(self) -> Pace:
        if self.is_on_top and (self.is_computers_turn or self.match.is_over):
            return max(self.tiles.pace, Pace.CALM)
        return self.tiles.pace if self.is_on_top or self.match.is_finished else Pace.STILL

    def repeats(self, key: str) -> bool:
        return self.keymap.command_at(key) in REPEATED

    def commands(self) -> dict[str, Callable[[], object]]:
        return {"F3": super().commands()["F3"], "U": self.undo, "R": self.retry, "N": self.another}

    def next_rows(self) -> list[Row]:
        cap = self.keymap.command_cap
        new = Row("New board", self.another, cap=cap("N"))
        if not self.match.is_over:
            return [Row("Restart", self.retry, cap=cap("R")), new, self._opponent_row()]
        return [Row("Rematch: swap seats", self.retry, cap=cap("R"), icon="icon_switch"), new]

    def retry(self) -> None:
        """The same board again; after its end, from the other seat."""
        self.session.give_up()  # a board remembers one opponent, so it must not have two saves
        self._sitting.wins = self.wins[::-1] if self.match.is_over else self.wins
        if self.match.is_over:
            self.profile.seatings[self.match.mode.id] = swapped(self._seating)
        is_told = self.match.is_over and not self.match.opponent
        self.ui.go(Play(self.match.again()))
        if is_told:
            self.ui.toasts.add(f"Swap corners: whoever was {NAMES[1]} is now {NAMES[0]}")

    def another(self, **changes: Value) -> None:
        """A duel that had barely begun is not worth a save."""
        if len(self.run.actions) <= len(NAMES):
            self.session.give_up()
        self._sitting.wins = self.wins
        super().another(**changes)

    def pick(self, colour: int) -> None:
        world, turn = self.run.world, turn_of(self.run.world)
        if colour >= colour_count(self.run.start) or self.match.is_over:
            return
        if self.is_computers_turn:
            self._refuse("It is the computer's turn")
        elif not self.match.press(turn, str(colour)):
            other = "the computer's" if self.match.opponent else f"{NAMES[1 - turn]}'s"
            self._refuse(f"That is {'your own' if colour == colour_of(world, turn) else other} colour")

    def undo(self) -> None:
        if self.match.undo():
            self.ui.audio.play("undo")
            self.ui.go(ReturnTo(self))

    def show_events(self, events: list[object]) -> None:
        self._moved_at = self.age
        self._board.react(self.run, events, self.match.opponent)
        self.ui.toasts.withdraw(self._refusal)
        self._remember_seats()
        if not self.match.is_over and any(it.walled_off.size for it in holdings_in(self.run)):
            self._explain("dots", "Dotted tiles are walled off, and already count for that player")

    def ending_delay(self) -> float:
        return 1.5

    def on_finished(self) -> None:
        self.ui.audio.play("lose" if self.tiles.cheering is None else "win")

    def show_ending(self) -> None:
        ui, replay = self.ui, self.session.replay
        assert replay
        rows = [
            *self.next_rows(),
            Row("Undo", self.undo, cap=self.keymap.command_cap("U"), icon="icon_rewind"),
            Row("Watch the replay", ui.going(Watch(replay, self.match.opponent)), icon="icon_replay"),
            replace(self.share_row(), value=""),
            Row("Main menu", ui.going(MainMenu()), icon="icon_home"),
        ]
        ui.go(Push(DuelResult(ui, self, self.match, self._shown_wins(), rows)))

    def on_key(self, key: str) -> None:
        self.on_command(self.keymap.command_at(key))

    def on_command(self, key: str) -> None:
        if key == "TAB":
            self._ask_who_plays()
        elif key in ("H", "S"):
            self.ui.toasts.add("A duel has no hints")
        else:
            super().on_command(key)

    def on_button(self, pad: int, button: str) -> None:
        turn = turn_of(self.run.world)
        have_one_each = len(self.ui.pads) > 1 and not self.match.opponent
        if button in BUTTONS:
            self.on_command(BUTTONS[button])
        elif button == "START" or not have_one_each or self._seating.player_at(Device(True, pad)) == turn:
            super().on_button(pad, button)
        elif button == "A" and not self.match.is_over:
            self._refuse(f"It is {NAMES[turn]}'s turn")

    def update(self, seconds: float) -> None:
        if not self.run.frame:
            self._explain("head start", "Whoever moves second starts with more tiles, to make it fair")
        for computer in self.match.computers:
            computer.study(self.run)
        if self.age >= self._moved_at + PAUSE_SECONDS:
            self.match.pass_time(seconds)
        self.keep_up(seconds)

    def draw(self, canvas: Canvas) -> None:
        area, side = self.split(canvas)
        is_open = self.pointed in allowed_colours(self.run.world) and not self.is_computers_turn
        lit = self.pointed if is_open else None
        self.tiles.is_under_dialog = not self.is_on_top
        self._board.draw(canvas, area, self.run, self.match.opponent, lit)
        self.offer_tiles(canvas)
        self._show_sidebar(canvas, side, lit)
        self.offer_buttons(canvas)
        self.draw_overlays(canvas, area, self.tiles.cell_under(self.run, *self.ui.pointer))

    def _show_sidebar(self, canvas: Canvas, side: Rect, lit: int | None) -> None:
        run, opponent, shortcuts = self.run, self.match.opponent, self._shortcuts()

        def draw() -> None:
            gain = None if lit is None else int(taken_by(run.world, turn_of(run.world), lit).sum())
            room = scoreboard.draw_heading(canvas, side, self.match)
            room = scoreboard.draw_scores(canvas, room, run, opponent, gain, self._shown_wins())
            self.buttons, room = scoreboard.draw_palette(canvas, room, run, self.ui)
            room = scoreboard.draw_standstill(canvas, room, run)
            scoreboard.draw_foot(canvas, room, run, self.ui.palette, shortcuts)

        self._sidebar.show(side, self.match, shortcuts, draw, besides=(opponent, lit))

    def _shortcuts(self) -> list[Shortcut]:
        labels = {"U": "Undo", "TAB": "Opponent", "R": "Restart", "N": "New board", "ESCAPE": "Pause"}
        caps = {"U": "X", "TAB": "Back", "ESCAPE": "Start"} if self.ui.pads else {}
        return [
            Shortcut(caps.get(key, self.keymap.command_cap(key)), label, partial(self.on_command, key))
            for key, label in labels.items()
        ]

    def _refuse(self, reason: str) -> None:
        self.ui.audio.play("refuse")
        self.ui.toasts.withdraw(self._refusal)
        self.ui.toasts.report(reason)
        self._refusal = reason

    def _explain(self, topic: str, words: str) -> None:
        if topic not in self._sitting.explained:
            self._sitting.explained.add(topic)
            self.ui.toasts.report(words)

    def _shown_wins(self) -> tuple[int, ...]:
        return self.wins if any(self._earlier_wins) else ()

    def _take_seats(self, seating: Seating) -> None:
        self._seating = self.profile.seatings[self.match.mode.id] = seating
        opponent = opponent_in(seating)
        self.match.seat([Duellist(opponent.player, opponent.level, self.worker)] if opponent else [])
        self._moved_at, self._are_seats_stored = self.age, False
        self._remember_seats()

    def _remember_seats(self) -> None:
        """Not before the first move: until then there is no save, and another of this board may need them."""
        if self.run.actions and not self._are_seats_stored:
            self._are_seats_stored = True
            remember_unless_in_doubt(self.session)

    def _opponent_row(self) -> Row:
        opponent = self.match.opponent
        whom = f"{opponent.level.title()} computer" if opponent else "A friend"
        return Row("Opponent", self._ask_who_plays, whom, icon="icon_switch")

    def _ask_who_plays(self) -> None:
        if not self.match.is_over:
            note = "A change now makes this duel assisted." if self.run.frame else ""
            self.ui.go(Push(OpponentDialog(self.ui, self.match.opponent, note, self._change_opponent)))

    def _change_opponent(self, opponent: Opponent | None) -> None:
        if opponent != self.match.opponent:
            if self.run.frame:
                self.match.note_help()
            self._earlier_wins = NO_WINS
            self._take_seats(seating_for(opponent))
        self.ui.go(ReturnTo(self))
