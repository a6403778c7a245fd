"""Level, power, scale estimate and run length of `scalelaw compare` and `monitor` on real embeddings.

    python benchmarks/shift_study.py level|dependent|power|scale|run-length|drift EMBEDDINGS.npy LABELS.txt

Prints a Markdown table. Reference and sample never share a row of the corpus, unless a cell says so.
The peers see the same trials: MMDAgg and MMD-FUSE from the package kerneltests.
"""

import argparse
import io
import json
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from harness import BIN
from kt.mmdagg import mmdagg
from kt.mmdfuse import mmdfuse
from numpy.typing import NDArray
from scipy.optimize import bisect
from scipy.signal import lfilter
from scipy.spatial.distance import pdist

Points = NDArray[np.float64]
Pair = tuple[Points, Points]
LEVEL = 0.05
SIDE = 200
STREAMS = ["independent", "AR 0.2", "AR 0.5", "AR 0.9", "topics in bursts of 5", "1% sent five times"]
SHUFFLED = "shuffled reference, "
STREAMS += [SHUFFLED + kind for kind in ("AR 0.2", "AR 0.5", "AR 0.9", "topics in bursts of 5")]
THINNED = "every third row as reference, "
STREAMS += [THINNED + "AR 0.5"]


class TooFewStretches(Exception):
    """The program refused a reference that is too short for its dependence."""


@dataclass
class Study:
    raw: Points
    points: Points
    labels: NDArray[np.str_]
    median: float
    trials: int
    random: np.random.Generator
    scratch: Path

    def draw(self, first: int = SIDE, second: int = SIDE, raw: bool = False) -> Pair:
        rows = self.random.choice(len(self.points), first + second, replace=False)
        drawn = (self.raw if raw else self.points)[rows]
        return drawn[:first], drawn[first:]

    def directions(self, count: int) -> Points:
        normal = self.random.normal(size=(count, self.points.shape[1]))
        return normal / np.linalg.norm(normal, axis=1, keepdims=True)

    def saved(self, name: str, points: Points) -> Path:
        np.save(self.scratch / name, points)
        return self.scratch / name

    def run(self, command: str, pair: Pair, *options: str) -> str:
        files = [self.saved("reference.npy", pair[0]), self.saved("sample.npy", pair[1])]
        seed = str(self.random.integers(2**32))
        words = [BIN / "scalelaw", command, *files, "--format", "json", "--threads", "1", "--seed", seed]
        done = subprocess.run([*map(str, words), *options], capture_output=True, text=True, check=False)
        if "independent stretches" in done.stderr:
            raise TooFewStretches
        if done.returncode not in (0, 1):
            raise RuntimeError(done.stderr)
        return done.stdout

    def compare(self, pair: Pair, *options: str) -> dict[str, Any]:
        return json.loads(self.run("compare", pair, *options))


def blob(study: Study, scale: float, mass: float) -> Pair:
    """The blob takes the place of the sample's first rows."""
    reference, sample = study.draw()
    count = max(3, int(mass * SIDE))
    radii = scale * study.median * study.random.random((count, 1)) ** (1 / sample.shape[1])
    sample[:count] = sample[study.random.integers(SIDE)] + radii * study.directions(count)
    return reference, sample


def clumps(study: Study, count: int) -> Pair:
    """Runs of four nearly equal rows, evenly spaced through the sample."""
    reference, sample = study.draw()
    for row in np.arange(count) * SIDE // count + 10:
        sample[row : row + 4] = sample[row] + 0.1 * study.median * study.directions(4)
    return reference, sample


def mean_shift(study: Study, size: float) -> Pair:
    reference, sample = study.draw()
    return reference, sample + size * study.median * study.directions(1)


def scale_shift(study: Study, factor: float) -> Pair:
    reference, sample = study.draw()
    return reference, factor * sample


def topic_shift(study: Study, share: float, raw: bool = False) -> Pair:
    """That share of the sample comes from one class alone."""
    rows = study.random.permutation(len(study.points))
    spare = rows[2 * SIDE :]
    extra = spare[study.labels[spare] == study.labels[spare[0]]][: int(share * SIDE)]
    rows[SIDE : SIDE + len(extra)] = extra
    points = study.raw if raw else study.points
    return points[rows[:SIDE]], points[rows[SIDE : 2 * SIDE]]


