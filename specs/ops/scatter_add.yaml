id: ops/scatter_add
dims: {N: {min: 1, max: 6}, K: {min: 0, max: 6}}
inputs:
  x: {shape: [..., N]}
  indices:
    shape: resized(x, axis, K)
    dtype: int
    domain: {min: 0, below: "x.shape[axis]"}
  source: {shape: indices.shape}
params:
  axis: {axis_of: x}
rarely:
  - dims: {N: 0, K: 0}
forward: scatter_add(x, indices, source, axis=axis)
backward:
  x: g
  source: take_along_axis(g, indices, axis=axis)
examples:
  - {x: [1, 2], indices: [1, 1], source: [3, 4], g: [5, 6], out: [1, 9], grad: {x: [5, 6], source: [6, 6]}}
