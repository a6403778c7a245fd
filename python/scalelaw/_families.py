"""Families of test functions."""

from collections.abc import Iterable
from typing import Any

from . import _core
from ._flags import Parameters, Path, Profile, Real, Reals, flags_with_data
from ._result import Result


def family(
    names: str | Profile | None = None,
    /,
    *,
    scale: Real,
    mass: Real,
    formula: str | Profile | None = None,
    param: Parameters | None = None,
    whole_line: bool = False,
    samples: Any = None,
    file: Path | None = None,
    name: str | None = None,
    witness: bool = False,
    decades: int | None = None,
    degree_only: bool = False,
    threads: int | None = None,
) -> Result:
    """The certified degree, `detection.degree`, at which a family detects a point mass.

    The family is a built-in one's name, a `formula` in u, a table of `samples`, a `file`, or any function of
    u = x/scale. `param` gives each parameter a value or range (low, high), which a function gets by name.
    With `witness`, the result's `to_chebyshev()` is the detecting polynomial.

    >>> family(lambda u: (1 - u * u) ** 4, scale=0.1, mass=1e-6).detection.degree
    830
    """
    with flags_with_data(locals()) as given:
        return Result(_core.family(given))


def families(
    *names: str,
    scale: Reals | None = None,
    mass: Reals | None = None,
    formula: str | Profile | None = None,
    param: Parameters | None = None,
    whole_line: bool = False,
    samples: Any = None,
    file: Path | None = None,
    name: str | None = None,
    witness: bool = False,
    threads: int | None = None,
) -> Result:
    """The `ranking` of the built-in families, or of those named, and of your own as for `family`."""
    with flags_with_data(locals()) as given:
        return Result(_core.families(given))


def spectrum(
    names: str | Profile | None = None,
    /,
    *,
    scale: Real,
    index: int | str | Iterable[int],
    basis: str | None = None,
    digits: int | None = None,
    mass: Real | None = None,
    formula: str | Profile | None = None,
    param: Parameters | None = None,
    whole_line: bool = False,
    samples: Any = None,
    file: Path | None = None,
    name: str | None = None,
    threads: int | None = None,
) -> Result:
    """A test function's `coefficients` in the "fourier" or the "chebyshev" basis."""
    with flags_with_data(locals()) as given:
        return Result(_core.spectrum(given))
