"""Find the errors of a spec that are visible without drawing a case from it."""

import ast
import keyword
from collections.abc import Collection, Iterator
from dataclasses import dataclass

import refgrad
from gradspec.errors import unknown
from gradspec.program.limits.sizes import check_shape
from gradspec.spec.behaviours.model import FORWARD, FUNCTION_VERBS, VERBS
from gradspec.spec.defined.checks import definition_errors
from gradspec.spec.document import Document
from gradspec.spec.language.formula import MAX_NAME, Formula
from gradspec.spec.model import POSITION, InputSpec, SpecFile
from gradspec.spec.parts import SpecPart
from gradspec.spec.place import SpecError
from gradspec.spec.reading import NAME_SECTIONS

CLAIMS = ("let", "backward", "band", "examples")
"""The keys that make claims about `forward`. No draw depends on them."""
LABEL_KEYS = {"id", "summary"}
GRAPH_KEYS = {*LABEL_KEYS, "graph"}
SHARED_KEYS = {*LABEL_KEYS, "dims", "inputs", "params", "rarely"}
FUNCTION_KEYS = {"function", "reference", "framework", "dtypes", "overwrites", "derivatives"}
STEP_KEYS = {
    *("step", "reference", "model", "batch", "framework", "ranks", "dtypes", "timeout"),
    *("reference_model", "reference_batch", "weights"),
}


