"""How PyTorch spells each op. Every option is passed, so that no default comes into play."""

from typing import Any

from gradspec.backends.base import Unsupported
from gradspec.backends.source import literal
from gradspec.backends.templates import Code, Template
from refgrad.ops.define import Axes


def _extreme(name: str) -> Template:
    """PyTorch has three kernels for this, with different conventions at a tie."""

    def template(x: Code, axis: Axes, keepdims: bool) -> str:
        if axis is None and not keepdims:
            return f"torch.{name}({x})"
        if isinstance(axis, int):
            return f"torch.{name}({x}, {axis}, {keepdims}).values"
        return f"torch.a{name}({x}, {literal(axis)}, {keepdims})"

    return template


def _prod(x: Code, axis: Axes, keepdims: bool) -> str:
    if axis is None and not keepdims:
        return f"torch.prod({x})"
    axes = range(x.ndim) if axis is None else [axis] if isinstance(axis, int) else axis
    if len(axes) != 1:
        raise Unsupported("torch.prod reduces one axis, or all without keepdims")
    return f"torch.prod({x}, {axes[0]}, {keepdims})"


def _every_axis(x: Code, axis: Axes) -> str:
    return literal(tuple(range(x.ndim)) if axis is None else axis)


def _logsumexp(x: Code, axis: Axes, keepdims: bool) -> str:
    # It needs an axis, and a tensor of rank 0 answers to 0.
    return f"torch.logsumexp({x}, {_every_axis(x, axis) if x.ndim else 0}, {keepdims})"


def _clip(x: Code, min: Code | None, max: Code | None) -> str:
    if min is None and max is None:
        raise Unsupported("torch.clamp needs a bound")
    return f"torch.clamp({x}, {min}, {max})"


def _take(x: Code, indices: Code, axis: int) -> str:
    # Indexing, unlike index_select, takes negative indices and indices of any rank.
    return f"{x}[{':, ' * (axis % x.ndim)}{indices}]"


def _getitem(x: Code, key: Any) -> str:
    def part(item: Any) -> str:
        if not isinstance(item, slice):
            return literal(item)
        if item.step is not None and item.step < 0:
            raise Unsupported("PyTorch has no negative steps in slices")
        ends = (item.start, item.stop, *([] if item.step is None else [item.step]))
        return ":".join("" if end is None else literal(end) for end in ends)

    return f"{x}[{', '.join(map(part, key if isinstance(key, tuple) else [key])) or '()'}]"


def _layer_norm(x: Code, weight: Code, bias: Code, normalized_shape: Any, eps: float) -> str:
    shape = literal(normalized_shape or x.shape[-1:])
    return f"F.layer_norm({x}, {shape}, {weight}, {bias}, {literal(eps)})"


def _solve(a: Code, b: Code) -> str:
    if b.ndim > 1 and b.shape == a.shape[:-1]:
        raise Unsupported("torch.linalg.solve reads a `b` of this shape as a batch of vectors")
    return f"torch.linalg.solve({a}, {b})"


_SAME_NAME = (
    "abs cos erf erfc exp expm1 floor log log1p negative reciprocal relu rsqrt sigmoid sign sin "
    "sqrt square tanh"
)
_OPERATORS = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "pow": "**",
    "greater": ">",
    "greater_equal": ">=",
    "less": "<",
    "less_equal": "<=",
    "equal": "==",
    "not_equal": "!=",
}
_LOSS = "ignore_index={ignore_index}, reduction={reduction}"
_POOL = "{x}, {kernel_size}, {stride}, {padding}"

