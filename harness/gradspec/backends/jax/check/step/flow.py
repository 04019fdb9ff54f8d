"""Follow the parameters through the ops of a step, to where they meet the activations."""

import weakref
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

import jax
from jax.extend import core

from gradspec.backends.jax.check.step.jaxprs import Params, Path, inner, is_backward, opened

CUSTOM_RULE = "gradspec_custom_rule"
"""The scope of a call of a function that has a derivative of the user's own."""
_PRODUCTS = ("dot_general", "conv_general_dilated")
_SUMS_OVER_DEVICES = ("psum", "psum_invariant", "reduce_scatter")
_MOVES = ("device_put", "optimization_barrier")
"""These take many arrays, and return each in its place."""
_CASTS = ("convert_element_type", "pvary", "name", "sharding_constraint")


@dataclass(frozen=True)
class Weights:
    """A value that is made from parameters and constants alone."""

    names: frozenset[str]
    has_statistic: bool = False
    """Whether a norm has multiplied a statistic into it, as those of Flax do."""


@dataclass(frozen=True)
class Activation:
    passed: frozenset[str] = frozenset()
    """The parameters that it depends on."""
    product_of: str | None = None
    """The parameter whose product it is, which may still be a partial sum."""


Role: TypeAlias = Weights | Activation | Literal["gradient"] | None
"""None is a constant."""


@dataclass(frozen=True)
class Use:
    """An op in which parameters act on an activation that has not passed them before."""

    path: Path
    names: frozenset[str]
    op: str
    params: Params
    weight_shape: tuple[int, ...] = ()
    operand: int | None = None
    """The position of the activation, if the op is a product."""
    is_custom: bool = False
    repeats_itself: bool = False
    """Whether it is in a loop that feeds it its own result, as a scan over stacked layers does."""


class Flow:
    def __init__(self) -> None:
        self._roles: dict[int, tuple[Any, Role]] = {}

    def assign(self, array: Any, role: Role) -> None:
        if isinstance(array, jax.Array):
            self._roles[id(array)] = weakref.ref(array), role

    def role(self, array: Any) -> Role:
        """An array of unknown origin is data, as the batch is."""
        reference, role = self._roles.get(id(array), (None, None))
        if reference and reference() is array:
            return role
        return Activation() if getattr(array, "ndim", 0) else None

    def follow(
        self, name: str, params: Params, args: Sequence[Any], scope: str
    ) -> tuple[list[Role], list[Use]]:
        """Return the roles of an op's results, or one role for all of them, and the uses in it."""
        uses: list[Use] = []
        shapes = [getattr(x, "shape", ()) for x in args]
        return self._op(name, params, [*map(self.role, args)], shapes, scope, (), uses), uses

    def _op(
        self,
        name: str,
        params: Params,
        roles: Sequence[Role],
        shapes: Sequence[tuple[int, ...]],
        scope: str,
        path: Path,
        uses: list[Use],
    ) -> list[Role]:
        if is_backward(scope):
            return ["gradient"]
        if name in _MOVES:
            return list(roles)
        jaxprs = list(inner(params))

        def body(number: int, own: Sequence[Role], found: list[Use]) -> list[Role]:
            return self._jaxpr(jaxprs[number], own, scope, (*path, number), found)

        if name == "cond":
            branches = [body(number, roles[1:], uses) for number in range(len(jaxprs))]
            return [next(filter(None, x), None) for x in zip(*branches, strict=True)]
        if name in ("scan", "while"):
            number = next(
                n for n, x in enumerate(jaxprs) if x is params.get("body_jaxpr", jaxprs[0])
            )
            own = roles[params.get("cond_nconsts", 0) :]
            start, carries = _constants_and_carries(name, params)
            first: list[Use] = []
            later: list[Use] = []
            carry = body(number, own, first)[:carries]
            results = body(number, [*own[:start], *carry, *own[start + len(carry) :]], later)
            again = {use.path for use in later}
            uses += [x if x.path in again else replace(x, repeats_itself=True) for x in first]
            return results
        if len(jaxprs) == 1 and len(opened(jaxprs[0]).invars) == len(roles):
            return body(0, roles, uses)
        role, use = _simple_op(
            Use(path, frozenset(), name, params, is_custom=CUSTOM_RULE in scope), roles, shapes
        )
        uses += [use] if use else []
        return [role]

    def _jaxpr(
        self, jaxpr: Any, given: Sequence[Role], scope: str, path: Path, uses: list[Use]
    ) -> list[Role]:
        own = opened(jaxpr)
        roles = dict(zip(own.invars, given, strict=True))
        for variable, value in zip(own.constvars, getattr(jaxpr, "consts", ()), strict=False):
            roles[variable] = self.role(value) if isinstance(value, jax.Array) else None

        def read(atom: Any) -> Role:
            return None if isinstance(atom, core.Literal) else roles.get(atom)

        for number, equation in enumerate(own.eqns):
            found = self._op(
                equation.primitive.name,
                equation.params,
                [*map(read, equation.invars)],
                [getattr(x.aval, "shape", ()) for x in equation.invars],
                f"{scope}/{equation.source_info.name_stack}",
                (*path, number),
                uses,
            )
            roles.update(zip(equation.outvars, spread(found, len(equation.outvars)), strict=True))
        return [*map(read, own.outvars)]


