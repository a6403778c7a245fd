"""`figures`, which may take no longer than `verify`; each figure alone; and the HTML report."""

from collections.abc import Iterator
from pathlib import Path

from harness import DATA, ROOT, Row, command, library


def rows(scratch: Path) -> Iterator[Row]:
    def figures(*words: str | Path) -> tuple[str | Path, ...]:
        return ("figures", *words, "--output", scratch / "figures")

    verify = command("verify")
    yield Row("verify", verify, budget_seconds=10)
    yield Row("figures: all", command(*figures()), "verify", verify[0], target_ratio=1)
    yield Row("verify --format html", command("verify", "--format", "html"))
    for name in sorted(path.stem for path in (ROOT / "figures").glob("*.csv")):
        if name not in ("detectors", "bandwidth"):
            yield Row(f"figures: {name}", command(*figures(name)))
    yield Row("figures: scale-law, own formula", command(*figures("scale-law", "--formula", "(1-u^2)^8")))
    yield Row("data_of: scale-law", library("figures", "scale-law"))
    for replicates in (3, 30):
        yield Row(f"data_of: tradeoff, {replicates} replicates", library("figures", "tradeoff", replicates))
    if DATA:
        corpus = ("--embeddings", DATA / "bbc_minilm_1735x384.npy", "--labels", DATA / "bbc_labels.txt")
        for name in ("detectors", "bandwidth"):
            yield Row(f"figures: {name}, 1,735 × 384", command(*figures(name, *corpus)))
