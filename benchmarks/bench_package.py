"""Calls from Python, beside the same call from C++ and beside the package that a Python user would pick."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import flint
import numpy as np
import ripser
import scalelaw
from bench_detection import saved_clouds, topic_clouds
from families_peer import best_degree
from harness import Cost, Row, function, library
from kt.mmdagg import mmdagg


def from_python(call: Callable[..., object], *values: Any, **options: Any) -> tuple[Cost, Cost]:
    return function(partial(call, *values, **options, threads=1)), function(partial(call, *values, **options))


def flint_rule(count: int, digits: int) -> object:
    with flint.ctx.workdps(digits + 5):
        return [
            [x.str(digits) for x in flint.arb.legendre_p_root(count, k, weight=True)]
            for k in range(count // 2)
        ]


def query_rows(name: str, peer_name: str, peer: Callable[[], object] | None, **options: Any) -> Iterator[Row]:
    ours = from_python(getattr(scalelaw, name), **options)
    words = [word for key, value in options.items() for word in ("--" + key.replace("_", "-"), value)]
    label = f"{name}({', '.join(f'{key}={value}' for key, value in options.items())})"
    yield Row(label, ours, "C++", library("queries", name, *words)[0])
    if peer is not None:
        yield Row(label, ours, peer_name, function(peer), 2)


def rows(scratch: Path) -> Iterator[Row]:
    yield from query_rows("degree", "", None, scale=0.1, mass=1e-6)
    yield from query_rows("degree", "", None, scale=0.01, mass=1e-6, at=0.5)
    for count in (100, 1000):
        yield from query_rows(
            "shells", "python-flint", partial(flint_rule, count, 100), count=count, digits=100
        )
    for scale in (0.1, 0.01):
        count_alone = partial(best_degree, "(1-u^2)^4", scale, 1e-6)
        options: dict[str, Any] = {"formula": "(1-u^2)^4", "scale": scale, "mass": 1e-6, "degree_only": True}
        yield from query_rows("family", "SciPy, the count alone", count_alone, **options)
    for count in (200, 2000):
        points = np.random.default_rng(5).normal(size=(count, 9))
        np.save(scratch / "points.npy", points)
        ours, label = from_python(scalelaw.barcode, points), f"barcode, {count} points in 9-d"
        yield Row(label, ours, "C++", library("topology", "barcode", scratch / "points.npy", 1)[0])
        yield Row(label, ours, "ripser.py", function(partial(ripser.ripser, points)), 2)

        clouds = topic_clouds(count, 9)
        ours, label = from_python(scalelaw.compare, *clouds), f"compare, {count} a side in 9-d"
        yield Row(label, ours, "C++", library("detection", "compare", *saved_clouds(scratch, count, 9))[0])
        peer = partial(mmdagg, *clouds, kernel="gaussian", number_bandwidths=8, B1=500, B2=499)
        yield Row(label, ours, "kerneltests", function(peer), 2)
