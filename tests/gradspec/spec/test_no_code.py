"""A spec without module:attr runs no code of its own, and writes only into the report folder."""

import builtins
import contextlib
import copy
import itertools
import symtable
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from gradspec.backends.adapter.describe import METHODS
from gradspec.backends.opening import open_backend
from gradspec.backends.registry import BUNDLED, target_module
from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch
from gradspec.engine.validate.specs import validate_spec
from gradspec.errors import Unsupported
from gradspec.findings import reproducer
from gradspec.findings.finding import Finding
from gradspec.generate.chooser import draw
from gradspec.generate.instances import draw_instance
from gradspec.generate.structures import draw_structures
from gradspec.generate.values import fill
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.failure import Failure, FailureKind
from gradspec.program.case import Case
from gradspec.program.dtypes import FORMATS
from gradspec.program.interpreter.programs import SHAPE_ERRORS, infer_types
from gradspec.program.ir import fresh_name
from gradspec.program.limits.options import check_option
from gradspec.program.modes import Mode
from gradspec.program.saved.calls import is_free_name
from gradspec.program.signature import signature
from gradspec.spec.catalogue import load_specs, op_spec
from gradspec.spec.loader import load_spec
from gradspec.spec.place import InvalidDraw

SPECS = load_specs([])[0]
CODE = "open('made', 'w')"


@pytest.fixture(scope="module")
def targets():
    described = {"version": "1", "bfloat16": True, "dtypes": FORMATS, "target": "CPU", "cause": ""}
    modules = (target_module(name) for name in BUNDLED)
    reference = open_backend("reference")
    adapter = copy.copy(reference)
    adapter.is_reference, adapter.ranks_are_processes, adapter.methods = False, True, METHODS
    on_the_cpu = [adapter, *(module.TARGET(described) for module in modules)]
    on_a_device = list(map(copy.copy, on_the_cpu))
    for target in on_a_device:
        target.device = "cuda"
    return [reference, *on_the_cpu, *on_a_device]


def instances(spec, count=1):
    for seed in range(20):
        with contextlib.suppress(InvalidDraw):
            yield draw(lambda choose: draw_instance(spec, choose, {}), seed)
            if not (count := count - 1):
                return


def test_no_option_of_any_op_takes_code_or_a_word_of_the_specs_choice():
    tried = set()
    for spec in (spec for spec in SPECS if spec.op and signature(spec.op).options):
        for program in (instance.program for instance in instances(spec)):
            for index, node in enumerate(program.nodes):
                for name in node.options:
                    tried.add((node.op, name))
                    for value in (CODE, (CODE,), slice(CODE), object()):
                        with pytest.raises(ValueError, match="cannot take"):
                            check_option(node.op, name, value)
                    changed = replace(node, options={**node.options, name: "os.abort"})
                    with pytest.raises(SHAPE_ERRORS):
                        check_option(node.op, name, "os.abort")
                        infer_types(replace(program, nodes=(*program.nodes[:index], changed)))
    assert len(tried) > 200


@pytest.mark.parametrize(
    "rest",
    [
        f'forward: sum(x, keepdims="{CODE}")',
        f'params: {{k: ["{CODE}"]}}\nforward: sort(x, descending=k)',
        f"forward: einsum(x, equation=\"i->i'); {CODE}; ('\")",
        f'forward: x["{CODE}"]',
        f'forward: "{CODE}"',
        f'forward: |\n  out = f"{{{CODE}}}"',
        f'forward: !!python/object/apply:builtins.eval ["{CODE}"]',
        f'forward: -x\nparams: {{"{CODE}": 1}}',
        f'forward: -x\nfunctions: {{f: {{takes: ["a={CODE}"], forward: "1"}}}}',
        f'forward: -x\nsteps: |\n  with autocast("{CODE}"):\n    y = forward()',
        f'forward: -x\nsteps: |\n  y = forward()\n  y *= "{CODE}"',
        f'forward: -x\nsteps: redistribute(x, "{CODE}")',
        f'forward: sum(x)\nsteps: train(x, rate="{CODE}", steps=1)',
        "forward: sum(x, keepdims=f)\nfunctions: {f: {takes: [a], forward: -a}}",
        "params: {k: {subscript_of: x}}\nforward: x[k] * 2\n"
        f'examples: [{{x: [1, 2], k: "{CODE}", out: 0}}]',
        "forward: -x\nreference: os:abort",
    ],
)
def test_code_in_a_spec_is_refused(write, tmp_path, monkeypatch, rest):
    monkeypatch.chdir(tmp_path)
    specs, errors = load_specs([write("s.yaml", f"inputs: {{x: {{shape: [2]}}}}\n{rest}")])
    assert errors or validate_spec(specs[0], 1)
    assert not (tmp_path / "made").exists()


def names_of(script):
    functions = list(script.functions.values())
    functions += [own.custom.backward for own in functions if own.custom]
    tensors = {name for own in (script, *functions) for name in own.types}
    return {*tensors, *script.functions, *(x.name for x in script.slots)}


def symbols_in(scope):
    yield from scope.get_symbols()
    for child in scope.get_children():
        yield from symbols_in(child)


