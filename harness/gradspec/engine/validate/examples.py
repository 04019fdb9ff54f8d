"""Check a spec's worked examples against the reference, and turn them into input values."""

from collections.abc import Iterator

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
    cotangents = example.cotangents or [np.ones(x.shape) for x in slots]
    for x, written in zip(slots, cotangents, strict=True):
        if written.shape != x.shape:
            cause = f"g has shape {written.shape}, but out has shape {x.shape}"
            raise SpecError(example.place, cause)
        if np.iscomplexobj(written) and not x.is_complex:
            raise SpecError(example.place, "g is complex, but out is real")
        values[x.name] = x.holding(written)
    return {**runnable.format.as_inputs(values), SEED: np.array(0)}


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
    is_valid_at_kink = expectation.kink and _is_subgradient(example, oracle, values, expectation)
    for claim in example.claims:
        if is_valid_at_kink and claim.key in oracle.gradient_keys:
            continue
        truth = expectation.bounds[claim.key].truth
        wrong = ~np.isclose(claim.written, truth, rtol=0, atol=claim.tolerance(), equal_nan=True)
        for place in np.argwhere(wrong)[:1]:
            miss = Miss.at(claim.key, tuple(place.tolist()), claim.written, truth)
            cause = f"{miss.describe(truth.shape, {})} according to the reference"
            yield SpecError(claim.place, f"wrong example: {cause}")


def _is_subgradient(
    example: Example, oracle: Oracle, values: Values, expectation: Expectation
) -> bool:
    """Return whether the example's gradients are valid at a kink, under any convention."""
    tensors = {key: [bound.truth] for key, bound in expectation.bounds.items()}
    claims = (x for x in example.claims if x.key in oracle.gradient_keys)
    tensors |= {x.key: [x.written + np.zeros_like(tensors[x.key][0])] for x in claims}
    return isinstance(judge(oracle, values, expectation, Observation(tensors)), Agreement)
