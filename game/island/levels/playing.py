"""From a blueprint to a run, and what a list of actions comes to in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from components.core.start import Origin, Par, Settings, Start
from components.core.world import Player
from components.island.castaways import Rescued
from components.island.engines import Lifted
from components.island.hand_tools import ToolTaken
from components.island.movement import Stepped
from components.island.pickup import PIECE, Collected
from components.island.scuba import SuitTaken
from game.engine.loadout import Loadout
from game.engine.run import Run, Stamped
from game.engine.scoring import TIME
from game.engine.seeds import seed_number
from game.island.game import ISLAND
from game.island.levels.blueprint import PRESETS, Blueprint
from game.island.planner.chores import Agendas, has_crew, packed
from game.island.planner.routes import is_timed
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.castaways import CASTAWAY
from systems.island.movement import player_cells
from systems.island.tide_table import FEATURE as TIDE_TABLE

SEED = "Level"
"""Of whatever is left to chance, such as plants. It is not the name, which an author may change."""
LINGER_FRAMES = 10 * FRAMES_PER_SECOND
"""After a run's last action, the time in which it may still be won, as when an ebb bares the helicopter."""


@dataclass(frozen=True)
class Attempt:
    """How a list of actions ended."""

    actions: tuple[Stamped, ...]
    status: str
    reason: str
    frame: int
    score: int
    order: list[int]  # the pieces' cells, as they were taken; or a crew's agendas, packed
    paths: list[list[int]]  # each player's cells
    has_everyone: bool
    is_timed: bool

    @property
    def steps(self) -> int:
        return sum(len(path) - 1 for path in self.paths)

    @property
    def score_text(self) -> str:
        return TIME.figure(self.score) if self.is_timed else str(self.score)

    @property
    def wins(self) -> bool:
        return self.status == "won"

    @property
    def rescues_all(self) -> bool:
        return self.wins and self.has_everyone

    @property
    def par(self) -> Par:
        return Par(self.score, self.order, run=list(self.actions))


def run_of(level: Blueprint, place: str = "") -> Run:
    """With no par. `place` is where it stands on its chart."""
    rules = Loadout(ISLAND, level.all_features, level.mods).rulebook()
    chosen: Settings = {**PRESETS, TIDE_TABLE.id: {"turns": level.tide}}
    settings = rules.with_defaults(
        {it: chosen.get(it, {}) | level.settings.get(it, {}) for it in rules.settings}
    )
    words = {"name": level.name, "story": level.story, "tip": level.tip, "place": place}
    options = {"kind": level.scenery, "difficulty": level.difficulty, **words}
    start = Start(
        grid=level.grid,
        width=level.width,
        height=level.height,
        ground=level.ground,
        things=level.things,
        features=level.all_features,
        mods=dict(rules.versions),
        settings=settings,
        seed=seed_number(SEED),
        origin=Origin("", options, tuning=level.settings, imported=True),
    )
    return Run(rules, start)


def attempt(run: Run, actions: Sequence[Stamped]) -> Attempt:
    """Play them through the real systems, from the run's start."""
    trial, order = Run(run.rules, run.start, actions), []
    paths = [[cell] for cell in player_cells(trial.world)]
    agendas: Agendas = ([], [])
    last = (actions[-1][0] if actions else 0) + LINGER_FRAMES
    while trial.status == "playing" and trial.frame < last:
        for event in trial.step():
            if isinstance(event, Stepped):
                paths[trial.world.get(event.player, Player).index].append(event.cell)
            elif isinstance(event, Collected) and event.kind == PIECE:
                order.append(event.cell)
            _note_errand(agendas, trial.world, event)
    played = tuple(action for action in actions if action[0] < trial.frame)
    return Attempt(
        played,
        trial.status,
        trial.outcome.reason,
        trial.frame,
        trial.score,
        packed(agendas, trial.world.geometry) if has_crew(trial.world) else order,
        paths,
        has_everyone(trial),
        is_timed(run),
    )


def _note_errand(agendas: Agendas, world: World, event: object) -> None:
    if isinstance(event, Lifted):
        for agenda in (it for it in agendas if event.cell not in it):
            agenda.append(event.cell)
    elif isinstance(event, Collected | ToolTaken | SuitTaken):
        agendas[world.get(event.player, Player).index].append(world.cell_of(event.player))


def has_everyone(run: Run) -> bool:
    """Whether every castaway has been picked up."""
    return sum(it.count for _, it in run.world.query(Rescued)) == len(run.start.cells_of(CASTAWAY))
