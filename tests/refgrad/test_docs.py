"""The snippets in the documentation run as they are."""

import re
from pathlib import Path
from unittest import mock

import refgrad as rg

PAGE = Path(__file__).parents[2] / "docs" / "refgrad.md"


def test_every_snippet_runs_by_itself():
    snippets = re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)
    assert snippets
    for snippet in snippets:
        # A snippet may register an op.
        with mock.patch.dict(rg.OPS):
            exec(compile(snippet, PAGE.name, "exec"), {})
