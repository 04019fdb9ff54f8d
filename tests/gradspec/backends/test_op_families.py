"""Each backend keeps the template of an op in the module named after the op's family."""

from importlib import import_module
from pathlib import Path

import pytest

import gradspec.backends
from refgrad.ops.facts import FACTS

FILES = sorted(Path(gradspec.backends.__file__).parent.glob("*/ops/[!_]*.py"))
MODULES = [(path.parents[1].name, path.stem) for path in FILES]


def test_the_modules_are_found():
    assert {("torch", "linalg"), ("tinygrad", "casts")} <= set(MODULES)


@pytest.mark.parametrize(("backend", "family"), MODULES)
def test_a_module_holds_only_the_templates_of_its_family(backend, family):
    templates = import_module(f"gradspec.backends.{backend}.ops.{family}").TEMPLATES
    assert templates
    assert {op: FACTS[op].family for op in templates} == dict.fromkeys(templates, family)
