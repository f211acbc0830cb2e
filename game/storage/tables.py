"""Turns a TOML table into a struct. A mistake is told by its key, and what that may be."""

import difflib
import json
from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import inspect

from systems.core.errors import InputError

_Struct = TypeVar("_Struct", bound=msgspec.Struct)
_WORDS: dict[type, str] = {
    inspect.BoolType: "true or false",
    inspect.IntType: "a whole number",
    inspect.FloatType: "a number",
    inspect.DictType: "a table",
    inspect.StructType: "a table",
}


def converted(table: object, kind: type[_Struct]) -> _Struct:
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        # A struct's own check has its own words.
        raise InputError(next(_mistakes(table, kind, ""), str(error).partition(" - at `")[0])) from None


def _mistakes(value: object, kind: Any, key: str) -> Iterator[str]:
    if get_origin(kind) is UnionType and get_args(kind)[1:] == (NoneType,):
        kind = get_args(kind)[0]
    if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        yield from _mistakes_in_table(value, kind, f"{key}." if key else "")
    elif isinstance(value, dict) and get_origin(kind) is dict:
        for name, its in value.items():
            yield from _mistakes(its, get_args(kind)[1], f"{key}.{name[:40]}")
    elif isinstance(value, list) and get_origin(kind) in (list, tuple):
        for number, its in enumerate(value, 1):
            yield from _mistakes(its, get_args(kind)[0], f"{key}[{number}]")
    else:
        try:
            msgspec.convert(value, kind)
        except msgspec.ValidationError:
            written = json.dumps(value, default=str, ensure_ascii=False)
            shown = written if len(written) <= 60 else f"{written[:60]}…"
            yield f"`{key}` must be {_in_words(inspect.type_info(kind))}; not {shown}"


def _mistakes_in_table(table: dict[str, object], kind: type[msgspec.Struct], prefix: str) -> Iterator[str]:
    fields = {it.name: it for it in msgspec.structs.fields(kind)}
    for name in (it[:40] for it in table if it not in fields):
        near = difflib.get_close_matches(name, fields, 1, 0.7)
        advice = f"did you mean `{near[0]}`?" if near else f"the keys here are {', '.join(fields)}"
        yield f"there is no key `{prefix}{name}`: {advice}"
    for name, field in fields.items():
        if name in table:
            yield from _mistakes(table[name], field.type, prefix + name)
        elif field.required:
            yield f"`{prefix}{name}` is missing"


def _in_words(kind: inspect.Type) -> str:
    if isinstance(kind, inspect.UnionType):
        words = [_in_words(it) for it in kind.types if not isinstance(it, inspect.NoneType)]
        return ", or ".join(it for it in words if it != "a whole number" or "a number" not in words)
    if isinstance(kind, inspect.LiteralType):
        return " or ".join(f'"{it}"' for it in kind.values)
    if isinstance(kind, inspect.StrType):
        return f"text of up to {kind.max_length} letters" if kind.max_length else "text in quotes"
    if isinstance(kind, inspect.CollectionType):
        return f"a list in square brackets, each {_in_words(kind.item_type)}"
    return _WORDS[type(kind)]
