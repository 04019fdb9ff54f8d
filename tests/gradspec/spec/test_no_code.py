"""A spec without module:attr runs no code of its own, and writes only into the report folder."""

import contextlib
from dataclasses import replace
from pathlib import Path

import pytest

from gradspec.engine.validate.specs import validate_spec
from gradspec.generate.chooser import draw
from gradspec.generate.instances import draw_instance
from gradspec.program.interpreter.programs import SHAPE_ERRORS, infer_types
from gradspec.program.limits.options import check_option
from gradspec.program.signature import signature
from gradspec.spec.catalogue import load_specs
from gradspec.spec.place import InvalidDraw

SPECS = load_specs([])[0]
CODE = "open('made', 'w')"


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
  observed = check(np)  # coding: rot13 \\
  out = observed * θ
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
    assert "AssertionError: \nNot equal to tolerance" in again.stderr
    made = set(tmp_path.rglob("*")) - before
    assert {path for path in made if not path.is_relative_to(run.folder)} == {tmp_path / "reports"}
    assert not (tmp_path.parent / "outside").exists()
    assert not Path("made").exists()
