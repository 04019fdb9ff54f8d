import itertools
import warnings

import numpy as np
import scipy.signal

from op_cases.common import IMAGE, F, by_torch, case
from refgrad_helpers import positive, values

SIGNAL, VOLUME = values(2, 4, 7), values(1, 2, 3, 4, 5)


def quietly(name):
    """Call PyTorch without its warning that uneven padding costs a copy."""

    def expected(*tensors, **options):
        with warnings.catch_warnings(action="ignore"):
            return getattr(F, name)(*tensors, **options)

    return by_torch(expected)


def by_name(name, *arrays, **options):
    return case(name, quietly(name), *arrays, **options)


def convolutions():
    options = {"stride": (2, 1), "padding": (1, 2), "dilation": (1, 2), "groups": 2}
    yield by_name("conv2d", IMAGE, values(6, 2, 2, 3), values(6), **options)
    yield by_name("conv2d", values(1, 1, 1, 1), values(1, 1, 3, 3), padding=1)
    yield by_name("conv2d", values(0, 2, 3, 3), values(1, 2, 2, 2), padding="valid")
    arrays = values(1, 4, 2, 3), values(4, 3, 2, 3), values(6)
    yield by_name("conv_transpose2d", *arrays, **options, output_padding=(1, 1))
    options = {"stride": 2, "padding": 1, "dilation": 3, "groups": 2}
    yield by_name("conv1d", SIGNAL, values(6, 2, 2), values(6), **options)
    yield by_name("conv1d", SIGNAL, values(1, 4, 2), padding="same", dilation=3)
    yield by_name("conv_transpose1d", SIGNAL, values(4, 1, 2), **options, output_padding=2)
    options = {"stride": (1, 2, 3), "padding": (0, 1, 2), "dilation": (2, 1, 1), "groups": 2}
    yield by_name("conv3d", VOLUME, values(2, 1, 2, 2, 3), values(2), **options)
    arrays = values(1, 2, 2, 3, 3), values(2, 2, 2, 2, 3), values(4)
    yield by_name("conv_transpose3d", *arrays, **options, output_padding=(1, 0, 2))


def pools():
    options = {"kernel_size": (2, 3), "stride": 2, "padding": 1, "ceil_mode": True}
    for name in ("avg_pool2d", "max_pool2d"):
        yield by_name(name, values(2, 5, 6), **options)
        yield by_name(name, values(1, 1, 5, 4), kernel_size=2)
        yield by_name(name, values(0, 1, 1, 1), kernel_size=1)
        yield by_name(name, values(1, 2, 4), kernel_size=3, ceil_mode=True)
    yield by_name("avg_pool2d", values(1, 2, 5, 6), **options, count_include_pad=False)
    yield by_name("avg_pool2d", values(1, 5, 6), **options, divisor_override=5)
    yield by_name("max_pool2d", values(1, 2, 5, 6), **options, dilation=(1, 2))
    options["kernel_size"] = 3
    yield by_name("avg_pool1d", values(2, 6), **options, count_include_pad=False)
    yield by_name("max_pool1d", SIGNAL, **options, dilation=2)
    yield by_name("avg_pool3d", VOLUME, **options, count_include_pad=False)
    yield by_name("avg_pool3d", VOLUME[0], kernel_size=(1, 2, 3), divisor_override=-2)
    yield by_name("max_pool3d", VOLUME, **options, dilation=(1, 1, 2))
    for name in ("adaptive_avg_pool2d", "adaptive_max_pool2d"):
        yield by_name(name, values(1, 2, 5, 3), output_size=(3, 7))
        yield by_name(name, values(1, 3, 4), output_size=(None, 3))
    yield by_name("adaptive_max_pool3d", VOLUME, output_size=2)
    yield by_name("adaptive_avg_pool3d", VOLUME, output_size=(2, None, 7))
    for name in ("adaptive_avg_pool1d", "adaptive_max_pool1d"):
        yield by_name(name, SIGNAL, output_size=3)
        yield by_name(name, values(2, 3), output_size=(5,))


def power_pool_of_padded(x, padding, **options):
    return F.lp_pool2d(F.pad(x, (padding,) * 4), **options)


def power_pool_with_overhang(x, ceil_mode, **options):
    """PyTorch scales up a window that hangs over the end, so this gives it zeros to hold."""
    return F.lp_pool2d(F.pad(x, (0, 1, 0, 1)), **options)


