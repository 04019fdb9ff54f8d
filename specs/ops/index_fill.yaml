id: ops/index_fill
dims: {N: {min: 1, max: 6}, K: {min: 0, max: 6}}
inputs:
  x: {shape: [..., N]}
  indices:
    shape: (K,) if K < 6 else ()
    dtype: int
    domain: {min: "-x.shape[axis]", below: "x.shape[axis]"}
  value: {shape: []}
params:
  axis: {axis_of: x}
rarely:
  - dims: {N: 0, K: 0}
forward: index_fill(x, indices, value, axis=axis)
backward:
  x: index_fill(g, indices, 0, axis=axis)
  value: g * index_fill(0 * x, indices, 1, axis=axis)
examples:
  - {x: [1, 2, 3], indices: [2, 0], value: 9, g: [1, 2, 4], out: [9, 2, 9], grad: {x: [0, 2, 0], value: 5}}
