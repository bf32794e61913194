"""Between dataclasses and the JSON shape that all the toolkit's languages share.

A field whose key is a Python keyword has an underscore after it.
"""

import dataclasses
from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")


def decode(kind: type[T], data: dict[str, Any]) -> T:
    """The dataclass of a parsed object."""
    return cast(T, _decoder(cast(Any, kind))(data))


def encode(value: Any) -> dict[str, Any]:
    """The object of a dataclass. A field that is None only because its key was missing is left out."""

    def plain(item: Any) -> Any:
        if isinstance(item, list):
            return [plain(member) for member in item]
        return encode(item) if dataclasses.is_dataclass(item) else item

    items = ((field, getattr(value, field.name)) for field in dataclasses.fields(value))
    return {field.name.rstrip("_"): plain(item) for field, item in items if not (item is field.default is None)}


def _unchanged(data: Any) -> Any:
    return data


@cache
def _decoder(kind: Any) -> Callable[[Any], Any]:
    if get_origin(kind) is list:
        member = _decoder(get_args(kind)[0])
        return _unchanged if member is _unchanged else lambda data: list(map(member, data))
    if get_origin(kind) is UnionType:
        some = _decoder(get_args(kind)[0])
        return _unchanged if some is _unchanged else lambda data: None if data is None else some(data)
    if get_origin(kind) is None and dataclasses.is_dataclass(kind):
        return _dataclass_decoder(kind)
    return kind if isinstance(kind, type) and issubclass(kind, str) and kind is not str else _unchanged


def _dataclass_decoder(kind: Any) -> Callable[[dict[str, Any]], Any]:
    """Makes the parsed object the instance's `__dict__`, since a frozen `__init__` takes a call for each field."""
    hints = get_type_hints(kind)
    fields = [(field.name, field.name.rstrip("_"), _decoder(hints[field.name])) for field in dataclasses.fields(kind)]
    changed = [(name, key, decoder) for name, key, decoder in fields if decoder is not _unchanged or name != key]

    def build(data: dict[str, Any]) -> Any:
        for name, key, decoder in changed:
            data[name] = decoder(data.pop(key, None))
        instance = object.__new__(kind)
        object.__setattr__(instance, "__dict__", data)
        return instance

    return build
