"""The degree search in NumPy and SciPy, and Fourier coefficients in mpmath.

As a program: `families_peer.py NAME SCALE MASS` prints the degree.
"""

import math
import sys
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy import fft, optimize, special

Array = NDArray[np.float64]
Profile = Callable[[Array], Array]


def mollifier(u: Array) -> Array:
    return np.exp(u * u / (u * u - 1))


def quartic(u: Array) -> Array:
    return (1 - u * u) ** 4


def kaiser_bessel(beta: float) -> Profile:
    return lambda u: (special.i0(beta * np.sqrt(1 - u * u)) - 1) / (special.i0(beta) - 1)


def tails(profile: Profile, scale: float, half: int) -> Array:
    """Entry j is the sum of |a_k| from k = 2j on. Only the support is sampled, and only its right half."""
    count = int(2 * half * math.asin(scale) / math.pi + 0.5)
    u = np.sin((np.arange(count) + 0.5) * (math.pi / (2 * half))) / scale
    sizes: Array = np.abs(fft.dct(profile(u), n=half)) / half
    return np.cumsum(sizes[::-1])[::-1]


def first_grid(scale: float, mass: float) -> int:
    return 1 << math.ceil(math.log2(2.5 * math.acosh(1 / mass) / math.atanh(scale)))


def degree(profile: Profile, scale: float, mass: float) -> int:
    """Doubles the grid until two agree, and what the last octave leaves in doubt cannot change the degree."""
    half = first_grid(scale, mass)
    coarse = tails(profile, scale, half)
    while True:
        half *= 2
        fine = tails(profile, scale, half)
        index = int(np.argmax(fine < mass))
        if 0 < index < half // 2:
            doubt = 3 * fine[half // 2] + abs(fine[index] - coarse[index])
            if fine[index] + doubt < mass <= fine[index - 1] - doubt:
                return 2 * index - 1
        coarse = fine


def best_kaiser_degree(scale: float, mass: float) -> int:
    """A scan and Brent's method on a grid just fine enough to find the best beta, then the degree."""
    half = 16 * first_grid(scale, mass)

    def smooth_degree(beta: float) -> float:
        tail = tails(kaiser_bessel(beta), scale, half)
        tail = tail + tail[half // 2]
        if tail[-1] >= mass:
            return half * (1 + math.log(tail[-1] / mass))
        index = int(np.argmax(tail < mass))
        return index - math.log(mass / tail[index]) / math.log(tail[index - 1] / tail[index])

    scan = [20 * step / 6 - math.log(mass) for step in range(7)]
    best = min(range(1, 6), key=lambda i: smooth_degree(scan[i]))
    found = optimize.minimize_scalar(
        smooth_degree, bounds=(scan[best - 1], scan[best + 1]), options={"xatol": 0.01}
    )
    return degree(kaiser_bessel(found.x), scale, mass)


def best_degree(name: str, scale: float, mass: float) -> int:
    if name == "kaiser-bessel":
        return best_kaiser_degree(scale, mass)
    return degree(mollifier if name == "mollifier" else quartic, scale, mass)


def mollifier_coefficients(scale: str, indices: range, digits: int) -> list[str]:
    """By mpmath's tanh-sinh rule, on pieces of about ten waves."""
    import mpmath

    values = []
    with mpmath.workdps(digits + 20):
        for index in indices:
            omega = mpmath.pi * index * mpmath.mpf(scale)
            integral = mpmath.quad(
                lambda u, w=omega: mpmath.exp(u * u / (u * u - 1)) * mpmath.cos(w * u) if u < 1 else 0,
                mpmath.linspace(0, 1, 2 + int(omega / 64)),
            )
            values.append(mpmath.nstr(mpmath.mpf(scale) * integral, digits, strip_zeros=False))
    return values


if __name__ == "__main__":
    print(best_degree(sys.argv[1], float(sys.argv[2]), float(sys.argv[3])))
