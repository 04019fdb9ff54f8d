"""PyTorch's short reproducers fail while their fault is there, and pass once it is gone."""

import contextlib
import os
import runpy
import subprocess
import sys
import tempfile
from dataclasses import replace

import numpy as np
import pytest

from backend_helpers import (
    behaviour,
    open_session,
    passes,
    structure,
    third_party_imports,
    trials,
    values,
)
from gradspec.backends.torch.short import TorchWriter
from gradspec.engine.replay import replay
from gradspec.engine.search.programs import _pinned
from gradspec.engine.shrink.candidate import with_nodes
from gradspec.findings.finding import Finding
from gradspec.findings.reproducers.confirmation import first_confirmed
from gradspec.findings.reproducers.short import short_reproducers
from gradspec.generate.structures import draw_structures
from gradspec.program.case import Case
from gradspec.program.interpreter.programs import SHAPE_ERRORS, run_on_reference
from gradspec.program.modes import Mode
from gradspec.program.signature import REQUIRED, signature
from gradspec.program.usage import Derivative, Usage
from gradspec.spec.catalogue import catalogued_ops, op_spec
from reproducer_helpers import length, pretended, sources

pytestmark = pytest.mark.framework
MSE_LOSS_FIX = "import torch.nn.functional as F\nF.mse_loss = lambda x, y: ((x - y) ** 2).mean()\n"


@pytest.fixture(scope="module")
def session():
    with open_session("torch") as session:
        yield session


def execute(source):
    try:
        with tempfile.NamedTemporaryFile("w", suffix=".py") as script:
            print(source, file=script, flush=True)
            runpy.run_path(script.name, run_name="__main__")
    except Exception as error:
        error.add_note(source)
        raise


@pytest.mark.parametrize(
    ("mode", "derivative", "first"),
    [
        ("eager", "reverse", "gradcheck(f, (x, w))"),
        ("eager", "reverse over reverse", "gradgradcheck(f, (x, w))"),
        ("eager", "forward", "jacrev(f, (0, 1))"),
        ("eager", "forward over forward", "jacrev(jacrev("),
        ("recompute", "reverse", "gradient(f))"),
        ("recompute:reentrant", "reverse", "use_reentrant=True"),
        ("static+recompute", "reverse", "torch.compile(partial(checkpoint"),
        ("static", "forward", "torch.compile(df"),
    ],
)
def test_pytorch_is_its_own_witness_and_each_script_passes_when_right(
    session, mode, derivative, first
):
    program = structure("sin(x * w)", x=[2, 2], w=[2])
    found = sources(pretended(program, mode, derivative), session.target)
    assert len(found) == 2
    assert first in found[0]
    assert length(found[0]) <= 15
    for source in found:
        assert third_party_imports(source) == {"torch"}
        execute(source)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float64"])
@pytest.mark.parametrize("strides", ["transposed", "channels last", "stepped"])
def test_dtypes_and_strides_are_kept(session, dtype, strides):
    program = structure("tanh(x)", dtype, x=[2, 2, 2]).used_as(Usage(strides={"x": strides}))
    source = sources(pretended(program), session.target)[-1]
    execute(f"{source}assert x.dtype == torch.{dtype} and not x.is_contiguous()")


@pytest.mark.parametrize(
    "name",
    [
        "custom/second_order",
        "recompute/by_hand",
        "tape/hook_order",
        "tape/hook_sees_the_sum",
        "tape/saved_input_changed",
    ],
)
def test_the_script_of_a_behaviour_passes_when_right(session, name):
    (source,) = sources(pretended(behaviour(name)), session.target)
    assert length(source) <= 32
    if behaviour(name).may_raise:  # PyTorch refuses, which ends the script with the status 0.
        with pytest.raises(SystemExit, match=r"^$"):
            execute(source)
    else:
        execute(source)


