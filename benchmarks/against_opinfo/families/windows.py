from against_opinfo.translation import Translation, functional, named

_POOL = "kernel_size stride padding ceil_mode count_include_pad divisor_override"


def _average_pool(op):
    def call(function, x, *args, **kwargs):
        # An empty list stands for the default, and a list of one for every axis.
        args = [(*x, None)[0] if isinstance(x, tuple) and len(x) < 2 else x for x in args]
        return named(op, _POOL).call(function, x, *args, **kwargs)

    return Translation(op, call)


def _convolution(function, x, weight, bias=None, **options):
    if x.ndim < weight.ndim:
        return function(x[None], weight, bias, **options)[0]
    return function(x, weight, bias, **options)


_FUNCTIONAL = {
    **{f"conv{n}d": Translation(f"conv{n}d", _convolution) for n in (1, 2, 3)},
    **{f"conv_transpose{n}d": Translation(f"conv_transpose{n}d", _convolution) for n in (1, 2, 3)},
    **{f"avg_pool{n}d": _average_pool(f"avg_pool{n}d") for n in (1, 2, 3)},
    **{f"max_pool{n}d": named(f"max_pool{n}d", drop="return_indices") for n in (1, 2, 3)},
    **{
        op: named(op, "output_size return_indices", "return_indices")
        for op in (f"adaptive_{kind}_pool{n}d" for kind in ("avg", "max") for n in (1, 2, 3))
    },
    # The other variant also has samples that write one element twice, which is undefined.
    **{f"max_unpool{n}d.grad": named(f"max_unpool{n}d", "indices") for n in (1, 2, 3)},
    "unfold": named("im2col", "kernel_size dilation padding stride"),
}
TRANSLATIONS = functional(_FUNCTIONAL)
