"""See every op that a step runs, and change those that the setup asks for.

The step runs on real arrays, so it may read their values and branch on them. A jitted function
arrives as one op with a jaxpr, after JAX has differentiated and batched it. Unless the setup
changes something inside an op, it runs as JAX would run it.
"""

import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import jax
from jax.extend import source_info_util
from jax.extend.core import set_current_trace, take_current_trace

from gradspec.backends.jax.check.step import trees
from gradspec.backends.jax.check.step.devices import UsedDevices
from gradspec.backends.jax.check.step.flow import Flow, Weights, spread
from gradspec.backends.jax.check.step.jaxprs import Params, first_equal, is_backward, with_inner
from gradspec.backends.jax.check.step.layers import Layers
from gradspec.backends.jax.check.step.randomness import RandomOps
from gradspec.backends.jax.check.step.rewriting import Edit, run_edited
from gradspec.backends.jax.check.step.survey import Site, coarse_formats, survey
from gradspec.program.dtypes import Array
from gradspec.recording.setup import Setup


class StepTrace(jax.core.Trace):  # type: ignore[misc]
    def __init__(
        self, setup: Setup, model: Any, given: Mapping[str, Array], callers: Sequence[Any]
    ) -> None:
        """`model` is the step's copy, and `callers` are the arrays that it must not donate."""
        super().__init__()
        self.setup, self.callers = setup, {id(array): array for array in callers}
        self.formats: set[str] = set()
        self.random, self.devices = RandomOps(), UsedDevices()
        self.backward_passes: list[int | None] = []
        self.flow, self.layers = Flow(), Layers(given) if setup.traces_layers else None
        for name, leaf in trees.float_leaves(model).items():
            self.flow.assign(leaf, None if trees.is_buffer(name) else Weights(frozenset([name])))

    @contextmanager
    def installed(self) -> Iterator[None]:
        with take_current_trace() as self.parent, set_current_trace(self):
            yield

    def stage_value(self, value: Any) -> Any:
        if not isinstance(value, jax.Array):
            self.formats.update(coarse_formats([value]))
        with set_current_trace(self.parent):
            return self.parent.stage_value(value)

    def process_primitive(self, primitive: Any, args: Sequence[Any], params: Params, /) -> Any:
        with set_current_trace(self.parent):
            results = self._run(primitive, args, params)
        # NumPy casts out of sight, so its arrays show their format only as arguments.
        from_numpy = (x for x in args if not isinstance(x, jax.Array))
        self.formats.update(coarse_formats([*results, *from_numpy]))
        self.devices.note(results)
        return results if primitive.multiple_results else results[0]

    def process_call(self, _: Any, function: Any, args: Sequence[Any], *__: Any, **___: Any) -> Any:
        with set_current_trace(self):
            return function.call_wrapped(*args)

    def process_custom_jvp_call(
        self, primitive: Any, function: Any, _: Any, args: Sequence[Any], /, **__: Any
    ) -> Any:
        return self.process_call(primitive, function, args)

    def process_custom_vjp_call(
        self, primitive: Any, function: Any, _: Any, __: Any, args: Sequence[Any], /, **___: Any
    ) -> Any:
        return self.process_call(primitive, function, args)

    def process_shard_map(
        self, primitive: Any, function: Any, args: Sequence[Any], **params: Any
    ) -> Any:
        """Outside jit, JAX would run the ops inside it one by one and out of sight."""
        returned = []

        def mapped(*own: Any) -> list[Any]:
            returned.append(primitive.bind(*own, subfuns=(function,), **params))
            return list(returned[0])

        with set_current_trace(self):
            results = jax.jit(mapped)(*args)
        return returned[0].update(results)

    def cur_qdd(self, value: Any) -> Any:
        return self.parent.cur_qdd(value)

    def _run(self, primitive: Any, args: Sequence[Any], own_params: Params) -> list[Any]:
        params = with_inner(own_params, lambda _, jaxpr: first_equal(jaxpr))
        found = survey(primitive.name, params)
        self.formats |= found.formats
        edits = [*self._scaled(_scoped(found.cotangents))]
        if draws := _scoped(found.draws):
            keys = [Edit(site.path, "watch", (0,)) for site in draws]
            self.random.note(draws, run_edited(primitive, params, args, keys, False)[1])
            edits += self.random.fixed(draws) if self.setup.fixes_randomness else []
        if self.layers:
            roles, uses = self.flow.follow(primitive.name, own_params, args, _scope())
            edits += self.layers.edits(uses)
        if edits:
            results, watched = run_edited(primitive, params, args, edits)
        else:
            results, watched = self._as_written(primitive, args, params), {}
        if self.layers:
            self.layers.note(uses, watched)
            for result, role in zip(results, spread(roles, len(results)), strict=True):
                self.flow.assign(result, role)
        return results

    def _as_written(self, primitive: Any, args: Sequence[Any], params: Params) -> list[Any]:
        if any(donated := params.get("donated_invars", ())):
            pairs = zip(args, donated, strict=True)
            args = [x.copy() if is_lost and id(x) in self.callers else x for x, is_lost in pairs]
        results = self.parent.process_primitive(primitive, args, params)
        # So that a hang or an error shows while the step is running.
        return jax.block_until_ready(list(results)) if primitive.multiple_results else [results]

    def _scaled(self, cotangents: Sequence[Site]) -> Iterator[Edit]:
        for site in cotangents:
            # Any other is that of a gradient inside the loss, or inside a custom rule.
            if "jvp(" not in site.scope and not is_backward(site.scope):
                self.backward_passes.append(None if "vmap(" in site.scope else site.repeats)
                if self.setup.loss_scale != 1:
                    yield Edit(site.path, "scale", self.setup.loss_scale)


def _scope() -> str:
    return str(source_info_util.current_name_stack())


def _scoped(sites: Sequence[Site]) -> list[Site]:
    scopes = [_scope()] if sites else []
    if sites and jax.config.jax_disable_jit:  # No jitted function then tells what is drawn.
        scopes += [frame.f_code.co_name for frame, _ in traceback.walk_stack(None)]
    return [replace(site, scope="/".join([*scopes, site.scope])) for site in sites]
