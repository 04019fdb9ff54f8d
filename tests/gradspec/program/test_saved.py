"""Saved cases: the format is a promise, and what is read is not trusted."""

import copy
import json
import math
from pathlib import Path

import numpy as np
import pytest

from gradspec.errors import CannotRun
from gradspec.generate.structures import draw_lazily
from gradspec.generate.values import BATCH, fill
from gradspec.program.capture.probes import with_probes
from gradspec.program.case import Case, Structure
from gradspec.program.domain import Domain
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.program.saved import BadCase, dump_case, load_case, read_case
from gradspec.program.usage import Derivative, Usage
from gradspec.spec import catalogue

# Written by the first release. Never edit or regenerate it: add a file for a new format.
FORMAT_1 = json.loads(Path(__file__).with_name("format1.json").read_text())


def assert_same(loaded, case):
    assert (loaded.runnable, loaded.mode) == (case.runnable, case.mode)
    assert repr([n.options for n in loaded.runnable.nodes]) == repr(
        [n.options for n in case.runnable.nodes]
    )
    assert [f.types for f in loaded.script.every_function()] == [
        f.types for f in case.script.every_function()
    ]
    for new, old in zip(
        (loaded.values, *loaded.earlier), (case.values, *case.earlier), strict=True
    ):
        for x in case.runnable.slots:
            np.testing.assert_array_equal(new[x.name], old[x.name], strict=True)


def awkward_case():
    x = Input("x", (2, 2), domain=Domain(0, 9, True, False, (math.inf,)), differentiated=True)
    nodes = (
        Node("getitem", ("x",), {"key": (..., None, slice(None, None, -1))}, ("t",)),
        Node("minimum", ("t", math.inf), {}, ("u",)),
        Node("multiply", ("u", 2.0), {}, ("out",), in_place=True),
    )
    structure = Structure(
        Program((x,), nodes, ("out",), {"t": Domain(0)}),
        "float32",
        ("out",),
        Plan(((1, 3),), {"x": 1}),
        Usage(Derivative.FORWARD, {"x": "transposed"}, True),
    )
    values = {
        "x": np.array([[np.float32(0.1), math.inf], [math.nan, -0.0]]),
        "tangent_x": np.ones((2, 2)),
    }
    return Case(structure, Mode.parse("static:inductor+sharded"), values, (values,))


def test_format_1_means_what_it_meant():
    case = awkward_case()
    assert_same(load_case(FORMAT_1["awkward"]), case)
    assert dump_case(case) == FORMAT_1["awkward"]
    for data in FORMAT_1.values():
        assert dump_case(load_case(data)) == data


@pytest.mark.slow
@pytest.mark.parametrize("pattern", ["behaviours/*", "graphs/*", "ops/[ep]*", "ops/astype"])
def test_generated_cases_come_back_exactly(pattern):
    specs, _ = catalogue.load_specs(catalogue.bundled_files([pattern]))
    pool = {op: {} for op in ("add", "multiply", "tanh", "sum", "getitem", "split")}
    compared = 0
    for index, spec in enumerate(specs):
        dtype = ("float32", "float64", "float16")[index % 3]
        for drawn in draw_lazily(spec, dtype, 0, 1, {}, pool if spec.body.graph else None):
            runnable = with_probes(drawn.structure).script if spec.body.capture else drawn.structure
            if values := fill(runnable, BATCH[index % len(BATCH)], (index,)):
                case = Case(runnable, Mode(), values)
                assert_same(
                    load_case(json.loads(json.dumps(dump_case(case), allow_nan=False))), case
                )
                compared += 1
    assert compared > len(specs) / 2


def call(op, **options):
    return {"op": op, "in": ["t"], "options": options, "out": ["u"]}


def edited(name, path, value):
    data = part = copy.deepcopy(FORMAT_1[name])
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in steps:
        part = part[step]
    part[last] = value
    return data


@pytest.mark.parametrize(
    ("name", "path", "value", "cause"),
    [
        ("awkward", "format", 2, "case.format: format 2 is newer"),
        ("awkward", "mode", "static:a'b", "case.mode: expected a mode"),
        ("awkward", "program.dtype", "float23", "did you mean 'float32'"),
        ("awkward", "program.inputs.0.name", "print(1)", r"inputs\[0\].name: expected an ident"),
        ("awkward", "program.inputs.0.name", "torch", "not reserved"),
        ("awkward", "program.inputs.0.name", "ｔorch", "not reserved"),  # noqa: RUF001
        ("awkward", "program.inputs.0.shape", [10**5, 10**5], "over the limit of 1,000,000"),
        ("awkward", "program.ops.1.op", "minimun", "did you mean 'minimum'"),
        ("awkward", "program.ops.1.in", ["exit", 1], "exit is read, but nothing"),
        ("awkward", "program.ops.1.in", ["t"], "expected the inputs x, y"),
        ("awkward", "program.ops.0.options.key", "print(1)", "options.key: expected letters"),
        ("awkward", "program.ops.1", call("sum", keepdims="exit"), "sum cannot take keepdims"),
        ("awkward", "program.ops.1", call("astype", dtype="load"), "astype does not take"),
        ("awkward", "program.ops.0.options.key", 7, r"ops\[0\]: getitem does not take"),
        ("awkward", "program.placements.x", 2, "x has no axis 2"),
        ("awkward", "program.regions", [[1, 9]], "disjoint ranges"),
        ("awkward", "program.use", [], "did you mean 'used'"),
        ("awkward", "values.x", [1], "values.x: expected a list of 4 items"),
        ("hooks", "script.steps.0", {"call": "eval", "out": ["y"]}, "not defined"),
        ("hooks", "script.steps.0", {"do": "exec"}, "unknown verb 'exec'"),
        ("hooks", "script.steps.0", {"do": "add_in_place", "options": {"y": "a"}}, "a number"),
        ("hooks", "script.steps.0", {"show": "x", "as": "'''"}, "expected words"),
    ],
)
def test_a_bad_case_is_refused_with_its_place(name, path, value, cause):
    with pytest.raises(BadCase, match=cause):
        load_case(edited(name, path, value))


def places(data, path=()):
    items = data.items() if isinstance(data, dict) else enumerate(data)
    for key, part in items:
        yield ".".join(map(str, (*path, key)))
        yield from places(part, (*path, key)) if isinstance(part, dict | list) else ()


@pytest.mark.parametrize("name", ["awkward", "hooks"])
def test_code_is_refused_everywhere_and_no_junk_escapes_as_another_error(name):
    junk = [None, -1, [], {}, True, 0.5, [[]], "x"]
    for index, path in enumerate(places(FORMAT_1[name])):
        with pytest.raises(BadCase):
            load_case(edited(name, path, "print('x')"))
        try:
            case = load_case(edited(name, path, junk[index % len(junk)]))
        except BadCase:
            continue
        assert case.script.observe_steps


def test_a_file_that_is_not_json_is_named(write):
    with pytest.raises(CannotRun, match=r"case\.json: not valid JSON.*line 1"):
        read_case(write("case.json", "{"))
