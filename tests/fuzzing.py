"""Strategies for damaged files and odd expressions. Only an error with a place may come of them."""

import json
import random
import re
from pathlib import Path

import hypothesis
from hypothesis import strategies as st

import refgrad
from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.engine.validate.specs import validate_spec
from gradspec.findings.known.reading import read_files
from gradspec.generate.chooser import draw
from gradspec.generate.instances import draw_instance
from gradspec.program.signature import REQUIRED, signature
from gradspec.spec.catalogue import bundled_root, load_specs
from gradspec.spec.descriptions import DESCRIPTIONS
from gradspec.spec.language.builtins import HELPERS
from gradspec.spec.place import BadSpecs, SpecError
from spec_samples import KNOWN, SPECS

PADDLE = (Path(__file__).parents[1] / "reports/known/paddle.yaml").read_text("utf-8")
SPEC_TEXTS = [
    *[*SPECS.values()] * 10,
    *(path.read_text("utf-8") for path in sorted(bundled_root().rglob("*.yaml"))),
]
KNOWN_TEXTS = [KNOWN] * 20 + [
    f"format: 1\nknown:\n  - id:{e}" for e in PADDLE.split("  - id:")[1:-1]
]

_NUMBERS = ["0", "1", "2", "3", "-1", "-7", "0.5", "1e308", "1e-320", "10**9", "9" * 30]
_YAML = [
    *(*_NUMBERS, "", "null", "true", "no", ".nan", "-.inf", "x", "N", "out", "...", "é", "'x'"),
    *("[]", "{}", "[[]]", "[x, 1]", "{a: 1}", "{min: 1}", "[null]", "&a 1", "*a", "<<", "!!str 1"),
    *('"\\r"', '"x\\rx +"', '"\\0"', '"\\f"', "\t", "\n", "\n---\n", ": ", "- ", "? ", "|", "#"),
    *("\0", "\x85", "\u2028", "\ufeff", "\xa0", "int", "bool", "float16", "partial", "sum"),
]
_KEYS = sorted({key for part in DESCRIPTIONS.values() for key in part})
_NUMBER = re.compile(r"-?\b[0-9][0-9.]*")
_TOKEN = re.compile(r"\[[^][\n]*\]|\{[^{}\n]*\}|-?\w[\w.]*")


@st.composite
def damaged(draw, texts):
    """Words and brackets are replaced, and lines dropped, repeated or added."""
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(1, 2))):
        lines, how = text.splitlines(keepends=True) or [""], draw(st.integers(0, 9))
        row, value = draw(st.integers(0, len(lines) - 1)), draw(st.sampled_from(_YAML))
        # A number for a number leaves most files readable, and so gets further.
        tokens = list((_NUMBER if how < 2 else _TOKEN).finditer(text))
        value = draw(st.sampled_from(_NUMBERS)) if how < 2 else value
        if how < 7 and tokens:
            token = draw(st.sampled_from(tokens))
            new = value if how < 5 else draw(st.sampled_from(tokens))[0]
            text = text[: token.start()] + new + text[token.end() :]
            continue
        indent = re.match(" *", lines[row])[0]
        added = f"{indent}{draw(st.sampled_from(_KEYS))}: {value}\n"
        lines[row] = draw(st.sampled_from(["", lines[row] * 2, added + lines[row], added]))
        text = "".join(lines)
    return text.encode(draw(st.sampled_from(["utf-8", "utf-16-le"])))


_ATOMS = st.sampled_from(
    [*"xxxxxxvvvimN", *_NUMBERS, "None", "True", "...", "inf", "nan", "()", "'mean'", "'ij'", "g"]
)
_SHAPES = [
    *("({0} + {1})", "({0} * {1})", "({0} ** {1})", "({0} @ {1})", "({0} / {1})", "({0} % {1})"),
    *("({0} < {1})", "({0} == {1})", "({0} is {1})", "({0} and {1})", "(not {0})", "(-{0})"),
    *("({0}, {1})", "[{0}]", "({0})[{1}]", "({0})[{1}:]", "({0})[::{1}]", "({0} if {1} else x)"),
    *("({0}).shape", "({0}).T", "({0}).grad", "len({0})", "max({0}, {1})", "abs({0})"),
    *(f"{name}({{0}}, {{1}}{more})" for name in HELPERS for more in ("", ", 0")),
]


