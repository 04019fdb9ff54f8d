"""The base class and the number types of the records in results.json."""

from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, SerializerFunctionWrapHandler, model_serializer

Count: TypeAlias = Annotated[int, Field(ge=0, lt=2**53)]
_REAL = r"(nan|inf|[0-9]{1,20}(\.[0-9]{1,30})?(e[-+][0-9]{1,3})?)"
_Complex: TypeAlias = Annotated[str, Field(pattern=rf"^-?{_REAL}[-+]{_REAL}j$")]
Number: TypeAlias = float | Literal["nan", "inf", "-inf"] | _Complex


class Record(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False, defer_build=True)
    omitted_if_empty: ClassVar[tuple[str, ...]] = ()

    @model_serializer(mode="wrap")
    def _omit_empty(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        items = serialize(self).items()
        return {key: value for key, value in items if value or key not in self.omitted_if_empty}


def value_of(number: Number) -> complex:
    return complex(number) if str(number).endswith("j") else float(number)
