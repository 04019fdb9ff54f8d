"""A behaviour that is wrong, or could not be judged, is the spec's error and never a finding."""

import pytest

from gradspec.engine.validate.specs import validate_spec
from gradspec.spec.catalogue import load_specs

HEAD = "inputs: {x: {shape: [4]}, c: {shape: [4], grad: false}}\n"
PLAIN = HEAD + "forward: sin(x) * c\n"


def errors_of(tmp_path, text):
    path = tmp_path / "spec.yaml"
    path.write_text(text)
    specs, errors = load_specs([path])
    return errors or validate_spec(specs[0], 8)


def custom(*lines, forward="tanh(x)"):
    own = "".join(f"    {line}\n" for line in ("takes: [x]", f"forward: {forward}", *lines))
    return f"{HEAD}functions:\n  f:\n{own}forward: f(x)\n"


def steps(*lines, head=PLAIN):
    return head + "steps: |\n" + "".join(f"  {line}\n" for line in lines)


def test_a_backward_that_is_not_the_derivative_stops_the_run(gradspec, write):
    run = gradspec("run", write("tanh.yaml", custom("backward: {x: g * (1 - x**2)}")).name)
    assert run.status == 2
    assert run.stderr.startswith(
        "tanh.yaml:6:19: wrong spec: the backward of f is not the derivative of its forward: "
        "gradient of x is -3 at [0], but should be 0.0706508, where x = 2"
    )


