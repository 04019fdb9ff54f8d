"""Convolution and pooling. TensorFlow's CPU kernels want the channels last."""

from collections.abc import Callable, Sequence
from functools import partial

from gradspec.backends.tensorflow.ops.shape import KERAS, from_last, to_last, transposed
from gradspec.codegen.templates import Code, Template, per_axis
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape
from refgrad.ops.windows.pools import OutputSize
from refgrad.ops.windows.tables import Sizes


def _on_images(x: Code, rank: int, call: Callable[[str], str]) -> str:
    """Give `call` a batch with the channels last, and restore the layout of its result."""
    if x.ndim == rank + 1:
        return from_last(f"{call(f'{to_last(x, 0)}[None]')}[0]", x.ndim, 0)
    return from_last(call(to_last(x, 1)), x.ndim, 1)


def _widths(pads: Shape) -> list[list[int]]:
    return [[pad, pad] for pad in (0, *pads, 0)]


def _padded(images: str, pads: Shape) -> str:
    return f"tf.pad({images}, {_widths(pads)})" if any(pads) else images


def _named_padding(x: Code, window: Shape, strides: Shape, pads: Shape) -> str | None:
    """Return TensorFlow's name for a padding, if it has one that gives the same windows."""
    if not any(pads):
        return "VALID"
    for size, taps, stride, pad in zip(x.shape[-len(pads) :], window, strides, pads, strict=True):
        count = -(-size // stride)
        missing = max((count - 1) * stride + taps - size, 0)
        if (count, missing // 2) != ((size + 2 * pad - taps) // stride + 1, pad):
            return None
    return "SAME"


def _pool_sizes(rank: int, kernel_size: Sizes, stride: Sizes | None, padding: Sizes) -> list[Shape]:
    return [per_axis(option, rank) for option in (kernel_size, stride or kernel_size, padding)]


def _avg_pool(
    rank: int,
    x: Code,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    count_include_pad: bool,
) -> str:
    window, strides, pads = _pool_sizes(rank, kernel_size, stride, padding)
    # Docs: its own padding does not count in the mean.
    name = "VALID" if count_include_pad else _named_padding(x, window, strides, pads)
    if name is None:
        raise Unsupported("tf.nn.avg_pool pads only as 'SAME' does")
    zeros, options = pads if count_include_pad else (), f"{window}, {strides}, {name!r}"
    return _on_images(x, rank, lambda z: f"tf.nn.avg_pool{rank}d({_padded(z, zeros)}, {options})")


def _max_pool(
    rank: int, x: Code, kernel_size: Sizes, stride: Sizes | None, padding: Sizes, dilation: Sizes
) -> str:
    window, strides, pads = _pool_sizes(rank, kernel_size, stride, padding)
    if max(gaps := per_axis(dilation, rank)) > 1:
        if max(strides) > 1 or any(pads):
            raise Unsupported("tf.nn.pool dilates only with a stride of 1 and its own padding")
        options = f"{window}, 'MAX', padding='VALID', dilations={gaps}"
        return _on_images(x, rank, lambda images: f"tf.nn.pool({images}, {options})")
    name = _named_padding(x, window, strides, pads)
    if name is None and rank == 3:
        raise Unsupported("tf.nn.max_pool3d pads only as 'SAME' does")
    options = f"{window}, {strides}, {name or _widths(pads)!r}"
    return _on_images(x, rank, lambda images: f"tf.nn.max_pool{rank}d({images}, {options})")


def _adaptive_pool(kind: str, rank: int, x: Code, output_size: OutputSize) -> str:
    asked = output_size if isinstance(output_size, Sequence) else (output_size,) * rank
    sizes = tuple(asked[axis] or x.shape[axis] for axis in range(-rank, 0))
    options = f"{sizes}, data_format='channels_last'"
    return _on_images(x, rank, lambda images: f"{KERAS}.adaptive_{kind}_pool({images}, {options})")


def _filters(weight: Code) -> str:
    """Put the taps first. Both a convolution and its transpose then swap the channel axes."""
    return transposed(weight, [*range(2, weight.ndim), 1, 0])


def _biased(product: str, bias: Code | None) -> str:
    return product if bias is None else f"tf.nn.bias_add({product}, {bias})"


def _conv(
    x: Code,
    weight: Code,
    bias: Code | None,
    stride: Sizes,
    padding: Sizes | str,
    dilation: Sizes,
    groups: int,
) -> str:
    """TensorFlow infers `groups` from the shapes, and takes widths of padding only in 2D."""
    rank = x.ndim - 2
    if rank == 3 and groups > 1:
        # Docs: "`in_channels` must match between `input` and `filters`".
        raise Unsupported("tf.nn.conv3d has no groups")
    images, strides, gaps = to_last(x, 1), per_axis(stride, rank), per_axis(dilation, rank)
    # Its kernels for the CPU lack dilated gradients. tf.nn.convolution dilates without them.
    is_atrous = max(gaps) > 1 == max(strides)
    if isinstance(padding, str):
        edges = repr(padding.upper())
    elif rank == 2 and any(per_axis(padding, rank)) and not is_atrous:
        edges = str(_widths(per_axis(padding, rank)))
    else:
        images, edges = _padded(images, per_axis(padding, rank)), "'VALID'"
    tensors = f"{images}, {_filters(weight)}"
    if is_atrous:
        product = f"tf.nn.convolution({tensors}, 1, {edges}, dilations={list(gaps)})"
    else:
        options = f"{[1, *strides, 1]}, {edges}, dilations={[1, *gaps, 1]}"
        product = f"tf.nn.conv{rank}d({tensors}, {options})"
    return from_last(_biased(product, bias), x.ndim, 1)


def _conv_transpose(
    x: Code,
    weight: Code,
    bias: Code | None,
    stride: Sizes,
    padding: Sizes,
    output_padding: Sizes,
    dilation: Sizes,
) -> str:
    """Compute the result without padding, and crop that. TensorFlow takes the shape to return."""
    rank = x.ndim - 2
    strides, pads, extras, gaps = (
        per_axis(option, rank) for option in (stride, padding, output_padding, dilation)
    )
    if any(extra >= step for extra, step in zip(extras, strides, strict=True)):
        raise Unsupported("tf.nn.conv_transpose adds fewer positions than a stride")
    axes = zip(x.shape[2:], weight.shape[2:], strides, extras, gaps, strict=True)
    extent = [(n - 1) * step + gap * (taps - 1) + 1 + extra for n, taps, step, extra, gap in axes]
    shape = [x.shape[0], *extent, weight.shape[1]]
    options = f"{shape}, {list(strides)}, 'VALID', dilations={list(gaps)}"
    product = f"tf.nn.conv{rank}d_transpose({to_last(x, 1)}, {_filters(weight)}, {options})"
    if any(pads):
        product += f"[:, {', '.join(f'{pad}:-{pad}' if pad else ':' for pad in pads)}]"
    return from_last(_biased(product, bias), x.ndim, 1)


def _patches(
    name: str,
    rank: int,
    x: Code,
    kernel_size: Sizes,
    dilation: Sizes,
    padding: Sizes,
    stride: Sizes,
    output_size: Sizes | None = None,
) -> str:
    sizes = (output_size, kernel_size, dilation, padding, stride)
    options = ", ".join(str(per_axis(size, 2)) for size in sizes if size is not None)
    if x.ndim == rank:
        return f"{KERAS}.{name}({x}, {options})"
    return f"{KERAS}.{name}({x}[None], {options})[0]"


TEMPLATES: dict[str, Template] = {
    **{f"conv{rank}d": _conv for rank in (1, 2, 3)},
    **{f"conv_transpose{rank}d": _conv_transpose for rank in (1, 2, 3)},
    **{f"avg_pool{rank}d": partial(_avg_pool, rank) for rank in (1, 2, 3)},
    **{f"max_pool{rank}d": partial(_max_pool, rank) for rank in (1, 2, 3)},
    **{f"adaptive_avg_pool{n}d": partial(_adaptive_pool, "average", n) for n in (1, 2, 3)},
    **{f"adaptive_max_pool{n}d": partial(_adaptive_pool, "max", n) for n in (1, 2, 3)},
    "im2col": partial(_patches, "unfold", 4),
    "col2im": partial(_patches, "fold", 3),
}
