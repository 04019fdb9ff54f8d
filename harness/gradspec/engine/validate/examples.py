"""Check a spec's worked examples against the reference, and turn them into input values."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gradspec.compare.mismatch import Miss
from gradspec.errors import unknown
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.expectation import Expectation, Oracle, Unjudgeable
from gradspec.oracle.graphs import observed_key, with_reference_draws
from gradspec.oracle.judge import judge
from gradspec.program.case import Values
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from gradspec.program.observation import Observation
from gradspec.program.script import SEED, Runnable
from gradspec.spec.examples import Example, read_example
from gradspec.spec.loader import Spec
from gradspec.spec.place import SpecError


def example_values(example: Example, runnable: Runnable) -> Values:
    values, slots = dict(example.inputs), runnable.eager.cotangents
    for x, written in zip(
        slots, example.cotangents or [np.ones(x.shape) for x in slots], strict=True
    ):
        if written.shape != x.shape:
            raise SpecError(
                example.place, f"g has shape {written.shape}, but out has shape {x.shape}"
            )
        values[x.name] = written
    rounded = {
        k: runnable.format.as_input(v) if v.dtype.kind == "f" else v for k, v in values.items()
    }
    return {**rounded, SEED: np.array(0)}


def example_errors(spec: Spec, index: int) -> Iterator[SpecError]:
    example = read_example(spec, index)
    structure = example.instance.structure("float64")
    oracle = Oracle(structure)
    shapes = {step.key: structure.eager.types[step.name].shape for step in structure.observe_steps}
    for claim in example.claims:
        if claim.key not in shapes:
            raise SpecError(claim.place, unknown("value among those expected:", claim.key, shapes))
        if claim.written.shape != (shape := shapes[claim.key]):
            cause = f"the example has shape {claim.written.shape}, but the reference gives {shape}"
            raise SpecError(claim.place, cause)
    try:
        values = with_reference_draws(structure, example_values(example, structure))
        values |= {observed_key(claim.key): claim.written for claim in example.claims}
        (expectation,) = oracle.expect([values])
    except SpecError:
        raise
    except SHAPE_ERRORS as error:
        raise SpecError(example.place, f"the reference rejects this example: {error}") from None
    if isinstance(expectation, Unjudgeable):
        raise SpecError(example.place, f"the example cannot be judged: {expectation.reason}")
    if expectation.kink and _is_subgradient(example, oracle, values, expectation):
        example = replace(
            example, claims=tuple(c for c in example.claims if c.key not in oracle.gradient_keys)
        )
    for claim in example.claims:
        truth = expectation.bounds[claim.key].truth
        wrong = ~np.isclose(claim.written, truth, rtol=0, atol=claim.tolerance(), equal_nan=True)
        for place in np.argwhere(wrong)[:1]:
            miss = Miss(claim.key, tuple(place.tolist()), claim.written[*place], truth[*place])
            cause = f"{miss.describe(truth.shape, {})} according to the reference"
            yield SpecError(claim.place, f"wrong example: {cause}")


def _is_subgradient(
    example: Example, oracle: Oracle, values: Values, expectation: Expectation
) -> bool:
    """Return whether the example's gradients are valid at a kink, under any convention."""
    tensors = {key: [bound.truth] for key, bound in expectation.bounds.items()}
    tensors |= {
        claim.key: [claim.written] for claim in example.claims if claim.key in oracle.gradient_keys
    }
    return isinstance(judge(oracle, values, expectation, Observation(tensors)), Agreement)
