"""The faults that JAX's own docs allow."""

from gradspec.codegen.documented import Citation, Fault, powered_norms

FLUSH_TO_ZERO = Citation(
    "JAX's docs allow a subnormal number, here the sum of powers in a norm, to be treated as 0.",
    "https://docs.jax.dev/en/latest/notebooks/Common_Gotchas_in_JAX.html"
    "#miscellaneous-divergences-from-numpy",
)


def citation(fault: Fault) -> Citation | None:
    # The square of 0.005 is subnormal in float16, but real models meet 0.005.
    if fault.kind not in ("value", "gradient", "nan") or not fault.is_extreme:
        return None
    sums = powered_norms(fault.case)
    is_subnormal = (sums > 0) & (sums < fault.case.runnable.format.smallest)
    return FLUSH_TO_ZERO if is_subnormal.any() else None
