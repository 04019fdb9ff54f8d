id: ops/take
dims: {N: {min: 1, max: 6}, K: {min: 0, max: 6}, R: {min: 0, max: 3}}
inputs:
  x: {shape: [..., N]}
  indices:
    shape: ((K,), (K,), (), (2, K))[R]
    dtype: int
    domain: {min: "-x.shape[axis]", below: "x.shape[axis]"}
params:
  axis: {axis_of: x}
rarely:
  - dims: {N: 0, K: 0}
forward: take(x, indices, axis=axis)
examples:
  - {x: [5, 6, 7], indices: [2, -1, 0], g: [1, 2, 4], out: [7, 7, 5], grad: {x: [4, 0, 3]}}
