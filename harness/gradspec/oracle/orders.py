"""Sort the observed tensors of a case by how often they are differentiated."""

from gradspec.program.differentiation import SECOND_ORDER
from gradspec.program.script import Runnable


def key_orders(runnable: Runnable) -> dict[str, int]:
    """Return the order of each observed key. It is 0 for a result."""
    return {
        step.key: bool(step.of) + step.key.startswith(SECOND_ORDER)
        for step in runnable.observe_steps
    }


def repeating_keys(runnable: Runnable) -> set[str]:
    """Return the keys of derivatives with respect to a cotangent, which repeat a lower order."""
    cotangents = {x.name for x in runnable.eager.cotangents}
    return {step.key for step in runnable.observe_steps if step.of in cotangents}
