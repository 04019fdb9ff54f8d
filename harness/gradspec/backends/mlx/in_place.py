"""Updates in place: assignment to an index, and the operators such as `+=`."""

from gradspec.codegen.templates import subscripted
from gradspec.codegen.updates import InPlace

LACKS_VIEWS = "has no views: an update of a slice leaves the array as it was"
_SYMBOLS = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "pow": "**",
    "remainder": "%",
}

IN_PLACE: dict[str, InPlace] = {
    **{op: f"{{x}} {symbol}= {{y.plain}}" for op, symbol in _SYMBOLS.items()},
    "setitem": lambda x, value, key: f"{subscripted(x, key)} = {value}",
}
