"""Which mods the solver cannot answer for."""

from components.core.events import Action
from components.core.teams import Lost, Won
from components.flood_it.painting import Absorbed
from components.flood_it.terrain import Unlocked
from systems.core.rulebook import Rulebook

EVENTS_OF_PLAY = (Action, Absorbed, Unlocked, Won, Lost)
"""All that the built-in rules emit. A handler of any other event needs a mod's code to set it off."""


def rule_changers(rules: Rulebook) -> list[str]:
    """The mods that can act once play has begun. The solver sees any grid, and all that a start has done."""
    owners = {slot.mod for slot in rules.schedule}
    owners |= {mod for event in EVENTS_OF_PLAY for mod, _ in rules.handlers.get(event, ())}
    owners |= {mod for mod, _, _ in rules.objectives} | {mod for mod, _ in rules.scorers}
    owners |= {it.mod for it in rules.takeovers if it.part != "layer"}
    return [mod for mod in rules.versions if mod in owners]


def counts_only_moves(rules: Rulebook) -> bool:
    return [mod for mod, _ in rules.scorers] == ["painting"]
