"""Read how a behaviour spec places its tensors on its mesh."""

from collections.abc import Mapping, Sequence
from typing import Any

from gradspec.program.ir import Input
from gradspec.program.script import replicated
from gradspec.program.steps import Layout
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Declared, all_inputs, flatten
from gradspec.spec.place import InvalidDraw
from gradspec.text import folded


def read_layout(value: Any, x: Input, mesh: Sequence[int]) -> Layout:
    written = value if isinstance(value, tuple) else (value,)
    placements: list[Any] = [folded(p) if isinstance(p, str) else p for p in written]
    if len(placements) != len(mesh):
        raise ValueError(f"a mesh of shape {list(mesh)} needs {len(mesh)} placements")
    for placement in placements:
        if type(placement) is int and not -len(x.shape) <= placement < len(x.shape):
            raise ValueError(f"a tensor of shape {x.shape} has no axis {placement} to split")
        if type(placement) is not int and placement not in ("replicate", "partial"):
            raise ValueError(f"a placement is an axis, 'replicate' or 'partial', not {placement!r}")
    layout = tuple(p % len(x.shape) if isinstance(p, int) else p for p in placements)
    axes = [placement for placement in layout if isinstance(placement, int)]
    if len(set(axes)) < len(axes) or ("partial" in layout and (len(mesh) > 1 or x.kind != "float")):
        cause = "an axis is split once at most, and only a float on a flat mesh is partial"
        raise ValueError(cause)
    return layout


def input_layouts(spec: Spec, inputs: Mapping[str, Declared]) -> dict[str, Layout]:
    """Return each input's layout. If the spec places none, split the first along its first axis."""
    mesh, described = spec.body.mesh, spec.body.inputs
    whole = replicated(mesh)
    layouts = {}
    for name, declared in inputs.items():
        for x in flatten(declared):
            try:
                stated = described[name].placement
                layouts[x.name] = whole if stated is None else read_layout(stated, x, mesh)
            except ValueError as error:
                raise InvalidDraw(spec.place("inputs", name, "placement"), str(error)) from None
    if all(x.placement is None for x in described.values()):
        splittable = [x for x in all_inputs(inputs) if x.shape]
        layouts |= {x.name: (0, *whole[1:]) for x in splittable[:1]}
    return layouts
