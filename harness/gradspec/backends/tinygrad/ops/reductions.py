"""Reductions and scans."""

from gradspec.codegen.templates import Assembled, Code, Template, for_each

HELPERS = (
    """\
def assembled_diff(parts, axis, n):
    x = Tensor.cat(*parts, dim=axis).transpose(axis, -1)
    for _ in range(n):
        x = x[..., 1:] - x[..., :-1]
    return x.transpose(axis, -1)""",
)

_OVER_AXES = "{axis}, keepdim={keepdims}"


def _kthvalue(x: Code, k: int, axis: int, keepdims: bool) -> str:
    place = f"{k - 1}:{k}" if keepdims else k - 1
    return f"{x}.sort({axis}, descending=False)[0][{':, ' * (axis % x.ndim)}{place}]"


def _diff(x: Code, prepend: Code | None, append: Code | None, axis: int, n: int) -> str:
    if not n:
        return f"{x} * 1.0"
    return f"assembled_diff([{', '.join(filter(None, (prepend, x, append)))}], {axis}, {n})"


TEMPLATES: dict[str, Template] = {
    **for_each("sum mean prod max min logsumexp", "{x}.{op}({axis}, keepdim={keepdims})"),
    **for_each("var std", "{x}.{op}({axis}, keepdim={keepdims}, correction={correction})"),
    **for_each("cumsum cumprod logcumsumexp", "{x}.{op}({axis})"),
    **for_each("cummax cummin", "{x}.{op}({axis})[0]"),
    "sort": "{x}.sort({axis}, descending={descending})[0]",
    "topk": "{x}.topk({k}, {axis}, largest={largest}, sorted_=True)[0]",
    "kthvalue": Assembled(_kthvalue),
    "nansum": Assembled(f"{{x}}.isnan().where(0.0, {{x}}).sum({_OVER_AXES})"),
    "diff": Assembled(_diff),
    "add_n": Assembled("Tensor.stack({arrays}).sum(0)"),
    "var_mean": "{x}.var_mean({axis}, keepdim={keepdims}, correction={correction})",
    "aminmax": Assembled(f"({{x}}.min({_OVER_AXES}), {{x}}.max({_OVER_AXES}))"),
}
