"""Barcodes and shift tests."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from . import _core
from ._flags import Real, flags
from ._result import Result

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Columns = str | int | Iterable[str | int]


def _matrix(points: Any) -> Any:
    # NumPy is slow to import, and the program does not need it.
    from ._arrays import matrix

    return matrix(points)


def _table(points: Any, name: str) -> _core.Table:
    if isinstance(points, (str, os.PathLike)):
        return _core.read_table(flags({"path": points}))
    values, names = _matrix(points)
    return _core.table(values, name, names)


def _index(points: Any) -> Any:
    return points.index if hasattr(points, "iloc") else None


def _labelled(json: dict[str, Any], reference: Any, sample: Any, first_row: int = 0) -> Result:
    """Adds `labels` beside `rows`, from the index of the frame that the rows are of."""
    for place in [json, *json["places"]]:
        index, first = (reference, 0) if place["change"] == "deficit" else (sample, first_row)
        if index is not None:
            place["labels"] = [index[row - first] for row in place["rows"]]
    return Result(json)


def barcode(
    data: Any,
    /,
    *,
    max_dim: int | None = None,
    threshold: Real | None = None,
    distances: bool = False,
    points: bool = False,
    memory: Real | None = None,
    threads: int | None = None,
) -> "list[NDArray[np.float64]]":
    """The Vietoris-Rips barcode of points, or of `distances`: a (k, 2) array for each dimension."""
    options = locals().copy()
    del options["data"]
    if isinstance(data, (str, os.PathLike)):
        return _core.barcode_of_file(flags(options | {"path": data}))
    return _core.barcode(flags(options), _matrix(data)[0])


def compare(
    reference: Any,
    sample: Any,
    *,
    level: Real | None = None,
    permutations: int | None = None,
    columns: Columns | None = None,
    ignore: Columns | None = None,
    independent: bool = False,
    reduce: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> Result:
    """Test whether a sample has shifted from a reference: `shift`, `p_value`, `places` and `columns`.

    Each is an array with a point a row, a data frame, or a path. For a frame, a place also has the `labels`
    of its `rows` in the index.
    """
    options = locals().copy()
    del options["reference"], options["sample"]
    json = _core.compare(flags(options), _table(reference, "the reference"), _table(sample, "the sample"))
    return _labelled(json, _index(reference), _index(sample))


class Monitor:
    """Watches a stream for shifts and drift, with a false alarm every `run_length` windows."""

    def __init__(
        self,
        reference: Any,
        *,
        window: int | None = None,
        run_length: int | None = None,
        columns: Columns | None = None,
        ignore: Columns | None = None,
        independent: bool = False,
        reduce: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
    ) -> None:
        options = locals().copy()
        del options["self"], options["reference"]
        self._watch = _core.watch(flags(options), _table(reference, "the reference"))
        self._threads = threads
        self._reference_index = _index(reference)
        self._waiting_labels: list[Any] = []

    @property
    def window(self) -> int:
        """The number of rows in a window."""
        return self._watch.window_rows()

    def update(self, rows: Any) -> list[Result]:
        """Take in rows, or a file of them, and return the windows that they complete."""
        if isinstance(rows, (str, os.PathLike)):
            windows = self._watch.follow(flags({"path": rows, "threads": self._threads}))
            kept = [] if windows else self._waiting_labels
            self._waiting_labels = kept + [None] * (self._watch.waiting_rows() - len(kept))
            return [_labelled(window, self._reference_index, None) for window in windows]
        values, names = _matrix(rows)
        windows = self._watch.update(flags({"threads": self._threads}), values, names)
        index = _index(rows)
        labels = self._waiting_labels + ([None] * len(values) if index is None else [*index])
        self._waiting_labels = labels[len(windows) * self.window :]
        own = None if index is None else labels
        return [_labelled(each, self._reference_index, own, windows[0]["first_row"]) for each in windows]


def monitor(reference: Any, stream: Any, **options: Any) -> list[Result]:
    """The windows of a whole stream. The options are those of `Monitor`."""
    return Monitor(reference, **options).update(stream)
