"""The installed package, against the program that SCALELAW_PROGRAM names."""

import json
import math
import os
import signal
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import scalelaw


def program(*words):
    command = [os.environ["SCALELAW_PROGRAM"], *map(str, words), "--format", "json"]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


@pytest.mark.parametrize(
    ("name", "names", "options"),
    [
        ("degree", [], {"scale": "0.1", "mass": "1e-6", "width": "0.05", "domain": "sphere"}),
        ("degree", [], {"degree": "20,30", "mass": "1e-4", "at": "0.5"}),
        ("contrast", [], {"scale": "1/3", "degree": 20, "digits": 60}),
        ("shells", [], {"count": 4, "dim": 3}),
        ("resolve", [], {"scale": "0.1,0.05,0.02"}),
        ("family", ["kaiser-bessel"], {"scale": "0.1", "mass": "1e-6"}),
        ("families", ["gaussian", "mollifier"], {"formula": "(1-u^2)^4"}),
        ("spectrum", ["mollifier"], {"scale": "0.15", "index": "0:3"}),
        ("verify", ["annulus.*"], {"seed": 3}),
        ("explain", ["law.centre"], {}),
        ("list", ["margin.*"], {}),
    ],
)
def test_results_equal_the_programs(name, names, options):
    words = [word for key, value in options.items() for word in (f"--{key}", value)]
    assert getattr(scalelaw, name)(*names, **options).to_dict() == json.loads(program(name, *names, *words))


def test_points_give_the_programs_results_in_any_layout(tmp_path):
    random = np.random.default_rng(1)
    reference, sample = random.integers(-99, 99, (400, 3)), random.integers(-99, 140, (120, 3))
    np.save(tmp_path / "a.npy", reference)
    np.save(tmp_path / "b.npy", sample)
    paths = tmp_path / "a.npy", tmp_path / "b.npy"
    expected = json.loads(program("compare", *paths))
    for layout in (
        np.asfortranarray,
        lambda x: x.astype(">f2"),
        lambda x: np.repeat(x, 2, 1)[:, ::2],
        np.ndarray.tolist,
    ):
        assert scalelaw.compare(layout(reference), layout(sample)).to_dict() == expected
    assert scalelaw.compare(*paths).to_dict() == expected

    watch = scalelaw.Monitor(reference)
    windows = [window.to_dict() for piece in np.array_split(sample, 7) for window in watch.update(piece)]
    assert windows == [json.loads(line) for line in program("monitor", *paths).splitlines()]
    assert scalelaw.barcode(sample)[1].tolist() == json.loads(program("barcode", paths[1]))["diagrams"][1]


def test_labels_stay_with_their_rows_after_a_file(tmp_path):
    random = np.random.default_rng(3)
    watch = scalelaw.Monitor(random.normal(size=(500, 3)), window=50)
    np.save(tmp_path / "start.npy", random.normal(size=(70, 3)))
    assert len(watch.update(tmp_path / "start.npy")) == 1
    frame = pd.DataFrame(random.normal(size=(30, 3)), index=[f"row {k}" for k in range(70, 100)])
    frame.iloc[20:] *= 1000
    [window] = watch.update(frame)
    assert window.rows
    assert window.labels == [f"row {k}" for k in window.rows]


def test_any_false_value_leaves_a_switch_off():
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
    for off in (False, 0, np.False_):
        assert scalelaw.barcode(square, distances=off)[1].tolist() == [[1, math.sqrt(2)]]


def test_columns_named_by_numbers_are_matched_by_name():
    frame = pd.DataFrame(np.random.default_rng(4).normal(size=(200, 3)) + [0, 5, 10], columns=[7, 8, 9])
    assert not scalelaw.compare(frame, frame[[9, 7, 8]]).shift


def test_a_function_with_samples_is_refused():
    with pytest.raises(ValueError, match="one of"):
        scalelaw.family(lambda u: 1 - u * u, samples=np.hanning(99), scale=0.1, mass=0.01)


def test_a_barcode_of_distances():
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
    matrix = np.linalg.norm(square[:, None] - square, axis=2)
    for distances in (matrix, matrix[np.triu_indices(4, 1)]):
        assert scalelaw.barcode(distances, distances=True)[1].tolist() == [[1, math.sqrt(2)]]
    assert scalelaw.barcode(square[:2])[1].shape == (0, 2)


