"""The sharp law, Gauss shells and the Legendre resolution."""

from collections.abc import Iterable

from . import _core
from ._flags import Path, Real, Reals, flags
from ._result import Result


def degree(
    *,
    scale: Reals | None = None,
    mass: Reals | None = None,
    degree: int | Iterable[int] | None = None,
    width: Reals | None = None,
    at: Reals | None = None,
    domain: str | None = None,
    dim: int | None = None,
    witness: bool = False,
    digits: int | None = None,
    threads: int | None = None,
) -> Result:
    """From two of scale, mass and degree, find the third: `sharp`, `hidden_mass` or `finest_scale`.

    The mass lies within `width` of the place `at`, in the "ball", the "cube" or the "sphere". With lists, the
    result has `rows`. `witness` adds the test polynomial and the two measures.

    >>> degree(scale=0.1, mass=1e-6).sharp
    152
    """
    return Result(_core.degree(flags(locals())))


def contrast(*, scale: Real, degree: int, digits: int | None = None, threads: int | None = None) -> Result:
    """The greatest `contrast` of a polynomial of that degree, and the `hidden_mass` that it can miss."""
    return Result(_core.contrast(flags(locals())))


def shells(
    *,
    count: int,
    dim: int | None = None,
    law: str | None = None,
    moments: Path | None = None,
    digits: int | None = None,
    threads: int | None = None,
) -> Result:
    """The `radii` and `weights` of the spheres that share the most moments with a radial law.

    The law is the "ball", the "gaussian", or the one whose moments a file lists.
    """
    return Result(_core.shells(flags(locals())))


def resolve(
    *,
    scale: Reals,
    count: int | None = None,
    threshold: Real | None = None,
    relative: bool = False,
    threads: int | None = None,
) -> Result:
    """The degree at which Legendre coefficients tell a ring from a disk. Several scales add a fit."""
    return Result(_core.resolve(flags(locals())))
