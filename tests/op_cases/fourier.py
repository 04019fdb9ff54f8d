import numpy as np
import scipy.fft

from op_cases.common import CUBE, X, by_torch, case, torch
from refgrad_helpers import complex_values, positive, values

Z = complex_values(2, 3, 4)
ONE_AXIS = [{}, {"n": 7, "norm": "ortho"}, {"n": 2, "axis": 1, "norm": "forward"}, {"n": 1}]
SEVERAL = [{}, {"s": (2, 5), "norm": "ortho"}, {"s": (3, 4), "axes": (2, 0), "norm": "forward"}]


@by_torch
def stft(x, window=None, **options):
    window = torch.ones(options.get("win_length", options["n_fft"])) if window is None else window
    return torch.stft(x, window=window.double(), return_complex=True, **options).contiguous()


@by_torch
def istft(x, window=None, length=None, **options):
    window = torch.ones(options.get("win_length", options["n_fft"])) if window is None else window
    return torch.istft(x, window=window.double(), length=length, **options)


def cases():
    for name in ("fft", "ifft", "rfft", "ihfft", "irfft", "hfft"):
        x = Z if name in ("irfft", "hfft") else CUBE
        yield from (case(name, getattr(scipy.fft, name), x, **options) for options in ONE_AXIS)
    for name in ("fftn", "ifftn", "rfftn", "irfftn"):
        x = Z if name == "irfftn" else CUBE
        yield from (case(name, getattr(scipy.fft, name), x, **options) for options in SEVERAL)
    for name in ("fftshift", "ifftshift"):
        yield from (case(name, getattr(np.fft, name), X, axes=axes) for axes in (None, 1))
    yield case("stft", stft, values(9), n_fft=4)
    yield case("stft", stft, values(2, 9), values(3), n_fft=6, win_length=3, onesided=False)
    yield case("stft", stft, values(9), n_fft=5, hop_length=2, pad_mode="constant", onesided=True)
    yield case("stft", stft, values(9), n_fft=3, hop_length=4, center=False, normalized=True)
    yield case("istft", istft, Z, n_fft=4)
    yield case("istft", istft, Z[0], positive(4), n_fft=5, hop_length=2, win_length=4, length=7)
    whole = {"n_fft": 3, "hop_length": 2, "onesided": False}
    yield case("istft", istft, Z, **whole, center=False, normalized=True)
    yield case("istft", istft, Z, positive(3), **whole, return_complex=True)
