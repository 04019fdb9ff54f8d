"""Write a short reproducer as a JAX maintainer would."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from math import prod

import numpy as np

from gradspec.backends.jax import short_control
from gradspec.backends.jax.emitter import AXIS_NAMES, JaxEmitter
from gradspec.backends.jax.ops import HELPERS
from gradspec.backends.jax.short_wrappers import SYMBOLIC, Wrapper, wrapper
from gradspec.codegen.short.brief import Assertion, Tolerance
from gradspec.codegen.short.functional import ShortFunctionalWriter
from gradspec.codegen.short.steps import MAIN
from gradspec.codegen.short.writer import elements
from gradspec.codegen.source import function, listed
from gradspec.codegen.target import CPU
from gradspec.program.dtypes import FORMATS
from gradspec.program.ir import Input, Node
from gradspec.program.script import SEED
from gradspec.program.steps import PLACING, ControlFlow, Function

ASSERTION = Assertion(
    defaults=dict.fromkeys(("float32", "float64"), Tolerance(1e-7, 0)),
    differences_error="cotangent projection",
)


class JaxWriter(ShortFunctionalWriter):
    emitter: JaxEmitter
    module = "jax."
    imports = {  # noqa: RUF012
        **{name: f"import {name}" for name in ("os", "jax")},
        "jnp": "import jax.numpy as jnp",
        "np": "import numpy as np",
        "export": "from jax import export",
        "lax": "from jax import lax",
        "check_grads": "from jax.test_util import check_grads",
        "ravel_pytree": "from jax.flatten_util import ravel_pytree",
    }
    snippets = {  # noqa: RUF012
        "scalar": "jnp.{dtype}({value})",
        "finite": "jnp.isfinite({x}).all()",
        "short vmap": "jax.vmap({function}{axes})",
        "short jvp": "jax.jvp({function}, ({inputs}), ({tangents}))",
        "short vjp": "jax.vjp({function}, {inputs})[1]({cotangents})",
        "short primal": "jax.vjp({function}, {inputs})[0]",
        # As in the emitter, `jax.linearize` stands in for the tape.
        "short primal on tape": "jax.linearize({function}, {inputs})[0]",
        "short tangent on tape": "jax.linearize({function}, {inputs})[1]({tangents})",
        "short vjp on tape": (
            "jax.linear_transpose(jax.linearize({function}, {inputs})[1], {inputs})({cotangents})"
        ),
        "short grad": "jax.grad({function}{argnums})",
        **{
            f"short {name}{where}": f"jax.{name}({{function}}{{argnums}})({{inputs}})"
            for name in ("jacrev", "jacfwd")
            for where in ("", " on tape")
        },
    }
    omitted = frozenset({"negative_slope", "alpha", "k", "prepend", "append", "min", "max"})
    keywords = (
        *("keepdims=False", "b=None", "mode='fill'", "stable=True", "descending=False"),
        *("offset=0", "upper=False", "scale=None", "is_causal=False", "implementation='xla'"),
        *("feature_group_count=1", "method='linear'", "mode='reduced'", "full_matrices=True"),
        *("unit_diagonal=False", "correction=0", "wrap_negative_indices=True"),
    )

    def omitted_in(self, node: Node) -> Collection[str]:
        is_of_all = node.options.get("axis", 0) is None and node.op != "squeeze"
        return () if node.op == "topk" else {*super().omitted_in(node), *["axis"] * is_of_all}

    def op_helpers(self) -> Mapping[str, str]:
        return {**HELPERS, "symbolic": SYMBOLIC}

    @property
    def is_basic(self) -> bool:
        """An exported function cannot close over tensors, whose sizes would not be symbolic."""
        return super().is_basic and not self.mode.is_dynamic

    @property
    def needs_helpers(self) -> bool:
        return super().needs_helpers or self.mode.is_dynamic or bool(self.script.numbers)

    def is_direct(self, step: ControlFlow) -> bool:
        return short_control.is_direct(step)

    def control_flow(self, step: ControlFlow) -> Iterable[str]:
        return [short_control.control_flow(step, self.emitter.is_reversed)]

    def lines(self) -> Iterable[str]:
        method = self.brief.method
        if method in ("differences", "reverse"):
            self.require(not self.mode.parts, "eager mode")
            lines = [self.definition(self.functions[MAIN]), *self.cross_check()]
        else:
            lines, results = self.computation()
            if self.emitter.is_one_jit or "sharded" in self.mode or method == "eager":
                lines, results = self.in_mode(lines, results)
            lines += self.ending(results)
        tensors = [f"{x.name} = {self.tensor(x)}" for x in self.slots_in(lines)]
        seed = [f"{SEED} = {self.brief.case.values[SEED]}"] if self.script.draws else []
        return [*self.deadline(), *self.settings(), *seed, *tensors, *lines]

    def slots_in(self, lines: Iterable[str]) -> list[Input]:
        text = "\n".join(lines)
        return [x for x in (*self.script.inputs, *self.script.cotangents) if x.name in text]

    def cross_check(self) -> list[str]:
        main = self.functions[MAIN]
        if self.brief.method == "reverse":
            forward, reverse = self.jacobians(main, self.module)
            if not main.parameters[1:]:
                return [self.assertion_line(forward, reverse)]
            flat = [
                f"forward, _ = ravel_pytree({forward})",
                f"reverse, _ = ravel_pytree({reverse})",
            ]
            return [*flat, self.assertion_line("forward", "reverse")]
        # `check_grads` passes NumPy arrays, which have no `at`.
        name = f"jax.jit({MAIN})" if ".at[" in self.definition(main) else MAIN
        # The reference has vouched for this step. With the default, right code might fail.
        options = f"order={self.order}, modes=['rev'], eps=1e-6"
        return [f"check_grads({name}, ({listed(main.parameters)}), {options})"]

    def ending(self, results: Sequence[str]) -> list[str]:
        if self.brief.method == "subgradient":
            return self.bounded_sum(lambda step: step.name)
        if not self.observed:
            return [f"print({', '.join(results)})"]  # This waits until they are computed.
        dtype = self.script.dtype_of(self.script.types[self.observed.name])
        # NumPy would compare in half precision too.
        cast = ".astype('float32')" if dtype in FORMATS and FORMATS[dtype].is_half else ""
        expected = f"expected{cast}" if self.brief.method == "eager" else None
        return [self.assertion_line(results[0] + cast, expected)]

    def in_mode(self, body: list[str], results: list[str]) -> tuple[list[str], list[str]]:
        """Make the steps a function of all their tensors, so that XLA folds none of them."""
        is_compared, slots = self.brief.method == "eager", self.slots_in([*body, *results])
        arguments = [x.name for x in slots]
        applied = (x for fn in self.functions.values() for x in self.applied_to(fn))
        wrappers = {
            _parameter(x): x
            for x in applied
            if is_compared and f" {_parameter(x)}(" in "".join(body)
        }
        parameters = [*arguments, *(f"{name}={x.name}" for name, x in wrappers.items())]
        lines = [function("step", parameters, _returning(body, ", ".join(results)))]
        if is_compared:
            verbs = {getattr(step, "verb", "") for step in self.script.every_step()}
            is_global = "sharded" not in self.mode or verbs.isdisjoint(PLACING)
            self.require(is_global, "steps that suit whole tensors")
            ignored = ", *args, **kwargs" if self.mode.is_dynamic or self.script.numbers else ""
            plain = [*arguments, *(f"{x}=lambda f{ignored}: f" for x in wrappers)]
            lines.append(f"expected = step({', '.join(plain)})")
        name = "step"
        if "sharded" in self.mode:
            lines += self.placing(slots)
            if constrained := self.constrained(slots):
                lines, name = [*lines, constrained], "constrained"
        call = f"{f'jax.jit({name})' if self.emitter.is_one_jit else name}({', '.join(arguments)})"
        if not self.brief.bounded:
            return ([*lines, f"actual = {call}"], ["actual"]) if self.observed else (lines, [call])
        return [*lines, f"{', '.join(results)} = {call}"], results

    def sharding(self, name: str) -> str:
        return self.emitter.placements(self.script.layout(name))

    def placing(self, slots: Sequence[Input]) -> Iterator[str]:
        shape, first = self.script.mesh, self.emitter.target.device_index
        devices = f"jax.devices()[{first or ''}:{first + prod(shape)}]"
        grid = f"np.reshape({devices}, {shape})" if shape[1:] else devices
        yield f"mesh = jax.sharding.Mesh({grid}, {tuple(AXIS_NAMES[: len(shape)])})"
        whole = self.emitter.placements(())
        split = [x for x in slots if self.sharding(x.name) != whole]
        # JAX replicates the other inputs by itself.
        for x in slots if self.brief.follows_the_run or not split else split:
            if x.name not in self.emitter.uneven:
                yield f"{x.name} = jax.device_put({x.name}, {self.sharding(x.name)})"

    def constrained(self, slots: Sequence[Input]) -> str:
        """Return a function that sets those shardings around `step` that exist only inside jit."""
        if not self.emitter.is_one_jit:
            return ""

        def placed(x: str, like: str) -> str:
            return self.snippet("redistribute", x=x, layout=self.sharding(like))

        arguments = [x.name for x in slots]
        lines = [f"{x} = {placed(x, x)}" for x in arguments if x in self.emitter.uneven]
        result = call = f"step({', '.join(arguments)})"
        if self.brief.follows_the_run and self.observed and self.observed.role == "gradient":
            result = placed(call, self.observed.of)
        is_needed = lines or result != call
        return function("constrained", arguments, [*lines, f"return {result}"]) if is_needed else ""

    def applied_to(self, fn: Function) -> list[Wrapper]:
        is_compiled_apart = self.script.is_behaviour or not self.emitter.is_one_jit
        features = [x for x in self.features(fn) if x != "static" or is_compiled_apart]
        return [wrapper(self.emitter, fn, x, self.brief.follows_the_run) for x in features]

    def wrappers(self, fn: Function) -> Sequence[str]:
        is_compared = self.brief.method == "eager"
        return [
            f"{_parameter(x) if is_compared else x.name}({', '.join([fn.name, *x.arguments])})"
            for x in self.applied_to(fn)
        ]

    def definition(self, fn: Function) -> str:
        if not fn.custom or fn.custom.composes:
            return super().definition(fn)
        backward, saved = fn.custom.backward, fn.custom.saved
        results, cotangents = ", ".join(map(str, fn.results)), backward.parameters[len(saved) :]
        saving = [*self.body(fn), f"return ({results}), ({', '.join(saved)})"]
        # Several residuals or cotangents arrive as a tuple.
        groups = {"residuals": saved, "cotangents": cotangents}
        parameters = [names[0] if len(names) == 1 else group for group, names in groups.items()]
        pulling = [f"{', '.join(names)} = {group}" for group, names in groups.items() if names[1:]]
        pulling += [*self.body(backward), f"return {listed(map(str, backward.results))}"]
        blocks = [
            "@jax.custom_vjp",
            function(fn.name, fn.parameters, [*self.body(fn), f"return {results}"]),
            function(f"fwd_{fn.name}", fn.parameters, saving),
            function(f"bwd_{fn.name}", parameters, pulling),
            f"{fn.name}.defvjp(fwd_{fn.name}, bwd_{fn.name})",
        ]
        return "\n".join(blocks)

    @property
    def is_x64(self) -> bool:
        """Random numbers depend on this setting, and so do integers past 32 bits."""
        integers = (x for x in self.values.values() if x.dtype.kind == "i")
        is_wide = "float64" in self.script.dtypes or any((abs(x) >= 2**31).any() for x in integers)
        return is_wide or bool(self.script.draws) or self.brief.follows_the_run

    def settings(self) -> Iterator[str]:
        target = self.emitter.target
        options = {"platforms": repr(target.device_kind)}
        if target.device != CPU:
            yield "os.environ.setdefault('XLA_PYTHON_CLIENT_PREALLOCATE', 'false')"
            options["default_matmul_precision"] = "'highest'"
        elif "sharded" in self.mode:
            options["num_cpu_devices"] = str(prod(self.script.mesh))
        if target.device_index:
            options["default_device"] = f"jax.devices()[{target.device_index}]"
        if self.is_x64:
            options["enable_x64"] = "True"
        yield from (f"jax.config.update('jax_{name}', {value})" for name, value in options.items())

    def tensor(self, x: Input) -> str:
        array = self.values[x.name].astype(self.script.carrier_of(x))
        dtype = self.script.dtype_of(x)
        if x.kind == "float" and not x.shape:
            return f"jnp.{dtype}({elements(array)})"  # `jnp.array` would give it a weak type.
        is_implied = dtype == ("float64" if self.is_x64 else "float32")
        if not array.size or (x.kind == "float" and array.size > 2 and np.all(array == 1)):
            call = f"jnp.ones({x.shape}"
            dtype = "int" if x.kind == "int" else f"jnp.{dtype}"
            return f"{call})" if is_implied else f"{call}, {dtype})"
        suffix = "" if is_implied or x.kind != "float" else f", jnp.{dtype}"
        return f"jnp.array({elements(array)}{suffix})"


def _parameter(applied: Wrapper) -> str:
    """Name the parameter through which a comparison with eager mode turns a wrapper off."""
    return applied.name.removeprefix("jax.")


def _returning(body: Sequence[str], result: str) -> list[str]:
    if body and body[-1].startswith(f"{result} = "):
        return [*body[:-1], f"return {body[-1].removeprefix(f'{result} = ')}"]
    return [*body, f"return {result}"]
