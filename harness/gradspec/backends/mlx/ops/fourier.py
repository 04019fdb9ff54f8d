"""Fourier transforms."""

from functools import partial

from gradspec.codegen.templates import Code, Template, for_each
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape


def _over_axes(op: str, x: Code, s: Shape | None, axes: Shape | None, norm: str) -> str:
    if axes is None and s is not None:  # MLX says that it then needs the axes.
        axes = tuple(range(-len(s), 0))
    return f"mx.fft.{op}({x}, {s=}, {axes=}, {norm=})"


def _norm(normalized: bool) -> str:
    return f"norm={'ortho' if normalized else 'backward'!r}"


def _stft(
    x: Code,
    window: Code | None,
    n_fft: int,
    hop_length: int | None,
    win_length: int | None,
    center: bool,
    pad_mode: str,
    normalized: bool,
    onesided: bool | None,
) -> str:
    options = f"{center=}, {pad_mode=}, {_norm(normalized)}, {onesided=}"
    return f"mx.fft.stft({x}, {n_fft}, {hop_length}, {win_length}, {window}, {options})"


def _istft(
    x: Code,
    window: Code | None,
    n_fft: int,
    hop_length: int | None,
    win_length: int | None,
    center: bool,
    normalized: bool,
    onesided: bool,
    length: int | None,
    return_complex: bool,
) -> str:
    if return_complex:
        raise Unsupported("mx.fft.istft gives only a real signal")
    options = f"{center=}, {_norm(normalized)}, {onesided=}, {length=}"
    return f"mx.fft.istft({x}, {n_fft}, {hop_length}, {win_length}, {window}, {options})"


TEMPLATES: dict[str, Template] = {
    **for_each("fft ifft rfft irfft", "mx.fft.{op}({x}, n={n}, axis={axis}, norm={norm})"),
    **{op: partial(_over_axes, op) for op in ("fftn", "ifftn", "rfftn", "irfftn")},
    **for_each("fftshift ifftshift", "mx.fft.{op}({x}, axes={axes})"),
    "stft": _stft,
    "istft": _istft,
}
