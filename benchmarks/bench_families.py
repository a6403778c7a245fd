"""`family`, `spectrum` and `families`, against NumPy, SciPy and mpmath."""

import json
import subprocess
import sys
from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

import families_peer as peer
from harness import BIN, Row, command, function, library, process

QUARTIC = "(1-u^2)^4"


def _result(*words: str | float) -> dict[str, Any]:
    run = subprocess.run(
        [BIN / "scalelaw", *map(str, words), "--format", "json"], check=True, capture_output=True
    )
    return json.loads(run.stdout)


def _degree_rows(name: str, scale: float) -> Iterator[Row]:
    mass = 1e-6
    is_formula = name == QUARTIC
    words = [
        "family",
        *(["--formula"] if is_formula else []),
        name,
        "--scale",
        str(scale),
        "--mass",
        str(mass),
    ]
    ours = _result(*words, "--degree-only")
    theirs = peer.best_degree(name, scale, mass)
    # Two searches may settle on slightly different parameters.
    if abs(theirs - ours["degree"]) > (0.005 * theirs if ours["parameters"] else 0):
        raise AssertionError(f"{name}: degree {ours['degree']}, but SciPy finds {theirs}")
    label = f"degree of {name}, scale {scale}"
    yield Row(
        f"{label}: library",
        library("families", "formula" if is_formula else "degree", name, scale, mass),
        "NumPy/SciPy",
        function(partial(peer.best_degree, name, scale, mass)),
        target_ratio=2,
    )
    yield Row(
        f"{label}: command, {ours['evidence']}",
        command(*words, "--degree-only"),
        "NumPy/SciPy script",
        process([sys.executable, Path(peer.__file__), name, scale, mass]),
        target_ratio=2,
    )
    yield Row(f"{label}: command with fits", command(*words))


def _spectrum_rows(first: int, last: int) -> Iterator[Row]:
    scale, digits = "0.15", 100
    words = ["spectrum", "mollifier", "--scale", scale, "--index", f"{first}:{last}", "--digits", str(digits)]
    compute = partial(peer.mollifier_coefficients, scale, range(first, last + 1), digits)
    # This first call also fills mpmath's cache of nodes, which the timed ones then use.
    if [Decimal(value) for value in compute()] != [
        Decimal(c["value"]) for c in _result(*words)["coefficients"]
    ]:
        raise AssertionError(f"coefficients {first} to {last} differ from mpmath's")
    theirs = function(compute)
    label = f"100-digit coefficients {first} to {last}" if last > first else f"100-digit coefficient {first}"
    yield Row(
        f"{label}: library",
        library("families", "spectrum", "mollifier", scale, first, last, digits),
        "mpmath",
        theirs,
        target_ratio=20,
    )
    yield Row(f"{label}: command", command(*words))


def rows(scratch: Path) -> Iterator[Row]:
    for scale in (0.1, 0.01):
        for name in ("mollifier", "kaiser-bessel", QUARTIC):
            yield from _degree_rows(name, scale)
        yield Row(f"ranking, scale {scale}: library", library("families", "ranking", scale, 1e-6))
        yield Row(f"ranking, scale {scale}: command", command("families", "--scale", scale))
    yield Row(
        "degree of kaiser-bessel, mass 1e-100: command",
        command("family", "kaiser-bessel", "--scale", 0.1, "--mass", "1e-100", "--degree-only"),
    )
    for first, last in ((10, 10), (1000, 1000), (1, 10), (1, 100)):
        yield from _spectrum_rows(first, last)
