"""Every code block of the manual is claimed by a test here, which runs it as it stands."""

import contextlib
import re
import shlex
import subprocess
import sys
import tomllib
from collections import Counter
from unittest import mock

import pytest

import gradspec
import refgrad
from conftest import TESTS, Finished, environment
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
from manual import PAGES, ROOT, Block, blocks, code_spans, text_of

ONLY_PARSED = {
    "make run": "it installs",
    "make test": "it is what runs this",
    "pip install '.[torch]'": "it installs",
    "pip install ./examples/gradspec-autograd": "test_other_environment.py installs it",
    "gradspec run --backend autograd": "test_other_environment.py runs it there",
    "gradspec audit --select 'ops/*pool*'": "it takes minutes",
    "gradspec audit my_specs/ --profile standard": "it takes minutes",
}
"""The lines of shell blocks that are not run. Any other is."""
NARROW = "--select ops/tanh --mode eager --dtype fp32"
WRONG_TANH = "ops = {'tanh': lambda x: Var(np.tanh(x.value), (x, lambda g: g))}"
CLAIMED = []


def runs(place, *languages):
    """Claims the blocks under a heading, and hands each over by the name of its language."""
    own = [Block(place, language) for language in languages]
    CLAIMED.extend(own)
    return pytest.mark.parametrize(languages, [own], ids=[place])


def command_of(line):
    return line.partition("  #")[0].strip()


@pytest.fixture
def call(tmp_path, capsys):
    """Runs a line of gradspec in this process, to spare the start of the command line."""

    def call(line):
        words = shlex.split(line)[1:]
        words += ["--jobs", "1"] * (words[0] in ("run", "audit"))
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
    """Runs a shell block, each subcommand with the options given for it, and gives the last end."""

    def follow(block, **further):
        done = None
        for line in block.text.splitlines():
            if (command := command_of(line)) not in ONLY_PARSED:
                done = call(f"{command} {further.get(command.split()[1], '')}")
                stated = re.search(r"# .*exits (\d)", line)
                assert done.status == int(stated[1] if stated else 0), (line, done)
        return done

    return follow


def library(write, members="pass"):
    adapters = (TESTS / "one_page.py").read_text()
    write("mylib.py", f"{adapters}\nclass Backend(Tiny):\n    {members}\n")


def assert_passes(run):
    assert (run.status, run.verdicts()) == (0, {"pass"}), run


def test_every_block_is_claimed_once():
    assert Counter(block for block, _ in blocks()) == Counter(CLAIMED)


def test_what_is_only_parsed_is_in_the_manual():
    shell = "".join(text for block, text in blocks() if block.language == "sh")
    assert ONLY_PARSED.keys() <= set(map(command_of, shell.splitlines()))


@runs("README.md#gradspec", "sh", "python")
def test_the_first_screen(sh, python, follow):
    import torch

    follow(sh)
    *setting, last = python.text.splitlines()
    names = {"__name__": "notebook"}
    with torch.random.fork_rng():
        torch.manual_seed(0)
        exec("\n".join([*setting, f"report = {last}"]), names)
    verdicts = {result.mode: result.verdict for result in names["report"].results}
    assert verdicts == dict.fromkeys(("eager", "static", "recompute"), "pass")


@runs("README.md#checking-a-framework", "sh", "text")
def test_the_finding_is_reported_as_shown(sh, text, follow):
    def outline(finding):
        """All four elements are equally wrong, so roundings decide which one is named."""
        return re.sub(r"at \[\d, \d\], but should be -?", "", finding)

    assert outline(text.text) in outline(follow(sh).stdout)


@runs("docs/check.md#checking-your-own-op", "python", "text")
def test_the_mismatch_is_reported_as_shown(python, text):
    with pytest.raises(gradspec.Mismatch) as caught:
        exec(python.text, {"__name__": "notebook"})
    assert text.text.strip() in str(caught.value)


