"""Settles the keys and buttons that features and mods ask for.

A clash of `key` is an error. Release 1 loaded mods with the other kinds of clash, so those are warnings.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.keys.bindings import Scheme, first_clash
from systems.core.errors import ModError
from systems.core.rulebook import Rulebook

BUTTON_CAPS = {
    "B": "B",
    "LEFTSHOULDER": "LB",
    "RIGHTSHOULDER": "RB",
    "LEFTSTICK": "LS",
    "RIGHTSTICK": "RS",
    "X": "X",
    "A": "A",
    "Y": "Y",
    "BACK": "Back",
    "START": "Start",
    "GUIDE": "Guide",
}
"""In the order in which they are given to an action whose own is taken."""


def check_keys(schemes: Sequence[Scheme], rules: Rulebook) -> None:
    settled = [action for action in rules.actions.values() if action.alone]
    for scheme in schemes:
        if clash := first_clash(scheme, settled, {}):
            raise ModError(clash.mod, clash.problem)
    for wanted in [action for action in rules.actions.values() if not action.alone]:
        wishes = {"first": wanted.first, "second": wanted.second, "second_hex": wanted.second_hex}
        action = replace(wanted, first="", second="", second_hex="", wished_for=max(wishes.values()))
        for seat, key in [*wishes.items(), ("alone", wanted.first)]:
            trial = replace(action, **{seat: key})
            clashes = (first_clash(scheme, [*settled, trial], {}) for scheme in schemes if key)
            if clash := next(filter(None, clashes), None):
                rules.warnings.append((action.mod, f"{clash.problem}; choose another under Settings, Keys"))
            else:
                action = trial
        settled.append(action)
        rules.actions[action.name] = action


def share_out_buttons(scheme: Scheme, rules: Rulebook) -> None:
    taken, refused = dict(scheme.fixed_buttons), []
    for action in (action for action in rules.actions.values() if action.button):
        if action.button in BUTTON_CAPS and action.button not in taken:
            taken[action.button] = action.label.lower()
        else:
            refused.append(action)
    for action in refused:
        wanted, label = action.button, action.label.lower()
        problem = f"there is no button named '{wanted}', for '{label}'"
        if wanted in taken:
            problem = f"button clash: {wanted} is for '{taken[wanted]}', not also '{label}'"
        if spare := next((it for it in BUTTON_CAPS if it not in taken and it != "GUIDE"), ""):
            taken[spare] = label
        rules.actions[action.name] = replace(action, button=spare)
        rules.warnings.append((action.mod, f"{problem}, which gets {BUTTON_CAPS.get(spare, 'none')} instead"))


def action_on(rules: Rulebook, button: str) -> str | None:
    return next((action.name for action in rules.actions.values() if action.button == button), None)
