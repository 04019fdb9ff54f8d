import refgrad as rg
from against_opinfo.translation import Translation, named

_REDUCES = "axis keepdims"


def _moment(op):
    def call(function, x, *args, unbiased=True, correction=None, **kwargs):
        correction = int(args[0] if args else unbiased) if correction is None else correction
        return named(op, correction=correction).call(function, x, **kwargs)

    return Translation(op, call)


def _quantile(function, x, q, dim=None, keepdim=False, **options):
    return function(x, q, axis=dim if x.ndim else None, keepdims=keepdim, **options)


def _gradient(function, x, dim=None, spacing=None, **options):
    if isinstance(spacing, list) and isinstance(spacing[0], rg.Tensor):
        pairs = zip(spacing, dim, strict=True)
        return tuple(function(x, points, axis=axis, **options)[0] for points, axis in pairs)
    return function(x, spacing=1.0 if spacing is None else spacing, axis=dim, **options)


def _var_mean(function, x, *args, unbiased=True, correction=None, dim=None, keepdim=False):
    correction = int(args[0] if args else unbiased) if correction is None else correction
    return function(x, axis=None if dim == () else dim, correction=correction, keepdims=keepdim)


def _aminmax(function, x, dim=None, keepdim=False):
    return function(x, axis=dim, keepdims=keepdim)


TRANSLATIONS = {
    **{op: named(op, _REDUCES, "dtype") for op in ("sum", "mean", "prod", "nansum", "nanmean")},
    **{op: named(op, _REDUCES) for op in ("logsumexp", "median", "nanmedian", "mode")},
    **{
        name: named(op, _REDUCES)
        for op in ("max", "min")
        for name in (f"a{op}", f"{op}.reduction_with_dim", f"{op}.reduction_no_dim")
    },
    **{op + variant: _moment(op) for op in ("var", "std") for variant in ("", ".unbiased")},
    **{op: named(op, "axis", "dtype") for op in ("cumsum", "cumprod")},
    **{op: named(op, "axis") for op in ("cummax", "cummin", "logcumsumexp")},
    "linalg.vector_norm": named("vector_norm"),
    **{op: Translation(op, _quantile) for op in ("quantile", "nanquantile")},
    **{f"var_mean{variant}": Translation("var_mean", _var_mean) for variant in ("", ".unbiased")},
    **{op: named(op) for op in ("cov", "corrcoef")},
    **{op: named(op, "x") for op in ("trapezoid", "cumulative_trapezoid")},
    "aminmax": Translation("aminmax", _aminmax),
    "gradient": Translation("gradient", _gradient),
    "diff": named("diff", "n axis prepend append"),
    "sort": named("sort", "axis descending", "stable", axis=-1),
    "topk": named("topk", "k axis largest sorted", "sorted", axis=-1),
    "kthvalue": named("kthvalue", "k axis keepdims", axis=-1),
}
