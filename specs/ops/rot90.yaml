id: ops/rot90
dims:
  M: {min: 1, max: 5}
  N: {min: 1, max: 5}
  A: {min: 0, max: 2 * x.ndim - 1}
  S: {min: 1, max: x.ndim - 1}  # It leads from A to another axis.
inputs:
  x: {shape: [..., M, N]}
params:
  k: [1, 2, 3, -1, -2, -3, 0, 5]
  axes: {one_of: ["(A - x.ndim, (A + S) % x.ndim)", "(A % x.ndim, (A + S) % x.ndim - x.ndim)"]}
rarely:
  - dims: {N: 0}
forward: rot90(x, k=k, axes=axes)
backward:
  x: rot90(g, k=-k, axes=axes)
examples:
  - {x: [[1, 2], [3, 4]], g: [[5, 6], [7, 8]], out: [[2, 4], [1, 3]], grad: {x: [[7, 5], [8, 6]]}}
