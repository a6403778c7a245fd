"""The prover on published inequalities, against the Interval tactic of Coq, without start-up on either side.

The tactic needs closed ranges that keep clear of the places where the two sides touch. It is timed with plain
bisection, with derivatives and with Taylor models, and its fastest proof counts, without the final `Qed`.
"""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from harness import Cost, Row, library

INEQUALITIES = [
    ("Jordan", "0.01", "1.5", "2*x/pi", "sin(x)"),
    ("Kober", "0.01", "1.5", "1 - 2*x/pi", "cos(x)"),
    ("Huygens", "0.01", "1.5", "3*x", "2*sin(x) + tan(x)"),
    ("Wilker", "0.01", "1.5", "2", "(sin(x)/x)^2 + tan(x)/x"),
    ("Cusa", "0.01", "1.5", "sin(x)/x", "(2 + cos(x))/3"),
    ("Adamović-Mitrinović", "0.01", "1.5", "cos(x)", "(sin(x)/x)^3"),
    ("Wu-Srivastava", "0.1", "1.5", "2", "(x/sin(x))^2 + x/tan(x)"),
    ("Redheffer", "0.01", "3", "(pi^2 - x^2)/(pi^2 + x^2)", "sin(x)/x"),
    ("Becker-Stark, lower", "0.01", "1.5", "8/(pi^2 - 4*x^2)", "tan(x)/x"),
    ("Becker-Stark, upper", "0.01", "1.5", "tan(x)/x", "pi^2/(pi^2 - 4*x^2)"),
    ("Stečkin", "0.01", "1.5", "4*x/(pi*(pi - 2*x))", "tan(x)"),
    ("Shafer", "0.01", "100", "3*x/(1 + 2*sqrt(1 + x^2))", "atan(x)"),
    ("Shafer, quadratic", "0.1", "10", "8*x/(3 + sqrt(25 + 80*x^2/3))", "atan(x)"),
    ("Fink, for the arctangent", "0.01", "100", "atan(x)", "pi*x/(1 + 2*sqrt(1 + x^2))"),
    ("Lazarević", "0.1", "5", "(exp(x) + exp(-x))/2", "((exp(x) - exp(-x))/(2*x))^3"),
    ("Napier", "0.01", "100", "x/(1 + x)", "ln(1 + x)"),
    ("Topsøe, lower", "0.01", "100", "2*x/(2 + x)", "ln(1 + x)"),
    ("Topsøe, upper", "0.01", "100", "ln(1 + x)", "x*(6 + x)/(6 + 4*x)"),
    ("Karamata", "1.01", "100", "ln(x)/(x - 1)", "1/sqrt(x)"),
    ("Bernoulli", "0.01", "10", "1 + 7*x", "(1 + x)^7"),
    ("Hoeffding", "0.01", "5", "(exp(x) + exp(-x))/2", "exp(x^2/2)"),
    ("Pinsker, for a fair coin", "0.51", "0.99", "2*(x - 1/2)^2", "x*ln(2*x) + (1 - x)*ln(2 - 2*x)"),
]
METHODS = ("", ", i_autodiff x", ", i_taylor x")


def coq_cost(scratch: Path, low: str, high: str, less: str, more: str) -> Cost | None:
    difference = re.sub(r"([a-z]+)\(([^()]*)\)", r"(\1 (\2))", f"({more}) - ({less})").replace("pi", "PI")
    attempts = "".join(
        f"Goal forall x, {low} <= x <= {high} -> 0 < {difference}.\nintros.\n"
        f'try (time "proof" timeout 2 interval with (i_bisect x, i_depth 30{method})).\nAbort.\n'
        for method in 2 * METHODS
    )
    source = scratch / "inequality.v"
    source.write_text(f"Require Import Reals Interval.Tactic.\nOpen Scope R_scope.\n{attempts}")
    output = subprocess.run(["coqc", source], check=True, capture_output=True, text=True).stdout
    seconds = re.findall(r"ran for ([\d.]+) secs .*\(success\)", output)
    return Cost(min(map(float, seconds))) if seconds else None


def rows(scratch: Path) -> Iterator[Row]:
    for name, low, high, less, more in INEQUALITIES:
        ours = library("prover", f"[{low}, {high}]", f"{less} < {more}")
        yield Row(f"{name} on [{low}, {high}]", ours, "Interval", coq_cost(scratch, low, high, less, more), 2)
