"""The ops of a library that follows the array API standard, under gradspec's names."""

from collections.abc import Callable
from typing import Any

_SAME_CALL = """abs acos acosh add asin asinh atan atan2 atanh ceil clip concat conj copysign cos
cosh divide equal exp expand_dims expm1 flip floor greater greater_equal hypot imag less less_equal
log log10 log1p log2 logaddexp matmul matrix_transpose max maximum mean min minimum multiply
negative not_equal pow prod real reciprocal remainder round sign sin sinh sort sqrt square stack std
subtract sum take take_along_axis tan tanh tensordot tril triu trunc unstack var vecdot where
linalg.cholesky linalg.cross linalg.det linalg.eig linalg.eigh linalg.eigvals linalg.eigvalsh
linalg.inv linalg.matrix_norm linalg.outer linalg.pinv linalg.qr linalg.slogdet linalg.solve
linalg.svd linalg.svdvals linalg.trace linalg.vector_norm fft.fft fft.fftn fft.fftshift fft.hfft
fft.ifft fft.ifftn fft.ifftshift fft.ihfft fft.irfft fft.irfftn fft.rfft fft.rfftn"""
"""The functions that take their inputs and options as gradspec passes them."""


def _other_calls(xp: Any) -> dict[str, tuple[str, Callable[..., Any]]]:
    """Map each op whose call differs to the standard's function, and a function that calls it."""
    return {
        "astype": ("astype", lambda x, dtype: xp.astype(x, getattr(xp, dtype))),
        "broadcast_to": ("broadcast_to", lambda x, shape: xp.broadcast_to(x, shape)),
        "cumprod": ("cumulative_prod", lambda x, axis: xp.cumulative_prod(x, axis=axis)),
        "cumsum": ("cumulative_sum", lambda x, axis: xp.cumulative_sum(x, axis=axis)),
        "diagonal": ("linalg.diagonal", lambda x, offset: xp.linalg.diagonal(x, offset=offset)),
        "diff": ("diff", lambda x, *, axis, n: xp.diff(x, axis=axis, n=n)),
        "getitem": ("reshape", lambda x, key: x[key]),
        "matrix_power": ("linalg.matrix_power", lambda x, n: xp.linalg.matrix_power(x, n)),
        "meshgrid": (
            "meshgrid",
            lambda arrays, indexing: tuple(xp.meshgrid(*arrays, indexing=indexing)),
        ),
        "moveaxis": (
            "moveaxis",
            lambda x, source, destination: xp.moveaxis(x, source, destination),
        ),
        "permute_dims": ("permute_dims", lambda x, axes: xp.permute_dims(x, axes)),
        "repeat": (
            "repeat",
            lambda x, repeats, axis: xp.repeat(
                x, repeats if isinstance(repeats, int) else xp.asarray(repeats), axis=axis
            ),
        ),
        "reshape": ("reshape", lambda x, shape: xp.reshape(x, shape)),
        "roll": ("roll", lambda x, shift, axis: xp.roll(x, shift, axis=axis)),
        # The standard has no default for the axis.
        "squeeze": (
            "squeeze",
            lambda x, axis: xp.squeeze(
                x, tuple(a for a, n in enumerate(x.shape) if n == 1) if axis is None else axis
            ),
        ),
        "tile": ("tile", lambda x, repetitions: xp.tile(x, repetitions)),
    }


def _found(namespace: Any, path: str) -> Any:
    for name in path.split("."):
        namespace = getattr(namespace, name, None)
    return namespace


def array_api_ops(namespace: Any) -> dict[str, Callable[..., Any]]:
    """Return `Backend.ops` for a namespace of the array API standard, such as `jax.numpy`.

    It has an op for each function of the standard that the namespace has and gradspec knows.
    """
    same = {path.rpartition(".")[2]: _found(namespace, path) for path in _SAME_CALL.split()}
    ops = {op: function for op, function in same.items() if callable(function)}
    if not ops:
        raise TypeError(f"{namespace!r:.60} has no function of the array API standard")
    others = _other_calls(namespace).items()
    return ops | {op: call for op, (path, call) in others if callable(_found(namespace, path))}
