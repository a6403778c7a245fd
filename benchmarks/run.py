"""Runs the benchmark modules named on the command line, or all of them, and prints a Markdown table each."""

import importlib
import sys
import tempfile
from pathlib import Path

from harness import Cost, Row

HEADER = (
    "| Job | 1 thread | 2 threads | Peer | Ratio, 1 thread | Ratio, 2 threads | Target |\n"
    "|---|---|---|---|---|---|---|"
)


def seconds_text(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def cost_text(cost: Cost) -> str:
    memory = "" if cost.megabytes is None else f", {cost.megabytes:.0f} MB"
    return seconds_text(cost.seconds) + memory


def target_text(row: Row) -> str:
    """A ratio is judged on one thread first; a budget on two, as the program runs by default."""
    one, two = row.ours
    if row.peer is not None and row.target_ratio is not None:
        met_with = [row.peer.seconds >= row.target_ratio * cost.seconds for cost in (one, two)]
        verdict = "met" if met_with[0] else "met on 2 threads" if met_with[1] else "**missed**"
        return f"{row.target_ratio:g}×: {verdict}"
    if row.budget_seconds is not None:
        verdict = "met" if two.seconds <= row.budget_seconds else "**missed**"
        return f"{seconds_text(row.budget_seconds)}: {verdict}"
    return ""


def row_text(row: Row) -> str:
    peer_cells = ["", "", ""]
    if row.peer is not None:
        ratios = [row.peer.seconds / cost.seconds for cost in row.ours]
        peer_cells = [
            f"{row.peer_name}: {cost_text(row.peer)}",
            *(f"{ratio:.0f}" if ratio >= 10 else f"{ratio:.2f}" for ratio in ratios),
        ]
    return "| " + " | ".join([row.name, *map(cost_text, row.ours), *peer_cells, target_text(row)]) + " |"


def main() -> None:
    available = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    topics = sys.argv[1:] or available
    if unknown := set(topics) - set(available):
        sys.exit(f"no benchmark named {', '.join(sorted(unknown))}; there are {', '.join(available)}")
    for topic in topics:
        print(f"\n### {topic.capitalize()}\n\n{HEADER}")
        with tempfile.TemporaryDirectory() as scratch:
            for row in importlib.import_module(f"bench_{topic}").rows(Path(scratch)):
                print(row_text(row), flush=True)


if __name__ == "__main__":
    main()
