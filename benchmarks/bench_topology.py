"""`barcode` beside Ripser, whole process against whole process; the library calls on clouds."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from harness import Row, command, function, library, process
from ripser_peer import annulus, cases, saved


def rows(scratch: Path) -> Iterator[Row]:
    for case in cases(scratch):
        yield Row(
            f"barcode: {case.name}",
            command(*case.ours()),
            "Ripser",
            process(case.ripser()),
            case.target_ratio,
        )
    large = saved(scratch / "annulus_large.txt", annulus(12_000))
    yield Row("barcode: annulus, 12,000 points", command("barcode", large))
    for name, path in [
        ("annulus, 1,200 points", scratch / "annulus.txt"),
        ("annulus, 12,000 points", large),
        ("200 normal points in 9-d", scratch / "normal_200_9.txt"),
        ("2,000 normal points in 9-d", scratch / "normal_2000_9.txt"),
    ]:
        yield Row(f"rips_barcode: {name}", library("topology", "barcode", path, 1))
    for count in (2_000, 20_000):
        table = saved(scratch / "table.txt", np.random.default_rng(3).normal(size=(count, 384)))
        ours = library("topology", "read", table)
        yield Row(
            f"read_cloud: {count:,} × 384, text", ours, "numpy.loadtxt", function(partial(np.loadtxt, table))
        )
    for count in (150, 1_500):
        yield Row(f"match_cloud: {count:,} points, 2,000 steps", library("topology", "match", count))
