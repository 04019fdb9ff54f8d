"""Sort the observed tensors of a case by how often they are differentiated."""

from gradspec.program.differentiation import ORDER_PREFIXES
from gradspec.program.script import Runnable


def is_single_op(runnable: Runnable) -> bool:
    """Whether every observed tensor is the result of one op, or a derivative of it."""
    return len(runnable.straight_nodes) == 1 and not runnable.usage.constructs


def key_orders(runnable: Runnable) -> dict[str, int]:
    """Return the order of each observed key. It is 0 for a result."""

    def order(key: str) -> int:
        return max(n for n, prefix in ORDER_PREFIXES.items() if key.startswith(prefix))

    return {step.key: order(step.key) if step.of else 0 for step in runnable.observe_steps}


def repeating_keys(runnable: Runnable) -> set[str]:
    """Return the keys of derivatives with respect to a cotangent, which repeat a lower order."""
    cotangents = {x.name for x in runnable.eager.cotangents}
    return {step.key for step in runnable.observe_steps if step.of in cotangents}
