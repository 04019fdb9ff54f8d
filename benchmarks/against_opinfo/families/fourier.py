from against_opinfo.translation import Translation, named, require


def _several(function, x, s=None, dim=None, norm=None):
    axes = (dim,) if isinstance(dim, int) else dim
    return function(x, s=s, axes=axes, norm=norm or "backward")


def _two(function, x, s=None, dim=(-2, -1), norm=None):
    return _several(function, x, s, dim, norm)


def _stft(function, x, n_fft, window=None, return_complex=True, **options):
    require(return_complex, "`stft` with its parts along a last axis")
    return function(x, window, n_fft=n_fft, **options)


def _istft(function, x, n_fft, window=None, **options):
    require(window is None or window.dtype.kind != "c", "`istft` with a complex window")
    return function(x, window, n_fft=n_fft, **{"onesided": x.shape[-2] != n_fft, **options})


_ONE_AXIS, _SEVERAL = "fft ifft rfft irfft hfft ihfft", "fft ifft rfft irfft"
TRANSLATIONS = {
    **{f"fft.{op}": named(op) for op in _ONE_AXIS.split()},
    **{f"fft.{op}n": Translation(f"{op}n", _several) for op in _SEVERAL.split()},
    **{f"fft.{op}2": Translation(f"{op}n", _two) for op in _SEVERAL.split()},
    **{
        f"fft.{op}": Translation(op, lambda function, x, dim=None: function(x, axes=dim))
        for op in ("fftshift", "ifftshift")
    },
    "stft": Translation("stft", _stft),
    "istft": Translation("istft", _istft),
}
