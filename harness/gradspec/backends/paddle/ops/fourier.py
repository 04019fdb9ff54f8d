"""Fourier transforms."""

from gradspec.codegen.templates import Template, for_each

_FRAMES = "{x}, {n_fft}, {hop_length}, {win_length}, {window}, center={center}"
_SPECTRUM = "normalized={normalized}, onesided={onesided}"

TEMPLATES: dict[str, Template] = {
    **for_each(
        "fft ifft rfft irfft hfft ihfft", "paddle.fft.{op}({x}, n={n}, axis={axis}, norm={norm})"
    ),
    **for_each("fftn ifftn rfftn irfftn", "paddle.fft.{op}({x}, s={s}, axes={axes}, norm={norm})"),
    **for_each("fftshift ifftshift", "paddle.fft.{op}({x}, axes={axes})"),
    "stft": f"paddle.signal.stft({_FRAMES}, pad_mode={{pad_mode}}, {_SPECTRUM})",
    "istft": (
        f"paddle.signal.istft({_FRAMES}, {_SPECTRUM}, length={{length}}, "
        "return_complex={return_complex})"
    ),
}
