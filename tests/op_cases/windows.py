import warnings

from op_cases.common import IMAGE, F, by_torch, case
from refgrad_helpers import values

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


def cases():
    yield from convolutions()
    yield from pools()
