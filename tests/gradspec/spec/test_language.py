import numpy as np
import pytest

from gradspec.generate.structures import draw_structures
from gradspec.program.interpreter.programs import run_on_reference
from gradspec.spec.document import read_document
from gradspec.spec.loader import load_spec

X = np.array([[1.0, -2.0, 3.0], [4.0, 5.0, -6.0]])


@pytest.mark.parametrize(
    ("forward", "expected"),
    [
        ("-x + 2 * x / 4 - 1", -X / 2 - 1),
        ("2 ** x", 2**X),
        ("x @ x.T", X @ X.T),
        ("x[1, ::2]", X[1, ::2]),
        ("x[..., None]", X[..., None]),
        ("x * (x > 0)", np.maximum(X, 0)),
        ("x * (1 - (x <= 1))", np.where(X > 1, X, 0)),
        ("x / sqrt(x.shape[-1] + 1) * pi", X / 2 * np.pi),
        ("x * max(x.ndim, 7 // 2, 7 % 4)", 3 * X),
        ("max(x, axis=0)", X.max(0)),
        ("clip(x, max=2)", np.minimum(X, 2)),
        ("concat([x, -x], axis=1)", np.hstack([X, -X])),
        ("sin(x) if x.size == 6 and not x is None else x", np.sin(X)),
        ("unreduce(sum(x, axis=1), x, 1) / count(x, 1)", np.repeat(X.mean(1)[:, None], 3, 1)),
        ('reshape(x, shape=operand("ij, ji->", 1, i=2, j=3))', X.reshape(3, 2)),
        ('-x if operand("ij", 1) is None else x', -X),
        ("a, b = unstack(x); x = a * b; out = x + 1", X[0] * X[1] + 1),
        ("torch = sin(x); run = torch * x; g_out = -run; out = g_out", -np.sin(X) * X),
    ],
)
def test_an_expression_means_what_it_does_in_numpy(write, forward, expected):
    spec = load_spec(write("s.yaml", f"inputs:\n  x: {{shape: [2, 3]}}\nforward: '{forward}'"))
    program = draw_structures(spec, "float64", 0, 1)[0].structure.program
    np.testing.assert_allclose(run_on_reference(program, {"x": X})["out"], expected, rtol=1e-14)
    assert not {"torch", "run", "g_out"} & set(program.names)


def test_scalars_are_read_as_yaml_1_2(write):
    document = read_document(write("s.yaml", "[1e-5, no, 010, 1:3, '1', -.inf, null, True, ...]"))
    assert document.data == [1e-5, "no", 10, "1:3", "1", -np.inf, None, True, "..."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_encodings_line_ends_and_markers(tmp_path, encoding):
    text = "---\nsummary: größer\ninputs:\n  θ: {shape: [2]}\nforward: |\n  out = sin(θ)\n...\n"
    (tmp_path / "s.yml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    spec = load_spec(tmp_path / "s.yml")
    assert spec.body.summary == "größer"
    assert draw_structures(spec, "float32", 0, 1)[0].structure.differentiated == ["θ"]


def test_the_default_id_is_the_path_without_its_suffix(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert (
        load_spec(write("mine/a.b.yaml", "inputs: {x: {shape: []}}\nforward: -x")).id == "mine/a.b"
    )


def test_per_axis_gives_one_draw_or_a_tuple_of_numbers(write):
    params = "params: {stride: {choices: [null, 1, 2], per_axis: x.ndim - 1}}"
    forward = "forward: max_pool2d(x, kernel_size=1, stride=stride)"
    spec = load_spec(write("s.yaml", f"inputs: {{x: {{shape: [1, 2, 2]}}}}\n{params}\n{forward}"))
    drawn = {one.instance.settings["stride"] for one in draw_structures(spec, "float32", 0, 80)}
    assert drawn == {None, 1, 2, (1, 1), (1, 2), (2, 1), (2, 2)}


@pytest.mark.parametrize(("option", "shape"), [("3", (3, 3)), ("[[2, 4]]", (2, 4))])
def test_the_helper_per_axis_makes_a_tuple_of_either_form(write, option, shape):
    text = f"params: {{k: {option}}}\ninputs: {{x: {{shape: 'per_axis(k, 2)'}}}}\nforward: -x"
    (one,) = draw_structures(load_spec(write("s.yaml", text)), "float32", 0, 1)
    assert one.structure.program.inputs[0].shape == shape