def test_a_frame_keeps_its_names_and_its_index():
    random = np.random.default_rng(2)

    def frame():
        columns = {"price": 1e4 * random.normal(size=300), "rate": random.normal(size=300), "note": "x"}
        return pd.DataFrame(columns, index=[f"row {k}" for k in range(300)])

    sample = frame()[["rate", "note", "price"]]
    sample.iloc[10:200:19, 0] *= 1000
    result = scalelaw.compare(frame(), sample)
    assert (result.change, result.columns, result.left_out[0].column) == ("outliers", ["rate"], "note")
    assert sorted(result.labels) == sorted(sample.index[10:200:19])


def test_real_arguments_are_exact_and_results_are_decimals():
    for mass in ("9/25", 0.36, Fraction(9, 25), Decimal("3.6E-1"), np.float32(0.36), np.float64(0.36)):
        assert scalelaw.degree(scale=0.5, mass=mass).sharp == 6
    assert scalelaw.contrast(scale=0.1, degree=20).hidden_mass == Decimal("0.41783262164894370861")


def test_a_function_gets_a_polynomial_that_detects():
    found = scalelaw.family(
        lambda u, p: (1 - u * u) ** p, param={"p": (2, 40)}, scale=0.2, mass=1e-4, witness=True
    )
    typed = scalelaw.family(formula="(1-u^2)^p", param={"p": (2, 40)}, scale=0.2, mass=1e-4)
    assert (found.detection.degree, found.detection.evidence) == (typed.detection.degree, "certified")
    x = np.linspace(-1, 1, 20_001)
    p = found.to_chebyshev()
    assert (
        (p(x[abs(x) >= 0.2]).max() - p(x).min()) / (p(0) - p(x).min()) <= found.detection.detects_above < 1e-4
    )
    samples = (1 - np.linspace(-1, 1, 1001) ** 2) ** 4
    assert scalelaw.family(samples=samples, scale=0.1, mass=1e-6).detection.degree == 830


def test_a_functions_spectrum_has_no_more_digits_than_it():
    def window(u):
        return (1 - u * u) ** 4

    exact = scalelaw.spectrum(formula="(1-u^2)^4", scale=0.1, index=7, digits=8).coefficients[0].value
    assert scalelaw.spectrum(window, scale=0.1, index=7, digits=8).coefficients[0].value == exact
    with pytest.raises((ValueError, ArithmeticError), match="double"):
        scalelaw.spectrum(window, scale=0.1, index=7, digits=30)


def test_an_exception_in_a_function_reaches_the_caller():
    def broken(u):
        return {}[u] if u > 0.5 else 1 - u * u

    with pytest.raises(KeyError):
        scalelaw.families(formula=broken)


@pytest.mark.parametrize(
    "call",
    [
        lambda: scalelaw.degree(scale=math.nan, mass=0.1),
        lambda: scalelaw.shells(count=10**30),
        lambda: scalelaw.family(formula="1/u\0", scale=0.1, mass=0.1),
        lambda: scalelaw.family(lambda u: math.nan, scale=0.1, mass=0.1),
        lambda: scalelaw.verify(paper="missing\udcff.toml"),
        lambda: scalelaw.barcode(np.zeros((0, 2))),
        lambda: scalelaw.barcode(np.zeros((3, 0))),
        lambda: scalelaw.barcode(np.zeros((0, 0)), distances=True),
        lambda: scalelaw.barcode(np.ones((2, 2), complex)),
        lambda: scalelaw.compare(np.ones((2, 2, 2)), np.ones((2, 2))),
        lambda: scalelaw.compare([[1, 2], [3, math.inf]], np.ones((2, 2))),
        lambda: scalelaw.Monitor(np.eye(30)).update(np.ones((3, 2))),
    ],
)
def test_bad_input_is_a_value_error(call):
    with pytest.raises(ValueError):
        call()


def test_threads_keep_their_own_precision():
    def hidden(digits):
        return scalelaw.contrast(scale=0.1, degree=2000, digits=digits).hidden_mass

    digits = [5, 3000, 40, 700] * 10
    with ThreadPoolExecutor(8) as pool:
        assert [*pool.map(hidden, digits)] == [*map(hidden, digits)]


def test_ctrl_c_ends_a_long_call_which_has_released_the_gil():
    def interrupt():
        time.sleep(0.3)
        os.kill(os.getpid(), signal.SIGINT)

    # A job in the background starts with the signal ignored.

    signal.signal(signal.SIGINT, signal.default_int_handler)
    points = np.random.default_rng(3).normal(size=(3000, 9))
    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt) as raised:
        scalelaw.compare(points, points, permutations=999_999)
    assert raised.traceback[-1].name == "compare"


def test_a_name_stays_text_in_a_notebook():
    page = scalelaw.families("gaussian", formula="(1-u^2)^4", name="<b>")._repr_html_()
    assert "&lt;b&gt;" in page and "<b>" not in page
