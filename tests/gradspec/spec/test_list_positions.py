"""The shape of a list's tensor may depend on its `position`."""

import pytest

from gradspec.generate.structures import draw_instances
from gradspec.spec.catalogue import load_specs


def loaded(folder, x):
    (path := folder / "subject.yaml").write_text(f"inputs:\n  x: {x}\nforward: multi_dot(x)")
    return load_specs([path])


@pytest.mark.parametrize(
    "shape", ["[position + 1, position + 2]", '"(position + 1, position + 2)"']
)
def test_each_tensor_has_its_own_shape(tmp_path, shape):
    (spec,), _ = loaded(tmp_path, f"{{shape: {shape}, count: 3}}")
    inputs = draw_instances(spec, 1)[0].instance.tensors
    assert [x.shape for x in inputs] == [(1, 2), (2, 3), (3, 4)]


def test_a_single_tensor_has_no_position(tmp_path):
    _, errors = loaded(tmp_path, "{shape: [position]}")
    assert "unknown name 'position'" in str(errors[0])
