"""Fourier transforms.

JAX's short-time transforms are SciPy's. Those divide by the sum of the window, and pad a short one
at its end, so they match ours only with the rectangular window of a whole frame.
"""

from gradspec.codegen.templates import Code, Template, for_each
from gradspec.errors import Unsupported

_BOUNDARIES = {"reflect": "even", "constant": "zeros"}


def _frames(x: Code, n_fft: int, hop_length: int | None) -> str:
    hop = hop_length or n_fft // 4
    if hop > n_fft:
        raise Unsupported("jax.scipy.signal leaves no gaps between frames")
    window = f"jnp.ones({n_fft}, {x}.real.dtype)"
    return f"window={window}, nperseg={n_fft}, noverlap={n_fft - hop}"


def _stft(
    x: Code,
    n_fft: int,
    hop_length: int | None,
    center: bool,
    pad_mode: str,
    normalized: bool,
    onesided: bool | None,
) -> str:
    if x.shape[-1] < n_fft:
        raise Unsupported("jax.scipy.signal.stft takes no window that is longer than the signal")
    boundary = _BOUNDARIES[pad_mode] if center else None
    sides = onesided is not False and not x.is_complex
    options = f"return_onesided={sides}, boundary={boundary!r}, padded=False"
    call = f"jax.scipy.signal.stft({x}, {_frames(x, n_fft, hop_length)}, {options})[2]"
    return f"{call} * {n_fft}{' ** 0.5' if normalized else ''}"


def _istft(
    x: Code,
    n_fft: int,
    hop_length: int | None,
    center: bool,
    normalized: bool,
    onesided: bool,
    return_complex: bool,
) -> str:
    if onesided == return_complex:
        raise Unsupported("jax.scipy.signal.istft turns both sides into a complex signal")
    options = f"input_onesided={onesided}, boundary={center}"
    call = f"jax.scipy.signal.istft({x}, {_frames(x, n_fft, hop_length)}, {options})[1]"
    return f"{call} / {n_fft}{' ** 0.5' if normalized else ''}"


TEMPLATES: dict[str, Template] = {
    **for_each(
        "fft ifft rfft irfft hfft ihfft", "jnp.fft.{op}({x}, n={n}, axis={axis}, norm={norm})"
    ),
    **for_each("fftn ifftn rfftn irfftn", "jnp.fft.{op}({x}, s={s}, axes={axes}, norm={norm})"),
    **for_each("fftshift ifftshift", "jnp.fft.{op}({x}, axes={axes})"),
    "stft": _stft,
    "istft": _istft,
}
