"""Timing tools for the benchmark modules.

A module `bench_TOPIC.py` defines `rows(scratch: Path) -> Iterator[Row]`; `run.py` prints them all.
"""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BIN = Path(os.environ.get("SCALELAW_BIN", ROOT / "build/release/bin"))
DATA = Path(os.environ["SCALELAW_DATA"]) if "SCALELAW_DATA" in os.environ else None

Words = Sequence[str | int | float | Path]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float | None = None


@dataclass(frozen=True)
class Row:
    """Our cost on one and on two threads, beside a peer's or a budget."""

    name: str
    ours: tuple[Cost, Cost]
    peer_name: str = ""
    peer: Cost | None = None
    target_ratio: float | None = None
    budget_seconds: float | None = None


def _best(measure: Callable[[], Cost]) -> Cost:
    """The fastest of up to five runs, or of as many as start within a second."""
    start = time.perf_counter()
    costs = [measure()]
    while len(costs) < 5 and time.perf_counter() - start < 1:
        costs.append(measure())
    return min(costs, key=lambda cost: cost.seconds)


def _run(words: Words, reports_seconds: bool) -> Cost:
    # GNU time reports the child's own peak; a child of this process would inherit Python's.
    with tempfile.NamedTemporaryFile("r") as usage, tempfile.TemporaryFile() as output:
        command = ["/usr/bin/time", "-q", "-f", "%M", "-o", usage.name, *map(str, words)]
        start = time.perf_counter()
        status = subprocess.run(command, stdout=output, check=False).returncode
        seconds = time.perf_counter() - start
        if status not in (0, 1):  # 1 is a verdict, such as a detected shift.
            raise subprocess.CalledProcessError(status, command)
        if reports_seconds:
            output.seek(0)
            seconds = json.load(output)["seconds"]
        return Cost(seconds, int(usage.read()) / 1024)


def process(words: Words) -> Cost:
    """A whole process."""
    return _best(lambda: _run(words, reports_seconds=False))


def self_timed(words: Words) -> Cost:
    """A program that times its own work and prints {"seconds": ...}."""
    return _best(lambda: _run(words, reports_seconds=True))


def function(work: Callable[[], object]) -> Cost:
    """A Python call, repeated for 0.2 s a run as timed_call.hpp repeats ours."""

    def measure() -> Cost:
        seconds: list[float] = []
        while sum(seconds) < 0.2:
            start = time.perf_counter()
            work()
            seconds.append(time.perf_counter() - start)
        return Cost(min(seconds))

    return _best(measure)


def once(work: Callable[[], object]) -> Cost:
    """A Python call that is too long to repeat."""
    start = time.perf_counter()
    work()
    return Cost(time.perf_counter() - start)


def command(*words: str | float | Path) -> tuple[Cost, Cost]:
    """`scalelaw WORDS`, on one and on two threads."""
    one, two = (process([BIN / "scalelaw", *words, "--threads", threads]) for threads in (1, 2))
    return one, two


def library(program: str, *words: str | float | Path) -> tuple[Cost, Cost]:
    """`bench_PROGRAM THREADS WORDS` (see timed_call.hpp), on one and on two threads."""
    one, two = (self_timed([BIN / f"bench_{program}", threads, *words]) for threads in (1, 2))
    return one, two
