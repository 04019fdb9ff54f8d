"""Run every code block of the manual as it is written. A block that no test claims is a failure."""

import ast
import contextlib
import re
import shlex
import subprocess
import sys
import tomllib
from collections import Counter
from types import SimpleNamespace
from unittest import mock

import pytest

import gradspec
import refgrad
from conftest import ADAPTERS, Finished, environment
from docs.manual import PAGES, ROOT, Block, anchors, blocks, code_spans, text_of
from gradspec.audit.catalogue import all_mutants
from gradspec.backends.registry import BUNDLED
from gradspec.cli import cli
from gradspec.engine.parts import Part
from gradspec.errors import CannotRun
from gradspec.findings.known.reading import read_files
from gradspec.program.dtypes import parse_dtype
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import bundled_files
from gradspec.spec.model import MODULE_ATTR
from refgrad.ops.facts import FACTS
from spec_samples import TRAINING

ONLY_PARSED = {
    "make run": "it installs",
    "make quick": "it would run this again",
    "make test": "it is what runs this",
    "pip install '.[torch]'": "it installs",
    "pip install ./examples/gradspec-autograd": "test_other_environment.py installs it",
    "gradspec run --backend autograd": "test_other_environment.py runs it there",
    "gradspec audit --select 'ops/*pool*'": "it takes minutes",
    "gradspec audit my_specs/ --profile standard": "it takes minutes",
}
"""The lines of shell blocks that the tests do not run, each with the reason."""
NARROW = "--select ops/tanh --mode eager --dtype fp32"
CLAIMED = []


def runs(place, *languages):
    """Claim the blocks under a heading, and pass each as the argument named after its language."""
    own = [Block(place, language) for language in languages]
    CLAIMED.extend(own)
    return pytest.mark.parametrize(languages, [own], ids=[place])


def runs_guide(page, *steps):
    """Claim the blocks of a guide, given the languages in each of its numbered steps."""
    places = {anchor.partition("-")[0]: f"{page}#{anchor}" for anchor in anchors(page)}
    own = [
        {language: Block(places[str(number)], language) for language in languages.split()}
        for number, languages in enumerate(steps, 1)
    ]
    CLAIMED.extend(block for step in own for block in step.values())
    return pytest.mark.parametrize("steps", [[SimpleNamespace(**x) for x in own]], ids=[page])


def assert_shown(block, output):
    """Compare all but the numbers, which include times and depend on the machine's rounding."""

    def outline(text):
        lines = "\n".join(line.rstrip() for line in text.strip().splitlines())
        return re.sub(r"-?\b\d+(\.\d+)?(e[-+]\d+)?\b", "N", lines)

    assert outline(block.text) in outline(str(output)), output


def command_of(line):
    return line.partition("  #")[0].strip()


@pytest.fixture
def call(tmp_path, capsys):
    """Run a gradspec command in this process, which saves the start-up time."""

    def call(line):
        words = shlex.split(line)[1:]
        if words[0] in ("run", "audit"):
            words += ["--jobs", "1"]
        with contextlib.chdir(tmp_path):
            try:
                status, error = cli(words, standalone_mode=False), ""
            except CannotRun as refusal:
                status, error = 2, str(refusal)
        said = capsys.readouterr()
        return Finished(status, said.out, said.err + error, tmp_path / "reports/latest")

    return call


@pytest.fixture
def follow(call):
    """Run a shell block, with extra options for each subcommand, and return the last result."""

    def follow(block, **further):
        done = None
        for line in block.text.splitlines():
            if (command := command_of(line)) not in ONLY_PARSED:
                done = call(f"{command} {further.get(command.split()[1], '')}")
                stated = re.search(r"# .*exits (\d)", line)
                assert done.status == int(stated[1] if stated else 0), (line, done)
        return done

    return follow


def assert_passes(run):
    assert (run.status, run.verdicts()) == (0, {"pass"}), run


def test_every_block_is_claimed_once():
    assert Counter(block for block, _ in blocks()) == Counter(CLAIMED)


def test_what_is_only_parsed_is_in_the_manual():
    shell = "".join(text for block, text in blocks() if block.language == "sh")
    assert ONLY_PARSED.keys() <= set(map(command_of, shell.splitlines()))


