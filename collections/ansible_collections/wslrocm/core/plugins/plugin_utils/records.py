"""Dataclasses to and from the plain data that Ansible carries between tasks."""

from __future__ import annotations

import dataclasses
import functools
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

Record = TypeVar("Record")


def dump(value: Any) -> Any:
    """`value` as dicts, lists and scalars."""
    if dataclasses.is_dataclass(value):
        return {field.name: dump(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return {str(key): dump(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [dump(item) for item in value]
    return value


def load(kind: type[Record], data: Mapping[str, Any]) -> Record:
    """The reverse of `dump`. Unknown keys are ignored, so a record may grow without breaking its readers."""
    return kind(**{name: _convert(hint, data[name]) for name, hint in _hints(kind).items() if name in data})


def load_stored(kind: type[Record], data: Any) -> Record:
    """`load` for a file, which anyone may have edited. Raises TypeError unless each value has its field's type."""
    _check(kind, data, kind.__name__)
    return load(kind, data)


_hints: Callable[[type], dict[str, Any]] = functools.cache(typing.get_type_hints)


def _check(hint: Any, value: Any, name: str) -> None:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        if value is not None:
            _check(arguments[0], value, name)
    elif origin in (list, dict) and isinstance(value, origin):
        for item in value.values() if isinstance(value, dict) else value:
            _check(arguments[-1], item, name)
    elif isinstance(hint, type) and dataclasses.is_dataclass(hint) and isinstance(value, dict):
        for field in _hints(hint).keys() & value.keys():
            _check(_hints(hint)[field], value[field], field)
    elif not isinstance(value, (int, float) if hint is int else origin or hint):
        raise TypeError(f"{name} cannot hold {value!r:.60}")


def _convert(hint: Any, value: Any) -> Any:
    if value is None:
        return None
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        return _convert(arguments[0], value)
    if origin is list:
        return [_convert(arguments[0], item) for item in value]
    if origin is dict:
        return {str(key): _convert(arguments[1], item) for key, item in value.items()}
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return load(hint, value)
    return str(value) if hint is str else value
