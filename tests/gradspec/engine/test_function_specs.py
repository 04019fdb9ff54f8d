"""A spec that names a user's function runs `gradspec.check` from the command line."""

import re

import pytest

from gradspec import __all__ as PUBLIC_NAMES

LIBRARY = """
    import os
    import torch

    class Scale(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, w, gain):
            ctx.save_for_backward(x, w)
            ctx.gain = gain
            return gain * x * w

        @staticmethod
        def backward(ctx, g):
            x, w = ctx.saved_tensors
            slip = 1 if os.environ.get("FIXED") else float(os.environ.get("SLIP", 2))
            return ctx.gain * g * w, slip * ctx.gain * (g * x).sum(0), None

    def fused(x, w, *, gain):
        return Scale.apply(x, w, gain)

    def naive(x, w, *, gain):
        return gain * x * w
"""
SPEC = """
    function: mylib:fused
    reference: mylib:naive
    framework: torch
    dims: {N: {min: 2, max: 5}}
    inputs: {x: {shape: [3, N]}, w: {shape: [N]}}
    params: {gain: [0.5, 3.0]}
"""


def test_its_mistake_is_one_finding_with_a_reproducer(gradspec, write):
    write("mylib.py", LIBRARY)
    large = SPEC.replace("min: 2, max: 5", "min: 40, max: 70").replace(" w:", " rng:")
    run = gradspec("run --mode eager,recompute,sharded", write("s.yaml", large))
    assert run.status == 1, run.stderr
    assert [(r["backend"], r["verdict"]) for r in run.results] == [
        ("torch", verdict) for verdict in ("fail", "fail", "unsupported")
    ]
    (finding,) = run.findings
    assert (finding["subject"], finding["modes"]) == ("mylib:fused", ["eager", "recompute"])
    assert (finding["pattern"], finding["confirmed"]) == ("scaled by 2", True)
    used = set(re.findall(r"\bgradspec\.([\w.]+)", finding["source"]))
    assert "check" in used and used <= set(PUBLIC_NAMES)
    assert "from gradspec" not in finding["source"]
    assert sum(map(bool, finding["source"].splitlines())) <= 12
    assert finding["severity"] == "high"
    assert run.reproduce(finding, FIXED="1").returncode == 0
    run = gradspec("run s.yaml --mode eager", FIXED="1")
    assert (run.status, run.verdicts()) == (0, {"pass"})
    assert run.results[0]["detectable"] < 1e-3


def test_an_error_in_the_last_digits_is_low_but_leaves_the_function_unchecked(gradspec, write):
    write("mylib.py", LIBRARY)
    line = "run --mode eager --dtype fp64 --fail-on high"
    run = gradspec(line, write("s.yaml", SPEC + "    dtypes: [float64]"), SLIP="1.00000001")
    assert (run.status, [finding["severity"] for finding in run.findings]) == (2, ["low"])


def test_it_may_declare_what_it_overwrites(gradspec, write):
    overwriting = "out = gain * x * w\n            x.data.zero_()\n            return out"
    library = LIBRARY.replace("ctx.save_for_backward(x, w)", "ctx.save_for_backward(x + 0, w)")
    library += "    gradspec = fused\n"
    write("mylib.py", library.replace("return gain * x * w", overwriting, 1))
    clashing = SPEC.replace(":fused", ":gradspec").replace(" w:", " torch:")
    run = gradspec("run --mode eager", write("s.yaml", clashing), FIXED="1")
    assert [(x["kind"], x["confirmed"]) for x in run.findings] == [("mutation", True)]
    run = gradspec("run --mode eager", write("s.yaml", SPEC + "    overwrites: [x]\n"), FIXED="1")
    assert (run.status, run.verdicts()) == (0, {"pass"})


def test_a_function_that_cannot_be_imported_is_no_finding(gradspec, write):
    run = gradspec("run --mode eager", write("s.yaml", SPEC))
    assert (run.status, run.findings) == (2, [])
    assert "s.yaml:1:11: it could not be loaded: ModuleNotFoundError" in run.stderr


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("mylib:fused", "mylib:fused()", "expected module:attr"),
        ("framework: torch", "framework: torch\n    overwrites: [y]", "unknown input 'y'"),
        ("framework: torch", "", "`framework` is missing"),
        ("framework: torch", "framework: torch\n    derivatives: vmapp", "did you mean 'vmap'"),
        ("framework: torch", "framework: torch\n    forward: x", "does not go with `function`"),
        ("function: mylib:fused", "forward: x * w", "`reference` needs `function`"),
    ],
)
def test_validating_imports_nothing_and_names_the_cause(gradspec, write, old, new, cause):
    write("mylib.py", "raise SystemExit('imported')")
    run = gradspec("validate", write("s.yaml", SPEC.replace(old, new)))
    assert (run.status, cause in run.stderr) == (2, True)


def test_a_further_derivative_has_a_finding_of_its_own(gradspec, write):
    write("mylib.py", LIBRARY.replace("(g * x).sum", "(g * x.detach()).sum"))
    spec = write("s.yaml", SPEC + "    derivatives: double backward\n")
    (finding,) = gradspec("run --mode eager", spec, FIXED="1").findings
    assert (finding["site"], finding["confirmed"]) == ("x, second order", True)
    assert "derivatives=['second order']" in finding["source"]
