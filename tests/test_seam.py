"""What any side of the seam must answer, and the NumPy that stands in for libraries in the core.

scikit-image, SciPy and brute force are the references.
"""

from itertools import permutations

import numpy as np
import pytest
from clues_support import word_model  # noqa: F401
from keyspotter.clues.model.sparse import SparseRows
from keyspotter.seam.arrays import sigmoid, softmax
from keyspotter.seam.assignment import assign
from keyspotter.seam.models import MINILM_TOKENS
from keyspotter.seam.pixels import halve, look_up, warp
from keyspotter.seam.tokens import Tokeniser
from keyspotter.vision.geometry import contains, fit_homography, homography, project, rectangle
from scipy import optimize, special
from skimage import filters, measure, transform

each_seed = pytest.mark.parametrize("rng", [np.random.default_rng(seed) for seed in range(5)])


def picture(rng, height=90, width=120):
    smooth = filters.gaussian(rng.random((height, width, 3)), 2, channel_axis=-1)
    return np.clip((smooth - 0.5) * 900 + 128, 0, 255).astype(np.uint8)


def leaning_quad(rng):
    return rectangle(100, 70) + rng.uniform(-20, 20, (4, 2))


@each_seed
def test_warp(rng):
    pixels, back = picture(rng), homography(rectangle(64, 48), leaning_quad(rng))
    expected = transform.warp(pixels, back, output_shape=(48, 64), order=1, cval=77, preserve_range=True)
    errors = np.abs(warp(pixels, back, (64, 48), (77, 77, 77)) - expected)
    # A side may round its positions to 1/32 of a pixel, which shows only at the picture's edge.
    assert errors.mean() < 0.5 and errors.max() < 5


@each_seed
def test_halve(rng):
    pixels = picture(rng, 45, 61)
    expected = transform.downscale_local_mean(pixels[:44, :60], (2, 2, 1))
    assert np.abs(halve(pixels) - expected).max() <= 0.5


@pytest.mark.parametrize(("shape", "dtype"), [((9, 7, 3), np.uint8), ((2, 9, 7, 3), np.float32)])
def test_look_up(shape, dtype):
    rng = np.random.default_rng(0)
    pixels, table = rng.integers(0, 256, shape, np.uint8), rng.uniform(0, 255, (256, 3)).astype(dtype)
    found = look_up(pixels, table)
    assert found.dtype == dtype and np.array_equal(found, table[pixels, [0, 1, 2]])


@pytest.mark.parametrize("shape", [(5, 5), (3, 6), (6, 3)])
def test_assign(shape):
    costs = np.random.default_rng(0).normal(size=shape)
    wide = costs if shape[0] <= shape[1] else costs.T
    least = min(wide[range(len(wide)), picks].sum() for picks in permutations(range(max(shape)), min(shape)))
    rows, columns = assign(costs)
    assert list(rows) == sorted(set(rows)) and len(set(columns)) == min(shape)
    assert costs[rows, columns].sum() == pytest.approx(least)


def test_tokens(word_model):  # noqa: F811
    tokenise = Tokeniser(MINILM_TOKENS)
    assert tokenise("Hello, world") == [101, 7592, 1010, 2088, 102]
    assert tokenise("CAFÉ") == tokenise("cafe")


@each_seed
def test_a_homography_between_quads(rng):
    source, target, points = leaning_quad(rng), leaning_quad(rng), rng.uniform(20, 60, (9, 2))
    expected = transform.estimate_transform("projective", source, target)(points)
    assert project(homography(source, target), points) == pytest.approx(expected)


@each_seed
def test_a_fitted_homography_has_the_least_squared_error(rng):
    cells = np.indices((5, 5)).reshape(2, -1).T.astype(float)
    centres = project(homography(rectangle(4, 4), leaning_quad(rng)), cells) + rng.normal(0, 1, (25, 2))
    linear = transform.estimate_transform("projective", centres, cells).params

    def errors(entries):
        return (project(entries.reshape(3, 3), centres) - cells).ravel()

    best = optimize.least_squares(errors, linear.ravel(), x_scale="jac").x
    assert errors(fit_homography(centres, cells)) == pytest.approx(errors(best), abs=1e-3)


@each_seed
def test_points_in_a_quad_either_way_round(rng):
    quad, points = leaning_quad(rng), rng.uniform(-30, 130, (200, 2))
    expected = measure.points_in_poly(points, quad).tolist()
    assert contains(quad, points).tolist() == contains(quad[::-1], points).tolist() == expected


def test_logits_to_chances_never_overflow():
    logits = np.array([[-2000, 0, 3], [1, 2000, -1]], np.float32)
    with np.errstate(over="raise"):
        assert softmax(logits) == pytest.approx(special.softmax(logits, axis=1), abs=1e-6)
        assert sigmoid(logits) == pytest.approx(special.expit(logits), abs=1e-6)


@pytest.mark.parametrize("entries", [(0, 30), (40, 5), (60, 60)])
def test_sparse_rows_multiply_as_dense_ones_do(entries):
    rng, sparse, dense = np.random.default_rng(0), [], []
    for height, count in zip((4, 7), entries, strict=True):
        rows, columns, values = rng.integers(0, height, count), rng.integers(0, 12, count), rng.random(count)
        sparse.append(SparseRows.of(height, rows, columns, values))
        dense.append(np.zeros((height, 12)))
        np.add.at(dense[-1], (rows, columns), values)
    assert (sparse[0] + sparse[0]).overlap(sparse[1]) == pytest.approx(2 * dense[0] @ dense[1].T, abs=1e-5)
    lengths = np.diag(sparse[1].unit().overlap(sparse[1].unit()))
    assert lengths == pytest.approx(dense[1].any(axis=1).astype(float), abs=1e-5)
