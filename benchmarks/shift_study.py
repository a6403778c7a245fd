"""Level, power, scale estimate and run length of `scalelaw compare` and `monitor` on real embeddings.

    python benchmarks/shift_study.py level|power|scale|run-length EMBEDDINGS.npy LABELS.txt

Prints a Markdown table. Reference and sample never share a row of the corpus, unless a cell says so.
The peers see the same trials: MMDAgg from the package kerneltests, and MMD at the median bandwidth.
"""

import argparse
import io
import json
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from harness import BIN
from kt.mmdagg import mmdagg
from numpy.typing import NDArray
from scipy.spatial.distance import pdist, squareform

Points = NDArray[np.float64]
Pair = tuple[Points, Points]
LEVEL = 0.05
SIDE = 200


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


def median_mmd_rejects(pair: Pair, random: np.random.Generator) -> bool:
    squared = pdist(np.vstack(pair), "sqeuclidean")
    kernel = squareform(np.exp(-squared / (2 * np.median(squared)))).astype(np.float32)
    signs = np.tile(np.repeat(np.array([-1, 1], np.float32), SIDE), (1000, 1))
    signs[1:] = random.permuted(signs[1:], axis=1)
    statistics = np.einsum("ij,ij->i", signs @ kernel, signs)
    return bool(np.mean(statistics >= statistics[0]) <= LEVEL)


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
    yield ["Change", "`compare`", "MMDAgg", "median MMD"]
    cells: list[tuple[str, Callable[[], Pair]]] = [
        ("blob, ε = 0.15, f = 0.025", partial(blob, study, 0.15, 0.025)),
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
            peers.append([aggregated, median_mmd_rejects(pair, study.random)])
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


def healthy_windows(study: Study, rows: NDArray[np.int64], window: int, stay: float) -> Iterator[Points]:
    """Independent windows of the given rows. With probability `stay` a row is of the last one's class."""
    while True:
        if stay == 0:
            yield study.points[study.random.choice(rows, window, replace=False)]
            continue
        spare = study.random.choice(rows, 10 * window, replace=False).tolist()
        drawn = [spare.pop()]
        for stays in study.random.random(window - 1) < stay:
            same = (k for k, row in enumerate(spare) if study.labels[row] == study.labels[drawn[-1]])
            drawn.append(spare.pop(next(same) if stays else -1))
        yield study.points[drawn]


def windows_until(alarms: int, reference: Path, windows: Iterator[Points], run_length: int) -> int:
    """Feeds a live monitor through a pipe until it has raised so many alarms."""
    window = next(windows)
    options = ["--window", len(window), "--run-length", run_length, "--threads", 1]
    words = [str(word) for word in [BIN / "scalelaw", "monitor", reference, "-", *options]]
    count = 0
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as monitor:
        assert monitor.stdin and monitor.stdout
        lines = ("%.7g " * window.shape[1] + "\n") * len(window)
        while alarms > 0:
            monitor.stdin.write(lines % tuple(next(windows).ravel().tolist()))
            monitor.stdin.flush()
            alarms -= json.loads(monitor.stdout.readline())["alarm"]
            count += 1
    return count


def run_length_table(study: Study, cell: list[int] | None) -> Iterator[list[str]]:
    yield [
        "Reference",
        "Window",
        "Same class as last row",
        "Asked",
        "Mean run length",
        "Runs",
        "By reference",
    ]
    runs_per_reference = 10
    cells = [(500, 50, 0, 100), (500, 50, 0, 20), (500, 50, 0.2, 100), (500, 50, 0.5, 100)]
    if cell:
        cells = [(cell[0], cell[1], 0, cell[2])]
    for rows, window, stay, asked in cells:
        means = []
        for _ in range(-(-study.trials // runs_per_reference)):
            order = study.random.permutation(len(study.points))
            reference = study.saved("reference.npy", study.points[order[:rows]])
            windows = healthy_windows(study, order[rows:], window, stay)
            means.append(windows_until(runs_per_reference, reference, windows, asked) / runs_per_reference)
        error = np.std(means, ddof=1) / np.sqrt(len(means))
        low, high = np.quantile(means, [0.1, 0.9])
        yield [
            *map(str, (rows, window, stay, asked)),
            f"{np.mean(means):.0f} ± {error:.0f}",
            str(len(means) * runs_per_reference),
            f"{low:.0f} to {high:.0f}",
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure compare and monitor on real embeddings.")
    parser.add_argument("table", choices=["level", "power", "scale", "run-length"])
    parser.add_argument("embeddings", type=Path)
    parser.add_argument("labels", type=Path)
    parser.add_argument("--trials", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="only the power cells whose name starts or ends so")
    parser.add_argument(
        "--cell", type=int, nargs=3, help="one run-length cell: reference, window, run length"
    )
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
        "run-length": partial(run_length_table, cell=arguments.cell),
    }
    with tempfile.TemporaryDirectory() as scratch:
        study = Study(raw, points, labels, median, arguments.trials, random, Path(scratch))
        for index, cells in enumerate(tables[arguments.table](study)):
            print("|", " | ".join(cells), "|", flush=True)
            if index == 0:
                print("|" + "---|" * len(cells))


if __name__ == "__main__":
    main()
