"""Files as people save and spell them give what the clean ones give."""

import codecs
import unicodedata

import pytest

from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.engine.jobs import Jobs
from gradspec.engine.known.status import known_statuses
from gradspec.engine.validate.specs import validate_spec
from gradspec.errors import CannotRun
from gradspec.findings.known.reading import read_files
from gradspec.findings.known.writing import add_to_file
from gradspec.generate.structures import draw_structures
from gradspec.program.dtypes import parse_dtype
from gradspec.program.modes import Mode
from gradspec.program.saved import dump_case, dump_runnable
from gradspec.spec.catalogue import load_selected
from gradspec.spec.loader import load_spec
from gradspec.text import from_system
from spec_samples import KNOWN, SPECS, SPELLINGS

FORMS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be with bom": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "markers": lambda text: f"%YAML 1.2\n---\n{text}...\n".encode(),
    "closing marker": lambda text: f"---\n{text}---\n".encode(),
    "blanks": lambda text: text.replace("\n", "  \n\t\n").encode() + b"\t# end",
    "no last newline": lambda text: text.rstrip().encode(),
}


def meaning(path):
    spec = load_spec(path, frameworks=BACKEND_SPELLINGS)
    if spec.body.step:
        return spec.body.imports, spec.body.ranks, spec.body.timeout, spec.body.weights
    if spec.body.function:
        return spec.body.framework, spec.body.dtypes, [*spec.body.inputs], validate_spec(spec, 1)
    drawn = draw_structures(spec, "float32", 0, 1)
    return spec.body.summary, [(dump_runnable(one.structure), one.value_seed) for one in drawn]


def entries(path):
    return [
        (e.id, e.is_for("torch"), e.versions, e.reason, e.condition, dump_case(e.case), e.is_flaky)
        for e in read_files([path])
    ]


@pytest.mark.parametrize("kind", SPECS)
def test_a_spec_in_any_form_and_place_draws_the_same_cases(write, tmp_path, kind):
    clean = meaning(write("clean.yaml", SPECS[kind]))
    for name, saved in FORMS.items():
        path = write(f"größe (2)/{name}.YML", "")
        path.write_bytes(saved(SPECS[kind]))
        assert meaning(path) == clean, name
    assert len(load_selected([tmp_path], [], BACKEND_SPELLINGS)) == len(FORMS) + 1


@pytest.mark.parametrize("form", FORMS)
def test_known_failures_in_any_form_are_read_and_extended(write, tmp_path, form):
    clean, path = write("clean.yaml", KNOWN), tmp_path / "价.yml"
    path.write_bytes(FORMS[form](KNOWN))
    assert entries(path) == entries(clean)
    other = write("other.yaml", KNOWN.replace("torch", "jax"))
    for target in (clean, path):
        assert len(add_to_file(target, [(read_files([other])[0], "2.13.0")])) == 1
    assert entries(path) == entries(clean)
    assert path.read_bytes()[:40] == FORMS[form](KNOWN)[:40]


@pytest.mark.parametrize(("kind", "clean", "usual"), SPELLINGS)
def test_usual_spellings_in_a_spec(write, kind, clean, usual):
    assert clean in SPECS[kind]
    respelled = write("usual.yaml", SPECS[kind].replace(clean, usual))
    assert meaning(respelled) == meaning(write("clean.yaml", SPECS[kind]))


def test_the_samples_are_valid(write):
    for kind, text in SPECS.items():
        spec = load_spec(write(f"{kind}.yaml", text), frameworks=BACKEND_SPELLINGS)
        assert validate_spec(spec, 2) == []


@pytest.mark.parametrize(
    ("clean", "usual"),
    [
        ("backend: torch", "backend: PyTorch"),
        ("ops: [gelu]", "ops: GELU"),
        ("kind: nan", "kind: NaN"),
        ("site: backward", "site: Backward"),
        ("[eager, static+recompute]", "Eager, recompute + STATIC,"),
        ("[gelu.approximate, large]", "Large, gelu.approximate"),
        ("dtypes: [float32, bfloat16]", "dtypes: FP32, bf16"),
        ("flaky: false", "flaky: no"),
        ("flaky: false", "flaky:"),
        ("    kind: nan\n", "    <<: {kind: nan, backend: jax}\n"),
        ("dtype: float32", "dtype: fp32"),
        ("mode: eager", "mode: Eager"),
    ],
)
def test_usual_spellings_in_known_failures(write, clean, usual):
    assert clean in KNOWN
    assert entries(write("a.yaml", KNOWN.replace(clean, usual))) == entries(write("b.yaml", KNOWN))


def test_an_entry_finds_its_backend_or_says_which_is_near(write):
    class Torch:
        name, version = "torch", "1.0"

    def status(backend):
        known = read_files([write("k.yaml", KNOWN.replace("torch", backend))])
        return known_statuses(known, [], {"torch": Torch()}, None, Jobs(1))[0]

    assert status("PyTorch").entry.backend == "torch"
    assert "did you mean 'torch'" in status("torch.").message
    assert status("jax").message == ""


def test_usual_spellings_in_options():
    dtypes = ["FP32", " f32", "torch.float32", "Float32", "single"]
    assert set(map(parse_dtype, dtypes)) == {"float32"}
    assert [*map(parse_dtype, ["BF16", "half", "double"])] == ["bfloat16", "float16", "float64"]
    assert str(Mode.parse("Sharded + STATIC: Inductor")) == "static:inductor+sharded"
    assert [spec.id for spec in load_selected([], ["OPS/Prod"])] == ["ops/prod"]
    with pytest.raises(CannotRun, match="unknown dtype 'float'"):
        parse_dtype("float")


def test_a_default_id_is_the_same_in_every_locale_and_file_system(write, tmp_path):
    path = write(unicodedata.normalize("NFD", "größe.yaml"), SPECS["op"])
    assert load_spec(path, tmp_path).id == "größe"
    assert from_system("größe".encode().decode("ascii", "surrogateescape")) == "größe"