def _constants_and_carries(loop: str, params: Params) -> tuple[int, int | None]:
    """Count the first two kinds of argument of a loop's body. None means all the others."""
    if loop == "while":
        return params["body_nconsts"], None
    if "num_carry" in params:  # JAX 0.10 has the counts, and JAX 0.12 a tree of the arguments.
        return params["num_consts"], params["num_carry"]
    constants, carries, _ = params["ft_in"].unpack()
    return len(constants), len(carries)


def spread(roles: list[Role], count: int) -> list[Role]:
    return roles if len(roles) == count else roles[:1] * count


def _simple_op(
    use: Use, roles: Sequence[Role], shapes: Sequence[tuple[int, ...]]
) -> tuple[Role, Use | None]:
    if "gradient" in roles:
        return "gradient", None
    weights = {n: x for n, x in enumerate(roles) if isinstance(x, Weights)}
    activations = {n: x for n, x in enumerate(roles) if isinstance(x, Activation)}
    passed = frozenset[str]().union(*(x.passed for x in activations.values()))
    if not weights:
        first = next(iter(activations.values()), None)
        if first and first.product_of and use.op in _SUMS_OVER_DEVICES:
            return Activation(passed), replace(use, names=frozenset([first.product_of]))
        return first if first is None or use.op in _CASTS else Activation(passed), None
    names, position = frozenset[str]().union(*(x.names for x in weights.values())), min(weights)
    if use.op == "reduce_sum" and len(use.params["axes"]) == len(shapes[0]):
        return None, None  # A penalty on the weights is no layer.
    is_product = use.op in _PRODUCTS and len(weights) == 1
    is_applied = is_product or (use.op == "gather" and position == 0)
    has_statistic = any(x.has_statistic for x in weights.values())
    if not is_applied and (use.op == "dynamic_slice" or not activations):
        return Weights(names, has_statistic), None
    if (
        use.op == "mul"
        and not has_statistic
        and _is_statistic(shapes[1 - position], shapes[position])
    ):
        return Weights(names, has_statistic=True), None
    if names <= passed:
        return Activation(passed), None
    use = replace(use, names=names, weight_shape=shapes[position])
    product_of = min(names) if is_applied and len(names) == 1 else None
    return Activation(passed | names, product_of), replace(
        use, operand=1 - position if is_product else None
    )


def _is_statistic(shape: tuple[int, ...], weight_shape: tuple[int, ...]) -> bool:
    """Whether a value has one number for each row, or one for each feature."""
    is_narrower = any(x == 1 < y for x, y in zip(shape, weight_shape, strict=False))
    return is_narrower or (shape == weight_shape and sum(length > 1 for length in shape) == 1)
