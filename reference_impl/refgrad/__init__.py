"""A small NumPy autograd library, written for correctness rather than speed.

>>> import refgrad as rg
>>> x = rg.tensor([2.0, 0.0, 3.0], requires_grad=True)
>>> rg.grad(rg.prod(x), x)[0].numpy()
array([0., 6., 0.])

Every op in `OPS` is an attribute of this module.
"""

from collections.abc import Callable
from typing import Any

import refgrad.ops  # noqa: F401
from refgrad.autodiff import backward, descend, grad, jvp, vjp
from refgrad.compilation import static
from refgrad.control import cond, scan, while_loop
from refgrad.custom import custom_function, custom_jvp, custom_vjp
from refgrad.random import seed
from refgrad.recomputation import recompute
from refgrad.sharding.api import distribute, from_terms, local_arrays, on_each_rank, placements
from refgrad.sharding.local import from_local, redistribute, to_local
from refgrad.sharding.mesh import Mesh, Partial, Replicate, Shard
from refgrad.tape import autocast, no_grad
from refgrad.tensors import OPS, Tensor, is_tracing, tensor
from refgrad.transformations import jacobians, pullback, vmap
from refgrad.views import as_view, keeping_aliases, overwrite

__all__ = [
    "OPS",
    "Mesh",
    "Partial",
    "Replicate",
    "Shard",
    "Tensor",
    "as_view",
    "autocast",
    "backward",
    "cond",
    "custom_function",
    "custom_jvp",
    "custom_vjp",
    "descend",
    "distribute",
    "from_local",
    "from_terms",
    "grad",
    "is_tracing",
    "jacobians",
    "jvp",
    "keeping_aliases",
    "local_arrays",
    "no_grad",
    "on_each_rank",
    "overwrite",
    "placements",
    "pullback",
    "recompute",
    "redistribute",
    "scan",
    "seed",
    "static",
    "tensor",
    "to_local",
    "vjp",
    "vmap",
    "while_loop",
]


def __getattr__(name: str) -> Callable[..., Any]:
    if name not in OPS:
        raise AttributeError(f"module 'refgrad' has no attribute {name!r}")
    return OPS[name]


def __dir__() -> list[str]:
    return sorted([*__all__, *OPS])
