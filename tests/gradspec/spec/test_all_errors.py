"""Every error is listed at once, and none that only follows from another."""

import pytest

from gradspec.cli.commands import validate_specs
from gradspec.errors import CannotRun
from gradspec.findings.known.reading import read_files
from gradspec.spec.catalogue import load_selected
from spec_samples import KNOWN, SPECS

HEAD = "inputs:\n  x: {shape: [3]}\n"


def assert_lines(action, *expected):
    with pytest.raises(CannotRun) as refusal:
        action()
    lines = str(refusal.value).splitlines()
    assert len(lines) == len(expected), lines
    for line, (place, cause) in zip(lines, expected, strict=True):
        assert f"{place}: " in line
        assert cause in line


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "dims: {N: {min: 5, max: 2}}\n"
            "inputs:\n"
            "  x: {shape: [M], dtype: flaot, domian: unit}\n"
            "  y: {shap: [N]}\n"
            "  y: {shape: [N]}\n"
            "params: {p: {choices: []}}\n"
            "forward: sofmax(x) * y * p * q\n"
            "backward: {z: g, x: g +}\n"
            "examples: [{x: 1, outt: 1}]\n",
            [
                (":1:11", "min <= max"),
                (":3:15", "unknown name 'M'"),
                (":3:26", "did you mean 'float'"),
                (":3:33", "did you mean 'domain'"),
                (":4:7", "did you mean 'shape'"),
                (":5:3", "repeated; it is on line 4 too"),
                (":6:23", "is empty"),
                (":7:10", "did you mean 'softmax'"),
                (":7:30", "unknown name 'q'"),
                (":8:12", "unknown differentiated input 'z'"),
                (":8:24", "not a valid expression"),
                (":9:19", "did you mean 'out'"),
            ],
        ),
        (
            HEAD + "  y: {shape: [4]}\nforward: x @ y\nsumary: a\nbackward: {x: gg}\n",
            [(":4:10", "do not fit"), (":5:1", "'summary'"), (":6:15", "did you mean 'g'")],
        ),
        (
            HEAD + "forward: -x\nbackward: {x: g}\nexamples:\n  - {x: [1, 2, 3], out: [1, 2, 3]}\n",
            [(":4:15", "contradicts"), (":6:25", "wrong example")],
        ),
        ("Inputs:\n  x: {shape: [3]}\nfoward: -x\n", [(":1:1", "'inputs'"), (":3:1", "'forward'")]),
        ("dim: {N: 3}\ninputs: {x: {shape: [N]}}\nforward: -x\n", [(":1:1", "mean 'dims'")]),
        ("inputs:\n\tx: 1\n\ty: 2\n", [(":2:1", "a tab"), (":3:1", "a tab")]),
        ("inputs:\n  x: [3]\nforward: -x\n", [(":2:6", "such as {shape: [2, 3]}")]),
        ("inputs: {x: {shape: y.shape[:1]}}\n", [(":1:28", "put quotes around")]),
        (HEAD + "forward:\xa0-x\n", [(":3:9", "no-break space")]),
        ("```yaml\n" + HEAD + "```\n", [(":1:1", "code fence")]),
        ("a: &base 1\nb: *bsae\n", [(":2:4", "did you mean 'base'")]),
        (HEAD + "forward: -x\ndims: {<<: 1}\n", [(":4:8", "merges only mappings")]),
        (HEAD + "forward: ReLU(x)\n", [(":3:10", "did you mean 'relu'")]),
        (HEAD + "forward: x^2\n", [(":3:10", "a power is **")]),
        (HEAD + "params: {k: [yes, no]}\nforward: sum(x, keepdims=k)\n", [(":4:10", "takes bool")]),
        (SPECS["function"].replace("torch", "troch"), [(":2:12", "did you mean 'torch'")]),
        (SPECS["function"].replace("bfloat16", "bfloat61"), [(":3:19", "mean 'bfloat16'")]),
        (SPECS["graph"].replace("sin", "sinn"), [(":1:36", "did you mean 'sin'")]),
        (SPECS["behaviour"].replace(": replicate", ": replicat"), [(":3:33", "'replicate'")]),
        (KNOWN, [(":1:1", "give it to --known")]),
    ],
    ids=lambda value: value[-1][1] if isinstance(value, list) else "",
)
def test_validate_lists_the_errors_of_one_file(write, text, expected):
    assert_lines(lambda: validate_specs([write("s.yaml", text)], [], 1), *expected)


def test_validate_lists_the_errors_of_all_paths(write, tmp_path):
    (tmp_path / "a.yaml").write_bytes("summary: é".encode("cp1252"))
    write("b.yaml", HEAD + "forward: x @ x.T")
    (tmp_path / "empty").mkdir()
    paths = [tmp_path / name for name in ("a.yaml", "b.yaml", "b.yml", "empty")]
    assert_lines(
        lambda: validate_specs(paths, [], 1),
        ("a.yaml:1:10", "save it as UTF-8"),
        ("b.yaml:3:14", "does not apply to shape (3,)"),
        ("b.yml", "b.yaml'?"),
        ("empty", "no .yaml or .yml file"),
    )


def test_each_selection_that_matches_nothing_gets_the_nearest_id():
    assert_lines(
        lambda: load_selected([], ["ops/sofmax", "ops/sin", "prod", "tanhh", "max_pool*"]),
        *(
            ("--select matches nothing", f"did you mean {meant!r}")
            for meant in ("ops/softmax", "ops/prod", "ops/tanh", "*/max_pool*")
        ),
    )


def test_known_failures_list_the_errors_of_all_keys_entries_and_files(write):
    text = KNOWN.replace("reason", "reson").replace("[gelu]", "[gelo]").replace("static", "statik")
    second = KNOWN.partition("known:\n")[2].replace("bfloat16", "bf61") + "    kind: value\n"
    paths = [write("a.yaml", text + second), write("b.yaml", "format: 1\nknwon: []")]
    assert_lines(
        lambda: read_files(paths),
        ("a.yaml:6:5", "did you mean 'reason'"),
        ("a.yaml:7:11", "did you mean 'gelu'"),
        ("a.yaml:10:20", "did you mean 'static'"),
        ("a.yaml:31:23", "unknown dtype 'bf61'"),
        ("a.yaml:41:5", "repeated"),
        ("b.yaml:2:1", "did you mean 'known'"),
    )
