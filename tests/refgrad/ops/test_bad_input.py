"""Bad input to an op is a ValueError that starts with the op's name and says what is wrong."""

import numpy as np
import pytest

import refgrad as rg

X, V, IMAGE = np.ones((2, 3)), np.ones(4), np.ones((1, 2, 4, 4))
LABELS = np.array([0, 1])


def bad(name, message, *inputs, **options):
    return pytest.param(name, message, inputs, options, id=f"{name}: {message}")


@pytest.mark.parametrize(
    ("name", "message", "inputs", "options"),
    [
        *(bad(name, "broadcast", X, V) for name in ("add", "pow", "maximum", "less", "clip")),
        *(
            bad(name, "axis 2 is out of range", X, axis=2)
            for name in (
                *("sum", "mean", "prod", "max", "min", "var", "std", "vector_norm", "logsumexp"),
                *("cumsum", "cumprod", "sort", "softmax", "log_softmax", "flip", "unstack"),
            )
        ),
        bad("add", "expected numbers", X, "one"),
        bad("erf", "complex numbers", np.ones(2, complex)),
        bad("sum", "twice", X, axis=(0, -2)),
        bad("sum", "axis True", X, axis=True),
        bad("cumsum", "0 dimensions", np.array(1.0), axis=1),
        bad("max", "empty axis", np.ones((2, 0)), axis=1),
        bad("nll_loss", "out of bounds", np.ones((1, 3)), np.array([-1])),
        bad("var", "too few", X, axis=0, correction=2),
        bad("vector_norm", "empty axis", np.ones(0), ord=-1),
        bad("logsumexp", "does not broadcast", np.ones(3), X, axis=0),
        bad("where", "boolean", X, X, X),
        bad("gelu", "one of none, tanh", X, approximate="fast"),
        bad("softplus", "beta", X, beta=0),
        bad("reshape", "reshape", X, shape=(4, 2)),
        bad("permute_dims", "each of 2 axes", X, axes=(0,)),
        bad("expand_dims", "out of range", X, axis=3),
        bad("broadcast_to", "does not broadcast", X, shape=(3,)),
        bad("concat", "must agree", [X, X.T]),
        bad("concat", "at least one", []),
        bad("stack", "must agree", [X, X.T]),
        bad("split", "add up to 2", X, sizes=(1, 2)),
        bad("split", "add up to 2", X, sizes=(3, -1)),
        bad("tril", "matrix", V),
        bad("getitem", "out of bounds", X, key=2),
        bad("take", "integers", X, V),
        bad("take", "out of bounds", X, np.array([-3])),
        bad("take_along_axis", "must agree", X, np.zeros((3, 1), int)),
        bad("take_along_axis", "out of bounds", X, np.full((2, 1), 3)),
        bad("scatter_add", "source has shape", X, np.zeros((2, 1), int), X),
        bad("scatter_add", "out of bounds", X, np.full((2, 3), 3), X),
        bad("matmul", "do not fit", X, X),
        bad("matmul", "do not fit", X, 2.0),
        bad("matmul", "broadcast", np.ones((2, 1, 1)), np.ones((3, 1, 1))),
        bad("matrix_transpose", "matrices", V),
        bad("outer", "two vectors", X, V),
        bad("linear", "bias", X, X, V),
        bad("det", "square", X),
        bad("inv", "square", V),
        bad("solve", "do not fit", np.eye(2), V),
        bad("mse_loss", "target", X, X[0]),
        bad("l1_loss", "one of none, sum, mean", X, X, reduction="all"),
        bad("binary_cross_entropy_with_logits", "does not broadcast", X[0], X[0], X),
        bad("binary_cross_entropy_with_logits", "does not broadcast", X[0], X[0], None, X),
        bad("nll_loss", "target must have shape", X, LABELS[:1]),
        bad("nll_loss", "weight must have shape", X, LABELS, V),
        bad("nll_loss", "out of bounds", X, LABELS + 2),
        bad("cross_entropy", "integers", X, np.ones(2)),
        bad("cross_entropy", "label_smoothing", X, LABELS, label_smoothing=1.5),
        bad("layer_norm", "does not end in", X, normalized_shape=(2,)),
        bad("layer_norm", "weight and bias", X, V),
        bad("dropout", "p must lie", X, p=1.5),
        bad("scaled_dot_product_attention", "exclude", X, X, X, X, is_causal=True),
        bad("scaled_dot_product_attention", "do not fit", X, X.T, X),
        bad("conv2d", "4 axes", X, X),
        bad("conv2d", "2 groups", IMAGE, IMAGE, groups=2),
        bad("conv2d", "0 groups", IMAGE[:, :0], IMAGE, groups=0),
        bad("conv2d", "bias", IMAGE, IMAGE, V),
        bad("conv2d", "does not fit", IMAGE, IMAGE, dilation=2),
        bad("conv2d", "stride", IMAGE, IMAGE, stride=0),
        bad("avg_pool2d", "too wide", IMAGE, kernel_size=2, padding=2),
        bad("avg_pool2d", "does not fit", IMAGE, kernel_size=5),
        bad("max_pool2d", "3 or 4 axes", X, kernel_size=1),
        bad("max_pool2d", "kernel size", IMAGE, kernel_size=(1, 1, 1)),
    ],
)
def test_the_error_names_the_op(name, message, inputs, options):
    with pytest.raises(ValueError, match=f"^{name}: .*{message}"):
        rg.OPS[name](*inputs, **options)


def test_iterating_over_a_tensor_stops_at_its_end():
    assert [float(x.numpy()) for x in rg.tensor([1.0, 2.0])] == [1, 2]


def test_an_unknown_op_is_an_attribute_error():
    with pytest.raises(AttributeError, match="softmid"):
        rg.softmid(X)