@st.composite
def expressions(draw, depth=2):
    if not depth or draw(st.integers(0, 4)) == 4:
        return draw(_ATOMS)
    inner = expressions(depth - 1)
    if draw(st.booleans()):
        return draw(st.sampled_from(_SHAPES)).format(draw(inner), draw(inner))
    op = signature(draw(st.sampled_from(sorted(refgrad.OPS))))

    def given(names):
        return [
            name for name, default in names.items() if default is REQUIRED or draw(st.booleans())
        ]

    value = _ATOMS | st.builds("({}, {})".format, _ATOMS, _ATOMS) | st.sampled_from("012")
    inputs = [draw(inner | st.sampled_from("xv")) for _ in given(op.inputs)]
    return f"{op.op}({', '.join([*inputs, *(f'{n}={draw(value)}' for n in given(op.options))])})"


_INPUTS = (
    "dims: {N: 2}\ninputs:\n  x: {shape: [2, 2]}\n  v: {shape: [2]}\n"
    "  m: {shape: [2], dtype: bool}\n  i: {shape: [2], dtype: int, domain: {min: 0, max: 1}}\n"
)
_VERBS = ("backward", "grad", "expect", "hook", "watch", "clear", "vjp", "redistribute", "to_local")
_USES = [
    *["forward: {}"] * 6,
    "forward: -x\nbackward:\n  x: {}",
    "  y:\n    shape: {}\nforward: -x",
    "  y:\n    shape: [2]\n    domain:\n      min: {}\nforward: -y",
    "params:\n  p:\n    value: {}\nforward: sum(x, axis=p)",
    "forward: f(x)\nfunctions:\n  f:\n    takes: [x]\n    forward: -x\n    backward: {}",
    "forward: -x\nsteps: {}",
]


@st.composite
def specs_with_an_expression(draw):
    use, text = draw(st.sampled_from(_USES)), draw(expressions())
    if "steps" in use:
        call = f"{draw(st.sampled_from(_VERBS))}({draw(st.sampled_from(['', 'y, ']))}{text})"
        text = f"y = forward()\n{call}\nbackward(y)\nexpect(x.grad)"
    if draw(st.integers(0, 9)) == 9:
        cut = draw(st.integers(0, len(text)))
        text = text[:cut] + draw(st.text(max_size=3)) + text[cut + 1 :]
    return (_INPUTS + use.format(json.dumps(text))).encode()


def spec_errors(path):
    specs, errors = load_specs([path], BACKEND_SPELLINGS)
    try:
        for spec in (spec for spec in specs if not spec.body.graph):
            draw(lambda choose, spec=spec: draw_instance(spec, choose, {}), 0)
    except SpecError as error:  # Validation would meet it in 48 draws, and find nothing more.
        return [*errors, SpecError(error.place if error.place.file else spec.place(), error.cause)]
    return errors + [error for spec in specs for error in validate_spec(spec, 1)]


def known_errors(path):
    try:
        read_files([path])
    except BadSpecs as bad:
        return bad.errors
    return []


def assert_clean(errors_of, path, content):
    path.write_bytes(content)
    errors = errors_of(path)
    assert all(error.cause and error.place.file == str(path) for error in errors), errors
    assert all(line.isprintable() for line in str(BadSpecs(errors)).split("\n"))
    return errors


def explore(strategy, attempt, examples, seed):
    tried = []

    @hypothesis.settings(database=None)
    @hypothesis.given(strategy)
    def run(content):
        tried.append(content)
        attempt(content)

    # Hypothesis's own search would depend on the constants of whichever modules are loaded.
    rng = random.Random(seed)
    for _ in range(10 * examples):
        if len(tried) < examples:
            run.hypothesis.fuzz_one_input(rng.randbytes(8192))
    assert len(tried) == examples


TARGETS = {
    "specs": (damaged(SPEC_TEXTS), spec_errors),
    "expressions": (specs_with_an_expression(), spec_errors),
    "known failures": (damaged(KNOWN_TEXTS), known_errors),
    "bytes": (st.binary(max_size=30) | st.text(max_size=30).map(str.encode), spec_errors),
}
