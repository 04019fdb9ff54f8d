"""All faults of an adapter are reported together, before any spec runs."""

import shutil

import pytest

from conftest import ADAPTERS
from gradspec.backends.opening import open_backend
from gradspec.errors import CannotRun

HEADER = "import numpy as np\nfrom one_page import *\nclass Mine(Tiny):\n"


@pytest.fixture
def faults(tmp_path, monkeypatch):
    shutil.copy(ADAPTERS / "one_page.py", tmp_path)
    monkeypatch.chdir(tmp_path)

    def faults(*members):
        (tmp_path / "mine.py").write_text(HEADER + "".join(f"    {line}\n" for line in members))
        try:
            open_backend("mine:Mine")
        except CannotRun as error:
            heading, *lines = str(error).split("\n  ")
            assert "the adapter has" in heading
            return lines
        return []

    return faults


def test_all_faults_are_listed_at_once(faults):
    found = faults(
        "dtypes = ('float32', 'flaot64')",
        "ops = {'tanh': tanh, 'mutliply': multiply, 'sum': lambda x, dim: x, 'exp': 3}",
        "def jpv(self, fn, inputs, tangents): ...",
        "def recompute(self): ...",
        "def distribute(self, tensor, axis): ...",
        "def local_shape(self, tensor): ...",
        "def vjp(self, fn, inputs, cotangents): return Tiny.vjp(self, fn, inputs, cotangents)[1]",
    )
    assert found == [
        "recompute cannot be called as recompute(self, fn): too many positional arguments",
        "ops['exp'] is not callable",
        "'jpv' is never used; did you mean 'jvp'? If not, begin it with _",
        "it does not define local_shapes; is 'local_shape' meant?",
        "dtypes: unknown dtype 'flaot64'; did you mean 'float64'?",
        "ops: unknown op 'mutliply'; did you mean 'multiply'?",
        "ops['sum'] requires 'dim', but it is called as sum(x, *, axis=None, keepdims=False)",
        "vjp must return (outputs, gradients), but for the identity it returned a value of type "
        "list of 1",
    ]


@pytest.mark.parametrize(
    ("member", "words"),
    [
        ("dtypes = None", "not a tuple of names"),
        ("dtypes = ['int64']", "names no float dtype"),
        ("ops = [tanh]", "ops is a list"),
        ("version = '1.0'", "version is '1.0', not a method version(self)"),
        ("def array(self, value): ...", "cannot be called as array(self, value, dtype)"),
        ("def array(self, value, dtype): return Var(value.astype('f'))", "float32, not float64"),
        ("def array(self, value, dtype): return Var(value.T)", "but value is"),
        ("def numpy(self, tensor): return tensor", "is not a NumPy array of numbers"),
        ("def numpy(self, tensor): return tensor.data", "raised AttributeError"),
        ("def vjp(self, *a): return Tiny.vjp(self, *a)[::-1]", "outputs are a value of type list"),
        ("def vjp(self, *a): return Tiny.vjp(self, *a)[1]", "outputs are a value of type Var"),
        ("def vjp(self, f, x, g): return f(*x), [y.value for y in x]", "numpy() does not take"),
        ("def vjp(self, f, x, g): f(*x).backward()", "vjp never returned: for multiply it raised"),
        ("def jvp(self, f, x, t): return f(*x)", "jvp must return (outputs, tangents)"),
        ("def grad(self, f, x, g): ...", "its gradients are None"),
    ],
)
def test_a_fault_is_named(faults, member, words):
    assert words in faults(member)[0]


def test_what_is_the_frameworks_fault_or_none_is_left_to_the_run(faults):
    members = [
        "dtypes = 'fp32'",
        "ops = {'add': lambda x, y: 1 / 0, 'tanh': tanh}",
        "def helper(self): ...",
        "def jvp(self, *arguments): import os; os.abort()",
    ]
    assert faults(*members) == []


@pytest.mark.framework
def test_list_shows_what_backends_cover_and_lack(gradspec):
    line = "list --backend one_page:Tiny --backend jax --select ops/sum,ops/sin,ops/mse_loss"
    tiny, jax = gradspec(line).stdout.split("\njax ")
    assert tiny.splitlines()[1] == "  modes (1): eager"
    assert tiny.splitlines()[-5:] == [
        "  dtypes (2): float32, float64",
        "  lacks dtypes (4): float16, bfloat16, complex64, complex128",
        "  ops (1): sum",
        "  lacks ops (2): mse_loss, sin",
        "  does not take (1): sum.keepdims",
    ]
    assert "lacks" not in jax
    assert "  ops (2): sin, sum\n  assembled from other ops (1): mse_loss\n" in jax
