"""Updates in place through `jax.new_ref`, which makes a mutable array."""

from typing import Any

import numpy as np

from gradspec.codegen.templates import Code, subscripted
from gradspec.codegen.updates import InPlace
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape

LACKS_VIEWS = "does not differentiate through a view of a ref"


def _through_a_ref(x: Code, *statements: str) -> str:
    return "\n".join([f"{x} = jax.new_ref({x})", *statements, f"{x} = jax.freeze({x})"])


def _stretched(x: Code, shape: Shape) -> str:
    """A ref does not broadcast what is written to it."""
    return x if x.shape == shape else f"jnp.broadcast_to({x}, {shape})"


def _setitem(x: Code, value: Code, key: Any) -> str:
    items = key if isinstance(key, tuple) else [key]
    if any(item is None or (isinstance(item, slice) and (item.step or 1) < 0) for item in items):
        raise Unsupported("a ref takes no new axis and no negative step in an index")
    written = _stretched(value, np.shape(np.broadcast_to(0, x.shape)[key]))
    return _through_a_ref(x, f"{subscripted(x, key)} = {written}")


def _add(x: Code, y: Code) -> str:
    return _through_a_ref(x, f"jax.ref.addupdate({x}, ..., {_stretched(y, x.shape)})")


IN_PLACE: dict[str, InPlace] = {"setitem": _setitem, "add": _add}