def exposed(source, own):
    """The names that one of a spec's could hide, or be hidden by."""

    def beside_tensors(scope):
        symbols = list(symbols_in(scope))
        holds_own = scope.get_name() not in ("lambda", "listcomp", "genexpr", "dictcomp")
        if holds_own or any(s.get_name() in own and not s.is_local() for s in symbols):
            yield from (s.get_name() for s in scope.get_symbols() if scope.get_type() != "class")
        yield from (symbol.get_name() for symbol in symbols if symbol.is_global())
        for child in scope.get_children():
            yield from beside_tensors(child)

    module = symtable.symtable(source, "", "exec")
    # Only a function of the spec is global, and it never gets the name of a builtin.
    names = {s.get_name() for s in symbols_in(module) if s.is_global()} - set(dir(builtins))
    for scope in module.get_children():
        if {scope.get_name(), scope.get_name().partition("_")[2]} & {"run", *own}:
            names.update(beside_tensors(scope))
    return names - {".0", "g", "out", "forward"}  # No spec can declare the last three.


def scripts(target, runnables):
    """Each op once, and each behaviour and kind of structure in two modes."""
    modes = target.modes(with_variants=True)
    turns = itertools.cycle(modes)
    for runnable, count in runnables:
        for mode in itertools.islice(turns, count) if count else modes[:1]:
            with contextlib.suppress(Unsupported):
                script = runnable.script(mode)
                yield target.body(script, mode), names_of(script), target.processes(script, mode)


def test_every_name_that_emitted_source_uses_is_reserved(targets):
    kinds = draw_structures(op_spec("multiply"), "float32", 0, 16)
    runnables = [(drawn.structure, 2) for drawn in kinds] + [
        (instance.structure(dtype), 0 if spec.op else 2)
        for spec in SPECS
        if spec.op or spec.body.is_behaviour
        for instance, dtype in zip(instances(spec, 2), ["float32", "bfloat16"], strict=False)
    ]
    runnables.append((replace(kinds[0].structure.eager, dumps=True), 16))
    used = set()
    for target in targets:
        meshes = set()
        for source, own, mesh in scripts(target, runnables):
            used |= exposed(source, own) - own
            meshes.add(mesh)
        used.update(*(exposed(target.prelude(mesh), ()) for mesh in meshes))
    checks = (source for key, source in vars(reproducer).items() if key.startswith("_CHECK"))
    used.update(*(exposed(source, ()) for source in checks))
    case = Case(kinds[0].structure, Mode(), fill(kinds[0].structure, "ordinary", (0,)))
    for kind in get_args(FailureKind):
        finding = Finding("", "", case, Failure(kind, "", "", cause="memory"), (Mode(),))
        own = names_of(case.script)
        used |= exposed(reproducer.write_reproducer(finding, targets[0], 1), own) - own
    assert {"np", "torch", "seen", "check", "native_device", "native_time_out"} < used
    assert {name for name in used if fresh_name(name, ()) == name} == set()


def test_names_that_mean_something_to_paddle_are_free(write):
    text = """
    inputs:
      training: {shape: [2]}
      parameters: {shape: [2]}
      _jst: {shape: [2], grad: false, placement: 0}
    forward: sum(tanh(training) * parameters * _jst)
    steps: train(training, parameters, rate=0.125, steps=2)
    """
    runnable = draw_structures(load_spec(write("s.yaml", text)), "float32", 0, 1)[0].structure
    batch = CaseBatch(runnable)
    batch.add([fill(runnable, "ordinary", (0,))])
    with contextlib.closing(Session(open_backend("paddle"), timeout=300)) as session:
        (trial,) = batch.run(session, Mode.parse("static+sharded"))
    assert isinstance(trial.outcome, Agreement)
    assert is_free_name("_jst") and is_free_name("device"), "saved cases hold these"


WRONG = """
import refgrad
from gradspec.backends.reference import Reference

class Wrong(Reference):
    name = "wrong"
    ops = {**Reference.ops, "tanh": lambda x: refgrad.tanh(x) * 2}
"""
AWKWARD = """
id: "../../outside/é/\\n{code}\\e[2J"
summary: "\\n{code}\\n\\"\\"\\"<script>"
inputs:
  np: {{shape: [2]}}
  θ: {{shape: [2]}}
functions:
  type: {{takes: [torch], forward: tanh(torch)}}
  check: {{takes: [run], forward: "type(run) * 2  # ''' {code}"}}
forward: |
  seen = check(np)  # coding: rot13 \\
  out = seen * θ
"""


def test_text_stays_text_in_a_whole_run_under_an_ascii_locale(gradspec, write, tmp_path):
    write("größe/é.yaml", AWKWARD.format(code=CODE))
    write("wrong.py", WRONG)
    before = set(tmp_path.rglob("*"))
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    line = (
        "run größe --backend wrong:Wrong --mode eager --dtype fp32 --jobs 1 --capture --select *É*"
    )
    run = gradspec(line, PYTHONDONTWRITEBYTECODE="1", **locale)
    assert (run.status, run.stderr) == (1, "")
    assert "\x1b[2J" not in run.stdout
    assert run.results[0]["spec"] == f"../../outside/é/\n{CODE}\x1b[2J"
    again = run.reproduce(run.findings[0], PYTHONDONTWRITEBYTECODE="1", **locale)
    assert again.stderr.startswith(reproducer.MARKER)
    made = set(tmp_path.rglob("*")) - before
    assert {path for path in made if not path.is_relative_to(run.folder)} == {tmp_path / "reports"}
    assert not (tmp_path.parent / "outside").exists()
    assert not Path("made").exists()
