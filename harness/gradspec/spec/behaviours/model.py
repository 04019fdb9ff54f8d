"""The keys of a behaviour spec: its functions, and the verbs that its steps may use."""

from typing import Annotated, Any, Self

from pydantic import Field, PlainValidator, model_validator

from gradspec.errors import unknown
from gradspec.spec.language.formula import BLOCKS, END_OF_BLOCK, GRADIENT_OF, IN_PLACE, Formula
from gradspec.spec.parts import Expression, Flag, Names, SpecPart, read_formula

FORWARD = "forward"
FUNCTION_VERBS = ("vjp", "to_local", "from_local", "redistribute", *IN_PLACE.values())
"""The verbs that may also be used inside a function."""
VERBS = (
    *FUNCTION_VERBS,
    *("backward", "grad", "clear", "hook", "unhook", "watch", "train"),
    *("expect", "expect_placed", "expect_local"),
    *(*BLOCKS.values(), END_OF_BLOCK, GRADIENT_OF),
)


def _backward(value: Any) -> Formula | dict[str, Formula]:
    if isinstance(value, dict):
        return {name: read_formula(item) for name, item in value.items() if item is not None}
    return read_formula(value)


class FunctionSpec(SpecPart):
    """A function of a behaviour spec. With `backward`, it is a custom autograd function."""

    takes: Annotated[Names, Field(min_length=1)]
    forward: Expression
    saves: Names | None = None
    backward: Annotated[Formula | dict[str, Formula], PlainValidator(_backward)] | None = None
    if_needed: Names = ()
    surrogate: Flag = False

    @property
    def backward_formulas(self) -> list[Formula]:
        formulas = self.backward.values() if isinstance(self.backward, dict) else [self.backward]
        return [formula for formula in formulas if formula]

    @property
    def savable(self) -> list[str]:
        return list(dict.fromkeys([*self.takes, *self.forward.assigned(), "out"]))

    @property
    def saved(self) -> list[str]:
        """Return the tensors to save. By default, those are the ones that backward reads."""
        if self.saves is not None:
            return list(self.saves)
        read = {name for formula in self.backward_formulas for name in formula.reads()}
        return [name for name in self.savable if name in read or name in self.if_needed]

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.backward is None and (self.saves or self.if_needed or self.surrogate):
            raise ValueError("`saves`, `if_needed` and `surrogate` belong to a `backward`")
        if len(set(self.takes)) < len(self.takes):
            raise ValueError("`takes` repeats a name")
        gradients = self.backward if isinstance(self.backward, dict) else ()
        saved_parameters = [name for name in self.saved if name in self.takes]
        for what, names, valid in (
            ("tensor to save:", self.saved, self.savable),
            ("parameter", gradients, self.takes),
            ("saved parameter", self.if_needed, saved_parameters),
        ):
            if unknown_names := [name for name in names if name not in valid]:
                raise ValueError(unknown(what, unknown_names[0], valid))
        return self
