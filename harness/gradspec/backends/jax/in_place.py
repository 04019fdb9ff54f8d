"""Updates in place through `jax.new_ref`, which makes a mutable array."""

from typing import Any

from gradspec.codegen.templates import Code, subscripted
from gradspec.codegen.updates import InPlace
from gradspec.errors import Unsupported

LACKS_VIEWS = "does not differentiate through a view of a ref"


def _through_a_ref(x: Code, *statements: str) -> str:
    return "\n".join([f"{x} = jax.new_ref({x})", *statements, f"{x} = jax.freeze({x})"])


def _setitem(x: Code, value: Code, key: Any) -> str:
    items = key if isinstance(key, tuple) else [key]
    if any(item is None or (isinstance(item, slice) and (item.step or 1) < 0) for item in items):
        raise Unsupported("a ref takes no new axis and no negative step in an index")
    return _through_a_ref(x, f"{subscripted(x, key)} = {value}")


def _add(x: Code, y: Code) -> str:
    added = y if y.shape == x.shape else f"jnp.broadcast_to({y}, {x.shape})"
    return _through_a_ref(x, f"jax.ref.addupdate({x}, ..., {added})")


IN_PLACE: dict[str, InPlace] = {"setitem": _setitem, "add": _add}
