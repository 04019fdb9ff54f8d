"""The interface that a framework implements to be checked."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from contextlib import AbstractContextManager
    from re import Pattern

    from numpy.typing import NDArray

Function = Callable[..., tuple[Any, ...]]


class Backend:
    """An adapter for one framework. `name`, `dtypes`, `ops`, `array`, `numpy` and `vjp` suffice.

    To switch on a further mode, override the methods that add it.
    """

    name: str = ""
    dtypes: Sequence[str] = ("float32", "float64")
    ops: Mapping[str, Callable[..., Any]] = {}
    """A function for each op name. It takes the inputs by position and the options by keyword."""

    complex_convention: str = "torch"
    """For complex dtypes: "torch" if the gradient at x + iy is df/dx + i df/dy, or "jax" for its
    conjugate."""

    takes_none_cotangents: bool = False
    """Whether `vjp` accepts None as the cotangent of an output that is not differentiated."""

    refusals: Sequence[type[Exception] | str | Pattern[str]] = ()
    """The errors by which the library says that it does not support a case, which are no findings.

    Each is an exception class, a text that the message contains, or a compiled regular expression.
    """

    static_around_vjp: bool = False
    """Whether to compile forward and backward together, as `static(vjp(f))`. By default gradspec
    differentiates the compiled function, as `vjp(static(f))`."""

    def array(self, value: NDArray[Any], dtype: str) -> Any:
        """Make a tensor of one of `dtypes`, "int64" or "bool". bfloat16 arrives as float32."""
        raise NotImplementedError

    def numpy(self, tensor: Any) -> NDArray[Any]:
        """Return the whole value of a tensor. Return bfloat16 as float32."""
        raise NotImplementedError

    def vjp(
        self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]
    ) -> tuple[Sequence[Any], Sequence[Any]]:
        """Return the outputs of `fn(*inputs)`, and for each input its gradient or None."""
        raise NotImplementedError

    def version(self) -> str:
        """Return the framework's version, which reports show."""
        return ""

    def use_device(self, device: str) -> None:
        """Make all later tensors on a device, or raise if it is missing. This adds `--device`.

        gradspec calls this first in each process, with "cpu" unless the user names another device.
        """
        raise NotImplementedError

    def seed(self, seed: int) -> None:
        """Make the random ops repeatable."""

    def strided(self, value: NDArray[Any], dtype: str) -> Any:
        """Make a tensor as `array` does, with the strides of `value`. This adds strided inputs."""
        raise NotImplementedError

    def jvp(
        self, fn: Function, inputs: Sequence[Any], tangents: Sequence[Any]
    ) -> tuple[Sequence[Any], Sequence[Any]]:
        """Return the outputs of `fn(*inputs)`, and a tangent for each. This adds forward mode.

        gradspec also calls `jvp` inside `jvp`, and inside a function that it passes to `static`.
        """
        raise NotImplementedError

    def grad(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Sequence[Any]:
        """Return the gradients that `vjp` would, but differentiable. This adds second order.

        gradspec calls it inside a function that it passes to `vjp`, and differentiates the result
        with respect to both the inputs and the cotangents.
        """
        raise NotImplementedError

    def custom(
        self,
        forward: Callable[..., tuple[Sequence[Any], Sequence[Any]]],
        backward: Callable[[Sequence[Any], Sequence[Any]], Sequence[Any]],
    ) -> Function:
        """Return a function with a hand-written backward. This adds custom functions.

        `forward(*inputs)` returns the outputs and the tensors to save. `backward(saved,
        cotangents)` takes a cotangent for every output, and returns a gradient or None for every
        input.
        """
        raise NotImplementedError

    def pullback(
        self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]
    ) -> tuple[Sequence[Any], Sequence[Any]]:
        """Return what `vjp` does, inside or around any transformation. This adds mixed stacks.

        gradspec nests it up to three deep with itself, `jvp`, `jacobians`, `vmap` and `static`.
        """
        raise NotImplementedError

    def jacobians(self, fn: Function, inputs: Sequence[Any], forward: bool) -> Sequence[Any]:
        """Return a Jacobian for each output of `fn` and, within that, for each input.

        Each has the output's axes first. With `forward`, build them in forward mode.
        """
        raise NotImplementedError

    def vmap(self, fn: Function, axes: Sequence[int | None], result_axis: int) -> Function:
        """Map `fn` over one axis of each input, or none. This adds batches to the derivatives.

        Every result has the batch at `result_axis`, which is 0 or -1.
        """
        raise NotImplementedError

    def cond(
        self, predicate: Any, if_true: Function, if_false: Function, operands: Sequence[Any]
    ) -> Sequence[Any]:
        """Call one function on the operands, as a bool scalar says. This adds branches."""
        raise NotImplementedError

    def scan(
        self,
        fn: Function,
        carries: Sequence[Any],
        scanned: Sequence[Any],
        length: int,
        reverse: bool,
    ) -> Sequence[Any]:
        """Call `fn(*carries, *slices)` along the first axis of `scanned`. This adds scans.

        `fn` returns the next carries and then further results. Return the last carries, and the
        further results stacked in the order of the slices. `scanned` may be empty.
        """
        raise NotImplementedError

    def while_loop(
        self, fn: Function, count: Any, carries: Sequence[Any], limit: int
    ) -> Sequence[Any]:
        """Replace the carries by `fn(*carries)`, `count` times. This adds while loops.

        `count` is an int64 scalar tensor from 0 to `limit`.
        """
        raise NotImplementedError

    def custom_jvp(
        self,
        forward: Callable[..., tuple[Sequence[Any], Sequence[Any]]],
        backward: Callable[[Sequence[Any], Sequence[Any]], Sequence[Any]],
        jvp: Callable[[Sequence[Any], Sequence[Any]], Sequence[Any]],
    ) -> Function:
        """Do as `custom`, with a hand-written JVP too. This adds custom functions in forward mode.

        `jvp(saved, tangents)` takes a tangent for each float input, and returns one per output. The
        two rules are transposes of each other, so a framework may use just one.
        """
        raise NotImplementedError

    def autocast(self, dtype: str) -> AbstractContextManager[Any]:
        """Return a context in which `matmul` and the like compute in `dtype`. This adds autocast.

        `dtype` is "bfloat16" or "float16". gradspec casts the results back with the op `astype`.
        """
        raise NotImplementedError

    def in_place(self, op: str, inputs: Sequence[Any], options: Mapping[str, Any]) -> None:
        """Run an op so that `inputs[0]` holds its result. This adds views and updates in place.

        Raise NotImplementedError if the op has no such form. The ops that return views in NumPy
        must then do so too: `getitem`, `permute_dims`, `diagonal`, `squeeze` and the like.
        """
        raise NotImplementedError

    def set_threads(self, count: int) -> int:
        """Let each op use so many CPU threads, and return the number that was in effect before.

        This adds several threads to the cases of real sizes.
        """
        raise NotImplementedError

    def static(self, fn: Function) -> Function:
        """Compile `fn`, so that later calls skip its Python code. This adds the static modes."""
        raise NotImplementedError

    def dynamic(self, fn: Function, symbolic: bool) -> Function:
        """Do as `static`, for calls that differ. This adds them, and the mode `static:dynamic`.

        Sizes, strides and the inputs that are differentiated may change from call to call. An input
        may be a Python number or a tuple of them, which `fn` passes on to `array`, an op's option,
        `recompute` or `vmap`. With `symbolic`, trace `fn` for any sizes, or raise `Unsupported`.
        """
        raise NotImplementedError

    def is_compiling(self) -> bool:
        """Tell whether the compiler is tracing. Needed if the compiler replays side effects."""
        return False

    def recompute(self, fn: Function) -> Function:
        """Checkpoint `fn`, so that backward runs it again. This adds the recompute modes."""
        raise NotImplementedError

    def distribute(self, tensor: Any, axis: int | None) -> Any:
        """Split a tensor over two ranks along `axis`, or replicate it. This adds sharded modes."""
        raise NotImplementedError

    def local_shapes(self, tensor: Any) -> Sequence[Sequence[int]]:
        """Return the shape of each shard that this process holds. `distribute` requires this."""
        raise NotImplementedError

    def from_terms(self, terms: Sequence[Any]) -> Any:
        """Return the sum of two tensors, with one term on each rank. This adds partial sums."""
        raise NotImplementedError

    def on_each_rank(self, tensor: Any) -> Sequence[NDArray[Any]]:
        """Return the whole value of a distributed tensor as each rank in this process sees it."""
        return [self.numpy(tensor)]

    def join(self, rank: int, ranks: int, folder: str) -> None:
        """Connect to the other ranks through `folder`. Override it to get one process per rank."""
        raise NotImplementedError
