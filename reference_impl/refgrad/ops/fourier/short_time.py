"""The short-time Fourier transform and its inverse, with the arguments of PyTorch and Paddle."""

import numpy as np

from refgrad.core import Array, is_complex
from refgrad.ops.define import choose, op
from refgrad.ops.facts import size_along
from refgrad.ops.fourier.transforms import fft, fitted, ifft, irfft, rfft
from refgrad.ops.shape.copies import pad
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.structure import expand, regroup, transpose
from refgrad.tensors import Tensor


def _hop(n_fft: int, hop_length: int | None) -> int:
    hop = n_fft // 4 if hop_length is None else hop_length
    if n_fft < 1 or hop < 1:
        raise ValueError(f"n_fft and hop_length must be positive, not {n_fft} and {hop}")
    return hop


def _centred(window: Tensor | None, n_fft: int, win_length: int | None) -> tuple[Tensor, Array]:
    """Return the window with zeros on both sides, and the places of its own elements."""
    size = n_fft if win_length is None else win_length
    if not 0 < size <= n_fft or (window is not None and window.shape != (size,)):
        raise ValueError(f"the window must be a vector of win_length elements, at most {n_fft}")
    places = (n_fft - size) // 2 + np.arange(size)
    return scatter(places, Tensor(np.ones(size)) if window is None else window, n_fft), places


@op(gives_complex=True, table_size=lambda x, n_fft: (size_along(x, -1) + abs(n_fft)) * abs(n_fft))
def stft(
    x: Tensor,
    window: Tensor | None = None,
    *,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    center: bool = True,
    pad_mode: str = "reflect",
    normalized: bool = False,
    onesided: bool | None = None,
) -> Tensor:
    """Return frequencies by frames. By default, a real signal gets half of the frequencies."""
    choose("pad_mode", pad_mode, dict.fromkeys(("reflect", "constant")))
    hop, (window, _) = _hop(n_fft, hop_length), _centred(window, n_fft, win_length)
    if x.ndim not in (1, 2):
        raise ValueError(f"expected a signal or a batch of signals, not shape {x.shape}")
    x = pad(x, pad=(n_fft // 2,) * 2, mode=pad_mode) if center else x
    if x.shape[-1] < n_fft:
        raise ValueError(f"a signal of {x.shape[-1]} samples has no frame of {n_fft}")
    places = np.arange(0, x.shape[-1] - n_fft + 1, hop)[:, None] + np.arange(n_fft)
    frames = regroup(gather(places.ravel(), x), (*x.shape[:-1], *places.shape)) * window
    if onesided and is_complex(frames.dtype):
        raise ValueError("the spectrum of complex numbers is not one-sided")
    is_half = onesided is not False and not is_complex(frames.dtype)
    return transpose((rfft if is_half else fft)(frames, norm="ortho" if normalized else "backward"))


@op(
    table_size=lambda x, n_fft, hop_length, length: (
        size_along(x, -1) * (abs(n_fft) + abs(hop_length or 0)) + abs(length or 0)
    )
)
def istft(
    x: Tensor,
    window: Tensor | None = None,
    *,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    center: bool = True,
    normalized: bool = False,
    onesided: bool = True,
    length: int | None = None,
    return_complex: bool = False,
) -> Tensor:
    """Add up the windowed frames, and divide by the sum of the squared windows.

    A `length` beyond the frames is filled with zeros.
    """
    hop, (window, own) = _hop(n_fft, hop_length), _centred(window, n_fft, win_length)
    rows = n_fft // 2 + 1 if onesided else n_fft
    if x.ndim not in (2, 3) or x.shape[-2] != rows or not x.size or not is_complex(x.dtype):
        raise ValueError(f"expected {rows} complex frequencies by frames, not shape {x.shape}")
    if hop > len(own) or (length is not None and length < 1):
        raise ValueError("hop_length must be at most win_length, and length must be positive")
    if (return_complex and onesided) or is_complex(window.dtype):
        raise ValueError("the window must be real, and a complex signal needs both sides")
    norm, count = "ortho" if normalized else "backward", x.shape[-1]
    frames = (ifft if return_complex else irfft)(transpose(x), n=n_fft, norm=norm) * window
    starts, total = hop * np.arange(count)[:, None], n_fft + hop * (count - 1)
    first = n_fft // 2 if center else 0
    kept = np.arange(first, total - first if length is None else min(first + length, total))
    if not kept.size or not np.isin(kept, starts + own).all():
        raise ValueError("there must be samples, and a window over each")

    def overlapped(pieces: Tensor) -> Tensor:
        flat = regroup(pieces, (*pieces.shape[:-2], count * n_fft))
        return gather(kept, scatter((starts + np.arange(n_fft)).ravel(), flat, total))

    envelope = overlapped(expand(window * window, [0], [count]))
    return fitted(overlapped(frames) / envelope, length or kept.size)
