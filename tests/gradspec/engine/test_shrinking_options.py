BACKEND = """
import refgrad
from gradspec.backends.reference import Reference

def doubled(x, kernel_size, padding):
    return 2 * refgrad.max_pool1d(x, kernel_size=kernel_size, padding=padding)

class Doubled(Reference):
    name = "doubled"
    ops = {"max_pool1d": doubled}
"""
SPEC = "inputs: {x: {shape: [1, 1]}}\nforward: max_pool1d(x, kernel_size=3, padding=1)"


def test_an_option_whose_default_does_not_fit_stays(gradspec, write):
    write("doubled.py", BACKEND)
    command = "run --backend doubled:Doubled --mode eager --dtype fp32 --jobs 1"
    run = gradspec(command, write("padded.yaml", SPEC))
    assert run.status == 1, run.stderr
    assert "value" in {finding["kind"] for finding in run.findings}
