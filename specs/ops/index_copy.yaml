id: ops/index_copy
dims: {N: {min: 1, max: 6}, K: {min: "min(x.shape[axis], 1)", max: "x.shape[axis]"}}
inputs:
  x: {shape: [..., N]}
  indices:
    shape: [K]
    dtype: int
    domain: {min: "-x.shape[axis] if allow_negative_indices else 0", below: "x.shape[axis]", distinct: 0}
  source: {shape: "resized(x, axis, indices.size)"}
params:
  axis: {axis_of: x}
  allow_negative_indices: [false, true]
rarely:
  - dims: {N: 0}
  - dims: {K: 0}
  - inputs: {indices: {shape: [], dtype: int, domain: {min: 0, below: "x.shape[axis]"}}}
forward: index_copy(x, indices, source, axis=axis, allow_negative_indices=allow_negative_indices)
backward:
  x: index_fill(g, indices, 0, axis=axis)
  source: take(g, reshape(indices, shape=(indices.size,)), axis=axis)
examples:
  - {x: [1, 2, 3], indices: [2, 0], source: [8, 9], g: [4, 5, 6], out: [9, 2, 8], grad: {x: [0, 5, 0], source: [6, 4]}}