@dataclass(frozen=True)
class Checks:
    body: SpecFile
    document: Document
    doubtful: Collection[str]
    """Names whose declaration could not be read. Using one is not reported as another error."""
    is_op: bool

    def at_key(self, *key: str | int, cause: str) -> SpecError:
        return SpecError(self.document.place(key, of_key=True), cause)

    def at(self, *key: str | int, cause: str) -> SpecError:
        return SpecError(self.document.place(key), cause)

    @property
    def declared(self) -> list[str]:
        return [*self.body.dims, *self.body.inputs, *self.body.params, *self.doubtful]

    def of_draws(self) -> Iterator[SpecError]:
        body = self.body
        if body.graph:
            yield from self._of_graph()
            return
        if body.step and not body.function:
            yield from self._of_step()
            return
        yield from self._of_function()
        yield from () if body.function and body.op else definition_errors(body, self.document)
        yield from self._of_names()
        yield from self._of_sizes()
        yield from self._of_rare_entries()
        for part in (*body.dims.values(), *body.inputs.values(), *body.params.values()):
            yield from self._of_part(part)
        yield from self._of_behaviour() if body.is_behaviour else body.forward.errors(self.declared)

    def of_claims(self) -> Iterator[SpecError]:
        body, declared = self.body, self.declared
        if body.graph or body.is_user_code:
            return
        if "band" in body.model_fields_set and not self.is_op:
            cause = "only an op of the catalogue, or a spec with `op`, can set its band"
            yield self.at("band", cause=cause)
        valid = [*declared, "g", "out", "grad", *(["shows"] if body.is_behaviour else [])]
        for index, example in enumerate(body.examples):
            for name in (name for name in example if name not in valid):
                cause = unknown("key in an example:", name, valid)
                yield self.at_key("examples", index, name, cause=cause)
        if body.is_behaviour:
            for key in body.model_fields_set & {"let", "backward"}:
                hint = "declare a function with a `backward`"
                yield self.at_key(key, cause=f"a behaviour has no `{key}` of its own; {hint}")
            return
        for name, formula in body.let.items():
            yield from formula.errors([*declared, "g", "out"])
            declared.append(name)
        differentiable = [name for name, x in body.inputs.items() if x.differentiable]
        for name, formula in body.backward.items():
            if name not in (*differentiable, *self.doubtful):
                cause = unknown("differentiated input", name, differentiable)
                yield self.at_key("backward", name, cause=cause)
            yield from formula.errors([*declared, "g", "out"])
        if body.band.forward:
            yield from body.band.forward.errors(declared)

    def _of_part(self, part: SpecPart) -> Iterator[SpecError]:
        of_list = (part.shape, *part.sizes) if isinstance(part, InputSpec) and part.count else ()
        for formula in part.formulas():
            own = [POSITION] if any(formula is size for size in of_list) else []
            yield from formula.errors([*self.declared, *own])

    def _of_graph(self) -> Iterator[SpecError]:
        assert self.body.graph
        for key in self.body.model_fields_set - GRAPH_KEYS:
            yield self.at_key(key, cause=f"a random graph has no `{key}` of its own")
        for index, op in enumerate(self.body.graph.favour):
            if op not in refgrad.OPS:
                yield self.at("graph", "favour", index, cause=unknown("op", op, refgrad.OPS))

    def _of_step(self) -> Iterator[SpecError]:
        body = self.body
        for key in body.model_fields_set - LABEL_KEYS - STEP_KEYS:
            hint = "; a training step is named by `step`" if key == "steps" else ""
            yield self.at_key(key, cause=f"`{key}` does not go with `step`{hint}")
        if body.weights is not None and not body.reference_model:
            yield self.at_key("weights", cause="`weights` needs `reference_model`")
        if body.dtypes[1:]:
            yield self.at("dtypes", cause="a step has one dtype, which is that of its model")

    def _of_function(self) -> Iterator[SpecError]:
        given = self.body.model_fields_set
        if not self.body.function:
            for key in given & (FUNCTION_KEYS | STEP_KEYS):
                kinds = {"`function`": FUNCTION_KEYS, "`step`": STEP_KEYS}
                needed = " or ".join(kind for kind, keys in kinds.items() if key in keys)
                yield self.at_key(key, cause=f"`{key}` needs {needed}")
            return
        for key in given - SHARED_KEYS - FUNCTION_KEYS:
            yield self.at_key(key, cause=f"`{key}` does not go with `function`")
        valid = [*self.body.inputs, "cotangents", "outputs"]
        for name in (name for name in self.body.overwrites if name not in valid):
            yield self.at("overwrites", cause=unknown("input", name, valid))
        for name, x in self.body.inputs.items():
            if x.placement is not None and type(x.placement) is not int:
                yield self.at("inputs", name, "placement", cause="expected the axis to split")
            if x.kind == "float" and not x.grad:
                cause = "every float input of a function is differentiated"
                yield self.at("inputs", name, "grad", cause=cause)

    def _of_names(self) -> Iterator[SpecError]:
        body, seen = self.body, {"g": "the cotangent", "out": "the result", "grad": "examples"}
        if body.is_behaviour:
            seen |= {FORWARD: "the function that holds `forward`", "shows": "examples"}
        for section in NAME_SECTIONS:
            for name in getattr(body, section):
                is_verb = section == "functions" and name in VERBS
                owner = seen.get(name, "a step" if is_verb else "")
                if not _is_name(name):
                    cause = f"{name!r:.{MAX_NAME}} cannot be a name in an expression"
                    yield self.at_key(section, name, cause=cause)
                elif owner:
                    cause = f"the name {name!r} is already taken by {owner}"
                    yield self.at_key(section, name, cause=cause)
                seen[name] = section
        if not any(x.differentiable for x in body.inputs.values()):
            yield self.at("inputs", cause="no input is differentiated, so nothing is checked")

    def _of_sizes(self) -> Iterator[SpecError]:
        """Check the sizes that are plain numbers. The others are known only once they are drawn."""
        for name, ends in self.body.dims.items():
            low, high = _number(ends.min), _number(ends.max)
            if low is not None and high is not None and low > high:
                cause = f"expected whole numbers with 0 <= min <= max, not {low} and {high}"
                yield self.at("dims", name, cause=cause)
        for name, x in self.body.inputs.items():
            try:
                check_shape(tuple(_number(size) or 1 for size in x.sizes), name)
            except ValueError as error:
                yield self.at("inputs", name, "shape", cause=str(error))

    def _of_rare_entries(self) -> Iterator[SpecError]:
        for index, entry in enumerate(self.body.rarely):
            for section, parts in entry.sections.items():
                usual = getattr(self.body, section)
                for name, part in parts.items():
                    key = ("rarely", index, section, name)
                    yield from self._of_part(part)
                    if name in self.doubtful:
                        continue
                    if name not in usual:
                        yield self.at_key(*key, cause=unknown(section[:-1], name, usual))
                    elif section == "inputs" and _role(part) != _role(usual[name]):
                        cause = f"this must be the same kind of input as the usual {name}"
                        yield self.at(*key, cause=f"{cause}, with another shape or domain")

    def _of_behaviour(self) -> Iterator[SpecError]:
        body = self.body
        for key in ("static", "recompute"):
            for index, name in enumerate(getattr(body, key)):
                if name not in (valid := [FORWARD, *body.functions, *self.doubtful]):
                    yield self.at(key, index, cause=unknown("function", name, valid))
        # A function sees only the functions above it, so none can call itself.
        shared = [*body.dims, *body.params, *(name for name, x in body.inputs.items() if x.closed)]
        verbs = [*FUNCTION_VERBS, *self.doubtful]
        for name, function in body.functions.items():
            for index, parameter in enumerate(function.takes):
                if not _is_name(parameter) or parameter in ("g", "out", *shared):
                    cause = f"{parameter!r} cannot be a parameter: it is no name, or is taken"
                    yield self.at("functions", name, "takes", index, cause=cause)
            visible = [*shared, *self.doubtful]
            yield from function.forward.errors([*visible, *function.takes], verbs)
            for formula in function.backward_formulas:
                yield from formula.errors([*visible, *function.saved, "g"], verbs)
            shared.append(name)
            verbs.append(name)
        visible = [*shared, *self.declared]
        yield from body.forward.errors(visible, verbs)
        if body.steps:
            yield from body.steps.errors([*visible, FORWARD], [*verbs, *VERBS, FORWARD])


def _role(x: InputSpec) -> tuple[object, ...]:
    return x.dtype, x.grad, x.count is None, x.closed, x.placement


def _is_name(name: str) -> bool:
    return name.isidentifier() and not keyword.iskeyword(name) and len(name) <= MAX_NAME


def _number(formula: Formula) -> int | None:
    match formula.result:
        case ast.Constant(int(number)) if number < 2**63:
            return number
    return None
