"""Write a short reproducer as a PyTorch maintainer would."""

import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from math import prod

import numpy as np

from gradspec.backends.torch.compilers import compiler_of
from gradspec.backends.torch.ops import HELPERS
from gradspec.codegen.short.brief import Assertion, Tolerance
from gradspec.codegen.short.steps import MAIN
from gradspec.codegen.short.tape import ShortTapeWriter
from gradspec.codegen.short.writer import elements
from gradspec.codegen.source import function, listed
from gradspec.codegen.target import CPU
from gradspec.program.dtypes import Array
from gradspec.program.ir import Input, Node
from gradspec.program.steps import Function

ASSERTION = Assertion(
    "torch.testing.assert_close",
    {
        "float16": Tolerance(1e-3, 1e-5),
        "bfloat16": Tolerance(1.6e-2, 1e-5),
        "float32": Tolerance(1.3e-6, 1e-5),
        "float64": Tolerance(1e-7, 1e-7),
        "complex64": Tolerance(1.3e-6, 1e-5),
        "complex128": Tolerance(1e-7, 1e-7),
    },
    differences_error="Jacobian mismatch",
)
_DTENSOR = ("DTensor", "Partial", "Replicate", "Shard", "distribute_tensor")
_FUNC = ("grad", "jacfwd", "jacrev", "jvp", "vjp", "vmap")
_RESTRIDED = {
    "conjugated": ".conj_physical().conj()",
    "transposed": ".mT.contiguous().mT",
    "channels last": ".movedim(1, -1).contiguous().movedim(-1, 1)",
}
_LOOPBACK = "lo0" if sys.platform == "darwin" else "lo"


