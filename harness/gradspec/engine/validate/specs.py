"""Find the contradictions between a spec and the reference."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from gradspec.compare.bound import Bound
from gradspec.engine.validate.derivatives import behaviour_errors
from gradspec.engine.validate.examples import example_errors
from gradspec.generate.chooser import draw
from gradspec.generate.discrete import at_their_ends
from gradspec.generate.instances import draw_instance
from gradspec.generate.rare import draw_rare
from gradspec.generate.structures import Drawn, draw_instances
from gradspec.generate.values import fill
from gradspec.oracle.expectation import Expectation, Oracle, Unjudgeable
from gradspec.oracle.failure import describe_miss
from gradspec.oracle.graphs import call_textbook, trace, with_reference_draws
from gradspec.oracle.noise import Simulation
from gradspec.oracle.samples import WIDTH, spread
from gradspec.program.differentiation import cotangent_name, gradient_key
from gradspec.program.interpreter.programs import interpret, run_on_reference
from gradspec.program.interpreter.scripts import CallOp
from gradspec.program.limits.sizes import MAX_TOTAL, elements
from gradspec.spec.catalogue import is_bundled
from gradspec.spec.language.gradients import GradientScope, declared_gradients
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Instance, flatten
from gradspec.spec.place import InvalidDraw, SpecError
from refgrad import Tensor

_RECIPES = ("ordinary", "ordinary", "wide")
_STRUCTURES_PER_SCRIPT = 8
_DRAWS_OF_ARGUMENTS = 200
_ENOUGH_WORK = 5_000_000
"""No further structures are compared once their primitives have computed this many elements."""
_ENOUGH_OF_ONE = 100_000
"""The same limit, for draws that differ only in their values."""
_MAX_WORK = 10 * MAX_TOTAL
_Part = tuple[str, str]
"""The key of a formula in its file, such as ("backward", "x")."""


def validate_spec(spec: Spec, structures: int) -> list[SpecError]:
    """Return the errors that the spec's examples and this many drawn structures reveal."""
    if spec.body.graph or spec.body.step:
        return []
    errors: list[SpecError] = []
    examples = (example_errors(spec, index) for index in range(len(spec.body.examples)))
    if spec.body.function:
        formulas = _draw_errors(spec)
    elif spec.body.is_behaviour:
        formulas = behaviour_errors(spec, max(structures // _STRUCTURES_PER_SCRIPT, 1))
    else:
        formulas = _formula_errors(spec, structures)
    rare = _rare_errors(spec) if structures > 1 else ()  # One structure asks for a light check.
    for check in (formulas, rare, *examples):
        try:
            errors.extend(check)
        except SpecError as error:
            # An error may have no position of its own, as that of a bare number has none.
            errors.append(error if error.place.file else SpecError(spec.place(), error.cause))
    return errors


def _draw_errors(spec: Spec) -> Iterator[SpecError]:
    """Check that a `function` spec's arguments can be drawn. The function is not imported."""
    invalid_draws = []
    for seed in range(_DRAWS_OF_ARGUMENTS):
        try:
            draw(lambda choose: draw_instance(spec, choose, {}), seed)
        except InvalidDraw as invalid:
            invalid_draws.append(invalid)
        else:
            return
    yield max(invalid_draws, key=lambda invalid: invalid.place)


def _rare_errors(spec: Spec) -> Iterator[SpecError]:
    """Check that each entry under `rarely` can be drawn, and that the formulas hold for it."""
    for entry in spec.body.rare_entries(()):
        instance = draw_rare(spec, entry, {}, 0)
        if isinstance(instance, Instance):
            drawn = Drawn(instance, instance.structure("float64"), entry)
            for part, _, cause in _Comparison(spec, drawn).results():
                if cause:
                    yield _contradiction(spec, part, cause)
                    return


def _contradiction(spec: Spec, part: _Part, cause: str) -> SpecError:
    message = f"wrong spec: {'.'.join(part)} contradicts the reference: {cause}"
    return SpecError(spec.place(*part), message)


def _formula_errors(spec: Spec, count: int) -> Iterator[SpecError]:
    contradictions: dict[_Part, str] = {}
    ever_finite: dict[_Part, bool] = {}
    work, is_ever_defined = Counter[str](), False
    for drawn in draw_instances(spec, count):
        if work.total() > _ENOUGH_WORK:
            break
        if work[alike := repr((drawn.instance.settings, drawn.instance.inputs))] > _ENOUGH_OF_ONE:
            continue
        comparison = _Comparison(spec, drawn)
        work[alike] += comparison.work
        is_ever_defined |= comparison.is_defined
        for part, is_finite, contradiction in comparison.results():
            ever_finite[part] = ever_finite.get(part, False) or is_finite
            if contradiction:
                contradictions.setdefault(part, contradiction)
    if spec.body.backward and not is_ever_defined and not is_bundled(spec):
        cause = "no ordinary draw gives a finite result; set the `domain` of the inputs"
        yield SpecError(spec.place("backward"), f"backward cannot be checked: {cause}")
    for part, is_finite in ever_finite.items():
        if part in contradictions or not is_finite:
            yield _contradiction(spec, part, contradictions.get(part, "it is never finite"))


class _Comparison:
    """Compares a spec's formulas with the reference on one structure, away from kinks."""

    def __init__(self, spec: Spec, drawn: Drawn) -> None:
        self.spec = spec
        assert isinstance(drawn.instance, Instance)
        self.instance = drawn.instance
        self.structure = drawn.instance.structure("float64")
        self.parts: dict[str, _Part] = {}
        if spec.body.band.forward:
            self.parts |= dict.fromkeys(self.structure.program.outputs, ("band", "forward"))
        is_strict = bool(spec.defined or (spec.op and is_bundled(spec)))
        call = partial(call_textbook, is_strict=is_strict)
        self.graph = trace(self.structure, call, self.declared)
        self.work = sum(elements(step.result.shape) for step in self.graph.instructions)
        if self.work > _MAX_WORK:
            cause = f"its formulas are over the limit of {_MAX_WORK:,} elements in the reference"
            raise SpecError(spec.place("backward" if spec.body.backward else "forward"), cause)
        self.oracle = Oracle(self.structure)
        filled = (fill(self.structure, r, (drawn.value_seed, i)) for i, r in enumerate(_RECIPES))
        sets = [values for values in filled if values]
        try:
            for extreme in at_their_ends(self.structure.program.inputs, sets[0]) if sets else ():
                run_on_reference(self.structure.program, extreme)
            sets = [with_reference_draws(self.structure, values) for values in sets if self.parts]
            self.cases = list(zip(sets, self.oracle.expect(sets), strict=True))
        except IndexError as error:
            cause = f"the domain of an index input is too wide: {error}"
            raise SpecError(spec.place("inputs"), cause) from None
        undefined = (isinstance(e, Unjudgeable) and e.is_undefined for _, e in self.cases)
        self.is_defined = not self.parts or not all(undefined)

    def declared(self, given: Mapping[str, Tensor], call: CallOp) -> dict[str, Tensor | None]:
        """Run the program, and compute its gradients by the spec's backward formulas."""
        structure = self.structure
        tensors = interpret(structure.program, given, call)
        names = GradientScope(self.spec.body, self.instance.bind(tensors))
        outputs = structure.program.outputs
        for name, keys in (("out", outputs), ("g", [*map(cotangent_name, structure.used)])):
            bound = tuple(tensors[key] for key in keys)
            names[name] = bound if self.instance.returns_tuple else bound[0]
        gradients: dict[str, Tensor] = {}
        for name in self.spec.body.backward:
            if inputs := [x.name for x in flatten(self.instance.inputs[name])]:
                gradients.update(zip(inputs, declared_gradients(name, names), strict=True))
                self.parts |= dict.fromkeys(map(gradient_key, inputs), ("backward", name))
        return {**tensors, **{gradient_key(x): gradients.get(x) for x in structure.differentiated}}

    def results(self) -> Iterator[tuple[_Part, bool, str | None]]:
        """Yield for each formula and case whether it was finite, and a message if it is wrong."""
        cases = [(x, e) for x, e in self.cases if isinstance(e, Expectation) and not e.kink]
        if not cases:
            return
        inputs = [np.stack([values[name] for values, _ in cases]) for name in self.oracle.slots]
        results = Simulation(self.structure.format, len(cases)).run(self.graph, inputs)
        for key, samples in zip(self.oracle.keys, results, strict=True):
            for index, (values, expectation) in enumerate(cases if key in self.parts else ()):
                declared, right = samples[0, index, ...], expectation.bounds[key]
                with np.errstate(all="ignore"):
                    own = WIDTH * np.nan_to_num(spread(samples[:, index]), nan=np.inf)
                bound, finite = Bound(right.truth, right.band + own), np.isfinite(declared)
                misses = bound.misses(declared) & finite
                found = None
                if misses.any():
                    found = describe_miss(key, declared, bound, misses, self.structure, values)
                    found += self.options()
                if finite.size:
                    yield self.parts[key], bool(finite.any()), found

    def options(self) -> str:
        given = (f"{name}={self.instance.settings[name]!r}" for name in self.spec.body.params)
        return f"; with {', '.join(given)}" if self.spec.body.params else ""
