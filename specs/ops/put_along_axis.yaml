id: ops/put_along_axis
dims: {N: {min: 1, max: 6}, K: {min: "min(x.shape[axis], 1)", max: "min(x.shape[axis], 6)"}, R: {min: 0, max: 4}}
inputs:
  x: {shape: [..., N]}
  indices:
    shape: resized(x, axis, K)
    dtype: int
    domain: {min: "-x.shape[axis]", below: "x.shape[axis]", distinct: axis}
  values: {shape: "(indices.shape, indices.shape, indices.shape, resized(x, axis, 1), ())[R]"}
params:
  axis: {axis_of: x}
rarely:
  - dims: {N: 0}
  - dims: {K: 0}
forward: put_along_axis(x, indices, values, axis=axis)
backward:
  x: put_along_axis(g, indices, 0, axis=axis)
  values: take_along_axis(g, indices, axis=axis)
examples:
  - {x: [1, 2, 3], indices: [-1], values: [9], g: [4, 5, 6], out: [1, 2, 9], grad: {x: [4, 5, 0], values: [6]}}
