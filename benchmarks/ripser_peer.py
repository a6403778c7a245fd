"""The inputs on which `scalelaw barcode` meets Ripser. As a script, checks that their barcodes agree.

Exits with 1 if any differs. The public clouds are included when SCALELAW_DATA names their folder.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from harness import BIN, DATA
from numpy.typing import NDArray

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Case:
    name: str
    path: Path
    max_dim: int = 1
    threshold: float | None = None
    layout: str = "point-cloud"
    target_ratio: float = 2

    def limit(self) -> list[str]:
        return [] if self.threshold is None else ["--threshold", str(self.threshold)]

    def ours(self) -> list[str]:
        layout = [] if self.layout == "point-cloud" else ["--distances"]
        return ["barcode", str(self.path), "--max-dim", str(self.max_dim), *self.limit(), *layout]

    def ripser(self) -> list[str]:
        return ["ripser", "--format", self.layout, "--dim", str(self.max_dim), *self.limit(), str(self.path)]


def saved(path: Path, points: Array) -> Path:
    np.savetxt(path, points, fmt="%.9g")
    return path


def annulus(count: int) -> Array:
    random = np.random.default_rng(1)
    radius, angle = random.uniform(0.2954, 1, count), random.uniform(0, 2 * np.pi, count)
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def cases(scratch: Path) -> Iterator[Case]:
    random = np.random.default_rng(2)
    yield Case("annulus, 1,200 points", saved(scratch / "annulus.txt", annulus(1200)), target_ratio=10)
    for count, dim in [(200, 9), (2000, 9), (1000, 384)]:
        path = saved(scratch / f"normal_{count}_{dim}.txt", random.normal(size=(count, dim)))
        yield Case(f"{count:,} normal points in {dim}-d", path)
    yield Case("200 normal points in 9-d, H2", scratch / "normal_200_9.txt", 2)
    cube = saved(scratch / "cube.txt", random.uniform(size=(20_000, 3)))
    yield Case("20,000 points in a cube, up to 0.08", cube, 1, 0.08, target_ratio=10)
    ratings = saved(scratch / "ratings.txt", random.integers(5, size=(1000, 4)).astype(float))
    yield Case("1,000 points of a 4-d grid, with repeats", ratings)
    if DATA is not None:
        clouds = DATA / "clouds"
        yield Case("dragon, 2,000 points", clouds / "dragon_vrip.ply.txt_2000_.txt", target_ratio=10)
        yield Case(
            "Klein bottle, 900 points", clouds / "klein_bottle_pointcloud_new_900.txt", target_ratio=10
        )
        yield Case("1,000 random points in 8-d", clouds / "random_point_cloud_1000_8_.txt")
        sphere = clouds / "sphere_3_192.lower_distance_matrix"
        yield Case("sphere, 192 points, H2", sphere, 2, layout="lower-distance")
        yield Case("O(3), 1,024 points, H2 up to 1.8", clouds / "o3_1024.txt", 2, 1.8)
        yield Case("projective plane, 13 points, H2", clouds / "projective_plane.csv", 2, layout="distance")


def output_of(words: list[str]) -> str:
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


def our_barcode(case: Case) -> list[Array]:
    result = json.loads(output_of([str(BIN / "scalelaw"), *case.ours(), "--format", "json"]))
    return [
        np.array([[birth, np.inf if death is None else death] for birth, death in bars]).reshape(-1, 2)
        for bars in result["diagrams"]
    ]


def ripser_barcode(case: Case) -> list[Array]:
    sections = output_of(case.ripser()).split("persistence intervals in dim")[1:]
    bar = re.compile(r"^ \[(\S+),(\S*) ?\)", re.MULTILINE)
    return [
        np.array([[float(birth), float(death or "inf")] for birth, death in bar.findall(text)]).reshape(-1, 2)
        for text in sections
    ]


def all_matched(first: Array, second: Array) -> bool:
    """Whether every bar of `first` has a partner of its own in `second`, but for those lost in rounding.

    Ripser computes in single precision and prints six digits, so ends agree to about 1e-5 of the scale.
    """
    ends = np.concatenate([first.ravel(), second.ravel()])
    slack = 1e-5 * ends[np.isfinite(ends)].max(initial=0)
    free = np.ones(len(second), dtype=bool)
    first, second = (np.minimum(bars, 1e300) for bars in (first, second))
    for bar in first[first[:, 1] - first[:, 0] > 2 * slack]:
        gaps = np.where(free, np.abs(second - bar).max(axis=1), np.inf)
        if gaps.min(initial=np.inf) > slack:
            return False
        free[gaps.argmin()] = False
    return True


def agrees(case: Case) -> bool:
    pairs = list(zip(our_barcode(case), ripser_barcode(case), strict=True))
    same = all(all_matched(ours, theirs) and all_matched(theirs, ours) for ours, theirs in pairs)
    counts = ", ".join(f"{len(ours)}/{len(theirs)}" for ours, theirs in pairs)
    print(f"{'same' if same else 'DIFFERENT'}: {case.name} (bars, ours/Ripser's: {counts})")
    return same


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        verdicts = [agrees(case) for case in cases(Path(folder))]
    sys.exit(0 if all(verdicts) else 1)
