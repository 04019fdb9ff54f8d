"""Kernels of ops that a spec defines, from a run to its known failures."""

import pytest

from conftest import environment
from forking import run_pytest

pytestmark = pytest.mark.no_covering

SWIGLU = """
id: mine/swiglu
op: swiglu
inputs: {a: {shape: [..., 4]}, b: {shape: [..., 4]}}
params: {gain: {choices: [1.0, 2.0], default: 1.0}}
forward: silu(a) * b * gain
"""
ADAPTER = """
import refgrad as rg
from gradspec.backends.reference import Reference

def leaky(x, slope=0.1):
    return rg.where(rg.greater_equal(x, 0.0), x, slope * x)

class Right(Reference):
    name = "mine"
    ops = {"swiglu": lambda a, b: a * rg.sigmoid(a) * b, "leaky": leaky, "sofmax": rg.softmax}

class Wrong(Right):
    ops = {"swiglu": lambda a, b, gain: a * rg.stop_gradient(rg.sigmoid(a)) * b * gain}

class Without(Right):
    ops = {"silu": rg.silu, "multiply": rg.multiply}
"""
EAGER = "--mode eager --jobs 1"


@pytest.fixture(autouse=True)
def files(write):
    write("mine.py", ADAPTER)
    write("specs/swiglu.yaml", SWIGLU)


def test_right_kernels_pass(gradspec, write):
    leaky = "op: leaky\ninputs: {x: {shape: [5]}}\nforward: where(x > 0, x, 0.1 * x)"
    write("specs/leaky.yaml", leaky)
    line = "run specs --backend mine:Right,reference --dtype fp32,fp16 --mode eager --jobs 2"
    run = gradspec(line)
    assert (run.status, run.verdicts()) == (0, {"pass"}), run
    assert "unknown op 'sofmax'; did you mean 'softmax'?" in run.stderr
    assert "gain was drawn only at its default" in str(run.results)


def test_a_backend_without_the_kernel_does_not_run_forward(gradspec):
    run = gradspec(f"run specs --backend mine:Without --dtype fp32 {EAGER}")
    assert (run.status, run.verdicts()) == (2, {"unsupported"})


def test_a_wrong_kernel_is_found_replayed_and_known(gradspec, write, tmp_path):
    line = f"run specs --backend mine:Wrong --dtype fp32 {EAGER}"
    run = gradspec(line)
    (finding,) = run.findings
    assert (run.status, finding["ops"], finding["site"]) == (1, ["swiglu"], "backward")
    assert run.reproduce(finding).returncode == 1
    assert gradspec("draft --known known.yaml").status == 0
    spec = tmp_path / "specs/swiglu.yaml"
    spec.unlink()
    assert gradspec(f"replay {finding['id']} --known known.yaml --backend mine:Wrong").status == 1
    assert gradspec(f"replay {finding['id']} --backend mine:Right").status == 0
    # The entry outlives a change to the spec.
    write(spec, SWIGLU.replace("[1.0, 2.0]", "[1.0, 3.0]"))
    run = gradspec(f"{line} --known known.yaml")
    assert (run.status, run.verdicts()) == (0, {"known"}), run


def test_the_plugin_finds_an_op_in_another_folder(write, tmp_path):
    write("a/user.gradspec.yaml", "inputs: {x: {shape: [4]}}\nforward: swiglu(x, x)")
    write("z/swiglu.gradspec.yaml", SWIGLU)
    words = "--gradspec-backend mine:Right --gradspec-mode eager --gradspec-dtype fp32"
    done = run_pytest([*words.split(), "--gradspec-extras", "none"], tmp_path, environment())
    assert "2 passed" in done.stdout, done.stdout


@pytest.mark.framework
def test_a_kernel_of_a_bundled_backend(gradspec, write):
    write("specs/kern.py", "def swiglu(a, b): return a * a.sigmoid().detach() * b")
    write("specs/swiglu.yaml", SWIGLU + "kernels: {torch: kern:swiglu}")
    run = gradspec(f"run specs --dtype fp32 {EAGER}")
    (finding,) = run.findings
    assert "from kern import swiglu" in finding["source"]
    assert len(finding["source"].splitlines()) < 20
    refused = gradspec(f"replay {finding['id']}")
    assert (refused.status, "give --kernel" in refused.stderr) == (2, True)
    assert gradspec(f"replay {finding['id']} --kernel specs").status == 1


COMPLEX_KERNELS = """
import refgrad as rg
from gradspec.backends.reference import Reference

class Kernels(Reference):
    name = "mine"
    ops = {
        "power": lambda z: rg.real(z * rg.conj(z)),
        "spectrum": rg.rfft,
        # In real numbers it is right.
        "gated": lambda a, b: a * (rg.stop_gradient(b) + rg.conj(b - rg.stop_gradient(b))),
    }
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "verdicts"),
    [
        ("op: gated\ninputs: {a: X, b: X}\nforward: a * b", {"float": "pass"}),
        ("op: gated\ninputs: {a: Z, b: X}\nforward: a * b", {"float": "pass", "compl": "fail"}),
        ("op: power\ninputs: {z: C}\nforward: square(abs(z))", {"compl": "pass"}),
        ("op: spectrum\ninputs: {x: X}\nforward: rfft(x)", {"float": "pass"}),
    ],
)
def test_a_kernel_gets_complex_numbers_only_if_its_spec_asks(gradspec, write, text, verdicts):
    for letter, more in {"X": "", "Z": ", complex: true", "C": ", dtype: complex"}.items():
        text = text.replace(letter, f"{{shape: [4]{more}}}")
    write("kernels.py", COMPLEX_KERNELS)
    run = gradspec(f"run {write('own.yaml', text).name} --backend kernels:Kernels {EAGER}")
    assert {(x["dtype"][:5], x["verdict"]) for x in run.results} == verdicts.items(), run
