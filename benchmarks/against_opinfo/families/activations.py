from against_opinfo.translation import Translation, functional, named, plain

_SAME_OPTIONS = """
    relu relu6 leaky_relu elu celu selu gelu silu mish softsign hardsigmoid hardswish hardtanh
    hardshrink softshrink tanhshrink rrelu
"""


def _softplus(function, x, beta=1, threshold=20):
    return function(x, beta=beta, threshold=threshold)


_FUNCTIONAL = {
    **{op: named(op) for op in _SAME_OPTIONS.split()},
    "logsigmoid": named("log_sigmoid"),
    "softplus": Translation("softplus", _softplus),
    "prelu": named("prelu", "weight"),
    "glu": named("glu", "axis"),
    "softmin": named("softmin", "axis", "dtype"),
    "threshold": named("threshold", "threshold value"),
}
TRANSLATIONS = {
    **functional(_FUNCTIONAL),
    "sigmoid": plain("sigmoid"),
    **{op: named(op, "axis", "dtype") for op in ("softmax", "log_softmax")},
}
