"""Gauss rules beside Arb and mpmath, the commands of the law, and the deterministic claims."""

import json
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import mpmath
from harness import BIN, Row, command, function, library, process, self_timed

INSTANT = 0.020


def deterministic_claims() -> list[str]:
    """The ids up to the last Fourier claim; the sampled ones follow it."""
    listing = subprocess.check_output([BIN / "scalelaw", "list", "--format", "json"])
    ids: list[str] = [claim["id"] for claim in json.loads(listing)["claims"]]
    return ids[: ids.index("fourier.lipschitz") + 1]


def gauss_rows() -> Iterator[Row]:
    for count, digits in ((1_000, 100), (10_000, 100), (1_000, 1_000)):
        timed = self_timed([BIN / "bench_arb", 1, count, digits])
        printed = process([BIN / "bench_arb", "print", count, digits])
        # Dimension 2 is Legendre's rule. Arb has no other, so there it is a yardstick only.
        for dim, target in ((2, 2), (7, None)):
            name = f"shells, d = {dim}, {count} nodes, {digits} digits"
            ours = library("theory", "shells", dim, count, digits)
            yield Row(f"{name}, library", ours, "Arb", timed, target)
            ours = command("shells", "--dim", dim, "--count", count, "--digits", digits)
            yield Row(f"{name}, command", ours, "Arb", printed, target)
    with mpmath.workdps(100):
        peer = function(partial(mpmath.gauss_quadrature, 200, "jacobi", 0, mpmath.mpf(1) / 2))
    ours = library("theory", "shells", 3, 200, 100)
    yield Row("shells, d = 3, 200 nodes, 100 digits, library", ours, "mpmath", peer, 100)


def law_rows() -> Iterator[Row]:
    yield Row("list", command("list"), budget_seconds=INSTANT)
    yield Row("explain annulus.root", command("explain", "annulus.root"), budget_seconds=INSTANT)
    yield Row("shells, 8 nodes, command", command("shells", "--count", 8), budget_seconds=INSTANT)
    for degree in (100_000, 1_000_000):
        ours = command("contrast", "--scale", "0.07", "--degree", degree)
        yield Row(f"contrast, degree {degree}, command", ours, budget_seconds=INSTANT)
        yield Row(f"contrast, degree {degree}, library", library("theory", "contrast", "0.07", degree))
    for place in ("0", "0.35"):
        for scale in ("0.07", "0.007"):
            name = f"degree, scale {scale} at {place}"
            ours = command("degree", "--scale", scale, "--mass", "1e-5", "--at", place)
            yield Row(f"{name}, command", ours, budget_seconds=INSTANT if place == "0" else None)
            yield Row(f"{name}, library", library("theory", "degree", scale, "1e-5", place))
    for scale in ("0.0001", "0.000003"):
        yield Row(f"resolve, scale {scale}, command", command("resolve", "--scale", scale), budget_seconds=5)
        yield Row(f"resolve, scale {scale}, library", library("theory", "resolve", scale))
    ours = command("resolve", "--scale", "0.0001", "--relative")
    yield Row("resolve, scale 0.0001, relative, command", ours, budget_seconds=5)


def rows(scratch: Path) -> Iterator[Row]:
    yield from gauss_rows()
    yield from law_rows()
    claims = deterministic_claims()
    yield Row("verify, deterministic claims, command", command("verify", *claims), budget_seconds=5)
    yield Row("verify, deterministic claims, library", library("theory", "verify", *claims))
