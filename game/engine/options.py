"""From what a player chooses to the settings that the features run with, and back to words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from components.core.start import Options, Settings, Start, Value
from systems.core.declarations import Option
from systems.core.errors import InputError, check_choice, check_range
from systems.core.feature import BY_DIFFICULTY, Feature
from systems.core.rulebook import Rulebook


def options_of(features: Iterable[Feature]) -> dict[str, Option]:
    options: dict[str, Option] = {}
    for feature in features:
        options |= {feature.id: feature.switch} if feature.switch else {}
        options |= feature.options
    return options


def completed(
    declared: Mapping[str, Option], features: Iterable[Feature], chosen: Options, tuning: Settings
) -> Options:
    """Every option, checked. A feature's is settled by the difficulty, or by a tuning of its setting."""
    for name in chosen:
        check_choice("an option", name, declared)
    options = {name: _checked(name, it, chosen.get(name, it.default)) for name, it in declared.items()}
    for feature in features:
        for name, option in feature.options.items():
            tuned = tuning.get(feature.id, {}).get(option.sets)
            if tuned is not None and options[name] not in (option.default, tuned):
                raise InputError(f"{name} is {options[name]!r}, but {feature.id}.{option.sets} is {tuned!r}")
            options[name] = options[name] if tuned is None else _checked(name, option, tuned)
            if options[name] == BY_DIFFICULTY:
                options[name] = _usual(feature, option, options)
    return options


def is_usual(features: Iterable[Feature], name: str, option: Option, options: Options) -> bool:
    """Whether an option is what it would be if it had not been chosen."""
    owner = next((feature for feature in features if name in feature.options), None)
    return bool(options[name] == (_usual(owner, option, options) if owner else option.default))


def usual_settings(features: Iterable[Feature], options: Options, rules: Rulebook) -> Settings:
    """Each setting's default, unless the difficulty or an option says otherwise."""
    chosen: Settings = {}
    for feature in features:
        difficulty = options.get("difficulty", "")
        presets = {name: its[difficulty] for name, its in feature.presets.items() if difficulty in its}
        chosen[feature.id] = presets | {it.sets: options[name] for name, it in feature.options.items()}
    return rules.with_defaults({mod: its for mod, its in chosen.items() if mod not in rules.versions})


def differences(settings: Settings, usual: Settings) -> Settings:
    changed = {
        mod: {name: value for name, value in settings.get(mod, {}).items() if value != its.get(name, value)}
        for mod, its in usual.items()
    }
    return {mod: its for mod, its in changed.items() if its}


def departures(features: Sequence[Feature], start: Start) -> list[str]:
    """In words, how a start's features, settings and mods differ from the usual."""
    options, tuning = start.origin.options, start.origin.tuning
    switches = [(it.switch, it.id in start.features) for it in features if it.switch]
    off = [switch.label.lower() for switch, is_on in switches if switch.default and not is_on]
    has_none = len(off) > 1 and not start.features
    words = ["no extras"] if has_none else [f"no {label}" for label in off]
    words += [switch.label.lower() for switch, is_on in switches if is_on and not switch.default]
    for feature in (it for it in features if it.id in start.features or not it.switch):
        unusual = (it for it in feature.options.items() if not is_usual([feature], *it, options))
        words += [f"{option.label.lower()} {options[name]}" for name, option in unusual]
        words += in_words(tuning.get(feature.id, {}))
    return words + [
        f"{mod} ({', '.join(in_words(tuning[mod]))})" if mod in tuning else mod for mod in start.mods
    ]


def layout_words(grid: str, players: int = 1) -> list[str]:
    """For a description. Squares and one player go without saying."""
    words = ["Hex"] if grid == "hex" else []
    return [*words, "2 players"] if players == 2 else words


def flag_help(option: Option) -> str:
    if choices := [choice for choice in option.choices if choice != BY_DIFFICULTY]:
        return f"One of {', '.join(choices)}. {option.help}"
    return option.help if option.high is None else f"From {option.low} to {option.high}."


def in_words(values: Mapping[str, Value]) -> list[str]:
    return [f"{name.replace('_', ' ')} {value}" for name, value in values.items()]


def _usual(feature: Feature, option: Option, options: Options) -> Value:
    if option.default != BY_DIFFICULTY:
        return option.default
    presets = feature.presets[option.sets]
    return presets.get(options.get("difficulty", ""), presets["normal"])


def _checked(name: str, option: Option, value: Any) -> Value:
    words = name.replace("_", " ")
    if option.choices:
        return check_choice(words, value, option.choices)
    if type(option.default) is int and option.low is not None and option.high is not None:
        return check_range(words, value, int(option.low), int(option.high))
    return option.checked(words, value)
