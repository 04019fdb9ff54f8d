from op_cases.common import IMAGE, F, by_torch, case
from refgrad_helpers import values


def cases():
    conv = by_torch(F.conv2d)
    options = {"stride": (2, 1), "padding": (1, 2), "dilation": (1, 2), "groups": 2}
    yield case("conv2d", conv, IMAGE, values(6, 2, 2, 3), values(6), **options)
    yield case("conv2d", conv, values(1, 1, 1, 1), values(1, 1, 3, 3), padding=1)
    yield case("conv2d", conv, values(0, 2, 3, 3), values(1, 2, 2, 2))
    for name, extra in [
        ("avg_pool2d", {"count_include_pad": False}),
        ("max_pool2d", {"dilation": (1, 2)}),
    ]:
        pool = by_torch(getattr(F, name))
        options = {"kernel_size": (2, 3), "stride": 2, "padding": 1, "ceil_mode": True}
        yield case(name, pool, values(2, 5, 6), **options)
        yield case(name, pool, values(1, 2, 5, 6), **options, **extra)
        yield case(name, pool, values(1, 1, 5, 4), kernel_size=2)
        yield case(name, pool, values(0, 1, 1, 1), kernel_size=1)
        yield case(name, pool, values(1, 2, 4), kernel_size=3, ceil_mode=True)
