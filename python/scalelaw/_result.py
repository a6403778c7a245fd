"""The result of a command."""

from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.polynomial import Chebyshev

# Under these keys, text is a name or a sentence even if it looks like a number.
_TEXT = frozenset(
    {"family", "profile", "id", "section", "statement", "name", "printed", "version", "reason", "files"}
    | {"columns", "columns_read", "column", "labels"}
)


def _converted(value: Any, key: str) -> Any:
    if isinstance(value, dict):
        if key in ("parameters", "counterexample"):
            return {name: _converted(number, "") for name, number in value.items()}
        return Result(value)
    if isinstance(value, list):
        return [_converted(item, key) for item in value]
    if isinstance(value, str) and key not in _TEXT and value.lstrip("-")[:1].isdigit():
        try:
            return Fraction(value) if "/" in value else Decimal(value)
        except (ArithmeticError, ValueError):
            return value
    return value


class Result:
    """The program's JSON, with its keys as attributes. High-precision numbers are Decimals or Fractions."""

    def __init__(self, json: dict[str, Any]) -> None:
        self._json = json

    def __getattr__(self, key: str) -> Any:
        if key.startswith("_") or key not in self._json:
            raise AttributeError(f"this result has no '{key}'")
        value = self.__dict__[key] = _converted(self._json[key], key)
        return value

    def __dir__(self) -> list[str]:
        return [*self._json, *super().__dir__()]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self._json == other._json

    def __repr__(self) -> str:
        from ._display import summary

        return summary(self._json)

    def _repr_html_(self) -> str | None:
        from ._display import tables

        return tables(self._json)

    def to_dict(self) -> dict[str, Any]:
        """What the program prints with `--format json`."""
        return self._json

    def to_chebyshev(self) -> "Chebyshev":
        """A family's detecting polynomial, with its coefficients rounded to doubles."""
        from numpy.polynomial import Chebyshev

        detection = self._json.get("detection", self._json)
        if not detection or "coefficients" not in detection or "detects_above" not in detection:
            raise ValueError("this needs a family that detects the mass, and witness=True")
        return Chebyshev([float(coefficient) for coefficient in detection["coefficients"]])
