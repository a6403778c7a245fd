"""`compare`, `monitor`, one MMD window, and the cost of each detector of section 6.

The peers get the same 8 bandwidths and 999 permutations. alibi-detect is timed if it is installed, with
PyTorch; it is not in requirements.txt, since it pins an old NumPy.
"""

from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import harness
import numpy as np
from harness import Row
from kt.mmdagg import mmdagg
from numpy.typing import NDArray

Points = NDArray[np.float32]
PERMUTATIONS = 999
BANDWIDTHS = np.geomspace(0.04, 1, 8)


def topic_clouds(rows: int, columns: int) -> tuple[Points, Points]:
    """Two healthy samples of unit vectors around four topics, with a falling spectrum like an embedding's."""
    random = np.random.default_rng(rows + columns)
    topics = random.normal(size=(4, columns))
    points = topics[random.integers(4, size=2 * rows)] + random.normal(size=(2 * rows, columns))
    points /= np.sqrt(4 + np.arange(columns))
    unit = (points / np.linalg.norm(points, axis=1, keepdims=True)).astype(np.float32)
    return unit[:rows], unit[rows:]


def saved_clouds(scratch: Path, rows: int, columns: int) -> list[Path]:
    paths = [scratch / f"{side}_{rows}x{columns}.npy" for side in ("reference", "sample")]
    for path, points in zip(paths, topic_clouds(rows, columns), strict=True):
        np.save(path, points)
    return paths


def squared_distances(first: NDArray[np.floating], second: NDArray[np.floating]) -> NDArray[np.floating]:
    return (first**2).sum(axis=1)[:, None] + (second**2).sum(axis=1) - 2 * first @ second.T


def numpy_mmd(reference: NDArray[np.floating], window: NDArray[np.floating]) -> float:
    """Without the reference's own term, which a detector computes once."""
    rate = -1 / (2 * 0.2**2)
    within = np.exp(rate * squared_distances(window, window)).mean()
    return float(within - 2 * np.exp(rate * squared_distances(window, reference)).mean())


def blas_test(reference: Points, sample: Points) -> float:
    """MMD and a one-sided scan in single precision, with one matrix product a bandwidth."""
    pool = np.vstack([reference, sample])
    squared = squared_distances(pool, pool)
    squared /= np.median(squared[:256, :256])
    signs = np.tile(
        np.repeat(np.array([-1, 1], np.float32), [len(reference), len(sample)]), (PERMUTATIONS + 1, 1)
    )
    signs[1:] = np.random.default_rng(1).permuted(signs[1:], axis=1)
    statistics = []
    for bandwidth in BANDWIDTHS:
        # The floor keeps subnormal numbers, which would slow BLAS down, out of the product.
        kernel = np.exp(np.maximum(squared * np.float32(-0.5 / bandwidth**2), -30))
        np.fill_diagonal(kernel, 0)
        probes = signs @ kernel
        statistics.append(np.einsum("ij,ij->i", probes, signs))
        probes /= np.sqrt(1 + np.einsum("ij,ij->i", kernel, kernel))
        statistics.append(probes.max(axis=1))
    table = np.array(statistics)
    scores = ((table - table.mean(axis=1, keepdims=True)) / (table.std(axis=1, keepdims=True) + 1e-30)).max(
        axis=0
    )
    return float(np.mean(scores >= scores[0]))


def alibi_test(reference: Points, sample: Points) -> object:
    from alibi_detect.cd import MMDDrift

    return MMDDrift(reference, backend="pytorch", sigma=BANDWIDTHS, n_permutations=PERMUTATIONS).predict(
        sample
    )


def comparison_rows(scratch: Path, side: int, columns: int) -> Iterator[Row]:
    files = saved_clouds(scratch, side, columns)
    name = f"compare, {side} a side in {columns} dimensions"
    peers: dict[str, Callable[[Points, Points], object]] = {
        "NumPy on BLAS": blas_test,
        "MMDAgg": partial(mmdagg, kernel="gaussian", number_bandwidths=len(BANDWIDTHS), B1=500, B2=499),
    }
    # It copies the whole kernel matrix for each permutation, which at the larger size takes minutes.
    if side <= 200 and find_spec("alibi_detect"):
        peers["alibi-detect"] = alibi_test
    ours = harness.library("detection", "compare", *files)
    for peer, test in peers.items():
        cost = harness.function(partial(test, *topic_clouds(side, columns)))
        yield Row(f"{name} (library)", ours, peer, cost, target_ratio=2)
    yield Row(name, harness.command("compare", *files))


def rows(scratch: Path) -> Iterator[Row]:
    for side in (200, 2000):
        ours = harness.library("detection", "mmd", *saved_clouds(scratch, side, 9))
        peer = harness.function(partial(numpy_mmd, *(x.astype(np.float64) for x in topic_clouds(side, 9))))
        yield Row(f"MMD window, {side} points (library)", ours, "NumPy", peer, target_ratio=5)
        yield from comparison_rows(scratch, side, 9)
        yield from comparison_rows(scratch, side, 384)
    reference = saved_clouds(scratch, 2000, 9)[0]
    for length in (20_000, 200_000):
        stream = saved_clouds(scratch, length, 9)[1]
        name = f"monitor, {length // 200} windows of 200"
        yield Row(f"{name} (library)", harness.library("detection", "monitor", reference, stream))
        yield Row(name, harness.command("monitor", reference, stream))
    for detector in ("kurtosis", "KS-radial", "k-NN", "MMD at median/4", "total persistence"):
        files = saved_clouds(scratch, 200, 9)
        yield Row(f"{detector}, a window of 200 (library)", harness.library("detection", detector, *files))
    yield Row(
        "compare, 20000 a side in 384 dimensions",
        harness.command("compare", *saved_clouds(scratch, 20_000, 384)),
    )
