"""Putting numbers before the oracle without a backend."""

import numpy as np

from gradspec.generate.structures import draw_structures
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.expectation import Oracle, Unjudgeable
from gradspec.oracle.judge import judge
from gradspec.program.differentiation import gradient_key
from gradspec.program.observation import Observation
from gradspec.program.usage import Usage
from gradspec.spec.loader import load_spec


class Subject:
    """A forward expression on given inputs. The cotangent is ones unless `g` is given."""

    def __init__(self, folder, forward, dtype="float32", g=None, usage=None, **inputs):
        shapes = "".join(f"  {k}: {{shape: {list(np.shape(v))}}}\n" for k, v in inputs.items())
        (folder / "subject.yaml").write_text(f"inputs:\n{shapes}forward: '{forward}'")
        drawn = draw_structures(load_spec(folder / "subject.yaml"), dtype, 0, 1)[0]
        self.structure = drawn.instance.structure(dtype).used_as(usage or Usage())
        self.oracle = Oracle(self.structure)
        cotangent = np.ones(self.structure.types["out"].shape) if g is None else g
        given = {x.name: np.ones(x.shape) for x in self.structure.cotangents}
        given |= {**inputs, "g_out": cotangent}
        self.values = {name: self.structure.format.round(value) for name, value in given.items()}
        self.expectation = None if self.structure.draws else self.oracle.expect([self.values])[0]

    def judge(self, out=None, **gradients):
        """What is not given is taken to be right."""
        assert not isinstance(self.expectation, Unjudgeable), self.expectation
        bounds = self.expectation.bounds if self.expectation else {}
        tensors = {key: bound.truth for key, bound in bounds.items()}
        tensors |= {gradient_key(name): value for name, value in gradients.items()}
        tensors |= {} if out is None else {"out": out}
        format = self.structure.format
        observed = {
            key: [None if value is None else format.round(value).astype(format.carrier)]
            for key, value in tensors.items()
        }
        return judge(self.oracle, self.values, self.expectation, Observation(observed))

    def passes(self, out=None, **gradients):
        return isinstance(self.judge(out, **gradients), Agreement)

    def truth(self, name):
        return self.expectation.bounds[gradient_key(name)].truth