@pytest.mark.parametrize(
    "text",
    [
        custom("backward: {x: g * (1 - x**2)}", "surrogate: true"),
        custom("backward: {x: g * (1 - out**2)}"),
        custom("backward: {x: g / x}", forward="log(x)").replace("f(x)", "f(exp(x))"),
        custom("backward: {x: g * (1 - out**2)}").replace("f:", "tanh:").replace("f(x)", "tanh(x)"),
    ],
)
def test_sound_custom_functions(tmp_path, text):
    assert errors_of(tmp_path, text) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (custom("backward: {x: 1.000001 * g * (1 - out**2)}"), 6, "not the derivative"),
        (custom("backward: {x: 1 - out**2}"), 6, "not the derivative"),
        (custom("backward: {x: null}"), 6, "gradient of x is 0"),
        (custom("backward: {x: sum(g)}"), 7, "must have its dtype, and shape (4,)"),
        (custom("backward: {x: dropout(g)}"), 7, "no random op"),
        (custom("backward: {y: g}"), 4, "unknown parameter 'y'"),
        (custom("saves: [x]", "backward: {x: g * out}"), 7, "unknown name 'out'"),
        (custom("saves: [outt]", "backward: {x: g}"), 4, "did you mean 'out'"),
        (custom("surrogate: true"), 4, "belong to a `backward`"),
        (custom("backwards: g"), 6, "did you mean 'backward'"),
        (custom(forward="f(x)"), 5, "unknown op 'f'"),
        (custom(forward="x * c"), 5, "unknown name 'c'"),
        (custom(forward="dropout(x) * x"), 6, "must return the result of its random op"),
        (custom().replace("f(x)", "f(x, c)"), 6, "f takes x, but got 2"),
        (custom().replace("f:", "expect:").replace("f(x)", "x * 2"), 3, "taken by a step"),
        (custom() + "static: [g]\n", 7, "unknown function 'g'"),
        (custom() + "backward: {x: g}\n", 7, "no `backward` of its own"),
        (HEAD + "forward: |\n  x *= 2\n  out = sin(x)\n", 3, "argument"),
        (HEAD + "forward: |\n  y = sin(x)\n  v = y[:2]\n  y *= 2\n  out = v\n", 5, "view"),
        (HEAD + "forward: x.grad\n", 2, ".grad cannot stand here"),
        (PLAIN + "mesh: [3]\n", 3, "expected [2] or [2, 2]"),
        (PLAIN + "steps: [backward(x)]\n", 3, "steps: |"),
        (PLAIN.replace("[4]}", "[4], placement: 1}", 1), 1, "no axis 1"),
        (PLAIN.replace("[4]}", "[4], placement: shard}", 1), 1, "not 'shard'"),
        (PLAIN.replace("[4]}", "[4], dtype: float16}", 1), 2, "cast them with astype"),
        (steps("expect(forward())"), 3, "nothing is checked"),
        (steps("backwards(forward())"), 4, "did you mean 'backward'"),
        (steps("backward(forward(), keep=True)"), 4, "unexpected keyword argument 'keep'"),
        (steps("import os"), 4, "a step is"),
        (steps("y = forward()", "backward(y)", "expect(y.grad)"), 6, "only an input"),
        (steps("backward(forward())", "expect(c.grad)"), 5, "only an input that is differentiated"),
        (steps("kept = x.grad"), 4, "not kept"),
        (steps("y = forward()", "backward(y)", "backward(y)", "expect(x.grad)"), 3, "freed"),
        (steps("x *= 2", "backward(forward())", "expect(x.grad)"), 3, "only under no_grad"),
        (steps("with may_raise():", "  backward(forward())", "expect(x.grad)"), 4, "last step"),
        (steps("with nograd():", "  y = forward()"), 4, "did you mean 'no_grad'"),
        (steps("with autocast('int8'):", "  y = forward()"), 4, "'float16' or 'bfloat16'"),
        (steps("with autocast('float16'):", "  y = forward()", "backward(y)"), 6, "use astype"),
        (steps("backward(to_local(x))"), 4, "use from_local"),
        (steps("y = sum(to_local(x))"), 4, "elementwise"),
        (steps("y = to_local(x) * c"), 4, "elementwise"),
        (steps("y = to_local(cumsum(x))"), 4, "use redistribute first"),
        (steps("train(x, rate=0.1, steps=3)"), 4, "one scalar"),
        (steps("train(x, rate=-0.1, steps=3)"), 4, "above 0"),
        (steps("watch(astype(x, dtype='float32'))"), 4, "multiply it by 1"),
        (steps("slope = grad(forward(), x)", "slope *= 2"), 5, "view"),
        (steps("backward(forward())", "expect_placed(x.grad, 'replicate')"), 5, "placement [0]"),
        (steps("expect_placed(forward(), 0)"), 4, "free to choose"),
        (steps("expect_placed(x.grad, 0)", "expect(x.grad)"), 3, "no such gradient"),
        (steps("backward(vjp(forward, x, c, g=x)[0])", "expect(x.grad)"), 3, "frameworks differ"),
        (
            steps("y = forward()", *["backward(y)"] * 2, "with may_raise():", "  expect(x.grad)"),
            3,
            "freed",
        ),
        (
            steps(
                "backward(grad(forward(), x) * x)",
                "expect(x.grad)",
                head=custom("backward: {x: g * c}", forward='"c = cos(x); out = sin(x)"'),
            ),
            8,
            "reads an intermediate",
        ),
        (
            steps(
                "y = to_local(x) * 3",
                "y += 1",
                head=PLAIN.replace("[4]}", "[4], placement: partial}", 1),
            ),
            5,
            "can only be scaled",
        ),
        (
            steps(
                "y = sin(to_local(x))", head=PLAIN.replace("[4]}", "[4], placement: partial}", 1)
            ),
            4,
            "can only be scaled",
        ),
        (
            steps("backward(forward())", "expect(x.grad)")
            + "examples:\n  - {x: [0, 0, 0, 0], c: [1, 1, 1, 1], shows: {gradient of c: 1}}\n",
            7,
            "did you mean 'gradient of x'",
        ),
        (
            steps("backward(forward())", "backward(forward())", "expect(x.grad)")
            + "examples:\n  - {x: [0, 0, 0, 0], c: [1, 1, 1, 1], grad: {x: [1, 1, 1, 1]}}\n",
            8,
            "should be 2 according to the reference",
        ),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_the_line_and_the_cause(tmp_path, text, line, cause):
    (error,) = errors_of(tmp_path, text)
    assert cause in error.cause
    assert error.place.line == line


def test_calls_that_multiply_are_refused_at_once(tmp_path):
    chain = "".join(f"  f{n + 1}: {{takes: [x], forward: f{n}(f{n}(x))}}\n" for n in range(60))
    text = f"{HEAD}functions:\n  f0: {{takes: [x], forward: sin(x)}}\n{chain}forward: f60(x)\n"
    (error,) = errors_of(tmp_path, text)
    assert "over 10000 steps" in error.cause


def test_names_that_emitted_source_uses_are_free_for_a_spec(gradspec, write):
    write(
        "s.yaml",
        """
        inputs: {seen: {shape: [4]}, mesh: {shape: [4], closed: true}}
        functions:
          static: {takes: [ctx, run], forward: ctx * run, backward: {ctx: g * run, run: g * ctx}}
          numpy: {takes: [refgrad], forward: refgrad * mesh}
        forward: |
          entries = static(seen, sin(seen))
          out = numpy(entries)
        steps: |
          raised = forward()
          error = raised * 2
          layout = watch(error)
          with may_raise():
            backward(error)
            expect(error, raised, layout, seen.grad, mesh.grad)
        """,
    )
    run = gradspec("run s.yaml --dtype fp32")
    assert (run.status, run.verdicts()) == (0, {"pass"})
