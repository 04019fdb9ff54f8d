"""Find the coarse formats, the random ops and the backward passes in an op and its jaxprs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakKeyDictionary

import jax
import jax.numpy as jnp

from gradspec.backends.jax.check.step.jaxprs import Params, Path, inner, opened

LOSS_COTANGENT = "gradspec: the cotangent of the loss"
_RANDOM = ("random_bits", "random_gamma", "rng_bit_generator", "rng_uniform")
_PRODUCTS = ("dot_general", "conv_general_dilated", "ragged_dot_general")
_ALGORITHMS = {"F8": "float8", "BF16": "bfloat16", "F16": "float16", "TF32": "tf32"}
_FORMAT_OF_PRODUCTS = {"gpu": "tf32", "tpu": "bfloat16"}
_MANTISSAS = {7: "float8", 10: "bfloat16", 23: "float16"}
"""The format that stands for any with fewer bits of mantissa than this."""


@dataclass(frozen=True)
class Site:
    """An op that is of interest, with what the ops around it say about it."""

    kind: str
    params: Params
    path: Path = ()
    scope: str = ""
    """Its name stack, with the names of the jitted functions that it is in."""
    repeats: int | None = 1
    """How often it runs, if that is known."""
    is_per_device: bool = False


@dataclass
class Survey:
    formats: set[str] = field(default_factory=set)
    draws: list[Site] = field(default_factory=list)
    cotangents: list[Site] = field(default_factory=list)


def coarse_formats(values: Iterable[Any]) -> Iterator[str]:
    for value in values:
        dtype = getattr(value, "dtype", jnp.dtype(bool))
        if jnp.issubdtype(dtype, jnp.floating) and dtype.itemsize < 4 and value.size:
            yield dtype.name if dtype.itemsize == 2 else "float8"


def _inner_format(name: str, params: Params) -> str | None:
    """Return the format in which an op rounds, though its results are in float32."""
    if name == "reduce_precision":
        return next((x for bits, x in _MANTISSAS.items() if params["mantissa_bits"] < bits), None)
    if name not in _PRODUCTS:
        return None
    precision = params["precision"]
    if isinstance(precision, jax.lax.DotAlgorithmPreset) and precision.name != "DEFAULT":
        return next((x for start, x in _ALGORITHMS.items() if start in precision.name), None)
    is_highest = precision == (jax.lax.Precision.HIGHEST,) * 2
    return None if is_highest else _FORMAT_OF_PRODUCTS.get(jax.default_backend())


def _moved(sites: Sequence[Site], number: int, scope: str) -> Iterator[Site]:
    return (replace(x, path=(number, *x.path), scope=f"{scope}/{x.scope}") for x in sites)


def _inside(site: Site, name: str, params: Params) -> Site:
    if name == "scan":
        return replace(site, repeats=site.repeats and site.repeats * params["length"])
    if name in ("while", "cond"):
        return replace(site, repeats=None)
    return replace(site, is_per_device=True) if name == "shard_map" else site


def survey(name: str, params: Params) -> Survey:
    """The formats of the op's own results are left out."""
    found = Survey()
    if name in _RANDOM:
        found.draws.append(Site(name, params))
    elif name == "name" and params["name"] == LOSS_COTANGENT:
        found.cotangents.append(Site(name, params))
    elif format := _inner_format(name, params):
        found.formats.add(format)
    scope = f"{params['name']}/" if name == "jit" else ""
    for number, jaxpr in enumerate(inner(params)):
        own = _of_jaxpr(opened(jaxpr))
        found.formats |= own.formats
        for all_sites, sites in ((found.draws, own.draws), (found.cotangents, own.cotangents)):
            all_sites.extend(_inside(x, name, params) for x in _moved(sites, number, scope))
    return found


_surveys: WeakKeyDictionary[Any, Survey] = WeakKeyDictionary()


def _of_jaxpr(jaxpr: Any) -> Survey:
    if jaxpr not in _surveys:
        found = Survey()
        for number, equation in enumerate(jaxpr.eqns):
            own = survey(equation.primitive.name, equation.params)
            found.formats.update(own.formats, coarse_formats(x.aval for x in equation.outvars))
            if own.draws or own.cotangents:
                scope = str(equation.source_info.name_stack)
                found.draws += _moved(own.draws, number, scope)
                found.cotangents += _moved(own.cotangents, number, scope)
        _surveys[jaxpr] = found
    return _surveys[jaxpr]
