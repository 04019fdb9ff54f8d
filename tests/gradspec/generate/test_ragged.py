from gradspec.generate.structures import draw_structures
from gradspec.spec.catalogue import op_spec


def test_the_tensors_of_a_list_may_differ_along_each_ragged_axis():
    drawn = draw_structures(op_spec("block_diag"), "float32", 0, 16)
    lists = [[x.shape for x in one.instance.tensors if len(x.shape) == 2] for one in drawn]
    for axis in (0, 1):
        assert any(len({shape[axis] for shape in shapes}) > 1 for shapes in lists)
