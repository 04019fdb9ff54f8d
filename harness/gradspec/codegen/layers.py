"""What the templates of recurrent layers and of rotary embeddings share between frameworks."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from gradspec.codegen.templates import Assembled, Code, Template


class Recurrent(NamedTuple):
    """The arguments of a recurrent op. `kind` is "rnn_tanh", "rnn_relu", "gru" or "lstm"."""

    kind: str
    x: Code
    states: tuple[Code, ...]
    weight_ih: Code
    weight_hh: Code
    weight_deep: Code | None
    biases: tuple[Code | None, Code | None]
    lengths: Code | None
    weight_hr: Code | None
    num_layers: int
    bidirectional: bool
    batch_first: bool
    training: bool

    def cells(self, zeros_like: str) -> Iterator[tuple[str, str, str, str]]:
        """Yield the two weights and the two biases of each direction of each layer.

        `zeros_like` names the function that makes a missing bias.
        """
        directions = 1 + self.bidirectional
        for cell in range(self.num_layers * directions):
            deep = f"{self.weight_deep}[{cell - directions}]"
            of_input = f"{self.weight_ih}[{cell}]" if cell < directions else deep
            zeros = f"{zeros_like}({self.weight_hh}[{cell}, :, 0])"
            bias_ih, bias_hh = (f"{bias}[{cell}]" if bias else zeros for bias in self.biases)
            yield of_input, f"{self.weight_hh}[{cell}]", bias_ih, bias_hh


def recurrent(write: Callable[[Recurrent], str], *ops: str) -> dict[str, Template]:
    """Make the templates of these recurrent ops from one function."""

    def template(
        kind: str,
        x: Code,
        h0: Code,
        weight_ih: Code,
        weight_hh: Code,
        weight_deep: Code | None,
        bias_ih: Code | None,
        bias_hh: Code | None,
        lengths: Code | None,
        num_layers: int,
        bidirectional: bool,
        batch_first: bool,
        training: bool,
        c0: Code | None = None,
        weight_hr: Code | None = None,
        nonlinearity: str | None = None,
    ) -> str:
        kind = f"{kind}_{nonlinearity}" if nonlinearity else kind
        states = (h0, c0) if c0 else (h0,)
        tensors = weight_ih, weight_hh, weight_deep, (bias_ih, bias_hh), lengths, weight_hr
        options = num_layers, bidirectional, batch_first, training
        return write(Recurrent(kind, x, states, *tensors, *options))

    return {op: partial(template, op) for op in ops}


def rope_helper(module: str, concat: str) -> str:
    """Return the source of `assembled_rope`, for a module whose functions work as NumPy's do."""
    return f"""\
def assembled_rope(x, cos, sin, position_ids, interleaved):
    if position_ids is not None:
        cos, sin = cos[position_ids][:, None], sin[position_ids][:, None]
    half, end = cos.shape[-1], 2 * cos.shape[-1]
    a, b = (x[..., :end:2], x[..., 1:end:2]) if interleaved else (x[..., :half], x[..., half:end])
    pairs = {module}.stack([a * cos - b * sin, a * sin + b * cos], -1 if interleaved else -2)
    turned = pairs.reshape([x.shape[0], x.shape[1], x.shape[2], end])
    return turned if end == x.shape[3] else {module}.{concat}([turned, x[..., end:]], -1)"""


ROPE = Assembled("assembled_rope({x}, {cos}, {sin}, {position_ids}, {interleaved})")
