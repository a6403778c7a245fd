"""The fastest peers at scale: geoph, redzed-tda, Compress Then Test, and Arb's rigorous integrator."""

from collections.abc import Iterator
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

import geoph
import numpy as np
import redzed_tda
from bench_detection import saved_clouds, topic_clouds
from goodpoints.ctt import actt
from harness import BIN, Cost, Row, command, function, library, once, self_timed
from ripser_peer import Array, Case, annulus, cases, saved
from scipy.spatial.distance import pdist

PROFILES = {
    "quartic": "(1-u^2)^4",
    "notch": "(1-u^2)^2*(1-0.5*exp(-((u-0.37)/1e-6)^2))",
    "mollifier": "exp(-1/(1-u^2))",
}


def compress_then_test(reference: Array, sample: Array, seed: int = 1) -> bool:
    """The aggregated test at g = 4, with five bandwidths up to the median."""
    widths = np.sqrt(2) * np.median(pdist(reference[:256])) * 2.0 ** np.arange(-4, 1)
    weights = np.full(len(widths), 1 / len(widths))
    with redirect_stdout(None):
        result = actt(reference, sample, 4, lam=widths, weights=weights, null_seed=seed, statistic_seed=seed)
    return bool(result.rejects)


def redzed(case: Case) -> Cost:
    """Points are timed with their distances, as ours are."""
    points = np.loadtxt(case.path)
    limit = {} if case.threshold is None else {"threshold": case.threshold}
    return function(lambda: redzed_tda.rips(pdist(points), maxdim=case.max_dim, **limit))


def barcode_cost(scratch: Path, points: Array) -> tuple[Cost, Cost]:
    np.save(scratch / "points.npy", points)
    return library("topology", "barcode", scratch / "points.npy", 1)


def rows(scratch: Path) -> Iterator[Row]:
    random = np.random.default_rng(4)
    angles = random.uniform(0, 2 * np.pi, 2000)
    planar = {f"annulus, {count:,} points": annulus(count) for count in (1200, 12_000, 1_000_000)}
    planar["120,000 normal points"] = random.normal(size=(120_000, 2))
    planar["2,000 points on a circle"] = np.column_stack([np.cos(angles), np.sin(angles)])
    for name, points in planar.items():
        peer = function(partial(geoph.ripsPersistenceDiagram2, points)) if len(points) < 10**6 else None
        yield Row(f"H1 in the plane: {name}", barcode_cost(scratch, points), "geoph", peer, 2)

    # Ripser is very slow on this one, so it is not among its cases.
    directions = random.normal(size=(600, 100))
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    dense = Case("600 unit vectors in 100-d", saved(scratch / "directions.txt", directions))
    for case in (case for case in [*cases(scratch), dense] if case.layout == "point-cloud"):
        ours = library("topology", "barcode", case.path, case.max_dim, *case.limit()[1:])
        yield Row(f"barcode: {case.name}", ours, "redzed-tda", redzed(case), 2)

    reference, sample = (cloud.astype(np.float64) for cloud in topic_clouds(16_384, 9))
    ours = command("compare", *saved_clouds(scratch, 16_384, 9))
    peer = once(partial(compress_then_test, reference, sample))
    yield Row("compare, 16,384 a side in 9-d", ours, "Compress Then Test", peer, 2)
    yield Row(
        "compare, 100,000 a side", command("compare", *saved_clouds(scratch, 100_000, 9)), budget_seconds=30
    )

    for name, formula in PROFILES.items():
        for index, digits in ((7, 20), (7, 100), (1001, 20)):
            words = ("--formula", formula, "--scale", 0.1, "--index", index, "--digits", digits)
            arb = self_timed([BIN / "bench_integrator", 1, name, index, digits])
            label = f"certified coefficient {index} of the {name}, {digits} digits"
            yield Row(label, library("queries", "spectrum", *words), "Arb", arb, 2)