def power_pools():
    for power in (2, 4, np.inf, -np.inf):
        yield by_name(
            "lp_pool2d", values(1, 2, 4, 5), norm_type=power, kernel_size=(2, 3), stride=1
        )
    yield by_name("lp_pool2d", values(2, 4, 4), norm_type=1, kernel_size=2)
    x = positive(1, 3, 5)
    for power in (3, 0.5, -2):
        yield by_name("lp_pool2d", x, norm_type=power, kernel_size=2)
    options = {"norm_type": 1.5, "kernel_size": 2}
    yield case("lp_pool2d", by_torch(power_pool_of_padded), x, **options, padding=1)
    yield case("lp_pool2d", by_torch(power_pool_with_overhang), x, **options, ceil_mode=True)


def unpools():
    for rank in (1, 2, 3):
        x = values(2, 2, *(2, 1, 3)[-rank:])
        order = np.random.default_rng(0).random((2, 2, x[0, 0].size + 1)).argsort()
        name, indices = f"max_unpool{rank}d", order[..., 1:].reshape(x.shape)
        yield by_name(name, x, indices, kernel_size=2)
        sizes = (4, 2, 6)[-rank:]
        yield by_name(name, x[0], indices[0], kernel_size=3, stride=2, padding=1, output_size=sizes)
        yield by_name(name, x, indices, kernel_size=2, output_size=(2, 2, *(5, 3, 5)[-rank:]))


def columns():
    options = {"kernel_size": (2, 3), "dilation": (2, 1), "padding": (1, 2), "stride": (1, 3)}
    yield case("im2col", by_torch(F.unfold), values(2, 2, 3, 4), **options)
    yield case("im2col", by_torch(F.unfold), values(2, 3, 4), kernel_size=2)
    yield case("col2im", by_torch(F.fold), values(2, 12, 6), output_size=(3, 4), **options)
    yield case("col2im", by_torch(F.fold), values(8, 4), output_size=3, kernel_size=2)


def window_by_window(x, init_value=None, *, window_dimensions, reduce="sum", **options):
    """Dilate and pad with NaN, and then reduce one slice after another."""
    strides, holes, gaps = (
        np.broadcast_to(options.get(name, 1), x.ndim)
        for name in ("window_strides", "base_dilation", "window_dilation")
    )
    spread = np.full((np.array(x.shape) - 1) * holes + 1, np.nan)
    spread[tuple(slice(None, None, step) for step in holes)] = x
    padded = np.pad(spread, options.get("padding", 0), constant_values=np.nan)
    spans = (np.array(window_dimensions) - 1) * gaps + 1
    out = np.empty((padded.shape - spans) // strides + 1)
    first = [] if init_value is None else [init_value]
    for index in itertools.product(*map(range, out.shape)):
        window = padded[tuple(map(slice, index * strides, index * strides + spans, gaps))]
        out[index] = getattr(np, f"nan{reduce}")([*first, *window.flat])
    return out


def padded_by(*widths):
    return lambda *arrays, **options: window_by_window(*arrays, **options | {"padding": widths})


def over_every_axis():
    x, start = values(4, 5), np.array(0.1)
    options = {"window_dimensions": (2, 3), "window_strides": (1, 2), "padding": ((1, 0), (2, 1))}
    dilated = {**options, "base_dilation": (2, 1), "window_dilation": (1, 2)}
    for reduce in ("sum", "max", "min"):
        yield case("reduce_window", window_by_window, x, start, reduce=reduce, **dilated)
        yield case("reduce_window", window_by_window, x, reduce=reduce, **options)
    yield case("reduce_window", window_by_window, x, window_dimensions=2, identity_as_array=True)
    options = {"window_dimensions": (2, 4), "window_strides": (1, 2)}
    yield case("reduce_window", padded_by((0, 1), (1, 2)), x, **options, padding="same")
    yield case("reduce_window", padded_by((1, 0), (2, 1)), x, **options, padding="same_lower")

    def by_numpy(x, y, **options):
        return np.convolve(x, y, **options)

    def by_scipy(x, y, **options):
        return scipy.signal.convolve(x, y, **options, method="direct")

    for mode in ("full", "same", "valid"):
        yield case("convolve", by_numpy, values(7), values(4), mode=mode)
        yield case("convolve", by_numpy, values(2), values(5), mode=mode)
        yield case("convolve", by_scipy, x, values(2, 3), mode=mode)


def cases():
    yield from convolutions()
    yield from pools()
    yield from power_pools()
    yield from unpools()
    yield from columns()
    yield from over_every_axis()
