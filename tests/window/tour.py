"""A way onto every screen, for the soak. Random input alone would seldom win a game, or find a deep page."""

import zipfile
from pathlib import Path

from game.api import levels
from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.roster import set_up_modes
from game.engine.seating import Device, Seating
from game.island.expedition.legs import Leg
from game.island.expedition.mode import expedition_code
from game.modding.discovery import discover, resolve
from game.modes import MODES
from game.screens.requests import Edit, NewGame, Open, Play, SetUp, ShowPage, Watch
from game.storage.charts import charts, level_path
from game.storage.opening import opened
from game.storage.run_files import read_run
from game.ui.requests import Push
from tests.window.ferry import FERRY

SAMPLES = Path(__file__).parents[1] / "samples"
HEIGHTMAP = SAMPLES.parent / "storage" / "heightmaps" / "sea_not_black.png"
BOARD_MODE = "# /// mod\n# games = ['flood_it']\n# [mode]\n# base = 'flood_it'\n# ///\ndef setup(mod): pass\n"


class Tour:
    """Each stop begins at the title. Earlier input may have changed anything, so none insists on arriving."""

    def __init__(self, game, pick, folder):
        self.game, self.pick, self.folder = game, pick, folder
        self.seen = set()

    def stops(self):
        """Yields at each, for random input."""
        for leg in (self._pages, self._games, self._results, self._replays, self._editors, self._mods):
            self._begin()
            for _ in leg():
                yield
                self._begin()

    def look(self):
        self.game.wait(lambda: self.game.screen != "Loading")
        self.game.window.frame(0)
        self.seen.add(type(self.game.app.top))

    def _pages(self):
        for label in self.game.labels:
            yield self._choose(label)
        self._go(ShowPage("keys"))
        yield self._choose("Move left")
        self._go(SetUp(MODES["flood_it"]))
        yield self._choose("Time trials")
        for chart in ("voyage", "ladder"):
            self._go(SetUp(MODES[chart]))
            self.game.app.top.show_ending()
            yield self.look()
        yield self._drop(HEIGHTMAP)

    def _games(self):
        for mode in set_up_modes(MODES):
            yield self._go(NewGame(self.game.app.profile.usual(mode)))
        yield self._go(Open(opened(FERRY, MODES, [])))
        yield self._go(NewGame(Recipe(MODES["race"], computer="easy")))
        self._go(NewGame(Recipe(MODES["duel"], {"width": 6, "height": 6}, computer="easy")))
        yield self._press("TAB")
        for chart in ("voyage", "ladder"):
            yield self._go(Open(MODES[chart].recipe_at(self.pick.choice(charts()[chart].levels[:12]))))
        self._go(Open(self._sample("run-1/square_swimming")))
        yield self._press("ESCAPE", "ESCAPE", "U")

    def _results(self):
        from game.island.views.expedition.parts import BoonList  # only now is there a display

        self.game.app.profile.seatings["race"] = Seating("", (Device(False, 0), Device(False, 1)))
        yield self._finish(Match.resume(self._sample("run-2/race-won")))
        yield self._finish(Match.resume(self._sample("run-2/duel-won")))
        yield self._finish(Match.resume(self._sample("run-2/level-on-hexagons-won")))
        board = Match.begin(Recipe(MODES["flood_it"], {"width": 5, "height": 5}))
        for colour in board.run.start.par.solution:
            board.send(0, str(colour))
        self._finish(board)
        yield self._choose("Review")
        self._go(Open(opened(expedition_code(Leg("KTB-RWM")), MODES, [])))
        for frame, player, action in self.game.run.start.par.run:
            self.game.match.send(player, action, frame)
        self.game.match.advance(frame + 1)
        self._await_result()
        yield self._choose("Fly on")
        yield self._go(Push(BoonList(self.game.ui, ("moon", "moon", "dinghy"), 1)))

    def _replays(self):
        yield self._go(Open(self._sample("run-2/wild-mesa-won")))
        for name in ("wild-mesa-won", "race-won", "duel-won", "ladder-between-two-locks"):
            yield self._go(Watch(self._sample(f"run-2/{name}")))

    def _editors(self):
        self._go(SetUp(MODES["level"]))
        yield self._choose("New level")
        for mode, names in (("level", levels()), ("board_level", charts()["ladder"].levels[:12])):
            edit = Edit(MODES[mode], level_path(self.pick.choice(names)))
            yield self._go(edit)
            self._go(edit)
            yield self._press("D", "ESCAPE", "ENTER")

    def _mods(self):
        from game.screens.install import NeedsOffer  # only now is there a display

        self.game.ui.preferences.enabled_mods = ["sharks"]
        self._go(ShowPage("mods"))
        yield self._choose("Settings")
        (self.folder / "board_mode.py").write_text(BOARD_MODE)
        for mode, mod in (("island", "survival"), ("flood_it", self.folder / "board_mode.py")):
            yield self._go(Open(Recipe(MODES[mode], mods=tuple(resolve([mod])))))
        with zipfile.ZipFile(self.folder / "board_mode.zip", "w") as parcel:
            parcel.writestr("board_mode.py", BOARD_MODE)
        yield self._drop(self.folder / "board_mode.zip")
        yield self._go(Push(NeedsOffer(self.game.ui, "A pack", resolve(["sharks"]), lambda: None)))
        self.game.ui.preferences.enabled_mods = [self.pick.choice(discover()).switch]
        for mode in ("island", "flood_it"):
            yield self._go(NewGame(self.game.app.profile.usual(MODES[mode])))

    def _begin(self):
        self.game.app.show_only()
        self.game.app.profile.seatings.clear()
        # Left alone, it would drift to sizes that take seconds to make.
        sizes = {"island.size": self.pick.choice([16, 16, 24, 72]), "flood_it.width": 5, "flood_it.height": 4}
        self.game.ui.preferences.values |= sizes

    def _go(self, request):
        self.game.go(request)
        self.look()

    def _drop(self, path):
        self.game.window.on_file_drop(0, 0, [str(path)])
        self.look()

    def _press(self, *keys):
        for key in keys:
            self.game.app.press(key)
            self.game.app.release(key)
            self.look()

    def _choose(self, label):
        rows = self.game.app.top.menu.rows if hasattr(self.game.app.top, "menu") else ()
        if row := next((row for row in rows if row.label.startswith(label)), None):
            with self.game.app.guarded():
                row.act()
        self.look()

    def _finish(self, match):
        self._go(Play(match))
        self._await_result()

    def _await_result(self):
        self.game.frames(1)
        self._press("ESCAPE")

    def _sample(self, name):
        return read_run(SAMPLES / f"{name}.json", MODES)