@runs("README.md#gradspec", "sh")
def test_the_first_commands(sh, follow):
    assert follow(sh) is None  # Each of them installs, so it is only parsed.


@pytest.mark.framework
@runs("README.md#checking-your-op", "python")
def test_the_first_check_of_an_op(python):
    import torch

    *setting, last = python.text.splitlines()
    names = {"__name__": "notebook"}
    with torch.random.fork_rng():
        torch.manual_seed(0)
        exec("\n".join([*setting, f"report = {last}"]), names)
    verdicts = {result.mode: result.verdict for result in names["report"].results}
    assert verdicts == dict.fromkeys(("eager", "static", "recompute"), "pass")


@pytest.mark.framework
@runs("README.md#checking-a-training-step", "python")
def test_the_first_check_of_a_step(python):
    import torch

    said = re.search(r'"(every gradient .*?)"', text_of("README.md"))[1]
    with pytest.raises(gradspec.Mismatch, match=said):
        exec(python.text, {"__name__": "notebook", "gradspec": gradspec, "torch": torch})


@pytest.mark.framework
@runs("README.md#checking-a-framework", "sh", "text")
def test_the_finding_is_reported_as_shown(sh, text, follow):
    assert_shown(text, follow(sh, run="--dtype fp32").stdout)


@pytest.mark.framework
@runs_guide("docs/guides/check-your-op.md", *["python text"] * 3, "python", "python text")
def test_the_guide_to_checking_an_op(steps, capsys):
    import torch

    wrong, fixed, model, as_test, twice = steps
    names = {"__name__": "notebook"}

    def mismatch_in(step):
        with pytest.raises(gradspec.Mismatch) as caught:
            exec(step.python.text, names)
        return caught.value

    with torch.random.fork_rng():
        assert_shown(wrong.text, mismatch_in(wrong))
        exec(fixed.python.text, names)
        assert_shown(fixed.text, capsys.readouterr().out)
        assert_shown(model.text, mismatch_in(model))
        exec(as_test.python.text, names)
        names["test_scaled_silu"]()
        assert_shown(twice.text, mismatch_in(twice))


@pytest.mark.framework
@runs_guide(
    "docs/guides/check-your-training-step.md",
    "python",
    "python text",
    "python text",
    "python text",
    "python",
)
def test_the_guide_to_checking_a_step(steps, capsys, tmp_path):
    import torch

    plain, wrong, fixed, untied, as_test = steps
    names = {"__name__": "notebook"}
    with torch.random.fork_rng(), contextlib.chdir(tmp_path):
        exec(plain.python.text, names)
        with pytest.raises(gradspec.Mismatch) as caught:
            exec(wrong.python.text, names)
        assert_shown(wrong.text, caught.value)
        for step in (fixed, untied):
            exec(step.python.text, names)
            assert_shown(step.text, capsys.readouterr().out)
        assert "<svg" in (tmp_path / "step.html").read_text()
        exec(as_test.python.text, names)
        names["test_the_training_step"]()


@pytest.mark.framework
@runs("docs/check-step.md#ports", "python")
def test_the_port(python):
    names = {"__name__": "notebook", "gradspec": gradspec}
    exec(python.text, names)
    assert names["report"].checked == ["0.weight", "0.bias", "2.weight", "2.bias"]


@pytest.mark.framework
@runs_guide("docs/guides/gate-your-ci.md", "sh text", "sh text yaml", "sh text", "sh text")
def test_the_guide_to_gating_ci(steps, follow, tmp_path):
    for step in steps:
        assert_shown(step.text, follow(step.sh).stdout)
    assert_shown(steps[1].yaml, (tmp_path / "known.yaml").read_text())


