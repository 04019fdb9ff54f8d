"""Linear algebra."""

from gradspec.backends.templates import Template

TEMPLATES: dict[str, Template] = {
    "matmul": "paddle.matmul({x}, {y})",
    "outer": "paddle.outer({x}, {y})",
    # Paddle's weight has the inputs along its first axis.
    "linear": "F.linear({x}, paddle.t({weight}), {bias})",
    "inv": "paddle.linalg.inv({x})",
    "solve": "paddle.linalg.solve({a}, {b})",
    "det": "paddle.linalg.det({x})",
}