def attack_trials(study: Study, name: str) -> Iterator[Pair]:
    """An optimised attack takes up to a second, so each of its windows faces five references."""
    references = 5 if name.startswith(("adaptive", "mmd")) else 1
    while True:
        healthy, sample = study.draw(references * SIDE)
        window = study.saved("window.npy", sample)
        words = [BIN / "bench_attack", name, window, study.median, study.random.integers(2**32)]
        attacked = np.loadtxt(io.BytesIO(subprocess.check_output([str(word) for word in words])))
        for reference in np.split(healthy, references):
            yield reference, attacked


def repeated_rows(study: Study, distinct: int) -> Pair:
    pool = study.draw(distinct, 0)[0]
    return study.random.choice(pool, SIDE), study.random.choice(pool, SIDE)


def level_table(study: Study) -> Iterator[list[str]]:
    yield ["Healthy data", "p ≤ 0.05", "p ≤ 0.01"]
    cells: list[tuple[str, Callable[[], Pair], list[str]]] = [
        (f"{m} against {n}", partial(study.draw, m, n), [])
        for m, n in [(200, 200), (5, 5), (20, 8), (500, 20), (20, 500)]
    ]
    cells += [
        (f"200 against 200, from {k} distinct rows", partial(repeated_rows, study, k), []) for k in (3, 100)
    ]
    cells += [
        ("100 against 100, all columns", partial(study.draw, 100, 100, True), []),
        ("100 against 30, all columns, `--reduce 9`", partial(study.draw, 100, 30, True), ["--reduce", "9"]),
    ]
    for name, draw, options in cells:
        p_values = np.array([study.compare(draw(), *options)["p_value"] for _ in range(study.trials)])
        yield [name, f"{np.mean(p_values <= 0.05):.3f}", f"{np.mean(p_values <= 0.01):.3f}"]


def power_table(study: Study, only: str, seed: int) -> Iterator[list[str]]:
    yield ["Change", "`compare`", "MMDAgg", "MMD-FUSE"]
    cells: list[tuple[str, Callable[[], Pair]]] = [
        ("blob, ε = 0.15, f = 0.025", partial(blob, study, 0.15, 0.025)),
        ("five clumps of four rows", partial(clumps, study, 5)),
        ("shift: mean by 0.1 median", partial(mean_shift, study, 0.1)),
        ("shift: scale by 1.1", partial(scale_shift, study, 1.1)),
        ("shift: 15% more of one topic", partial(topic_shift, study, 0.15)),
        ("shift: the same, all columns", partial(topic_shift, study, 0.15, True)),
    ]
    attacks = [
        "collapse",
        "off-manifold",
        "covariance-preserving",
        "adaptive",
        "adaptive-converged",
        "mmd-aware",
    ]
    cells += [(f"attack: {name}", attack_trials(study, name).__next__) for name in attacks]
    for name, draw in cells:
        if not name.endswith(only) and not name.startswith(only):
            continue
        study.random = np.random.default_rng(seed)  # A cell then gives the same result when run alone.
        ours, peers = [], []
        for trial in range(study.trials):
            pair = draw()
            ours.append(study.compare(pair)["shift"])
            aggregated = mmdagg(*pair, alpha=LEVEL, B1=500, B2=500, seed=trial)
            peers.append([aggregated, mmdfuse(*pair, alpha=LEVEL, number_permutations=500, seed=trial)])
        yield [name, *(f"{power:.3f}" for power in [np.mean(ours), *np.mean(peers, axis=0)])]


