import re
from pathlib import Path

import refgrad
from gradspec.engine.tasks import PROFILES
from gradspec.spec.builtins import OPERATORS
from gradspec.spec.catalogue import op_spec

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / "docs" / name).read_text()


def snippet(name, language):
    return re.search(rf"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_example_spec_runs(gradspec, write):
    run = gradspec("run --mode eager", write("gated.yaml", snippet("specs.md", "yaml")))
    assert (run.status, run.verdicts()) == (0, {"pass"})


def test_the_example_backend_runs(gradspec, write):
    write("mine.py", snippet("backends.md", "python"))
    run = gradspec("run --backend mine:Mine --select ops/tanh,ops/sum --jobs 1")
    assert (run.status, run.verdicts()) == (0, {"pass"})


def test_every_op_without_a_spec_is_named():
    operators = {op for op, _ in OPERATORS.values()}
    for op in refgrad.OPS.keys() - operators:
        assert op_spec(op) or f"`{op}`" in page("specs.md")


def test_the_profiles_are_as_documented():
    for name, p in PROFILES.items():
        assert f"| `{name}` | {p.eager}, {p.uncompiled}, {p.compiled} |" in page("cli.md")


def test_links_lead_somewhere():
    for path in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\((?!http)([^)#]+)", path.read_text()):
            assert (path.parent / target).exists(), (path, target)


def test_the_example_behaviour_runs_and_its_mistake_is_reported_as_shown(gradspec, write):
    spec = snippet("behaviours.md", "yaml")
    run = gradspec("run --dtype fp32", write("right.yaml", spec))
    assert (run.status, run.verdicts()) == (0, {"pass"})
    wrong = spec.replace("out * out", "x**2").replace("saves: [out]", "saves: [x]")
    assert (
        snippet("behaviours.md", "text").strip() in gradspec("run", write("a.yaml", wrong)).stderr
    )