@runs("docs/specs.md#writing-specs", "yaml")
def test_the_spec(yaml, write, call):
    write("gated.yaml", yaml.text)
    assert_passes(call("gradspec run gated.yaml --mode eager --dtype fp32"))


@runs("docs/specs.md#random-graphs", "yaml")
def test_the_random_graph(yaml, write, call):
    write("graph.yaml", yaml.text)
    assert_passes(call("gradspec run graph.yaml --mode eager --dtype fp64"))


@runs("docs/specs.md#your-own-function", "yaml")
def test_the_function_spec(yaml, write, call):
    write("mylib.py", "fused = lambda x, w: x.mul(w)\nnaive = lambda x, w: x * w")
    write("fused.yaml", yaml.text)
    assert_passes(call("gradspec run fused.yaml --mode eager"))


@runs("docs/behaviours.md#functions", "text")
@runs("docs/behaviours.md#behaviour-specs", "yaml")
def test_the_behaviour_and_its_mistake(yaml, text, write, call):
    write("right.yaml", yaml.text)
    assert_passes(call("gradspec run right.yaml --dtype fp32"))
    wrong = yaml.text.replace("out * out", "x**2").replace("saves: [out]", "saves: [x]")
    write("wrong.yaml", wrong)
    run = call("gradspec run wrong.yaml")
    assert (run.status, text.text.strip() in run.stderr) == (2, True), run


@runs("docs/backends.md#from-nothing-to-a-score", "python", "sh")
def test_the_adapter(python, sh, write, follow):
    write("mine.py", python.text)
    assert_passes(follow(sh, run="--select ops/tanh,ops/sum --dtype fp32"))


@runs("examples/gradspec-autograd/README.md#gradspec-autograd", "sh")
def test_the_example_package(sh, follow):
    follow(sh)


@runs("docs/cli.md#a-ci-matrix", "sh")
def test_the_parts_merge(sh, follow):
    merged = follow(sh)
    assert_passes(merged)
    assert len(merged.results) == 4


@runs("docs/known-failures.md#known-failures", "sh")
def test_the_drafted_gate(sh, write, follow):
    library(write, WRONG_TANH)
    assert follow(sh, run=NARROW).verdicts() == {"known"}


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


@runs("docs/reports.md#comparing-two-runs", "sh")
def test_two_environments_are_compared(sh, write, follow, tmp_path):
    library(write)
    for name in ("old-venv", "new-venv"):
        (tmp_path / name).symlink_to(sys.prefix)
    assert "1 cell compared" in follow(sh, run=NARROW).stdout


@runs("docs/audit.md#auditing-the-specs", "sh")
def test_the_audit(sh, follow, monkeypatch):
    own = [mistake for mistake in all_mutants() if mistake.home == "ops/negative"]
    monkeypatch.setattr("gradspec.audit.run.all_mutants", lambda: own)
    assert "audit.json" in follow(sh, audit="--select ops/negative").stdout


@runs("docs/pytest.md#the-pytest-plugin", "sh", "text")
def test_the_items_are_as_shown(sh, text, write, tmp_path):
    write("specs/gate.gradspec.yaml", "id: mine/gate\ninputs: {x: {shape: [3]}}\nforward: x * x")
    command = [sys.executable, "-m", *shlex.split(sh.text), "--gradspec-dtype=fp32"]
    done = subprocess.run(command, cwd=tmp_path, env=environment(), capture_output=True, text=True)
    assert text.text in re.sub(r" +\[ *\d+%\]", "", done.stdout)


def run_alone(python):
    with mock.patch.dict(refgrad.OPS):  # A block may register an op.
        exec(python.text, {})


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
    """A word in capitals is a placeholder, and a command without words is only mentioned."""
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
    """Also those within a sentence, and those that are not run."""
    lines = [*code_spans(page), *(line for line in ONLY_PARSED if line in text_of(page))]
    for line in lines:
        program, _, rest = line.partition(" ")
        if rest and (program in PARSERS or line in ONLY_PARSED):
            PARSERS[program](*shlex.split(rest))
