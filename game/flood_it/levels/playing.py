"""From a board's blueprint to a run."""

import numpy as np

from components.core.start import Origin, Start
from game.engine.loadout import Loadout
from game.engine.run import Run
from game.engine.seeds import seed_number
from game.flood_it.classic import ClassicBoard
from game.flood_it.game import FLOOD_IT
from game.flood_it.levels.blueprint import Blueprint

SEED = "Level"
"""Of whatever is left to chance, such as the garden. It is not the name, which an author may change."""


def run_of(level: Blueprint, place: str = "") -> Run:
    """With no par. It must have a spring. `place` is where a bundled board stands on its chart."""
    features = level.features
    rules = Loadout(FLOOD_IT, features).rulebook()
    measures = {"width": level.width, "height": level.height, "colours": level.colours}
    words = {"name": level.name, "story": level.story, "tip": level.tip, "place": place}
    switches = {feature: feature in features for feature in FLOOD_IT.optional_features}
    options = {**measures, "difficulty": level.difficulty, **words, **switches}
    start = Start(
        grid=level.grid,
        width=level.width,
        height=level.height,
        ground=np.frombuffer(level.tiles, np.uint8),
        things=level.things,
        features=features,
        mods={},
        settings=rules.with_defaults({}),
        seed=seed_number(SEED),
        origin=Origin("", options, generator=ClassicBoard.generator, imported=True),
    )
    return Run(rules, start)
