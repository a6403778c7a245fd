"""Runs each command at its limits on size and just past them, under a cap on memory and time.

The arguments may choose among the groups theory, families and data.
Prints a Markdown table, and exits with 1 if any run ends otherwise than it should.
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from harness import BIN, Cost
from numpy.typing import NDArray
from run import cost_text

MEMORY_CAP = 5 << 30
SECONDS_AT_LIMIT = 1200
SECONDS_TO_REFUSE = 5


@dataclass(frozen=True)
class Limit:
    """Two command lines, whose files are in the working folder. The second must be refused for the cause."""

    name: str
    at: str
    past: str
    cause: str


def theory_limits(folder: Path) -> Iterator[Limit]:
    shells = "shells --dim 1e6 --count"
    yield Limit(
        "100,000 shells at 200 digits",
        f"{shells} 1e5 --digits 200",
        f"{shells} 1e5 --digits 201",
        "at most 20000000",
    )
    yield Limit(
        "2000 shells at 10,000 digits",
        f"{shells} 2e3 --digits 1e4",
        f"{shells} 1 --digits 10001",
        "--digits must be",
    )
    for count in (201, 202):
        (folder / f"moments{count}").write_text("".join(f"1/{k + 1}\n" for k in range(count)))
    listed = "shells --count 100 --moments moments"
    yield Limit("201 listed moments", f"{listed}201", f"{listed}202", "limit of 201")
    contrast = "contrast --scale 0.1 --digits 1e4 --degree"
    yield Limit(
        "Contrast at degree 10¹²", f"{contrast} 1e12", f"{contrast} 1000000000001", "--degree must be"
    )
    degree = "degree --mass 1e-6 --at 0.5 --scale"
    yield Limit(
        "Degree near 10,000 off the centre", f"{degree} 0.00132", f"{degree} 0.001", "limited to 10000"
    )
    yield Limit(
        "A witness near degree 2000",
        f"{degree} 0.0066 --witness",
        f"{degree} 0.006 --witness",
        "limited to 2000",
    )
    resolve = "resolve --scale 0.001 --count"
    yield Limit("1024 features", f"{resolve} 1024", f"{resolve} 1025", "--count must be")
    verify = "verify annulus.sampled --digits 1000 --replicates"
    yield Limit(
        "10,000 replicates of `annulus.sampled`", f"{verify} 1e4", f"{verify} 10001", "--replicates must be"
    )


def family_limits(folder: Path) -> Iterator[Limit]:
    family = "family kaiser-bessel --degree-only --scale 0.1 --mass"
    yield Limit("A family at mass 1e-200", f"{family} 1e-200", f"{family} 1e-201", "at least 1e-200")
    gaussian = "family gaussian --degree-only --mass 1e-6 --scale"
    yield Limit("A family near degree 10⁶", f"{gaussian} 2.6e-5", f"{gaussian} 1e-5", "limit of 1000000")
    formula = "family --scale 0.1 --mass 1e-6 --formula (1-u^2)^4*(1"
    term = "+cos(u)"
    yield Limit(
        "A formula of 2000 characters",
        f"{formula}{term * 283})",
        f"{formula}{term * 284})",
        "2000 characters",
    )
    spectrum = "spectrum mollifier --scale 0.1 --index"
    yield Limit(
        "Coefficient 10⁶ at scale 0.1",
        f"{spectrum} 1e6",
        f"{spectrum.replace('0.1', '0.2')} 1e6",
        "limit of the index",
    )
    yield Limit(
        "10,000 coefficients at 1000 digits",
        f"{spectrum} 1:1e4 --digits 1000",
        f"{spectrum} 0:1e4",
        "up to 10000 indices",
    )
    expectation = "[[expect]]\nscale = 0.1\nmass = 1e-3\nmax_degree = 999\n"
    for count in (20_000, 20_001):
        (folder / f"family{count}").write_text('formula = "(1-u^2)^4"\n' + expectation * count)
    yield Limit(
        "A family file of 20,000 full stops",
        "verify --file family20000",
        "verify --file family20001",
        "20000 full stops",
    )


def data_limits(folder: Path) -> Iterator[Limit]:
    random = np.random.default_rng(1)

    def saved(points: NDArray[np.generic]) -> str:
        name = f"{random.integers(2**62)}.npy"
        np.save(folder / name, points)
        return name

    def cube(rows: int, columns: int) -> str:
        return saved(random.uniform(size=(rows, columns)))

    table = random.integers(256, size=(2**19 + 1, 512), dtype=np.uint8)
    window = f"{saved(table[:50])} --window 50"
    yield Limit(
        "2²⁸ numbers",
        f"monitor {saved(table[1:])} {window}",
        f"monitor {saved(table)} {window}",
        "268435456 numbers",
    )
    for extra in (0, 1):
        (folder / f"line{extra}").write_text("".join(f"{x} " * (2**23 + extra) + "\n" for x in (1, 2)))
    yield Limit("Lines of 16 MiB", "barcode line0", "barcode line1", "16777216 bytes")
    barcode = "barcode --threshold 0.05"
    yield Limit(
        "65,535 points up to 0.05",
        f"{barcode} {cube(65_535, 3)}",
        f"{barcode} {cube(65_536, 3)}",
        "limit of 65535",
    )
    yield Limit(
        "A barcode in 4 GiB", f"barcode {cube(30_000, 3)}", f"barcode {cube(45_000, 3)}", "limit of 4 GiB"
    )
    long, short = cube(250_000, 9), cube(200, 9)
    compare = f"compare {long}"
    yield Limit(
        "500,000 rows in 9-d",
        f"{compare} {cube(250_000, 9)}",
        f"{compare} {cube(250_001, 9)}",
        "limit of 500000",
    )
    permuted = f"compare {short} {cube(200, 9)} --permutations"
    yield Limit(
        "999,999 permutations of 400 rows", f"{permuted} 999999", f"{permuted} 1e6", "--permutations must be"
    )
    monitor = f"monitor {long} {cube(2000, 9)}"
    yield Limit("Windows of 2000", f"{monitor} --window 2000", f"{monitor} --window 2001", "--window must be")
    yield Limit(
        "Run length 10,000",
        f"{monitor} --run-length 1e4",
        f"{monitor} --run-length 10001",
        "--run-length must be",
    )


def capped(line: str, seconds: int, statuses: tuple[int, ...], folder: Path, cause: str = "") -> str:
    """The cost, in the steps of 10 ms that GNU time resolves, or what went wrong."""
    usage = folder / "usage"
    caps = ["prlimit", f"--as={MEMORY_CAP}", "timeout", str(seconds)]
    words = ["/usr/bin/time", "-q", "-f", "%e %M", "-o", str(usage), *caps, str(BIN / "scalelaw")]
    done = subprocess.run(
        words + line.split(), cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False
    )
    message = done.stderr.decode().strip()
    if done.returncode not in statuses or cause not in message or "out of memory" in message:
        return f"**status {done.returncode}**: {message}"
    elapsed, kilobytes = usage.read_text().split()
    return cost_text(Cost(max(float(elapsed), 0.01), int(kilobytes) / 1024))


def main() -> None:
    print("| Limit | At it | Refusal past it |\n|---|---|---|")
    failed = False
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        groups = {"theory": theory_limits, "families": family_limits, "data": data_limits}
        for group in sys.argv[1:] or groups:
            for limit in groups[group](folder):
                at = capped(limit.at, SECONDS_AT_LIMIT, (0, 1), folder)
                past = capped(limit.past, SECONDS_TO_REFUSE, (2,), folder, limit.cause)
                print(f"| {limit.name} | {at} | {past} |", flush=True)
                failed = failed or "status" in at + past
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
