import numpy as np

from gradspec.engine.shrink.candidate import Candidate
from gradspec.program.case import Structure
from gradspec.program.ir import Input, Node, Program
from gradspec.program.one_call import Plan


def test_a_cut_gives_an_empty_intermediate_its_cotangent():
    x, exp = Input("x", (0,), differentiated=True), Node("exp", ("x",), {}, ("t",))
    candidate = Candidate(Structure(Program((x,), (exp,), ("t",)), "float32", ("t",), Plan()))
    assert candidate.convert(dict, [{"x": np.zeros(0)}])["g_t"].shape == (0,)
