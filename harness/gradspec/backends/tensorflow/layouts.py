"""Write the meshes and layouts of DTensor."""

from math import prod

from gradspec.errors import Unsupported
from gradspec.program.ir import Input
from gradspec.program.modes import Mesh
from gradspec.program.script import Script
from gradspec.program.steps import Layout

DEVICES = 4
AXIS_NAMES = "ij"
_PARTIAL = "DTensor has no partial sum"
_UNEQUAL = "DTensor splits an axis only into equal shards, over one dimension of the mesh"


def mesh_source(mesh: Mesh) -> str:
    devices = [f"CPU:{index}" for index in range(prod(mesh))]
    return f"mesh = dtensor.create_mesh({dict(zip(AXIS_NAMES, mesh, strict=False))}, '', {devices})"


def layout_source(layout: Layout, rank: int) -> str:
    names = {placement: name for name, placement in zip(AXIS_NAMES, layout, strict=False)}
    specs = (repr(names[axis]) if axis in names else "dtensor.UNSHARDED" for axis in range(rank))
    return f"dtensor.Layout([{', '.join(specs)}], mesh)"


def fault_of(x: Input, layout: Layout, mesh: Mesh) -> str | None:
    """Say why a tensor cannot have a layout, if it cannot."""
    if "partial" in layout:
        return _PARTIAL
    split = [(p, count) for p, count in zip(layout, mesh, strict=True) if isinstance(p, int)]
    is_equal = all(x.shape[axis] % count == 0 for axis, count in split)
    return None if is_equal and len(dict(split)) == len(split) else _UNEQUAL


def placed(script: Script) -> dict[str, Layout]:
    """Return the layout of each input that is split. Any other is replicated."""
    if prod(script.mesh) > DEVICES or len(script.mesh) > len(AXIS_NAMES):
        raise Unsupported(f"gradspec gives TensorFlow no mesh of shape {script.mesh}")
    layouts = {x.name: script.layout(x.name) for x in script.inputs}
    faults = {x.name: fault_of(x, layouts[x.name], script.mesh) for x in script.inputs}
    split = {
        name: layout
        for name, layout in layouts.items()
        if not faults[name] and any(isinstance(p, int) for p in layout)
    }
    # A behaviour is about its placements, and another case needs only one input that is split.
    if (fault := next(filter(None, faults.values()), None)) and (script.is_behaviour or not split):
        raise Unsupported(fault)
    return split
