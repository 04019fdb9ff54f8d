"""Paddle's short reproducers fail while their fault is there, and pass once it is gone."""

import ast
import inspect
import json
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from functools import reduce

import numpy as np
import pytest

from backend_helpers import behaviour, open_session, structure, third_party_imports
from gradspec.backends.paddle.dynamic import DynamicEmitter
from gradspec.backends.paddle.short.dynamic import DynamicWriter
from gradspec.codegen.names import unmarked
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.short.steps import MAIN
from gradspec.engine.replay import replay
from gradspec.errors import Unsupported
from gradspec.findings.finding import Finding
from gradspec.findings.reproducers.confirmation import first_confirmed
from gradspec.findings.reproducers.short import short_reproducers
from gradspec.generate.structures import draw_structures
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.program.signature import REQUIRED, signature
from gradspec.program.usage import Usage
from gradspec.spec.catalogue import catalogued_ops, op_spec
from reproducer_helpers import length, pretended, sources

pytestmark = pytest.mark.framework

# It imports Paddle once, and runs each script in a copy of itself: scripts change global settings.
RUNNER = """
import json, os, runpy, signal, sys
import paddle

for line in sys.stdin:
    script = json.loads(line)
    if not (child := os.fork()):
        signal.alarm(120)
        os.dup2(os.open(script + ".log", os.O_WRONLY | os.O_CREAT), 2)
        os.dup2(2, 1)
        try:
            runpy.run_path(script, run_name="__main__")
        except SystemExit as stop:
            os._exit(bool(stop.code))
        except Exception:
            sys.excepthook(*sys.exc_info())
            os._exit(1)
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
"""
RIGHT_MEAN = "import paddle\npaddle.mean = lambda x: x.sum() / x.shape[0]\n"
RIGHT_LERP = "import paddle\npaddle.lerp = lambda x, y, w: x + w * (y - x)\n"
FAILING_ON_RANK_0 = """import paddle
paddle.sum = lambda x, right=paddle.sum: right(x) * (1 // paddle.distributed.get_rank())
"""
RIGHT_PROD = "import paddle\npaddle.prod = lambda x: x[0] * x[1]\n"


@pytest.fixture(scope="module")
def session():
    with open_session("paddle") as session:
        yield session


