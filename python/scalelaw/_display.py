"""Results and progress on a terminal and in a notebook."""

import reprlib
import sys
from html import escape
from typing import Any

_SHORT = reprlib.Repr()
_SHORT.maxstring, _SHORT.maxdict = 60, 8


def show_progress(line: str) -> None:
    if sys.stderr is not None and ("ipykernel" in sys.modules or sys.stderr.isatty()):
        print(line, end="", file=sys.stderr, flush=True)


def summary(json: dict[str, Any]) -> str:
    return "Result(" + ", ".join(f"{key}={_SHORT.repr(value)}" for key, value in json.items()) + ")"


def _flat(json: dict[str, Any]) -> dict[str, Any]:
    cells: dict[str, Any] = {}
    for key, value in json.items():
        inner = _flat(value) if isinstance(value, dict) and key != "parameters" else None
        cells |= {key: value} if inner is None else {f"{key}.{name}": cell for name, cell in inner.items()}
    return cells


def _row(cells: list[Any], tag: str = "td") -> str:
    texts = ["" if cell is None else cell if isinstance(cell, str) else _SHORT.repr(cell) for cell in cells]
    return "<tr>" + "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts) + "</tr>"


def tables(json: dict[str, Any]) -> str:
    """A table of the plain values, and one for each list of records, such as a ranking."""
    plain, parts = [], []
    for key, value in _flat(json).items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            records = [_flat(record) for record in value]
            columns = [*{name: None for record in records for name in record}]
            if key == "ranking":
                columns = [
                    "scale",
                    "mass",
                    "rank",
                    "family",
                    "detection.degree",
                    "optimum",
                    "ratio",
                    "degree",
                ]
            parts.append(_row(columns, "th") + "".join(_row([*map(each.get, columns)]) for each in records))
        else:
            plain.append(_row([key, value]))
    return "".join(f"<table>{part}</table>" for part in ["".join(plain), *parts] if part)
