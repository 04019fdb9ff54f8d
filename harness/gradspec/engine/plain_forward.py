"""Find out whether a backend takes a program's mixed dtypes at all, by a plain forward call.

No framework promises that every op takes them. But what works without a derivative, in eager mode,
must also work with one and in every mode.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from gradspec.backends.session import Session
from gradspec.compare.bound import Bounds
from gradspec.errors import Miscall
from gradspec.oracle.expectation import Oracle
from gradspec.program.case import Structure, Values
from gradspec.program.constructs import Autocast
from gradspec.program.dtypes import is_inexact, widened
from gradspec.program.ir import Node
from gradspec.program.modes import Mode
from gradspec.program.observation import Observation
from gradspec.program.script import PROGRAM, Runnable, Script
from gradspec.program.steps import Call, Observe
from gradspec.program.usage import Usage

_RAISES = "the forward pass does not take these dtypes"
_OTHER_MEANING = "for an integer operand, the op computes something else"


class PlainForward:
    def __init__(self, structure: Structure) -> None:
        self.structure = structure
        self.has_integers = any(x.passed_as for x in structure.inputs)

    @staticmethod
    def of(runnable: Runnable) -> "PlainForward | None":
        """Return None if the runnable has no dtypes but those that its spec asks for."""
        is_mixed = isinstance(runnable, Structure) and (runnable.retyped or runnable.autocast)
        return PlainForward(runnable) if isinstance(runnable, Structure) and is_mixed else None

    @cached_property
    def script(self) -> Script:
        """One call of the straight program. With integers, it shows each result before its cast."""
        structure, usage = self.structure, self.structure.usage
        blocks = tuple(own for own in usage.constructs if isinstance(own, Autocast))
        straight = Usage(strides=usage.strides, constructs=blocks, dtypes=usage.dtypes)
        straight = replace(straight, has_dtype_argument=usage.has_dtype_argument)
        script = structure.used_as(straight).eager
        whole = script.functions[PROGRAM]
        casts = (x for x in whole.steps if isinstance(x, Node) and x.op == "astype")
        uncast = [name for cast in casts for name in cast.reads] if self.has_integers else []
        results = tuple(dict.fromkeys([*map(str, whole.results), *uncast]))
        return replace(
            script,
            inputs=tuple(replace(x, differentiated=False) for x in script.inputs),
            cotangents=(),
            functions={**script.functions, PROGRAM: replace(whole, results=results)},
            steps=(Call(PROGRAM, whole.parameters, results), *(Observe(x, x) for x in results)),
            types=whole.types,
        )

    def refusal(
        self, session: Session, sets: Sequence[Values], compares: bool = False
    ) -> str | None:
        """Say why the backend need not run these values, or return None if it must.

        An op may mean something else for integers: it truncates what it assigns to one, or reads a
        bool as a mask and an integer as a class. The first shows in the dtype of the result. The
        others show in its numbers, which are looked at only with `compares`.
        """
        samples = [sample for values in sets for sample in self.structure.samples(values)]
        try:
            observations = session.observe(self.script, Mode(), samples)
        except Miscall as miscall:
            if miscall.exception != "TypeError":  # That is how an operator refuses its operands.
                raise
            return f"{_RAISES}: {miscall.detail}"
        if error := observations[-1].run_error:
            reasons = {"unsupported": error.message, "raised": f"{_RAISES}: {error.detail}"}
            return reasons.get(error.kind)  # A crash is no refusal.
        if not self.has_integers:
            return None
        differs = any(map(self.gives_integers, observations))
        if compares and not (differs or self.script.draws):
            differs = any(map(_is_wrong, map(Oracle(self.script).bounds, samples), observations))
        return _OTHER_MEANING if differs else None

    def gives_integers(self, observation: Observation) -> bool:
        floats = (x.key for x in self.script.observe_steps if self.is_float(x.name))
        arrays = (array for key in floats for array in observation.tensors.get(key, ()))
        return any(array is not None and not is_inexact(array) for array in arrays)

    def is_float(self, name: str) -> bool:
        x = self.script.types[name]
        return x.kind == "float" and not x.passed_as


def _is_wrong(bounds: Bounds, observation: Observation) -> bool:
    return any(
        array.shape != bound.truth.shape or bound.misses(widened(array)).any()
        for key, bound in bounds.items()
        for array in observation.tensors.get(key, ())
        if array is not None
    )
