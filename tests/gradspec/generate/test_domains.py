"""Single values such as NaN, and indices and masks that come in an arrangement."""

import json

import numpy as np
import pytest

from gradspec.generate.structures import draw_structures
from gradspec.generate.values import BATCH, fill
from gradspec.program.domain import Domain
from gradspec.program.saved.calls import DOMAIN
from gradspec.spec.loader import load_spec
from gradspec.spec.place import BadSpecs, SpecError


@pytest.fixture
def drawn(write):
    def arrays(described):
        text = f"inputs:\n  x: {{shape: [2]}}\n  y: {described}\nforward: -x\n"
        (one,) = draw_structures(load_spec(write("spec.yaml", text)), "float32", 0, 1)
        return np.array([fill(one.structure, r, (i,))["y"] for i, r in enumerate(BATCH * 2)])

    return arrays


def test_nan_is_drawn_in_some_value_sets_and_not_in_others(drawn):
    shares = np.isnan(drawn("{shape: [40], domain: {also: [nan]}}")).mean(1)
    assert shares.min() == 0
    assert 0.3 < shares.max() < 1
    assert np.mean(shares > 0) > 0.5


def test_distinct_indices_never_name_a_position_twice(drawn):
    indices = drawn("{shape: [3, 5], dtype: int, domain: {min: -4, below: 4, distinct: 0}}")
    assert set(indices.flat) == set(range(-4, 4))
    assert (np.diff(np.sort(indices % 4, 1), axis=1) > 0).all()


def test_distinct_indices_within_several_axes(drawn):
    indices = drawn("{shape: [2, 4, 3], dtype: int, domain: {min: 0, below: 6, distinct: '0, -1'}}")
    assert (np.sort(indices.swapaxes(1, 2).reshape(-1, 6)) == np.arange(6)).all()
    assert set(indices[:, 0, :, 0].flat) == set(range(6))


@pytest.mark.parametrize("axes", [-1, (0, -1)])
def test_the_axes_of_distinct_indices_are_saved(axes):
    domain = Domain(0, 5, distinct=axes)
    assert DOMAIN.load(json.loads(json.dumps(DOMAIN.dump(domain))), ()) == domain


def test_ascending_indices_keep_the_ends_that_are_given(drawn):
    offsets = drawn("{shape: [4], dtype: int, domain: {min: 0, max: 5, ascending: '(0, None)'}}")
    assert np.diff(offsets).min() == 0
    assert set(offsets[:, 0]) == {0}
    assert len(set(offsets[:, -1])) > 2


def test_a_mask_moves_its_true_elements_and_keeps_their_number(drawn):
    masks = drawn("{shape: [2, 3], dtype: bool, domain: {trues: y.size - 4}}")
    assert set(masks.sum((1, 2))) == {2}
    assert masks.any(0).all()


@pytest.mark.parametrize(
    ("described", "cause"),
    [
        ("{shape: [3], domain: {trues: 1}}", "dtype bool"),
        ("{shape: [3], dtype: bool, domain: {trues: 4}}", "cannot have 4"),
        ("{shape: [3], dtype: int, domain: {min: -2, max: 1, distinct: 0}}", "no 3 distinct"),
        ("{shape: [3], dtype: int, domain: {min: 0, max: 5, distinct: 1}}", "not an axis"),
        ("{shape: [2, 2], dtype: int, domain: {min: 0, max: 2, distinct: '0, 1'}}", "no 4 dist"),
        ("{shape: [3], dtype: int, domain: {min: 0, max: 9, distinct: '0, -1'}}", "twice"),
        ("{shape: [3], dtype: int, domain: {min: 0, max: 5, ascending: true}}", "two ends"),
        ("{shape: [3], dtype: int, domain: {min: 0, max: 5, also: [nan]}}", "must be a number"),
    ],
)
def test_an_arrangement_that_cannot_be_drawn_is_explained(drawn, described, cause):
    with pytest.raises((BadSpecs, SpecError)) as raised:
        drawn(described)
    assert cause in str(getattr(raised.value, "errors", [raised.value])[0])