def at_omitted_defaults(op, target, count):
    """Yield drawn programs of an op, with each option that a script leaves out at its default."""
    options = signature(op).options
    defaults = {k: v for k, v in options.items() if k in TorchWriter.omitted and v is not REQUIRED}
    defaults.pop("ignore_index", None)  # The drawn targets hold the drawn one.
    pinned = _pinned(op_spec(op), target)
    for drawn in draw_structures(op_spec(op), "float64", 0, count, pinned=pinned):
        program = drawn.instance.structure("float64")
        nodes = (
            replace(x, options={**x.options, **defaults}) if x.op == op else x
            for x in program.nodes
        )
        if op == "as_strided_scatter":  # PyTorch's gradient for its first input is always wrong.
            x, source = program.program.inputs
            inputs = (replace(x, differentiated=False), source)
            program = replace(program, program=replace(program.program, inputs=inputs))
        yield program
        with contextlib.suppress(*SHAPE_ERRORS):
            plain = with_nodes(program, nodes)
            run_on_reference(plain.program, values(plain, 1)[0])  # An index may no longer fit.
            yield from [plain] if plain.types and plain != program else []


def test_every_omitted_argument_is_at_the_default_of_pytorch(session):
    """With another default, a script would compute something else, and never pass."""
    unchecked = set()
    for op in catalogued_ops():
        own = signature(op)
        names = [*own.options, *(name for name, default in own.inputs.items() if default is None)]
        if TorchWriter.omitted.isdisjoint(names):
            continue
        unchecked.add(op)
        counts = (count for count in (3, 12) if op in unchecked)  # PyTorch fails some draws.
        drawn = (x for count in counts for x in at_omitted_defaults(op, session.target, count))
        for program in (x for x in drawn if not x.draws):
            finding = pretended(program, key=program.observed[0])
            if finding and passes(session, program, count=1):
                for source in sources(finding, session.target):
                    execute(source)
                    unchecked.discard(op)
    assert not unchecked


def finding_of(session, program, mode, **values):
    case = Case(program, Mode.parse(mode), {k: np.array(v, float) for k, v in values.items()})
    return Finding("subject", "torch", case, replay(session, case), (case.mode,))


def test_a_real_fault_fails_in_a_fresh_process_until_it_is_fixed(session, tmp_path):
    program = structure("mse_loss(x, y)", x=[2], y=[2])
    program = replace(program, plan=replace(program.plan, placements={"y": 0}))
    finding = finding_of(session, program, "sharded", x=[1, 2], y=[2, 3], g_out=1)
    first = next(short_reproducers(finding, session.target, 60))
    assert first_confirmed([first], 60) == (first.source, True)
    assert "assert_close(x.grad.full_tensor(), expected)" in first.source
    assert length(first.source) <= 25
    (script := tmp_path / "repro.py").write_text(MSE_LOSS_FIX + first.source)
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    assert subprocess.run([sys.executable, script], env=environment).returncode == 0


@pytest.mark.parametrize(
    ("patch", "is_shown"),
    [
        # Forward mode is right, so the script passes.
        ("", False),
        ("torch.func.jacfwd = lambda f: lambda x: 2 * right(f)(x)", True),
        # The script fails, but it would go on failing after the fault was fixed.
        (
            "torch.func.jacfwd = torch.func.jacrev = lambda f: lambda x: next(n) * right(f)(x)",
            False,
        ),
        ("torch.func.jacfwd = lambda f: lambda x: right(f)(x)[0]", False),
    ],
)
def test_a_script_counts_only_if_its_witness_is_right(
    session, monkeypatch, capsys, patch, is_shown
):
    import torch

    finding = pretended(structure("sin(x)", x=[2]), derivative=Derivative.FORWARD)
    first = next(short_reproducers(finding, session.target, 60))
    for module, name in (
        (torch.func, "jacfwd"),
        (torch.func, "jacrev"),
        (torch.testing, "assert_close"),
    ):
        monkeypatch.setattr(module, name, getattr(module, name))
    exec(patch, {"torch": torch, "right": torch.func.jacrev, "n": iter([2, 3])})
    if patch:
        with pytest.raises(AssertionError):
            execute(first.examiner + first.source)
    else:
        execute(first.examiner + first.source)
    assert (first.proof[0] in capsys.readouterr().err) == is_shown


def test_native_code_gives_an_exception_no_place_and_python_does(session):
    """Otherwise one bug of DTensor would have a cause for the forward and for the backward pass."""

    def place(forward, mode, **shapes):
        (trial,) = trials(session, structure(forward, **shapes), mode, 1)
        return trial.outcome.raised_in

    assert place("cross(x, y)", "eager", x=[1, 3], y=[3]) == ""
    assert place("logsumexp(x)", "sharded", x=[], placement="replicate").endswith(".py")
