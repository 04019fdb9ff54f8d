"""Check that the manual names everything public, agrees with the source, and has no dead link."""

import dataclasses
import inspect
import re
from importlib import import_module
from typing import get_args
from unittest import mock

import pytest

import gradspec
import refgrad
from docs.manual import PAGES, ROOT, anchors, code_spans, links, named_in, text_of
from gradspec import pytest_plugin
from gradspec.backends.registry import BUNDLED
from gradspec.check import report
from gradspec.check.step.report import StepReport
from gradspec.check.step.rows import TensorResult
from gradspec.cli import cli
from gradspec.engine.tasks import PROFILES
from gradspec.findings.known.model import (
    ChecksPart,
    EntryPart,
    ExtentPart,
    JudgedPart,
    PinnedPart,
    UserEntryPart,
)
from gradspec.findings.traits import TRAITS
from gradspec.oracle.failure import FailureKind
from gradspec.spec import model
from gradspec.spec.behaviours import model as behaviour
from gradspec.spec.catalogue import op_spec
from gradspec.spec.language import builtins

SPEC_PARTS = (
    *(model.SpecFile, model.InputSpec, model.DomainSpec, model.ParamSpec),
    *(model.BandSpec, model.GraphSpec, behaviour.FunctionSpec),
)
CHECK_PARTS = (report.Report, report.ModeResult, report.CheckFinding)
NAMES = {
    "stability": gradspec.__all__,
    "backends": [*BUNDLED, *(name for name in vars(gradspec.Backend) if name[0] != "_")],
    "check": [
        *inspect.signature(gradspec.check).parameters,
        *(field.name for part in CHECK_PARTS for field in dataclasses.fields(part)),
    ],
    "check-step": [
        *inspect.signature(gradspec.check_step).parameters,
        *(StepReport.__annotations__),
        *(field.name for field in dataclasses.fields(TensorResult)),
    ],
    "specs behaviours": [
        *(key for part in SPEC_PARTS for key in part.model_fields),
        *(verb for verb in behaviour.VERBS if verb.isidentifier() and verb[0] != "_"),
        *(*builtins.HELPERS, *builtins.CONSTANTS, *builtins.ATTRIBUTES, *builtins.ON_NUMBERS),
    ],
    "known-failures": [
        field.alias or name
        for part in (EntryPart, UserEntryPart, PinnedPart, ExtentPart, JudgedPart, ChecksPart)
        for name, field in part.model_fields.items()
    ],
    "verdicts": get_args(FailureKind),
    "refgrad": refgrad.__all__,
}


def flags(command):
    names = (name for param in command.params for name in (*param.opts, *param.secondary_opts))
    return {name for name in names if name.startswith("-")}


@pytest.mark.parametrize("pages", NAMES)
def test_every_public_name_is_documented(pages):
    assert NAMES[pages]
    assert not {*NAMES[pages]} - named_in(*(f"docs/{page}.md" for page in pages.split()))


def test_every_command_and_option_is_documented():
    mentioned = {span.split()[1] for span in code_spans("docs/cli.md") if "gradspec " in span}
    assert mentioned == cli.commands.keys()
    options = {"--help"}.union(*map(flags, [cli, *cli.commands.values()]))
    assert options == {name for name in named_in("docs/cli.md") if name.startswith("--")}


@pytest.mark.parametrize("name", sorted(cli.commands.keys() - {"run"}))
def test_a_command_is_introduced_with_exactly_its_options(name):
    """`run` has too many options for one line, and the previous test covers them."""
    line = re.search(rf"`gradspec {name}\b.*", text_of("docs/cli.md"))[0]
    assert {*re.findall(r"--[\w-]+", line)} == flags(cli.commands[name])


def test_every_option_of_the_plugin_is_documented():
    parser = mock.Mock()
    pytest_plugin.pytest_addoption(parser)
    options = [call.args[0] for call in parser.getgroup().addoption.call_args_list]
    assert {*options} == {x for x in named_in("docs/pytest.md") if x.startswith("--gradspec")}


def test_every_environment_variable_is_documented():
    source = "".join(path.read_text() for path in (ROOT / "harness").rglob("*.py"))
    assert {*re.findall(r"GRADSPEC_[A-Z_]+", source)} == {
        name for name in named_in("docs/cli.md") if name.startswith("GRADSPEC_")
    }


def test_every_trait_is_documented():
    assert not {*TRAITS} - {*code_spans("docs/known-failures.md")}


def test_every_op_without_a_spec_is_named():
    operators = {op for op, _ in builtins.OPERATORS.values()}
    bare = {op for op in refgrad.OPS.keys() - operators if not op_spec(op)}
    assert not bare - named_in("docs/specs.md")


def numbers_after(name, page):
    """List the whole numbers on the first line that has this name and a number after it."""
    rest = re.search(rf"{re.escape(name)}(.*\b\d+\b.*)", text_of(page))[1]
    return [int(number) for number in re.findall(r"\b\d+\b", rest)]


def test_the_profiles_are_as_documented():
    for name, p in PROFILES.items():
        assert numbers_after(f"`{name}`", "docs/cli.md") == [p.eager, p.uncompiled, p.compiled]


@pytest.mark.parametrize(
    ("file", "module"),
    [
        ("`results.json`", "report.results"),
        ("Known failures", "findings.known.model"),
        ("Saved cases", "program.saved"),
        ("`part.jsonl`", "engine.journal"),
        ("`audit.json`", "audit.document"),
    ],
)
def test_the_formats_have_their_documented_numbers(file, module):
    assert numbers_after(file, "docs/stability.md") == [import_module(f"gradspec.{module}").FORMAT]


def test_the_architecture_names_every_package_and_only_files_that_exist():
    spans, package = code_spans("docs/architecture.md"), ROOT / "harness/gradspec"
    assert {f"{path.parent.name}/" for path in package.glob("*/__init__.py")} <= {*spans}
    for span in spans:
        if re.fullmatch(r"[\w/.]+(/|\.py)", span) and "NAME" not in span:
            assert (package / span).exists() or (ROOT / span).exists(), span


def test_the_readme_leads_to_every_page():
    assert {page for page in PAGES if page.startswith("docs/")} <= {*links("README.md")}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for link in (link for link in links(page) if not link.startswith("http")):
        path, _, anchor = link.partition("#")
        target = ((ROOT / page).parent / path if path else ROOT / page).resolve()
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
