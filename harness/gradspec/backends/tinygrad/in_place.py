"""The in-place forms of tinygrad's ops."""

from gradspec.codegen.templates import subscripted
from gradspec.codegen.updates import InPlace

LACKS_VIEWS = "shares memory only between realized tensors, which pass no gradient on"
GUARDS = "can't setitem on a tensor with other uses"

_SYMBOLS = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "pow": "**", "matmul": "@"}
IN_PLACE: dict[str, InPlace] = {
    **{op: f"{{x}} {symbol}= {{y.plain}}" for op, symbol in _SYMBOLS.items()},
    "setitem": lambda x, value, key: f"{subscripted(x, key)} = {value}",
}
