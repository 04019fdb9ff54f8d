"""Ops that rearrange or overwrite elements, where a plausible implementation goes wrong."""

from functools import partial

import numpy as np
import pytest

import refgrad as rg
from refgrad_helpers import assert_close, leaf, values

X, V = np.ones((2, 3)), np.ones(4)
TWICE = np.array([1, -2])


def test_as_strided_counts_elements_and_not_memory():
    transposed = np.arange(6.0).reshape(3, 2).T
    for x in (rg.tensor(transposed), rg.swapaxes(transposed.T, axis1=0, axis2=1)):
        assert_close(rg.as_strided(x, size=(3,), stride=(1,), storage_offset=1), [2, 4, 1])


def test_as_strided_stays_inside_each_sample_of_a_vmap():
    x = values(4, 3)
    odd = partial(rg.as_strided, size=(2,), stride=(2,), storage_offset=1)
    assert_close(rg.vmap(odd, [rg.tensor(x)], [1])[0], x.T[:, 1::2])


def test_an_element_that_is_read_several_times_gets_the_sum_of_its_cotangents():
    x = leaf([1.0, 2.0, 3.0])
    assert_close(rg.grad(rg.as_strided(x, size=(2, 2, 2), stride=(0, 1, 1)), x)[0], [2, 4, 2])
    assert_close(rg.grad(rg.array_split(x, indices_or_sections=(2, 1)), x)[0], [1, 2, 1])


def test_a_repeated_index_fills_its_slice_once():
    value = leaf(5.0)
    assert_close(rg.grad(rg.index_fill(X, TWICE, value, axis=1), value)[0], 2)


def test_a_result_that_no_framework_defines_is_nan():
    copied = rg.index_copy(V[:3], TWICE, V[:2], allow_negative_indices=True)
    short = rg.masked_scatter(V[:3], np.array([True, True, False]), V[:1])
    for result in (copied, short, rg.put(V[:3], TWICE, V[:2])):
        np.testing.assert_array_equal(result.numpy(), [1, np.nan, 1])


def test_masked_scatter_ignores_what_it_does_not_write():
    result = rg.masked_scatter(np.array([np.nan, 2]), np.array([True, False]), [1, np.inf])
    assert_close(result, [1, 2])


@pytest.mark.parametrize(
    ("reduce", "empty"),
    [("sum", 0), ("prod", 1), ("mean", np.nan), ("max", -np.inf), ("min", np.inf)],
)
def test_an_empty_segment(reduce, empty):
    result = rg.segment_reduce(V[:1], reduce=reduce, lengths=(0, 1))
    np.testing.assert_array_equal(result.numpy(), [empty, 1])


@pytest.mark.parametrize(
    "product",
    [
        lambda x: rg.segment_reduce(x, reduce="prod", lengths=(3,), initial=2.0),
        lambda x: rg.index_reduce([2.0], np.zeros(3, int), x, reduce="prod"),
    ],
)
def test_the_derivatives_of_a_product_at_two_zeros(product):
    x = leaf([0.0, 0.0, 3.0])
    (first,) = rg.grad(product(x), x, create_graph=True)
    (second,) = rg.grad(first[0], x, create_graph=True)
    assert_close(first, [0, 0, 0])
    assert_close(second, [0, 6, 0])
    assert_close(rg.grad(second[1], x)[0], [0, 0, 2])


def test_a_tie_shares_its_cotangent_within_its_own_segment():
    x = leaf([2.0, 2.0, 2.0])
    assert_close(rg.grad(rg.segment_reduce(x, reduce="max", lengths=(2, 1)), x)[0], [0.5, 0.5, 1])


@pytest.mark.parametrize(
    ("name", "message", "inputs", "options"),
    [
        ("swapaxes", "out of range", [X], {"axis1": 0, "axis2": 2}),
        ("moveaxis", "differ in length", [X], {"source": (0, 1), "destination": 0}),
        ("moveaxis", "twice", [X], {"source": (0, 1), "destination": (1, -1)}),
        ("array_split", "at least one section", [X], {"indices_or_sections": 0}),
        ("unflatten", "reshape", [X], {"axis": 1, "sizes": (2, -1)}),
        ("unflatten", "at least one size", [X], {"axis": 1, "sizes": ()}),
        ("rot90", "two axes", [X], {"axes": (0,)}),
        ("rot90", "twice", [X], {"axes": (0, -2), "k": 0}),
        ("diag", "a vector or a matrix", [X[None]], {}),
        ("broadcast_arrays", "broadcast", [[X, V]], {}),
        ("meshgrid", "vectors or scalars", [[X]], {}),
        ("meshgrid", "one of xy, ij", [[V]], {"indexing": "yx"}),
        ("block_diag", "at most two axes", [[X[None]]], {}),
        ("as_strided", "out of bounds", [V], {"size": (2,), "stride": (4,)}),
        ("as_strided", "negative", [V], {"size": (2,), "stride": (-1,), "storage_offset": 1}),
        ("as_strided", "differ in length", [V], {"size": (2,), "stride": ()}),
        ("sum_to_size", "does not broadcast", [X], {"size": (2,)}),
        ("masked_scatter", "boolean", [X, X, X], {}),
        ("index_fill", "scalar", [V, TWICE, V], {}),
        ("index_copy", "out of bounds", [V, TWICE, V[:2]], {}),
        ("index_copy", "source must have shape", [V, TWICE, V], {}),
        ("index_reduce", "one of prod", [V, TWICE, V[:2]], {"reduce": "sum"}),
        ("segment_reduce", "either lengths or offsets", [V], {"reduce": "sum"}),
        ("segment_reduce", "do not make up 4", [V], {"reduce": "sum", "offsets": (0, 5, 4)}),
        ("put", "source has 4 elements", [V, TWICE, V], {}),
        ("diagonal_scatter", "source has shape", [X, V], {}),
        ("as_strided_scatter", "twice", [V, V[:2]], {"size": (2,), "stride": (0,)}),
    ],
)
def test_the_error_names_the_op(name, message, inputs, options):
    with pytest.raises(ValueError, match=f"^{name}: .*{message}"):
        rg.OPS[name](*inputs, **options)
