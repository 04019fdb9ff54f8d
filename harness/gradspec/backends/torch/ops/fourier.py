"""Fourier transforms."""

from gradspec.codegen.templates import Template, for_each

_FRAMES = "{x}, {n_fft}, {hop_length}, {win_length}, {window}, center={center}"
_SPECTRUM = "normalized={normalized}, onesided={onesided}"

TEMPLATES: dict[str, Template] = {
    **for_each(
        "fft ifft rfft irfft hfft ihfft", "torch.fft.{op}({x}, n={n}, dim={axis}, norm={norm})"
    ),
    **for_each("fftn ifftn rfftn irfftn", "torch.fft.{op}({x}, s={s}, dim={axes}, norm={norm})"),
    **for_each("fftshift ifftshift", "torch.fft.{op}({x}, dim={axes})"),
    "stft": f"torch.stft({_FRAMES}, pad_mode={{pad_mode}}, {_SPECTRUM}, return_complex=True)",
    "istft": (
        f"torch.istft({_FRAMES}, {_SPECTRUM}, length={{length}}, return_complex={{return_complex}})"
    ),
}
