"""Fourier transforms.

TensorFlow transforms the last one to three axes and has no `norm`. Only its real transforms take
a length. The functions for any axes, such as `tf.signal.fftnd`, have no kernel for the CPU.
"""

from collections.abc import Sequence
from functools import partial

from gradspec.backends.tensorflow.ops.shape import from_last, to_last
from gradspec.codegen.templates import Assembled, Code, Template, for_each
from gradspec.errors import Unsupported


def _transform(name: str, x: Code, axes: Sequence[int], lengths: Sequence[int] | None) -> str:
    if not 1 <= len(axes) <= 3:
        raise Unsupported("tf.signal transforms one to three axes")
    signal = to_last(x, *axes)
    if name in ("fft", "ifft") and not x.is_complex:
        signal = f"tf.complex({signal}, tf.zeros((), {x}.dtype))"
    function = f"tf.signal.{name}{f'{len(axes)}d' if len(axes) > 1 else ''}"
    length = "" if lengths is None else f", fft_length={list(lengths)}"
    return from_last(f"{function}({signal}{length})", x.ndim, *axes)


def _whole(name: str, x: Code, axis: int) -> str:
    return _transform(name, x, [axis], None)


def _half(name: str, x: Code, n: int | None, axis: int) -> str:
    return _transform(name, x, [axis], None if n is None else [n])


def _half_of_several(
    name: str, x: Code, s: Sequence[int] | None, axes: Sequence[int] | None
) -> str:
    return _transform(name, x, range(-len(s or x.shape), 0) if axes is None else axes, s)


def _whole_of_several(name: str, x: Code, axes: Sequence[int] | None) -> str:
    return _half_of_several(name, x, None, axes)


def _hfft(x: Code, n: int | None, axis: int) -> str:
    length = n or 2 * (x.shape[axis] - 1)
    signal = f"tf.signal.irfft(tf.math.conj({to_last(x, axis)}), fft_length=[{length}])"
    return f"{from_last(signal, x.ndim, axis)} * {length}"


def _ihfft(x: Code, n: int | None, axis: int) -> str:
    return f"tf.math.conj({_half('rfft', x, n, axis)}) / {n or x.shape[axis]}"


def _stft(
    x: Code,
    window: Code | None,
    n_fft: int,
    hop_length: int | None,
    center: bool,
    pad_mode: str,
    onesided: bool | None,
) -> str:
    if x.is_complex or onesided is False:
        raise Unsupported("tf.signal.stft gives half of the frequencies of a real signal")
    widths = [(0, 0)] * (x.ndim - 1) + [(n_fft // 2, n_fft // 2)]
    signal = f"tf.pad({x}, {widths}, {pad_mode.upper()!r})" if center else x
    frames = f"{n_fft}, {hop_length or n_fft // 4}, fft_length={n_fft}"
    options = f"window_fn={window and f'lambda _, dtype: {window}'}, pad_end=False"
    return f"tf.linalg.matrix_transpose(tf.signal.stft({signal}, {frames}, {options}))"


TEMPLATES: dict[str, Template] = {
    **{name: partial(_whole, name) for name in ("fft", "ifft")},
    **{name: partial(_half, name) for name in ("rfft", "irfft")},
    **{f"{name}n": partial(_whole_of_several, name) for name in ("fft", "ifft")},
    **{f"{name}n": partial(_half_of_several, name) for name in ("rfft", "irfft")},
    "hfft": Assembled(_hfft),
    "ihfft": Assembled(_ihfft),
    **for_each("fftshift ifftshift", "tf.signal.{op}({x}, axes={axes})"),
    "stft": _stft,
}
