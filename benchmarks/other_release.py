"""Run the tests of `gradspec.check` and `check_step` on another release of a framework.

    python benchmarks/other_release.py torch ENVIRONMENT/bin/python [options of pytest]

The environment needs that framework, pytest and gradspec's dependencies. The tests and gradspec
itself come from this checkout. Each mode is among them, and so are the ranks.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CHECK = "tests/gradspec/check"
STEPS = """
    accumulate_mean_of_means autocast_small_fault scaler_with_fused_optimizer compiled
    miscompiled_under_autocast own_checkpoint_redraws_in_micro_batches forward_hook_scales
    batch_norm_updated_twice wrong_beta2 ddp_late_micro_batch fsdp_of_a_new_model
    tp_input_gradient_not_reduced
"""
"""No pipeline is among them: in PyTorch 2.9.1 that step aborts, also without gradspec."""
COMPILED = """
    code_with_a_graph_break_is_compiled_and_judged
    code_that_was_compiled_beforehand_runs_as_it_was_compiled
"""
TESTS = {
    "torch": [
        *(f"{CHECK}/test_{name}.py" for name in ("surface", "correct_code", "mistakes")),
        *(f"{CHECK}/test_{name}.py" for name in ("derivatives", "fused_kernels", "torch_ranks")),
        f"{CHECK}/test_false_alarms.py::test_inductor_with_a_warm_cache",
        *(f"{CHECK}/test_hidden_mistakes.py::test_{name}" for name in COMPILED.split()),
        "benchmarks/other_release.py::test_symbolic_sizes",
        *(f"{CHECK}/step/test_torch.py::test_a_step_of_the_benchmark[{x}]" for x in STEPS.split()),
        # These repeat eager mode on many seeds, or need other frameworks.
        "-k",
        "not (kinks_poles or what_a_pass_claims or jax or paddle)",
    ],
    "jax": [f"{CHECK}/test_jax_functions.py", f"{CHECK}/step/test_jax.py"],
}


def test_symbolic_sizes():
    """Inductor takes too long over this mode for CI."""
    import torch

    import gradspec

    x = torch.linspace(-2, 3, 6).view(2, 3)
    (result,) = gradspec.check(torch.sin, x, modes=["static:dynamic"]).results
    assert (result.variant, result.verdict) == ("static:dynamic", "pass")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("framework", choices=TESTS)
    parser.add_argument("python", help="the interpreter of the other environment")
    options, for_pytest = parser.parse_known_args()
    python, name = str(Path(options.python).absolute()), options.framework
    subprocess.run(
        [python, "-c", f"import {name}; print('{name}', {name}.__version__)"], check=True
    )
    path = os.pathsep.join(str(ROOT / folder) for folder in ("harness", "reference_impl"))
    command = [python, "-m", "pytest", "-q", *TESTS[name], *for_pytest]
    sys.exit(subprocess.call(command, cwd=ROOT, env={**os.environ, "PYTHONPATH": path}))


if __name__ == "__main__":
    main()
