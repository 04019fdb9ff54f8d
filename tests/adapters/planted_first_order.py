"""Planted backends with reverse mode alone, so that one mistake needs one known failure."""

import gradspec
import planted


def first_order(backend):
    lacking = {"jvp": gradspec.Backend.jvp, "grad": gradspec.Backend.grad}
    return type(backend.__name__, (backend,), lacking)


NanAtZero = first_order(planted.NanAtZero)
Segfault = first_order(planted.Segfault)
TwoFaults = first_order(planted.TwoFaults)
TwoFaultyOps = first_order(planted.TwoFaultyOps)