@pytest.mark.slow
@runs_guide(
    "docs/guides/add-your-library.md",
    "python",
    "python sh text",
    "sh text python",
    "python sh text",
    "python yaml sh",
)
def test_the_guide_to_adding_a_library(steps, write, follow, tmp_path):
    toy, adapter, wrong, fixed, own = steps
    write("toy.py", toy.python.text)
    write("adapter.py", adapter.python.text)
    for step in (adapter, wrong):
        assert_shown(step.text, (run := follow(step.sh)).stdout)
    (finding,) = (finding for finding in run.findings if finding["severity"] == "high")
    source = finding["source"].replace(str(tmp_path), "/home/you/toy")
    assert ast.dump(ast.parse(source)) == ast.dump(ast.parse(wrong.python.text))
    write("toy.py", toy.python.text + fixed.python.text)
    assert run.reproduce(finding).returncode == 0
    run = follow(fixed.sh)
    assert_shown(fixed.text, run.stdout)
    assert_passes(run)
    write("toy.py", toy.python.text + own.python.text)
    write("adapter.py", adapter.python.text.replace("ops = {", 'ops = {"swiglu": toy.swiglu, '))
    write("swiglu.yaml", own.yaml.text)
    assert_passes(follow(own.sh))


@pytest.mark.slow
@runs("docs/specs.md#writing-specs", "yaml")
def test_the_spec(yaml, write, call):
    write("gated.yaml", yaml.text)
    assert_passes(call("gradspec run gated.yaml --mode eager --dtype fp32"))


@pytest.mark.slow
@runs("docs/specs.md#random-graphs", "yaml")
def test_the_random_graph(yaml, write, call):
    write("graph.yaml", yaml.text)
    assert_passes(call("gradspec run graph.yaml --mode eager --dtype fp64"))


@pytest.mark.framework
@runs("docs/specs.md#your-own-op", "yaml")
def test_the_spec_of_an_op(yaml, write, call):
    write("mylib.py", "swiglu = lambda a, b, beta: a * (beta * a).sigmoid() * b")
    write("swiglu.yaml", yaml.text)
    run = call("gradspec run swiglu.yaml --mode eager --dtype fp32")
    assert_passes(run)
    assert {result["backend"] for result in run.results} == {"torch"}


@pytest.mark.framework
@runs("docs/specs.md#your-own-function", "yaml")
def test_the_function_spec(yaml, write, call):
    write("mylib.py", "fused = lambda x, w: x.mul(w)\nnaive = lambda x, w: x * w")
    write("fused.yaml", yaml.text)
    assert_passes(call("gradspec run fused.yaml --mode eager"))


@pytest.mark.framework
@runs("docs/specs.md#your-own-training-step", "yaml")
def test_the_step_spec(yaml, write, call):
    write("train.py", TRAINING)
    write("ddp.yaml", yaml.text)
    run = call("gradspec run ddp.yaml --timeout 0.5")
    assert_passes(run)
    assert "ddp: right: the loss and gradients; would catch" in run.stdout


@runs("docs/known-failures.md#your-own-function-or-step", "yaml")
def test_the_known_failure_of_a_step(yaml, write):
    (entry,) = read_files([write("known.yaml", yaml.text)])
    assert (entry.condition.site, entry.pinned.errors["norm.bias"]) == ("norm", 0.68)


@pytest.mark.slow
@runs("docs/behaviours.md#functions", "text")
@runs("docs/behaviours.md#behaviour-specs", "yaml")
def test_the_behaviour_and_its_mistake(yaml, text, write, call):
    write("right.yaml", yaml.text)
    assert_passes(call("gradspec run right.yaml --dtype fp32"))
    wrong = yaml.text.replace("out * out", "x**2").replace("saves: [out]", "saves: [x]")
    write("wrong.yaml", wrong)
    run = call("gradspec run wrong.yaml")
    assert run.status == 2, run
    assert_shown(text, run.stderr)


@runs("examples/gradspec-autograd/README.md#gradspec-autograd", "sh")
def test_the_example_package(sh, follow):
    follow(sh)


@pytest.mark.slow
@runs("docs/cli.md#a-ci-matrix", "sh")
def test_the_parts_merge(sh, follow):
    merged = follow(sh)
    assert_passes(merged)
    assert len(merged.results) == 6


@pytest.mark.framework
@runs("docs/known-failures.md#replaying", "sh")
@runs("docs/known-failures.md#the-file", "yaml")
def test_the_known_failure_is_real(yaml, sh, write, follow):
    write("known.yaml", yaml.text)
    assert "It fails (nan)" in follow(sh).stdout


@runs("docs/known-failures.md#drafting", "yaml")
def test_the_fingerprints_join_their_entry(yaml, write):
    listed = Block("docs/known-failures.md#the-file", "yaml").text + yaml.text
    (entry,) = read_files([write("known.yaml", listed)])
    assert set(entry.seen) == set(re.findall(r"[0-9a-f]{8}", yaml.text)) != set()


