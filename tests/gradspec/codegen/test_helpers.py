"""A generated module gets the helpers that it uses from a `runtime.py`, and nothing more."""

from gradspec.codegen.helpers import needed_helpers, read_runtime

RUNTIME = '''
"""The module's docstring."""

import contextlib
import a_framework_that_is_not_installed as framework
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    mesh: Any = None

calls: list[int] = []  # A comment.


def unused() -> None:
    framework.start()


@contextlib.contextmanager
def counted(
    unused: int, step: int = 1
) -> Any:
    """A docstring
    of two lines."""

    def add(amount: int) -> None:
        """Another docstring."""
        calls.append(amount)  # The reason.

    add(step)
    yield mesh, unused
'''

COPIED = """\
import contextlib
calls = []  # A comment.
@contextlib.contextmanager
def counted(unused, step=1):

    def add(amount):
        calls.append(amount)  # The reason.

    add(step)
    yield mesh, unused"""


def test_only_what_is_used_is_copied_with_comments_but_no_docstrings_or_annotations(write):
    helpers = read_runtime(str(write("runtime.py", RUNTIME)))
    sources, names = needed_helpers(helpers, ["counted", "print"])
    assert "\n".join(sources) == COPIED
    assert names == {"counted", "print", "contextlib", "calls", "mesh"}