class TorchWriter(ShortTapeWriter):
    imports = {  # noqa: RUF012
        **{name: f"import {name}" for name in ("os", "tempfile", "torch")},
        "dist": "import torch.distributed as dist",
        "F": "import torch.nn.functional as F",
        **{name: f"from torch.distributed.tensor import {name}" for name in _DTENSOR},
        **{name: f"from torch.func import {name}" for name in _FUNC},
        "forward_ad": "from torch.autograd import forward_ad",
        "jacobian": "from torch.autograd.functional import jacobian",
        "partial": "from functools import partial",
        "checkpoint": "from torch.utils.checkpoint import checkpoint",
    }
    snippets = {  # noqa: RUF012
        "grad": "torch.autograd.grad({outputs}, {inputs}, {cotangents}, create_graph=True)",
        "vjp": "torch.autograd.functional.vjp({function}, ({inputs},), ({cotangents},))[1]",
        "hook": "{x}.register_hook({function})",
        "watch": "[]\n{x}.register_hook(lambda g: {result}.append(g.clone()))",
        "ones like": "torch.ones_like({x})",
        "gathered": "{x}.full_tensor()",
        "finite": "{x}.isfinite().all()",
        "short vmap": "vmap({function}{axes})",
        "short jvp": "jvp({function}, ({inputs}), ({tangents}))",
        "short dual": "forward_ad.make_dual({x}, {tangent})",
        "short jvp on tape": (
            "with forward_ad.dual_level():\n    return forward_ad.unpack_dual({call}).{part}"
        ),
        "short primal": "vjp({function}, {inputs})[0]",
        "short vjp": "vjp({function}, {inputs})[1]({cotangents})",
        "short vjp on tape": (
            "torch.autograd.grad({call}, ({inputs}), {cotangents}, create_graph=True)"
        ),
        "short grad": "grad({function}{argnums})",
        "short jacrev": "jacrev({function}{argnums})({inputs})",
        "short jacfwd": "jacfwd({function}{argnums})({inputs})",
        "short jacrev on tape": "jacobian({function}, ({inputs}), vectorize=True)",
        "short jacfwd on tape": (
            "jacobian({function}, ({inputs}), vectorize=True, strategy='forward-mode')"
        ),
    }
    omitted = frozenset(
        {
            *("bias", "weight", "pos_weight", "stride", "padding", "dilation", "groups"),
            *("output_padding", "ceil_mode", "count_include_pad", "divisor_override", "reduction"),
            *("ignore_index", "label_smoothing", "log_target", "beta", "delta", "alpha", "lambd"),
            *("eps", "keepdims", "approximate", "threshold", "negative_slope"),
            *("padding_idx", "scale_grad_by_freq", "per_sample_weights", "attn_mask", "is_causal"),
            *("scale", "size", "scale_factor", "offset", "k", "include_self", "rtol"),
        }
    )
    assertion = ASSERTION.function

    def omitted_in(self, node: Node) -> Collection[str]:
        """The default `eps` of `rms_norm` is the dtype's own, and not that of the reference."""
        return () if node.op == "rms_norm" else super().omitted_in(node)

    def op_helpers(self) -> Mapping[str, str]:
        return HELPERS

    def lines(self) -> Iterable[str]:
        if self.brief.method == "differences":
            lines = self.gradcheck()
        elif self.brief.case.usage.derivative.is_forward and not self.is_scripted:
            lines = [*self.deadline(), *self.forward_mode()]
        else:
            lines = list(super().lines())
        target = self.emitter.target
        if target.device == CPU:
            return lines
        device = f"device = torch.device({target.device_kind!r}, {target.device_index})"
        return [device, "torch.backends.cudnn.allow_tf32 = False", *lines]

    def gradcheck(self) -> list[str]:
        fn, is_second = self.function_of_moved(), self.brief.case.usage.derivative.is_second_order
        self.require(not self.mode.parts, "eager mode")
        check = f"torch.autograd.{'gradgradcheck' if is_second else 'gradcheck'}"
        tensors = (f"{x.name} = {self.tensor(x, x.differentiated)}" for x in self.script.inputs)
        arguments = fn.parameters[0] if len(fn.parameters) == 1 else f"({listed(fn.parameters)})"
        return [*tensors, self.definition(fn), f"{check}({MAIN}, {arguments})"]

    def forward_mode(self) -> Iterator[str]:
        fn, method = self.function_of_moved(), self.brief.method
        is_eager = not self.mode.parts
        self.require(is_eager or method != "reverse", "eager mode")
        yield from (f"{x.name} = {self.tensor(x, False)}" for x in self.script.inputs)
        yield self.definition(fn)
        moved = ", ".join(fn.parameters)
        if method == "reverse":
            yield self.assertion_line(*self.jacobians(fn))
            return
        tangents = self.script.cotangents
        yield from (f"{x.name} = {self.tensor(x, False)}" for x in tangents)
        name, definitions = self.tangent_functions(fn)
        yield from definitions
        call = f"{name if is_eager else self.wrapped(fn, name, 'static')}({moved})"
        yield (
            self.assertion_line(call, f"{name}({moved})" if method == "eager" else None)
            if self.observed
            else call
        )

    def literal(self, array: Array, dtype: str, *options: str) -> str:
        is_implied = dtype in ("float32", "int64", "bool")
        if (array.size > 2 and np.all(array == 1) and dtype != "bool") or not array.size:
            call, is_implied = f"torch.ones({array.shape}", dtype == "float32"
        else:
            call = f"torch.tensor({elements(array)}"
        device = [] if self.emitter.target.device == CPU else ["device=device"]
        arguments = [call, *([] if is_implied else [f"dtype=torch.{dtype}"]), *device, *options]
        return f"{', '.join(arguments)})"

    def expected(self, right: Array) -> str:
        assert self.observed
        dtype = self.script.dtype_of(self.script.types[self.observed.name])
        return self.literal(right.astype(dtype) if dtype in ("int64", "bool") else right, dtype)

    def tensor(self, x: Input, needs_gradient: bool) -> str:
        array, dtype = (
            self.values[x.name].astype(self.script.carrier_of(x)),
            self.script.dtype_of(x),
        )
        if x.name not in self.script.strides:
            return self.literal(array, dtype, *(["requires_grad=True"] if needs_gradient else []))
        strided = self.literal(array, dtype)
        if array.ndim > 1 and self.script.strides[x.name] in _RESTRIDED:
            strided += _RESTRIDED[self.script.strides[x.name]]
        else:
            strided = self.emitter.strided(x, strided).removesuffix(".detach()")
        return f"{strided}.requires_grad_()" if needs_gradient else strided

    def distributed(self, x: Input, whole: str) -> str:
        layout = self.script.layout(x.name)
        placements = self.emitter.placements(layout)
        if "partial" in layout:
            tensor = f"DTensor.from_local({whole} * (2, -1)[rank], mesh, {placements})"
        else:
            tensor = f"distribute_tensor({whole}, mesh, {placements})"
        return f"{tensor}.requires_grad_()" if x.differentiated else tensor

    def definition(self, fn: Function) -> str:
        source = super().definition(fn)
        if not fn.custom or fn.custom.composes or self.features(fn):
            return source  # The compiler cannot take the method `apply` itself.
        return f"{source[: source.rindex('def ')]}{fn.name} = Custom_{fn.name}.apply"

    def wrapped(self, fn: Function, inner: str, feature: str) -> str:
        variant = self.mode.variant(feature)
        if feature == "recompute":
            return f"partial(checkpoint, {inner}, use_reentrant={variant == 'reentrant'})"
        breaks = any(getattr(step, "in_python", False) for step in self.script.every_step())
        is_fixed = not (self.script.calls or self.mode.is_dynamic)
        options = [
            *([] if breaks else ["fullgraph=True"]),
            *(["dynamic=True"] if self.mode.is_dynamic else []),
            *(["dynamic=False"] if fn.other_types and is_fixed else []),
        ]
        backend = [] if compiler_of(self.mode) == "inductor" else [f"backend={variant!r}"]
        return f"torch.compile({', '.join([inner, *backend, *options])})"

    def on_ranks(self, lines: Sequence[str]) -> Iterator[str]:
        self.require(self.emitter.target.device == CPU, "ranks on the CPU")
        ranks, store = prod(self.script.mesh), "'file://' + folder + '/store'"
        joining = [
            f"dist.init_process_group('gloo', {store}, rank=rank, world_size={ranks})",
            f"mesh = dist.init_device_mesh('cpu', {self.script.mesh})",
        ]
        yield function(
            "main", ["rank", "folder"], [*joining, *lines, "dist.destroy_process_group()"]
        )
        yield f"os.environ['GLOO_SOCKET_IFNAME'] = {_LOOPBACK!r}"
        yield "with tempfile.TemporaryDirectory() as folder:"
        start = "torch.multiprocessing.start_processes"
        yield f"    {start}(main, (folder,), {ranks}, start_method='fork')"
