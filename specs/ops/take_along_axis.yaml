id: ops/take_along_axis
dims: {N: {min: 1, max: 6}, K: {min: 0, max: 6}}
inputs:
  x: {shape: [..., N]}
  indices:
    shape: resized(x, axis, K)
    dtype: int
    domain: {min: "-x.shape[axis]", below: "x.shape[axis]"}
params:
  axis: {axis_of: x}
rarely:
  - dims: {N: 0, K: 0}
  - inputs:  # The indices broadcast on the other axes.
      indices:
        shape: (1, 1, 1, 1)[:axis % x.ndim] + (K,) + (1, 1, 1, 1)[:(-1 - axis) % x.ndim]
        dtype: int
        domain: {min: "-x.shape[axis]", below: "x.shape[axis]"}
forward: take_along_axis(x, indices, axis=axis)
backward:
  x: scatter_add(0 * x, broadcast_to(indices, shape=g.shape), g, axis=axis)
examples:
  - {x: [[5, 6]], indices: [[1, 1]], g: [[1, 2]], out: [[6, 6]], grad: {x: [[0, 3]]}}
