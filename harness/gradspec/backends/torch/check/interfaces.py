"""PyTorch's two interfaces for differentiation: `torch.autograd` and `torch.func`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import torch
from torch.autograd import forward_ad

from gradspec.backends.autodiff_interface import AutodiffInterface, TensorMap, Tensors


def _gradients(outputs: Tensors, primals: Tensors, cotangents: Tensors, **options: bool) -> Tensors:
    live = [name for name in cotangents if outputs[name].requires_grad]
    ends, seeds = [outputs[n] for n in live], [cotangents[n].to(outputs[n].dtype) for n in live]
    found = torch.autograd.grad(ends, list(primals.values()), seeds, allow_unused=True, **options)
    return {name: g.to_dense() for name, g in zip(primals, found, strict=True) if g is not None}


class Autograd(AutodiffInterface):
    name = "torch.autograd"
    compiles = False

    def vjp(self, function: TensorMap, primals: Tensors) -> tuple[Tensors, TensorMap]:
        outputs = function(primals)

        def pull(cotangents: Tensors) -> Tensors:
            found = _gradients(outputs, primals, cotangents, create_graph=True)
            # A gradient without history is judged too: a larger loss takes it as constant.
            zeros = {n: torch.zeros_like(x, requires_grad=True) for n, x in primals.items()}
            return {name: zero + found.get(name, 0) for name, zero in zeros.items()}

        return outputs, pull

    def jvp(
        self, function: TensorMap, primals: Tensors, tangents: Tensors
    ) -> tuple[Tensors, Tensors]:
        with forward_ad.dual_level():
            duals = function({n: forward_ad.make_dual(x, tangents[n]) for n, x in primals.items()})
            pairs = {name: forward_ad.unpack_dual(y) for name, y in duals.items()}
        moved = {n: torch.zeros_like(y) if t is None else t for n, (y, t) in pairs.items()}
        return {name: y for name, (y, _) in pairs.items()}, moved

    def batched_vjp(
        self, function: TensorMap, primals: Tensors, cotangents: Tensors
    ) -> tuple[Tensors, Tensors]:
        leaves = {name: x.detach().requires_grad_() for name, x in primals.items()}
        outputs, size = function(leaves), len(next(iter(cotangents.values())))
        found = _gradients(outputs, leaves, cotangents, is_grads_batched=True)
        return outputs, {n: found.get(n, x.new_zeros(size, *x.shape)) for n, x in leaves.items()}


class Func(AutodiffInterface):
    name = "torch.func"
    has_vmap = True

    def vjp(self, function: TensorMap, primals: Tensors) -> tuple[Tensors, TensorMap]:
        outputs, backward = torch.func.vjp(function, primals)

        def pull(cotangents: Tensors) -> Tensors:
            seeds = {
                name: cotangents[name].to(y.dtype) if name in cotangents else torch.zeros_like(y)
                for name, y in outputs.items()
            }
            return dict(backward(seeds)[0])

        return outputs, pull

    def jvp(
        self, function: TensorMap, primals: Tensors, tangents: Tensors
    ) -> tuple[Tensors, Tensors]:
        outputs, moved = torch.func.jvp(function, (primals,), (tangents,))
        return outputs, moved

    @contextmanager
    def quiet(self) -> Iterator[None]:
        torch._C._functorch._set_vmap_fallback_warning_enabled(False)
        try:
            yield
        finally:
            torch._C._functorch._set_vmap_fallback_warning_enabled(True)

    def vmap(self, function: TensorMap, axes: Mapping[str, int | None]) -> TensorMap:
        # Each sample then draws the numbers that a call without vmap draws.
        batched: TensorMap = torch.func.vmap(function, (dict(axes),), randomness="same")
        return batched
