"""Checks the paper "How fine a change can moments see?" and puts its theory to work.

Each command of the program is a function here. Its flags are keyword arguments, and its JSON keys are
attributes of the result. Bad input raises ValueError, and a result that cannot be had to the digits asked
for raises ArithmeticError.
"""

from ._claims import Figures, Report, explain, figures, list, verify  # noqa: F401
from ._core import version as __version__
from ._families import families, family, spectrum
from ._points import Monitor, barcode, compare, monitor
from ._result import Result
from ._theory import contrast, degree, resolve, shells

# `list` is left out, so that a star import does not hide the built-in one.
__all__ = [
    "Figures",
    "Monitor",
    "Report",
    "Result",
    "__version__",
    "barcode",
    "compare",
    "contrast",
    "degree",
    "explain",
    "families",
    "family",
    "figures",
    "monitor",
    "resolve",
    "shells",
    "spectrum",
    "verify",
]