def scale_table(study: Study) -> Iterator[list[str]]:
    yield [
        "ε",
        "f",
        "found",
        "`scale`/ε: median",
        "quartiles",
        "`mass`: median",
        "`rows` that are the blob's",
    ]
    for scale, mass in [(0.08, 0.025), (0.15, 0.025), (0.15, 0.1), (0.25, 0.05), (0.4, 0.15)]:
        results = [study.compare(blob(study, scale, mass)) for _ in range(study.trials)]
        found = [result for result in results if result["shift"]]
        low, middle, high = np.quantile(
            [r["scale"] / (scale * study.median) for r in found], [0.25, 0.5, 0.75]
        )
        hits = [r["change"] == "excess" and np.mean(np.array(r["rows"]) < mass * SIDE) for r in found]
        yield [
            *map(str, (scale, mass)),
            f"{len(found) / study.trials:.2f}",
            f"{middle:.2f}",
            f"{low:.2f}, {high:.2f}",
            f"{np.median([r['mass'] for r in found]):.3f}",
            f"{np.mean(hits):.2f}",
        ]


def stream(study: Study, kind: str, rows: NDArray[np.int64], length: int) -> Points:
    """A healthy stream of those rows of the corpus."""
    drawn = study.random.permutation(rows)[:length]

    if kind.startswith("AR"):
        correlation = float(kind.split()[-1])
        start = correlation * study.points[study.random.choice(rows, 1)]
        return lfilter([np.sqrt(1 - correlation**2)], [1, -correlation], study.points[drawn], 0, start)[0]
    if kind == "topics in bursts of 5":
        topics = np.repeat(study.labels[drawn[: length // 5 + 1]], 5)[:length]
        for topic in np.unique(topics):
            own = study.random.permutation(rows[study.labels[rows] == topic])
            drawn[topics == topic] = np.resize(own, np.sum(topics == topic))
    if kind == "1% sent five times":
        drawn = np.repeat(drawn, np.where(study.random.random(length) < 0.01, 5, 1))[:length]
    return study.points[drawn]


def stream_pair(study: Study, kind: str, first: int, second: int) -> Pair:
    """A long stream draws with replacement, since a cycle through the corpus would damp every drift."""
    if kind.startswith(SHUFFLED):
        reference, sample = stream_pair(study, kind.removeprefix(SHUFFLED), first, second)
        return study.random.permutation(reference), sample
    if kind.startswith(THINNED):
        reference, sample = stream_pair(study, kind.removeprefix(THINNED), 3 * first, second)
        return reference[::3], sample
    count = len(study.points)
    if first + second > count:
        rows, cut = study.random.integers(count, size=first + second), first
    else:
        rows, cut = study.random.permutation(count), max(first, count // 4)
    return stream(study, kind, rows[:cut], first), stream(study, kind, rows[cut:], second)


def dependent_table(study: Study, only: str) -> Iterator[list[str]]:
    yield ["Healthy stream", "Rows a side", "p ≤ 0.05", "Refused"]
    for kind in (kind for kind in STREAMS if kind.startswith(only)):
        for side in (200, 1000):
            shifts = []
            for _ in range(study.trials):
                with suppress(TooFewStretches):
                    shifts.append(study.compare(stream_pair(study, kind, side, side))["shift"])
            yield [kind, str(side), f"{np.mean(shifts):.3f}", f"{1 - len(shifts) / study.trials:.2f}"]


def alarms_of(study: Study, pair: Pair, window: int) -> NDArray[np.bool_]:
    lines = study.run("monitor", pair, "--window", str(window)).splitlines()
    return np.array([json.loads(line)["alarm"] for line in lines])


def run_length_table(study: Study, only: str, references: list[int]) -> Iterator[list[str]]:
    """Each trial is one reference, watched for 300 windows at the default run length of 100."""
    yield ["Healthy stream", "Reference", "Window", "Run length", "Most alarms", "Refused"]
    for kind in (kind for kind in STREAMS if kind.startswith(only)):
        for rows in references:
            window = rows // 10
            counts = []
            for _ in range(study.trials):
                with suppress(TooFewStretches):
                    counts.append(
                        alarms_of(study, stream_pair(study, kind, rows, 300 * window), window).sum()
                    )
            if not counts:
                yield [kind, str(rows), str(window), "", "", "1.00"]
                continue
            length = 300 / np.mean(counts)
            error = length * np.std(counts) / np.mean(counts) / np.sqrt(len(counts))
            shown = f"{length:.0f} ± {error:.0f}"
            refused = 1 - len(counts) / study.trials
            yield [kind, str(rows), str(window), shown, str(max(counts)), f"{refused:.2f}"]


def ewma_alarms(pair: Pair, window: int, weight: float, threshold: float) -> NDArray[np.bool_]:
    """Hotelling's statistic on an EWMA of the window means, which starts afresh after an alarm."""
    reference, rows = pair
    whitening = np.linalg.inv(np.linalg.cholesky(np.cov(reference.T))).T
    errors = (rows.reshape(-1, window, rows.shape[1]).mean(axis=1) - reference.mean(axis=0)) @ whitening
    average, alarms = np.zeros(rows.shape[1]), []
    for error in errors:
        average += weight * (error - average)
        alarms.append(window * average @ average > threshold)
        average *= not alarms[-1]
    return np.array(alarms)


def drift_table(study: Study) -> Iterator[list[str]]:
    """The EWMA's threshold gives it as many false alarms as the monitor has on the same healthy streams."""
    window, length = 200, 100
    healthy = [stream_pair(study, "independent", 2000, length * window) for _ in range(study.trials)]
    rate = np.mean([alarms_of(study, pair, window) for pair in healthy])

    def ewma(weight: float) -> Callable[[Pair], NDArray[np.bool_]]:
        def excess(threshold: float) -> float:
            return float(np.mean([ewma_alarms(pair, window, weight, threshold) for pair in healthy]) - rate)

        return partial(
            ewma_alarms, window=window, weight=weight, threshold=bisect(excess, 0.1, 30, xtol=0.01)
        )

    watchers: list[Callable[[Pair], NDArray[np.bool_]]] = [partial(alarms_of, study, window=window)]
    watchers += [ewma(0.1), ewma(0.2)]
    yield [f"Drift a window, in medians (false alarms: {rate:.4f})", "`monitor`", "EWMA 0.1", "EWMA 0.2"]
    for speed in (0.0005, 0.002, 0.01):
        delays = []
        for reference, rows in healthy:
            ramp = np.arange(len(rows))[:, None] / window * speed * study.median * study.directions(1)
            delays.append([1 + np.argmax([*watch((reference, rows + ramp)), True]) for watch in watchers])
        yield [str(speed), *(f"{delay:.1f}" for delay in np.mean(delays, axis=0))]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure compare and monitor on real embeddings.")
    parser.add_argument("table", choices=["level", "dependent", "power", "scale", "run-length", "drift"])
    parser.add_argument("embeddings", type=Path)
    parser.add_argument("labels", type=Path)
    parser.add_argument("--trials", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="only the cells whose name starts or ends so")
    parser.add_argument("--references", type=int, nargs="+", default=[500, 2000], help="rows, for run-length")
    arguments = parser.parse_args()

    raw = np.load(arguments.embeddings).astype(np.float64)
    centred = raw - raw.mean(axis=0)
    points = centred @ np.linalg.eigh(centred.T @ centred)[1][:, -9:]
    labels = np.array(arguments.labels.read_text(encoding="utf-8").splitlines())
    median = float(np.median(pdist(points[:: 1 + len(points) // 1500])))
    random = np.random.default_rng(arguments.seed)
    tables: dict[str, Callable[[Study], Iterator[list[str]]]] = {
        "level": level_table,
        "power": partial(power_table, only=arguments.only, seed=arguments.seed),
        "scale": scale_table,
        "run-length": partial(run_length_table, only=arguments.only, references=arguments.references),
        "dependent": partial(dependent_table, only=arguments.only),
        "drift": drift_table,
    }
    with tempfile.TemporaryDirectory() as scratch:
        study = Study(raw, points, labels, median, arguments.trials, random, Path(scratch))
        for index, cells in enumerate(tables[arguments.table](study)):
            print("|", " | ".join(cells), "|", flush=True)
            if index == 0:
                print("|" + "---|" * len(cells))


if __name__ == "__main__":
    main()
