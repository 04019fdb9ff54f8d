"""What is recorded from one run of a training step on one rank.

Arrays hold float64 tensors as float64, and all other floats as float32. A complex tensor has a last
axis for its two parts. A distributed tensor is recorded whole.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field

from gradspec.program.dtypes import Array
from gradspec.recording.layers import LayerTrace


@dataclass(frozen=True)
class ModelTensor:
    """A parameter or a float buffer of the model that the caller passed."""

    names: tuple[str, ...]
    """A tied weight has several."""
    values: Array
    """These may share memory with the caller's tensor, so they must not be written to."""
    is_trainable: bool
    is_buffer: bool = False
    input_axis: int | None = None
    """For the matrix of a linear layer, the axis of its input features. Frameworks differ in it."""


@dataclass
class Holder:
    """A tensor that holds weights during the step: a parameter, a shard of one, or a flat copy."""

    key: str
    """Identifies it in another run of the same step."""
    end: Array
    """Its values when the step returned."""
    names: tuple[str, ...] = ()
    """Its names in the model. There are none if the model does not hold it."""
    is_original: bool = False
    """Whether it is the tensor that the step was given under these names, in its shape."""
    has_given_module: bool = False
    """Whether its module was given to the step. The step may have renumbered its own modules."""
    start: Array | None = None
    """Its values before any update, if it is not original and they may differ from `end`."""
    in_optimizer: bool = False
    is_used: bool = False
    """Whether a backward pass reached it."""
    gradients: list[Array | None] = field(default_factory=list)
    """One for each step of its optimizer, or else the one that was left in it."""
    updates: list[Array] = field(default_factory=list)
    """The change that each step of its optimizer made."""
    next_update: Array | None = None
    """The change from one more step, which gradspec takes if the optimizer stepped only once."""


@dataclass
class Recording:
    loss: Array | None
    holders: list[Holder]
    buffers: dict[str, Array] = field(default_factory=dict)
    """The persistent buffers that changed."""
    formats: frozenset[str] = frozenset()
    """The formats below float32 that ops computed in: "bfloat16", "float16", "tf32", "float8"."""
    draws: tuple[Hashable, ...] = ()
    """One key for each random op. Two runs with equal keys drew the same numbers."""
    redrew: bool = False
    """Whether a recomputed random op drew other numbers than it did in the forward pass."""
    overflowed: bool = False
    """Whether a gradient scaler found an infinite gradient."""
    backward_passes: int | None = None
    """The number of losses that were differentiated, if that can be seen."""
    reduces_in_optimizer: bool = False
    """Whether the optimizer's own `step` sums over ranks, so that it is given partial gradients."""
    clips_in_optimizer: bool = False
    """Whether the optimizer clips the gradients that it is given. They are recorded after that,
    unless `Setup.reads_before_clipping` is set."""
    returns_weights: bool = False
    """Whether the step returned new weights, as it may in JAX."""
    runs_compiled: bool = False
    """Whether compiled code ran that `Setup.precision` would run uncompiled."""
    uses_batch_statistics: bool = False
    """Whether a batch norm ran in training mode."""
    recomputes_statistics: bool = False
    """Whether one did so during a backward pass."""
    gaps: list[str] = field(default_factory=list)
    """What the framework kept this run from showing, in words for the report."""
    layers: LayerTrace | None = None
