"""Read Paddle's tensors and graphs, for `gradspec.check` and `gradspec.check_step`."""

from collections.abc import Collection
from typing import Any

import numpy as np
import paddle

from gradspec.program.dtypes import Array


def autograd_nodes(outputs: Collection[Any]) -> dict[int, Any]:
    """Collect the autograd nodes in the graph of the outputs, by address."""
    waiting, nodes = [out.grad_fn for out in outputs], {}
    for node in waiting:
        if node is not None and node.node_ptr() not in nodes:
            nodes[node.node_ptr()] = node
            waiting += node.next_functions
    return nodes


def dtype_name(tensor: Any) -> str:
    return str(tensor.dtype).removeprefix("paddle.")


def dense_values(tensor: Any) -> Array:
    """Return an array. It has float32 for bfloat16, and float64 for sums of sparse rows."""
    if tensor.is_selected_rows():  # The gradient of a sparse embedding, with repeated rows.
        rows = tensor.get_selected_rows()
        dense = np.zeros((rows.height(), *tensor.shape[1:]))
        np.add.at(dense, rows.rows(), dense_values(paddle.to_tensor(tensor.numpy())))
        return dense
    values = np.asarray((tensor.to_dense() if tensor.is_sparse() else tensor).numpy(), order="C")
    if dtype_name(tensor) == "bfloat16":  # Paddle returns its bits as uint16.
        return np.asarray(values.astype(np.uint32) << 16).view(np.float32)
    return values