@pytest.fixture(scope="module")
def execute(tmp_path_factory):
    """Run a script, assert its exit status, and return what it printed."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", RUNNER], **pipes) as runner:

        def execute(source, status=0):
            (script := tmp_path_factory.mktemp("script") / "repro.py").write_text(source)
            print(json.dumps(str(script)), file=runner.stdin, flush=True)
            found = int(runner.stdout.readline())
            output = script.with_suffix(".py.log").read_text(errors="replace")
            assert found == status, f"{source}\n{output}"
            return output

        yield execute


def crashing(finding):
    return replace(finding, failure=Failure("crash", "", "", signal=11))


@pytest.mark.parametrize(
    ("mode", "derivative", "first", "longest"),
    [
        ("eager", "reverse", "assert_allclose(w.grad.numpy(), [", 8),
        ("eager", "reverse over reverse", "create_graph=True", 12),
        ("static", "reverse", "gradient(f).numpy()", 13),
        ("static:program", "reverse", "assert_allclose(actual, expected", 20),
        ("static:program", "reverse over reverse", "paddle.static.gradients(", 28),
        ("recompute", "reverse", "use_reentrant=False", 15),
        ("recompute:reentrant", "reverse", "partial(recompute, f)", 15),
        ("static+recompute", "reverse", "warm_recompute, paddle.jit.to_static(", 20),
        ("static:program+recompute", "reverse", "auto_parallel_recompute_pir", 30),
        ("sharded", "reverse", "assert_allclose(w.grad.numpy(), expected.numpy()", 38),
    ],
)
def test_each_script_passes_when_paddle_is_right(
    session, execute, mode, derivative, first, longest
):
    finding = pretended(structure("sin(x * w)", x=[2, 2], w=[2]), mode, derivative)
    found = sources(finding, session.target)
    assert first in found[0]
    assert length(found[0]) <= longest
    for source in (*found, sources(crashing(finding), session.target)[0]):
        assert third_party_imports(source.replace(",", "")) <= {"numpy", "paddle"}
        execute(source)


@pytest.mark.parametrize(
    ("dtype", "strides"),
    [("float16", "transposed"), ("bfloat16", "channels last"), ("float64", "stepped")],
)
def test_dtypes_and_strides_are_kept(session, execute, dtype, strides):
    program = structure("reshape(x, shape=(8,))", dtype, x=[2, 2, 2]).used_as(
        Usage(strides={"x": strides})
    )
    source = sources(pretended(program), session.target)[0]
    execute(f"{source}assert x.dtype == paddle.{dtype} and not x.is_contiguous()")


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("custom/second_order", "eager"),
        ("custom/tanh", "static"),
        ("custom/tanh", "static:program"),
        ("custom/tanh", "recompute+sharded"),
        ("recompute/by_hand", "eager"),
        ("recompute/custom_function_asks", "eager"),
        ("recompute/output_is_repeated", "recompute"),
        ("tape/accumulation", "static:program"),
        ("tape/hook_order", "eager"),
        ("tape/saved_input_changed", "eager"),
        ("training/linear_and_custom_tanh", "eager"),
        ("training/linear_and_custom_tanh", "static:program"),
        ("training/linear_and_custom_tanh", "static+sharded"),
    ],
)
def test_the_script_of_a_behaviour_passes_when_right(session, execute, name, mode):
    first, *_ = sources(pretended(behaviour(name), mode), session.target)
    execute(first)


def with_defaults(expression, modules):
    """Describe an expression, with every argument of Paddle's functions filled in by name."""
    if isinstance(expression, ast.Call):
        root, *path = ast.unparse(expression.func).split(".")
        if root in modules and all(map(str.isidentifier, path)):
            parameters = inspect.signature(reduce(getattr, path, modules[root]))
            given = [with_defaults(x, modules) for x in expression.args]
            named = {x.arg: with_defaults(x.value, modules) for x in expression.keywords}
            bound = parameters.bind_partial(*given, **named)
            bound.apply_defaults()
            return path, bound.arguments
    try:
        return ast.literal_eval(expression)
    except (ValueError, TypeError):
        parts = [with_defaults(x, modules) for x in ast.iter_child_nodes(expression)]
        return type(expression), getattr(expression, "id", getattr(expression, "attr", "")), parts


def calls_at_defaults(op, target):
    """Yield the harness's and the reproducer's source of calls whose options are at defaults."""
    own = signature(op)
    defaults = {k: v for k, v in own.options.items() if v is not REQUIRED}
    for drawn in draw_structures(op_spec(op), "float64", 0, 1):
        case = Case(drawn.instance.structure("float64"), Mode(), {})
        writer = DynamicWriter(DynamicEmitter(target, case.script, Mode()), Brief(case, "run"))
        fn = writer.functions[MAIN]
        for node in (x for x in fn.steps if x.op == op):
            pairs = zip(node.arguments, own.inputs.values(), strict=True)
            required = tuple(x if default is not None else None for x, default in pairs)
            plain = replace(node, options={**node.options, **defaults})
            for call in (node, plain, replace(plain, arguments=required)):
                # The defaults may be no valid call, as for segment_reduce without its lengths.
                with suppress(Unsupported, ValueError):
                    yield writer.emitter.call(call, fn.types), writer.op_call(call, fn.types)


def test_every_omitted_argument_is_at_the_default_of_paddle(session):
    """With another default, a script would compute something else, and never pass."""
    import paddle

    modules, shortened, wrong = {"paddle": paddle, "F": paddle.nn.functional}, set(), {}
    for op in catalogued_ops():
        own = signature(op)
        if session.target.takes(op) is None or not (own.options or None in own.inputs.values()):
            continue
        for whole, short in calls_at_defaults(op, session.target):
            calls = [ast.parse(unmarked(x), mode="eval").body for x in (whole, short)]
            if ast.dump(calls[0]) != ast.dump(calls[1]):
                shortened.add(op)
                if with_defaults(calls[0], modules) != with_defaults(calls[1], modules):
                    wrong[whole] = short
    assert wrong == {}
    assert len(shortened) > 70


