"""Turns keyword arguments into the program's flags."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from typing import Any

Real = str | int | float | Fraction | Decimal
Reals = Real | Iterable[Real]
Path = str | os.PathLike[str]
Profile = Callable[..., float]
Parameters = Mapping[str, Real | tuple[Real, Real]]

_POSITIONS = {"ids": "ID", "names": "NAME", "path": "FILE"}
_SWITCHES = {
    "degree_only",
    "distances",
    "independent",
    "paper_file",
    "points",
    "quantities",
    "relative",
    "strict",
    "whole_line",
    "witness",
}


def _words(value: object) -> list[bytes]:
    # A float's text is its shortest digits, which the program then reads exactly.
    if isinstance(value, (int, float, Fraction, Decimal)):
        return [str(value).encode()]
    if isinstance(value, (str, bytes, os.PathLike)):
        return [os.fsencode(value)]
    if isinstance(value, Mapping):
        return [os.fsencode(name) + b"=" + b":".join(_words(ends)) for name, ends in value.items()]
    if isinstance(value, range) and value.step == 1 and value:
        return [f"{value[0]}:{value[-1]}".encode()] if len(value) > 1000 else _words([*value])
    if isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0:
        return [word for item in value for word in _words(item)]
    return [str(value).encode()]


def flags(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """None stands for a flag that is not given, and so does any false value for a switch."""
    given = {}
    for name, value in arguments.items():
        if bool(value) if name in _SWITCHES else value is not None:
            given[_POSITIONS.get(name) or "--" + name.replace("_", "-")] = _words(value)
    return given


def _is_data(value: object) -> bool:
    if isinstance(value, (list, tuple)):
        return any(not isinstance(item, os.PathLike) for item in value)
    return hasattr(value, "shape")


@contextmanager
def flags_with_data(arguments: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """As `flags`, where a family may be a function, and samples, embeddings and labels may be arrays."""
    arguments = dict(arguments)
    function = next(
        (arguments.pop(key) for key in ("names", "formula") if callable(arguments.get(key))), None
    )
    data = [key for key in ("samples", "embeddings", "labels") if _is_data(arguments.get(key))]
    profile = {}
    if function is not None:
        names = [*(arguments.get("param") or ())]
        arguments["name"] = arguments.get("name") or getattr(function, "__name__", "function")
        profile["profile"] = lambda u, values: float(function(u, **dict(zip(names, values, strict=True))))
    if data:
        from ._arrays import saved

        with saved({key: arguments[key] for key in data}) as paths:
            yield flags(arguments | paths) | profile
    else:
        yield flags(arguments) | profile
