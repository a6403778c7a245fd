"""Turns arrays and data frames into matrices of doubles."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray


def _numbers(values: Any) -> NDArray[np.float64]:
    array = np.asarray(values)
    if array.dtype.kind not in "biufO":
        raise ValueError(f"points must be real numbers, not {array.dtype}")
    try:
        numbers = array.astype(np.float64, copy=False)
    except (TypeError, OverflowError) as error:
        raise ValueError(f"points must be real numbers: {error}") from None
    return np.where(values.mask, np.nan, numbers) if isinstance(values, np.ma.MaskedArray) else numbers


def _column(values: Any) -> NDArray[np.float64]:
    """Text, dates and missing values become NaN."""
    if np.asarray(values).dtype.kind in "biufc":
        return _numbers(values)
    is_number = (bool, int, float, np.bool_, np.integer, np.floating)
    cells = [
        cell if isinstance(cell, is_number) or hasattr(cell, "as_integer_ratio") else np.nan
        for cell in values
    ]
    return _numbers(cells)


def matrix(points: Any) -> tuple[NDArray[np.float64], list[str]]:
    """The values with a point a row, and the names of the columns if they have any."""
    names = getattr(points, "column_names", None)
    if names is None:
        names = getattr(points, "columns", getattr(getattr(points, "dtype", None), "names", None))
    if names is None:
        values = _numbers(points)
    elif hasattr(points, "iloc"):
        values = np.column_stack([_column(column) for _, column in points.items()])
    else:
        values = np.column_stack([_column(np.asarray(points[name])) for name in names])
    if values.ndim not in (1, 2):
        raise ValueError(f"the array has {values.ndim} axes; it must have a point a row")
    values = values[:, np.newaxis] if values.ndim == 1 else values
    return np.ascontiguousarray(values), [] if names is None else [str(name) for name in names]


@contextmanager
def saved(arrays: Mapping[str, Any]) -> Iterator[dict[str, Path]]:
    """Files for what the program takes only as files."""
    with tempfile.TemporaryDirectory() as folder:
        paths = {name: Path(folder, name + (".txt" if name == "labels" else ".npy")) for name in arrays}
        for name, array in arrays.items():
            if name == "labels":
                paths[name].write_text("".join(f"{label}\n" for label in array), encoding="utf-8")
            else:
                np.save(paths[name], matrix(array)[0])
        yield paths
