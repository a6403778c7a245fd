"""The paper's claims and figures."""

import base64
import pathlib
from collections.abc import Iterable
from typing import Any

from . import _core
from ._flags import Parameters, Path, Profile, Real, flags, flags_with_data
from ._result import Result


class Report(Result):
    """The verdicts on some `claims`."""

    def __init__(self, verification: _core.Verification) -> None:
        super().__init__(verification.json())
        self._verification = verification

    @property
    def passed(self) -> bool:
        """Whether no claim failed or broke, as when the program exits with 0."""
        return self._verification.passed()

    def report(self, format: str = "text") -> str:
        """The report as "text", "json", "junit", "markdown", "latex" or "html"."""
        return self._verification.report(flags({"format": format}))

    def __repr__(self) -> str:
        return self.report()

    def _repr_html_(self) -> None:
        return None

    def _repr_markdown_(self) -> str:
        return self.report("markdown")


class Explanation(Result):
    """One claim, with its statement, its method and every check."""

    def __init__(self, verification: _core.Verification) -> None:
        super().__init__(verification.json()["claims"][0])
        self._text = verification.explanation()

    def __repr__(self) -> str:
        return self._text


class Figures(Result):
    """The `files` that were written."""

    def _repr_html_(self) -> str:
        types = {".svg": "svg+xml", ".png": "png"}
        pictures = {path.stem: path for path in map(pathlib.Path, self.files) if path.suffix in types}
        return "".join(
            f'<img width="510" src="data:image/{types[path.suffix]};base64,'
            f'{base64.b64encode(path.read_bytes()).decode()}">'
            for path in pictures.values()
        )


def verify(
    *ids: str,
    paper: Path | None = None,
    file: Path | Iterable[Path] | None = None,
    strict: bool = False,
    digits: int | None = None,
    seed: int | None = None,
    replicates: int | None = None,
    embeddings: Any = None,
    labels: Any = None,
    threads: int | None = None,
) -> Report:
    """Check the claims with those ids or patterns, or all. A claim that fails is a verdict, not an exception.

    `paper` is a claim file, and `file` a family file. `embeddings` and `labels` are for section 6: each an
    array, a path, or a list of `pathlib.Path`.
    """
    with flags_with_data(locals()) as given:
        return Report(_core.verify(given))


def explain(
    ids: str,
    /,
    *,
    paper: Path | None = None,
    file: Path | Iterable[Path] | None = None,
    digits: int | None = None,
    seed: int | None = None,
    replicates: int | None = None,
    embeddings: Any = None,
    labels: Any = None,
    threads: int | None = None,
) -> Explanation:
    """One claim in full. The other arguments are those of `verify`."""
    with flags_with_data(locals()) as given:
        return Explanation(_core.explain(given))


def figures(
    *names: str,
    output: Path | None = None,
    type: str | Iterable[str] | None = None,
    scale: Real | None = None,
    mass: Real | None = None,
    formula: str | Profile | None = None,
    param: Parameters | None = None,
    whole_line: bool = False,
    samples: Any = None,
    file: Path | None = None,
    name: str | None = None,
    seed: int | None = None,
    replicates: int | None = None,
    embeddings: Any = None,
    labels: Any = None,
    threads: int | None = None,
) -> Figures:
    """Draw the figures named, or all, into the folder `output` ("figures"). It needs gnuplot."""
    with flags_with_data(locals()) as given:
        return Figures(_core.figures(given))


def list(*ids: str, quantities: bool = False, paper_file: bool = False) -> Result:
    """The `claims`, the named `quantities`, or the `text` of the built-in claim file."""
    return Result({"text": _core.paper_file()} if paper_file else _core.list(flags(locals())))