@pytest.mark.slow
@runs("docs/reports.md#comparing-two-runs", "sh")
def test_two_environments_are_compared(sh, write, follow, tmp_path):
    write("mylib.py", (ADAPTERS / "one_page.py").read_text() + "Backend = Tiny\n")
    for name in ("old-venv", "new-venv"):
        (tmp_path / name).symlink_to(sys.prefix)
    assert "1 cell compared" in follow(sh, run=NARROW).stdout


@pytest.mark.slow
@runs("docs/audit.md#auditing-the-specs", "sh")
def test_the_audit(sh, follow, monkeypatch):
    own = [mutant for mutant in all_mutants() if mutant.own_spec == "ops/negative"][:4]
    monkeypatch.setattr("gradspec.audit.run.all_mutants", lambda: own)
    assert "audit.json" in follow(sh, audit="--select ops/negative").stdout


@pytest.mark.slow
@runs("docs/pytest.md#the-pytest-plugin", "sh", "text")
def test_the_items_are_as_shown(sh, text, write, tmp_path):
    write("specs/gate.gradspec.yaml", "id: mine/gate\ninputs: {x: {shape: [3]}}\nforward: x * x")
    command = [sys.executable, "-m", *shlex.split(sh.text), "--gradspec-dtype=fp32"]
    done = subprocess.run(command, cwd=tmp_path, env=environment(), capture_output=True, text=True)
    assert text.text in re.sub(r" +\[ *\d+%\]", "", done.stdout)


def run_alone(python):
    with mock.patch.dict(refgrad.OPS), mock.patch.dict(FACTS):  # A block may register an op.
        exec(python.text, {"__name__": "notebook"})


@runs("docs/refgrad.md#using-it", "python")
def test_refgrads_derivatives(python):
    run_alone(python)


@runs("docs/refgrad.md#transformations", "python")
def test_refgrads_transformations(python):
    run_alone(python)


@runs("docs/refgrad.md#how-it-is-built", "python")
def test_a_new_op_in_refgrad(python):
    run_alone(python)


def project(folder):
    return tomllib.loads((ROOT / folder / "pyproject.toml").read_text())["project"]


def parse_gradspec(name, *words):
    """Skip placeholders, which are in capitals, and commands that are named without arguments."""
    command = cli.commands[name]
    given = command.make_context(name, list(words)).params if words else {}

    def values(option):
        own = given.get(option) or ()
        return [x for x in ([own] if isinstance(own, str) else own) if not re.search("[A-Z]{2}", x)]

    for option, parse in (("mode", Mode.parse), ("dtype", parse_dtype), ("part", Part.parse)):
        list(map(parse, values(option)))
    if values("select"):
        assert bundled_files(values("select"))
    examples = [project(path)["entry-points"] for path in ROOT.glob("examples/*")]
    names = {"reference", *BUNDLED, *(x for own in examples for x in own["gradspec.backends"])}
    assert all(backend in names or MODULE_ATTR.fullmatch(backend) for backend in values("backend"))


def parse_make(*words):
    subprocess.run(["make", "--dry-run", *words], cwd=ROOT, check=True, capture_output=True)


def parse_pip(verb, target):
    folder, _, extras = target.rstrip("]").partition("[")
    offered = project(folder).get("optional-dependencies", {})
    assert (verb, set(filter(None, extras.split(","))) - offered.keys()) == ("install", set())


def parse_python(script, *words):
    if script != "-m":
        source = (ROOT / script).read_text()
        assert all(f'"{word}"' in source for word in words if word.startswith("--"))


PARSERS = {"gradspec": parse_gradspec, "make": parse_make, "pip": parse_pip, "python": parse_python}


@pytest.mark.parametrize("page", PAGES)
def test_every_command_parses(page):
    """Parse the commands inside sentences, and those that the other tests do not run."""
    lines = [*code_spans(page), *(line for line in ONLY_PARSED if line in text_of(page))]
    for line in lines:
        program, _, rest = line.partition(" ")
        if rest and (program in PARSERS or line in ONLY_PARSED):
            PARSERS[program](*shlex.split(rest))