TEMPLATES: dict[str, Template] = {
    **{op: f"torch.{op}({{x}})" for op in _SAME_NAME.split()},
    **{op: f"{{x.plain}} {symbol} {{y.plain}}" for op, symbol in _OPERATORS.items()},
    "atan2": "torch.atan2({x}, {y})",
    "logaddexp": "torch.logaddexp({x}, {y})",
    "maximum": "torch.maximum({x}, {y})",
    "minimum": "torch.minimum({x}, {y})",
    "clip": _clip,
    "where": "torch.where({condition}, {x}, {y})",
    "stop_gradient": "{x}.detach()",
    "leaky_relu": "F.leaky_relu({x}, {negative_slope})",
    "elu": "F.elu({x}, {alpha})",
    "gelu": "F.gelu({x}, approximate={approximate})",
    "silu": "F.silu({x})",
    "softplus": "F.softplus({x}, {beta}, {threshold})",
    "softmax": "torch.softmax({x}, {axis})",
    "log_softmax": "torch.log_softmax({x}, {axis})",
    "sum": "torch.sum({x}, {axis}, {keepdims})",
    "mean": "torch.mean({x}, {axis}, {keepdims})",
    "prod": _prod,
    "max": _extreme("max"),
    "min": _extreme("min"),
    "var": "torch.var({x}, {axis}, correction={correction}, keepdim={keepdims})",
    "std": "torch.std({x}, {axis}, correction={correction}, keepdim={keepdims})",
    "logsumexp": _logsumexp,
    "vector_norm": "torch.linalg.vector_norm({x}, {ord}, {axis}, {keepdims})",
    "cumsum": "torch.cumsum({x}, {axis})",
    "cumprod": "torch.cumprod({x}, {axis})",
    "sort": "torch.sort({x}, {axis}, {descending}).values",
    "reshape": "torch.reshape({x}, {shape})",
    "permute_dims": "torch.permute({x}, {axes})",
    "matrix_transpose": "{x}.mT",
    "expand_dims": "torch.unsqueeze({x}, {axis})",
    "broadcast_to": "torch.broadcast_to({x}, {shape})",
    "concat": "torch.cat({arrays}, {axis})",
    "stack": "torch.stack({arrays}, {axis})",
    "split": "torch.split({x}, {sizes}, {axis})",
    "unstack": "torch.unbind({x}, {axis})",
    "flip": lambda x, axis: (
        f"torch.flip({x}, {_every_axis(x, (axis,) if isinstance(axis, int) else axis)})"
    ),
    "tril": "torch.tril({x}, {k})",
    "getitem": _getitem,
    "take": _take,
    "take_along_axis": "torch.take_along_dim({x}, {indices}, {axis})",
    "scatter_add": "torch.scatter_add({x}, {axis}, {indices}, {source})",
    "matmul": "{x} @ {y}",
    "outer": "torch.outer({x}, {y})",
    "linear": "F.linear({x}, {weight}, {bias})",
    "inv": "torch.linalg.inv({x})",
    "solve": _solve,
    "det": "torch.linalg.det({x})",
    "conv2d": "F.conv2d({x}, {weight}, {bias}, {stride}, {padding}, {dilation}, {groups})",
    "avg_pool2d": f"F.avg_pool2d({_POOL}, {{ceil_mode}}, {{count_include_pad}})",
    "max_pool2d": f"F.max_pool2d({_POOL}, {{dilation}}, {{ceil_mode}})",
    "layer_norm": _layer_norm,
    "dropout": "F.dropout({x}, {p}, {training})",
    "scaled_dot_product_attention": (
        "F.scaled_dot_product_attention("
        "{query}, {key}, {value}, {attn_mask}, is_causal={is_causal}, scale={scale})"
    ),
    "mse_loss": "F.mse_loss({x}, {target}, reduction={reduction})",
    "l1_loss": "F.l1_loss({x}, {target}, reduction={reduction})",
    "nll_loss": f"F.nll_loss({{x}}, {{target}}, {{weight}}, {_LOSS})",
    "cross_entropy": (
        f"F.cross_entropy({{x}}, {{target}}, {{weight}}, {_LOSS}, "
        "label_smoothing={label_smoothing})"
    ),
    "binary_cross_entropy_with_logits": (
        "F.binary_cross_entropy_with_logits("
        "{x}, {target}, {weight}, reduction={reduction}, pos_weight={pos_weight})"
    ),
}
