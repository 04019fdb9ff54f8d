from against_opinfo.translation import Translation, named

_REDUCES = "axis keepdims"


def _moment(op):
    def call(function, x, *args, unbiased=True, correction=None, **kwargs):
        correction = int(args[0] if args else unbiased) if correction is None else correction
        return named(op, correction=correction).call(function, x, **kwargs)

    return Translation(op, call)


def _quantile(function, x, q, dim=None, keepdim=False, **options):
    return function(x, q, axis=dim if x.ndim else None, keepdims=keepdim, **options)


TRANSLATIONS = {
    **{op: named(op, _REDUCES, "dtype") for op in ("sum", "mean", "prod", "nansum", "nanmean")},
    **{op: named(op, _REDUCES) for op in ("logsumexp", "median")},
    **{
        name: named(op, _REDUCES)
        for op in ("max", "min")
        for name in (f"a{op}", f"{op}.reduction_with_dim", f"{op}.reduction_no_dim")
    },
    **{op + variant: _moment(op) for op in ("var", "std") for variant in ("", ".unbiased")},
    **{op: named(op, "axis", "dtype") for op in ("cumsum", "cumprod")},
    **{op: named(op, "axis") for op in ("cummax", "cummin", "logcumsumexp")},
    "linalg.vector_norm": named("vector_norm"),
    "quantile": Translation("quantile", _quantile),
    "diff": named("diff", "n axis prepend append"),
    "sort": named("sort", "axis descending", "stable", axis=-1),
    "topk": named("topk", "k axis largest sorted", "sorted", axis=-1),
    "kthvalue": named("kthvalue", "k axis keepdims", axis=-1),
}