def first_for(session, program, mode, **values):
    case = Case(program, Mode.parse(mode), {k: np.array(v, float) for k, v in values.items()})
    finding = Finding("subject", "paddle", case, replay(session, case), (case.mode,))
    return next(short_reproducers(finding, session.target, 60))


def test_a_wrong_gradient_fails_until_it_is_fixed(session, execute):
    first = first_for(session, structure("prod(x)", "float64", x=[2]), "eager", x=[0, 3], g_out=1)
    assert first_confirmed([first], 60) == (first.source, True)
    assert length(first.source) <= 6
    execute(RIGHT_PROD + first.source)


def test_a_missing_gradient_is_named(session, execute):
    program = structure("lerp(x, y, w)", "float64", x=[], y=[], w=[])
    first = first_for(session, program, "eager", x=1, y=2, w=0.5, g_out=1)
    output = execute(first.source, 1)
    assert "assert w.grad is not None\n" in output
    assert all(text in output for text in first.proof)
    execute(RIGHT_LERP + first.source)


def test_a_gradient_of_zero_may_be_missing_once_it_is_right(session, execute):
    finding = pretended(structure("x * stop_gradient(w)", x=[2], w=[2]))
    execute(f"{sources(finding, session.target)[0]}assert w.grad is None")


# This runs in each rank after its steps, and checks the rank and the process that started it.
CHECKING_SOCKETS = """
import paddle.distributed, psutil

def spawn(main, spawn=paddle.distributed.spawn, **options):
    def checked():
        main()
        own = psutil.Process()
        sockets = own.net_connections() + own.parent().net_connections()
        assert any(x.status == "LISTEN" for x in sockets)
        assert {x.laddr.ip for x in sockets} == {"127.0.0.1"}
    spawn(checked, **options)

paddle.distributed.spawn = spawn
"""


def test_a_sharded_fault_fails_until_it_is_fixed_and_its_ranks_stay_on_loopback(session, execute):
    first = first_for(
        session, structure("mean(x)", "float64", x=[3]), "sharded", x=[1, 2, 6], g_out=1
    )
    assert first.proof[0] in execute(first.examiner + first.source, 1)
    assert length(first.source) <= 32
    execute(RIGHT_MEAN + CHECKING_SOCKETS + first.source)


def test_a_sharded_crash_is_first_tried_in_one_process(session, execute):
    finding = crashing(pretended(structure("sin(x)", x=[2]), "sharded"))
    alone, on_ranks = sources(finding, session.target)
    assert "ProcessMesh([0])" in alone
    assert length(alone) <= 10
    crash = "import os, paddle\npaddle.sin = lambda x: os.kill(os.getpid(), 11)\n"
    execute(crash + alone, -11)
    assert "SIGSEGV" in execute(crash + on_ranks, 1)
    execute(on_ranks)


def test_a_rank_that_fails_before_it_connects_ends_the_script(session, tmp_path):
    source = sources(pretended(structure("sum(x)", x=[2]), "sharded"), session.target)[0]
    (script := tmp_path / "repro.py").write_text(FAILING_ON_RANK_0 + source)
    ended = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (ended.returncode, "ZeroDivisionError" in ended.stderr) == (1, True)


def test_a_device_is_named_and_only_one_rank_runs_on_it(session, monkeypatch):
    monkeypatch.setattr(session.target, "device", "cuda:1")
    program = structure("sin(x)", x=[2])
    assert "paddle.set_device('gpu:1')" in sources(pretended(program), session.target)[0]
    assert not sources(pretended(program, "sharded"), session.target)


def test_an_input_without_a_first_derivative_does_not_stop_the_second(session, execute):
    program = structure("sin(x) * stop_gradient(w)", x=[2], w=[2])
    finding = pretended(program, "eager", "reverse over reverse", "second-order gradient of x")
    execute(sources(finding, session.target)[0])


def test_many_outputs_fit_the_line(session, execute):
    program = structure("unstack(x)", x=[20])
    source = sources(pretended(program), session.target)[0]
    assert length(source) <= 40
    execute(source)
