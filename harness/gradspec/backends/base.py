"""The interface that a framework implements to be checked."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import NDArray

Function = Callable[..., tuple[Any, ...]]


class Backend:
    """An adapter for one framework. `name`, `dtypes`, `ops`, `array`, `numpy` and `vjp` suffice.

    Each further mode is switched on by overriding its methods.
    """

    name: str = ""
    dtypes: Sequence[str] = ("float32", "float64")
    ops: Mapping[str, Callable[..., Any]] = {}
    """Each takes the op's inputs by position and its options by keyword."""

    takes_none_cotangents: bool = False
    """Whether `fn` may also return its unused outputs to `vjp`, with None for their cotangents."""

    def array(self, value: NDArray[Any], dtype: str) -> Any:
        """A tensor of a dtype from `dtypes`, "int64" or "bool". bfloat16 arrives as float32."""
        raise NotImplementedError

    def numpy(self, tensor: Any) -> NDArray[Any]:
        """The whole value of a tensor. bfloat16 leaves as float32."""
        raise NotImplementedError

    def vjp(
        self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]
    ) -> tuple[Sequence[Any], Sequence[Any]]:
        """The outputs of `fn(*inputs)`, and for each input its gradient or None."""
        raise NotImplementedError

    def version(self) -> str:
        """The framework's version, for reports."""
        return ""

    def use_device(self, device: str) -> None:
        """Adds `--device`: make all later tensors on it, or raise if it is missing.

        It is called first in each process, with "cpu" unless another device is asked for.
        """
        raise NotImplementedError

    def seed(self, seed: int) -> None:
        """Make the random ops repeatable."""

    def strided(self, value: NDArray[Any], dtype: str) -> Any:
        """Adds non-contiguous tensors: as `array`, but laid out in memory as `value` is."""
        raise NotImplementedError

    def jvp(
        self, fn: Function, inputs: Sequence[Any], tangents: Sequence[Any]
    ) -> tuple[Sequence[Any], Sequence[Any]]:
        """Adds forward mode: the outputs of `fn(*inputs)`, and a tangent for each.

        It is also called inside itself, and inside a function that is given to `static`.
        """
        raise NotImplementedError

    def grad(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Sequence[Any]:
        """Adds second order: the gradients of `vjp`, for use inside the function of another.

        They can be differentiated, with respect to both the inputs and the cotangents.
        """
        raise NotImplementedError

    def custom(
        self,
        forward: Callable[..., tuple[Sequence[Any], Sequence[Any]]],
        backward: Callable[[Sequence[Any], Sequence[Any]], Sequence[Any]],
    ) -> Function:
        """Adds custom functions: one whose gradients are `backward(saved, cotangents)`.

        `forward(*inputs)` returns its outputs, and the tensors to save. `backward` takes a
        cotangent for every output, and returns a gradient or None for every input.
        """
        raise NotImplementedError

    def static(self, fn: Function) -> Function:
        """Adds the static modes: `fn` compiled, so that later calls do not run its Python body."""
        raise NotImplementedError

    def is_compiling(self) -> bool:
        """For a compiler that replays the side effects of Python code: whether it is tracing."""
        return False

    def recompute(self, fn: Function) -> Function:
        """Adds the recompute modes: `fn`, run a second time in backward."""
        raise NotImplementedError

    def distribute(self, tensor: Any, axis: int | None) -> Any:
        """Adds the sharded modes: a tensor on two ranks, split along `axis` or else replicated."""
        raise NotImplementedError

    def local_shapes(self, tensor: Any) -> Sequence[Sequence[int]]:
        """Needed with `distribute`: the shape of each piece that this process holds."""
        raise NotImplementedError

    def from_terms(self, terms: Sequence[Any]) -> Any:
        """Adds partial placements: the sum of two tensors, of which each rank holds one."""
        raise NotImplementedError

    def on_each_rank(self, tensor: Any) -> Sequence[NDArray[Any]]:
        """The whole value of a distributed tensor as each rank of this process sees it."""
        return [self.numpy(tensor)]

    def join(self, rank: int, ranks: int, folder: str) -> None:
        """Gives each rank a process of its own. They can find each other through `folder`."""
        raise NotImplementedError
