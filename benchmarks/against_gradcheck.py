"""Cases a second in PyTorch eager on one core: gradspec, and Hypothesis arrays fed to gradcheck.

    python benchmarks/against_gradcheck.py [--ops OP ...]

Both get the ops, options and shapes that gradspec draws for `standard` in float64, and 15 value
sets for each. gradspec's time covers drawing, the truth, the worker and judging, and some of its
cases are of second order or in forward mode. gradcheck takes first derivatives in reverse only,
and a case counts for it whether or not it passes. Imports are timed for neither.
"""

import argparse
import contextlib
import os
import time
import warnings

import hypothesis
import numpy as np
import torch
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.engine.search.programs import Search
from gradspec.engine.tasks import PROFILES, Settings, plan_tasks
from gradspec.generate.structures import draw_structures
from gradspec.generate.values import BATCH
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import op_spec

OPS = ["tanh", "gelu", "multiply", "softmax", "sum", "cumsum", "matmul", "layer_norm"]
OPS += ["conv2d", "avg_pool2d"]
SETTINGS = Settings("standard", modes=(Mode(),), dtypes=("float64",), examples=False)


def ours(spec, session):
    (task,) = plan_tasks([spec], [session.target], SETTINGS)
    return sum(result.cases for result in Search(task, session).results())


def programs(spec, target):
    """Each as a Python function, with its inputs."""
    for drawn in draw_structures(spec, "float64", SETTINGS.seed, PROFILES["standard"].eager):
        structure, names = drawn.instance.structure("float64"), {}
        exec(f"{target.prelude(())}\n{target.body(structure.script(Mode()), Mode())}", names)
        yield names["program"], structure.program.inputs


def theirs(function, inputs, is_fast):
    cases = []

    def values(x):
        low, high = max(x.domain.low, -10), min(x.domain.high, 10)
        return arrays(np.float64, x.shape, elements=st.floats(low, high))

    @hypothesis.seed(0)
    @hypothesis.settings(
        max_examples=len(BATCH),
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(st.tuples(*map(values, inputs)))
    def check(drawn):
        tensors = [torch.tensor(array, requires_grad=True) for array in drawn]
        with contextlib.suppress(RuntimeError):
            torch.autograd.gradcheck(function, tensors, raise_exception=False, fast_mode=is_fast)
        cases.append(drawn)

    check()
    return len(cases)


def timed(count):
    start = time.perf_counter()
    return np.array([count(), time.perf_counter() - start])


def measured(op, session):
    """The cases and the seconds of each contender."""
    spec = op_spec(op)
    given = list(programs(spec, session.target))
    peers = [timed(lambda f=fast: sum(theirs(*one, f) for one in given)) for fast in (False, True)]
    return np.array([timed(lambda: ours(spec, session)), *peers])


def row(label, figures):
    own, plain, fast = figures[:, 0] / figures[:, 1]
    return (
        f"| {label} | {own:.0f} | {plain:.0f} | {fast:.0f} | {own / plain:.1f} | {own / fast:.1f} |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ops", nargs="+", default=OPS, help="They must take only floats.")
    ops = parser.parse_args().ops
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    with contextlib.closing(Session(open_backend("torch"), 120)) as session:
        measured("exp", session)  # So that the worker has started, and lazy imports are done.
        print("| Op | gradspec | gradcheck | fast_mode | Times gradcheck | Times fast_mode |")
        total = np.zeros((3, 2))
        for op in ops:
            total += (figures := measured(op, session))
            print(row(f"`{op}`", figures), flush=True)
    print(row("All", total))


if __name__ == "__main__":
    main()
