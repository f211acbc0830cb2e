"""From a board's blueprint to a run."""

from dataclasses import replace

import numpy as np

from components.core.start import Origin, Start
from game.engine.loadout import Loadout
from game.engine.mode import Recipe
from game.engine.run import Run
from game.engine.seeds import seed_number
from game.flood_it.curve import CURVED_GENERATOR
from game.flood_it.game import FLOOD_IT
from game.flood_it.levels.blueprint import Blueprint
from systems.core.rulebook import Rulebook

SEED = "Level"
"""Of whatever is left to chance, such as the garden. It is not the name, which an author may change."""


def run_of(level: Blueprint, place: str = "") -> Run:
    """With no par. It must have a spring. `place` is where it stands on its chart."""
    rules = Loadout(FLOOD_IT, level.features, level.mods).rulebook()
    words = {"name": level.name, "story": level.story, "tip": level.tip, "place": place}
    options = {**level.options, "difficulty": level.difficulty, **words}
    start = Start(
        grid=level.grid,
        width=level.width,
        height=level.height,
        ground=np.frombuffer(level.tiles, np.uint8),
        things=(*level.things, *level.mod_things),
        features=level.features,
        mods=dict(rules.versions),
        settings=rules.with_defaults(level.settings),
        seed=seed_number(SEED),
        origin=Origin("", options, tuning=level.settings, generator=CURVED_GENERATOR, imported=True),
    )
    return Run(rules, start)


def start_under(recipe: Recipe, rules: Rulebook) -> Start:
    """The level that a recipe has imported, as a board of the recipe's mode, with its difficulty and mods."""
    start = run_of(recipe.imported).start
    origin = replace(start.origin, options=recipe.options, generator=recipe.generator or CURVED_GENERATOR)
    return recipe.applied_to(replace(start, origin=origin), rules)
