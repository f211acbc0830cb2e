"""Every way to play, in the menu's order. A new mode needs only its place in this list."""

from game.engine.roster import Modes
from game.flood_it.classic import ClassicBoard
from game.flood_it.duel.mode import DuelMode
from game.flood_it.levels.ladder import Ladder
from game.flood_it.levels.mode import BoardLevel
from game.island.classic import ClassicIsland
from game.island.expedition.mode import ExpeditionMode
from game.island.levels.mode import LevelMode
from game.island.levels.voyage import Voyage, VoyageForTwo
from game.island.race.mode import RaceMode
from game.island.wild.mode import WildMode

MODES: Modes = {
    mode.id: mode
    for mode in (
        ClassicIsland(),
        WildMode(),
        ExpeditionMode(),
        VoyageForTwo(),
        RaceMode(),
        ClassicBoard(),
        Ladder(),
        DuelMode(),
        Voyage(),
        LevelMode(),
        BoardLevel(),
    )
}
