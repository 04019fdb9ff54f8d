"""Write a script as a module that needs only NumPy and TensorFlow."""

from collections.abc import Iterator, Mapping

from gradspec.backends.tensorflow.ops import HELPERS, TEMPLATES
from gradspec.codegen.functional import FunctionalEmitter
from gradspec.codegen.helpers import read_runtime
from gradspec.program.ir import Input
from gradspec.program.script import SEED


class TensorFlowEmitter(FunctionalEmitter):
    has_aux = True
    templates = TEMPLATES
    lacks_views = "has no views: its tensors are immutable"
    snippets: Mapping[str, str] = {
        "scalar": "tf.constant({value}, tf.{dtype})",
        "pull": "pull({function}, [{inputs}], [{cotangents}])",
        "vjp": "pullback({function}, [{inputs}], [{cotangents}])[1]",
        "filled grad": "pullback({function}, [{inputs}], [{cotangents}])[1]",
    }

    def tensor(self, x: Input, array: str) -> str:
        if self.script.dtype_of(x) == "bfloat16":
            return f"tf.cast({array}, tf.bfloat16)"
        return f"tf.constant({array})"

    def setup(self) -> Iterator[str]:
        if self.script.draws:
            yield f"tf.random.set_seed(int({SEED}))"

    def to_numpy(self, tensor: str) -> str:
        return f"numpy({self.widened(tensor, 'tf.float64')})"

    def helpers(self) -> Mapping[str, str]:
        return {**read_runtime(__file__), **HELPERS}

    def evidence(self) -> Mapping[str, str]:
        return {}
